// Serves one version of Ferz, from the cache once it is there, with the headers that threads need.
// tools/web/pack.py puts `release` above this text, so each version is another worker.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cacheFamily = `ferz ${scope} `;
const cacheName = cacheFamily + release.version;
const digests = new Map(release.files.map(([path, digest]) => [scope + path, digest]));

/** @type {Map<string, Promise<unknown>>} So that two who ask for a file fetch it once. */
const lastTurns = new Map();

/**
 * Stores it only if it is the file that was packed, and not a host's page of excuses.
 * @param {string} address
 * @param {Response} response
 */
async function keep(address, response) {
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...digest)) !== digests.get(address)) {
    throw new Error(`${address} is not of this version`);
  }
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await (await caches.open(cacheName)).put(address, new Response(bytes, { headers }));
}

/**
 * The response comes at once, so that the page can show its progress, and `kept` settles later.
 * @param {string} address
 */
function obtain(address) {
  const turn = (async () => {
    await lastTurns.get(address);
    const cached = await caches.match(address, { cacheName });
    const response = cached ?? (await fetch(address, { cache: "no-cache" }));
    return { response, kept: cached ? null : keep(address, response.clone()) };
  })();
  const kept = turn.then((result) => result.kept);
  lastTurns.set(address, kept.catch(() => {}));
  return { response: turn.then((result) => result.response), kept };
}

async function keepAll() {
  for (const address of digests.keys()) {
    await obtain(address).kept;
  }
}

/** @param {Response} response */
function isolated({ body, status, headers }) {
  return new Response(body, {
    status,
    headers: {
      "Content-Type": headers.get("Content-Type") ?? "",
      "Cross-Origin-Opener-Policy": "same-origin",
      "Cross-Origin-Embedder-Policy": "require-corp",
    },
  });
}

// The first version serves at once, and fills its cache behind the first board. A later one
// counts as installed only when it is whole.
worker.addEventListener("install", (event) => {
  if (worker.registration.active) {
    event.waitUntil(
      keepAll().catch(async (error) => {
        await caches.delete(cacheName);
        throw error;
      }),
    );
  }
});

async function dropOtherVersions() {
  // A version that is being installed has a cache too.
  if (!worker.registration.installing) {
    const names = await caches.keys();
    const others = names.filter((name) => name.startsWith(cacheFamily) && name !== cacheName);
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}

worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));

worker.addEventListener("message", (event) => {
  if (event.data === "take over") {
    event.waitUntil(worker.skipWaiting());
  } else if (event.data === "complete") {
    event.waitUntil(keepAll());
  }
});

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (address === scope || address === `${scope}index.html`) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(isolated(new Response(release.page, { headers })));
  } else if (digests.has(address)) {
    const { response, kept } = obtain(address);
    event.respondWith(response.then(isolated));
    // With no room to keep it, the game still runs while there is a connection.
    event.waitUntil(kept.catch(() => {}));
  }
});
