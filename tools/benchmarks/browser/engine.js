// Usage: node tools/benchmarks/browser/engine.js
// `bench` and a review in Chromium, by turns with the desktop's build. It fails if their results
// differ. Needs `tools/build_web.sh --engine`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { Device, desktop, root, webBuild } from "../../../tests/browser/device.js";
import { isolating } from "../../../tests/browser/host.js";
import { runNative } from "../../checks/browser/native.js";

const rounds = 3;
const gamePath = join(root, "assets/classics/120-evergreen.pgn");

/** Runs in the page. Its clock starts when the program has been compiled. */
async function runEngine(flags, game) {
  const { default: createFerz } = await import("./engine/ferz-engine.js");
  const nothing = () => {};
  const page = {
    asset: async ({ path }) => (await fetch(`program/assets/${path}`)).bytes(),
    listFiles: () => [],
    writeFile: nothing,
  };
  const lines = [];
  let start;
  await new Promise((onExit, onAbort) => {
    const print = (line) => lines.push(line);
    const preRun = ({ FS }) => {
      FS.writeFile("/game.pgn", game);
      start = performance.now();
    };
    createFerz({ page, arguments: flags, print, preRun, onExit, onAbort });
  });
  return { output: lines.join("\n"), ms: performance.now() - start };
}

const median = (numbers) => numbers.sort((one, other) => one - other)[numbers.length >> 1];

async function compare(tab, name, flagsFor, resultIn) {
  const [nativeMs, ratios] = [[], []];
  for (let round = 0; round < rounds; ++round) {
    const start = performance.now();
    const native = runNative("ferz-engine", flagsFor(gamePath));
    nativeMs.push(performance.now() - start);
    await tab.page.goto(tab.host.address);
    const game = readFileSync(gamePath, "utf8");
    const { output, ms } = await tab.page.evaluate(runEngine, flagsFor("/game.pgn"), game);
    assert.equal(resultIn(output), resultIn(native));
    ratios.push(nativeMs.at(-1) / ms);
  }
  const percentages = ratios.map((ratio) => `${Math.round(100 * ratio)}%`).join(", ");
  console.log(`${name}: the same, at ${percentages} of the speed of the desktop's build,`);
  console.log(`  which took ${median(nativeMs).toFixed()} ms`);
}

const device = await Device.start(null, { screen: desktop });
try {
  Object.assign(device.host, {
    folder: webBuild,
    headers: isolating,
    intercept: (path) => (path === "index.html" ? "<!doctype html>" : undefined),
  });
  const tab = await device.newTab();
  await compare(tab, "bench", () => ["bench"], (output) => output.match(/^nodes\D*(\d+)$/im)[1]);
  await compare(tab, "review", (path) => ["review", path, "--json"], (output) => output.trim());
} finally {
  await device.discard();
}
