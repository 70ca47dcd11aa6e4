// The page's side of service_worker.js.

const script = "service_worker.js";
const reloadedMark = "ferz-reloaded";

/** @returns {Promise<never>} */
function reload() {
  // After location.reload(), Chrome's Back would bring this very page back from its cache.
  location.replace(location.href.split("#")[0]);
  return new Promise(() => {});
}

/** Threads need headers that only the worker adds on a plain host. Returns if that did not help. */
export async function reloadUnderWorker() {
  if (navigator.serviceWorker.controller || sessionStorage.getItem(reloadedMark)) {
    sessionStorage.removeItem(reloadedMark);
    return;
  }
  await navigator.serviceWorker.register(script);
  await navigator.serviceWorker.ready;
  sessionStorage.setItem(reloadedMark, "yes");
  await reload();
}

// Only a tab that is about to start lets a new version take over, so no game is running here.
if ("serviceWorker" in navigator) {
  navigator.serviceWorker.addEventListener("controllerchange", reload);
}

/** Starts anew in the new version, if one has arrived whole. For the only tab, before its game. */
export async function takeUpdate() {
  sessionStorage.removeItem(reloadedMark);
  if (!("serviceWorker" in navigator && navigator.serviceWorker.controller)) {
    return;
  }
  const { waiting } = await navigator.serviceWorker.ready;
  if (waiting) {
    waiting.postMessage("take over");
    await new Promise(() => {});
  }
}

/** Fetches what this version still lacks for playing offline, and looks for the next one. */
export async function keepForOffline() {
  if (!("serviceWorker" in navigator)) {
    return;
  }
  try {
    await navigator.serviceWorker.register(script);
    const registration = await navigator.serviceWorker.ready;
    /** @type {ServiceWorker} */ (registration.active).postMessage("complete");
    await registration.update();
  } catch {
    // Offline, or with no room: the next start tries again.
  }
}
