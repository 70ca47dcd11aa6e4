import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFile, cp } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { Device, root, webBuild } from "../../../tests/browser/device.js";
import { isolating } from "../../../tests/browser/host.js";

/** Puts a version on the host that differs from the built one by a comment. */
async function publishNewVersion(device) {
  const [program, dist] = [join(device.folder, "program"), join(device.folder, "dist")];
  await cp(join(webBuild, "program"), program, { recursive: true, dereference: true });
  await appendFile(join(program, "ferz.js"), "\n// The next version.\n");
  execFileSync("python3", ["-B", join(root, "tools/web/pack.py"), program, dist]);
  device.host.folder = dist;
}

/** The versions of all that the page has loaded. */
async function versionsIn(tab) {
  const loaded = await tab.page.evaluate(() =>
    performance.getEntriesByType("resource").map((entry) => entry.name),
  );
  return [...new Set(loaded.flatMap((address) => address.match(/\/[0-9a-f]{12}\//) ?? []))];
}

test("The first board comes within 4 MB, the whole within 12, and all from this host", async (t) => {
  const device = await Device.start(t);
  const { promise: released, resolve: release } = gate();
  const canWait = (path) => path.includes("/assets/") && !path.includes("/ru.mo");
  device.host.intercept = (path) => (canWait(path) ? released : undefined);
  const tab = await device.newTab();
  const asked = [];
  tab.page.on("request", (request) => asked.push(request.url()));
  await tab.go("?lang=ru&elo=800&side=white");
  await tab.untilRunning();
  await tab.move("e2e4");
  const first = device.host.bytesSent;
  release();
  await tab.sees(/^1\.\.\./m);
  await tab.untilKept();
  await tab.pressAll("Уроки", "Задачи");

  t.diagnostic(`${first} bytes for the first board, and ${device.host.bytesSent} in all`);
  assert.ok(first <= 4e6 && device.host.bytesSent <= 12e6);
  assert.ok(asked.some((address) => address.endsWith("ferz.wasm.packed")));
  assert.deepEqual(asked.filter((address) => !address.startsWith(device.host.address)), []);
});

test("After one visit Ferz can be installed, and starts and plays with no server", async (t) => {
  const device = await Device.start(t);
  let tab = await device.open();
  const session = await tab.page.createCDPSession();
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  await tab.untilKept();
  await device.quit();
  await device.host.stop();

  tab = await device.open("?lang=en&elo=1200&side=black");
  await tab.sees(/^1\.\S/m);
  await tab.move("g8f6");
  await tab.sees(/^2\.\S/m);
});

test("A connection that breaks after the first board is named, and the game waits for it", async (t) => {
  const device = await Device.start(t);
  device.host.intercept = (path) => (path.includes("/assets/") ? "<p>Please sign in" : undefined);
  const tab = await device.open("?lang=en&elo=800&side=white");
  await tab.move("e2e4");
  await tab.sees("Waiting for the connection");
  await tab.shoot("connection broken");
  device.host.intercept = () => undefined;
  await tab.sees(/^1\.\.\./m);
  assert.doesNotMatch(await tab.text(), /Waiting for the connection/);
});

test("A new version takes over whole, at a later start, and keeps the games", async (t) => {
  const device = await Device.start(t);
  const tab = await device.open("?lang=en&vs=human");
  await tab.move("f2f3", "e7e5", "g2g4", "d8h4");
  await tab.pressAll("New game", "With a friend", "Start the game");
  await tab.shows("f2", "white pawn");
  await tab.move("d2d4");
  await tab.untilKept();
  const [old] = await versionsIn(tab);
  const update = () =>
    tab.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => (installing.onstatechange = resolve));
      return installing.state;
    });

  await publishNewVersion(device);
  device.host.intercept = (path) => (path.endsWith(".wasm.packed") ? "half uploaded" : undefined);
  assert.equal(await update(), "redundant");
  await tab.reload();
  assert.deepEqual(await versionsIn(tab), [old]);

  device.host.intercept = () => undefined;
  await tab.until("the new version to arrive", async () => (await update()) === "installed");
  await tab.move("d7d5");
  assert.deepEqual(await versionsIn(tab), [old]);

  await device.host.stop();
  await tab.reload();
  const versions = await versionsIn(tab);
  assert.equal(versions.length, 1);
  assert.notEqual(versions[0], old);
  assert.equal((await tab.page.evaluate(() => caches.keys())).length, 1);
  await tab.shows("d5", "black pawn");
  await tab.press("Games");
  await tab.sees("Unnamed game");
});

test("A host that sends the headers for threads itself needs no reload", async (t) => {
  const device = await Device.start(t);
  device.host.headers = isolating;
  const tab = await device.open("?lang=en");
  assert.equal(await tab.page.evaluate(() => navigator.serviceWorker.controller), null);
  await tab.untilKept();
  await device.host.stop();
  await tab.reload();
});

test("While it loads, the page shows how far it is in the player's language", async (t) => {
  const device = await Device.start(t);
  const tab = await device.newTab();
  await tab.page.evaluateOnNewDocument(() => {
    window.shares = new Set();
    const note = () => window.shares.add(document.querySelector("progress").value);
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["value"] });
  });
  const { promise: released, resolve: release } = gate();
  device.host.intercept = (path) => (path.endsWith(".wasm.packed") ? released : undefined);
  await tab.go("?lang=ru");
  await tab.sees("Расставляем фигуры");
  await tab.shoot("loading");
  release();
  await tab.untilRunning();
  const shares = await tab.page.evaluate(() => [...window.shares]);
  assert.ok(shares.some((share) => share > 0 && share < 1));
  assert.equal(shares.at(-1), 1);
});

test("A browser that lacks something is told so plainly", async (t) => {
  const device = await Device.start(t);
  const lacks = {
    "WebAssembly SIMD": () => (WebAssembly.validate = () => false),
    "Service Worker": () => delete Navigator.prototype.serviceWorker,
    "Web Locks": () => delete Navigator.prototype.locks,
    SharedArrayBuffer: () => Object.defineProperty(window, "crossOriginIsolated", { value: false }),
  };
  for (const [feature, takeAway] of Object.entries(lacks)) {
    const tab = await device.newTab();
    await tab.page.evaluateOnNewDocument(takeAway);
    await tab.go("?lang=ru");
    await tab.sees(new RegExp(`В этом браузере Ferz не запустится.*\n${feature}`));
    await tab.shoot("browser too old");
    await tab.page.close();
  }
});

test("Flags in the address begin a game that a reload goes on with, and a bad one is named", async (t) => {
  const tab = await (await Device.start(t)).open("?lang=en&vs=human&time=5+3&utm_source=club");
  await tab.sees("5:00");
  await tab.move("e2e4");
  await tab.reload();
  assert.equal((await tab.board()).e4, "white pawn");

  await tab.go("?lang=en&elo=strong");
  await tab.sees(/could not start[^]*--elo.*strong/);
  await tab.page.tap("#way-on");
  await tab.shows("e4", "white pawn");
});

function gate() {
  let resolve;
  return { promise: new Promise((open) => (resolve = open)), resolve };
}
