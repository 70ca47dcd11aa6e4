// Usage: node tools/benchmarks/browser/tab.js
// A phone's tab in Chromium: a drag's frames, a character's reply, memory, and the rest.

import { setTimeout as sleep } from "node:timers/promises";

import { Device } from "../../../tests/browser/device.js";
import { bestMove } from "../../checks/browser/native.js";
import { TabProcess } from "./process.js";

const dragSeconds = 5;
const restSeconds = 20;
const replies = 10;

/** Runs in the page. Leads a piece in circles, a step at each of the screen's frames. */
async function countFramesOfDrag({ x, y }, seconds) {
  const target = document.elementFromPoint(x, y);
  const send = (type, clientX, clientY) => {
    const finger = { clientX, clientY, pointerType: "touch", pointerId: 9, bubbles: true };
    target.dispatchEvent(new PointerEvent(type, finger));
  };
  const context = document.querySelector("canvas").getContext("2d");
  let isFresh = false;
  let frames = 0;
  context.putImageData = (...frame) => {
    CanvasRenderingContext2D.prototype.putImageData.apply(context, frame);
    isFresh = true;
  };
  send("pointerdown", x, y);
  for (const start = performance.now(); performance.now() < start + 1000 * seconds; ) {
    const turn = (performance.now() - start) / 300;
    send("pointermove", x + 100 * Math.sin(turn), y - 100 + 100 * Math.cos(turn));
    await new Promise(requestAnimationFrame);
    frames += isFresh ? 1 : 0;
    isFresh = false;
  }
  send("pointermove", x, y);
  send("pointerup", x, y);
  delete context.putImageData;
  return frames;
}

async function measureDrag(tab, tabProcess, name) {
  const before = tabProcess.busyMs();
  const frames = await tab.page.evaluate(countFramesOfDrag, await tab.middleOf("e2"), dragSeconds);
  const cost = ((tabProcess.busyMs() - before) / frames).toFixed(1);
  console.log(`Drag, ${name}: ${frames / dragSeconds} frames a second, each ${cost} ms of work`);
  await sleep(1000);
}

/** Runs in the page. Each move is stored as it is made, so the times of writing are the moves'. */
function noteMoves() {
  const { put } = IDBObjectStore.prototype;
  window.madeAt = {};
  IDBObjectStore.prototype.put = function (value, key) {
    if (key?.endsWith("current.pgn")) {
      const moves = new TextDecoder().decode(value).replace(/\[.*\]|\{[^}]*\}/g, "");
      window.madeAt[moves.match(/\b[a-hKQRBNO]\S+/g)?.length ?? 0] ??= performance.now();
    }
    return put.call(this, value, key);
  };
}

async function measureReplies(tab, character, name) {
  await tab.pressAll("New game", character, "Silent", "White", "Start the game");
  await tab.shows("e2", "white pawn");
  await tab.page.evaluate(() => (window.madeAt = {}));
  const waits = [];
  for (let number = 1; number <= replies; ++number) {
    await tab.move(bestMove(await tab.board()));
    await tab.sees(new RegExp(`^${number}\\.\\.\\.`, "m"));
    const madeAt = await tab.page.evaluate(() => window.madeAt);
    waits.push(Math.round(madeAt[2 * number] - madeAt[2 * number - 1]));
  }
  waits.sort((one, other) => one - other);
  console.log(`${character}, ${name}: median ${waits[replies / 2]} ms, at most ${waits.at(-1)} ms`);
}

const device = await Device.start(null, { watchesRequests: false });
let watch;
try {
  const tab = await device.open("?lang=en&seed=1");
  await tab.untilKept();
  await tab.page.evaluate(noteMoves);
  const tabProcess = await TabProcess.of(device.browser);
  const peak = { Pss: 0, Pss_Anon: 0 };
  watch = setInterval(() => {
    for (const kind of Object.keys(peak)) {
      peak[kind] = Math.max(peak[kind], tabProcess.megabytes(kind));
    }
  }, 1000);
  const tellPeak = (when) =>
    console.log(`Memory ${when}: at most ${peak.Pss} MB, of which ${peak.Pss_Anon} its own`);
  await tab.pressAll("Skip the question", "Settings", "At once", "Play");
  tellPeak("to the first board");

  await measureDrag(tab, tabProcess, "full speed");
  await tabProcess.slowedFourTimes(() => measureDrag(tab, tabProcess, "slowed"));
  for (const character of ["Proud Rooster", "Sly Fox", "Old Raven"]) {
    await tabProcess.slowedFourTimes(() => measureReplies(tab, character, "slowed"));
  }
  tellPeak("over three games");

  await tab.pressAll("Resign", "Resign", "Review the game");
  await tab.sees(/Accuracy: \d+%/);
  await tab.pressAll("Back", "Learn", "Puzzles");
  await sleep(5000);
  tellPeak("with a review and the puzzles");

  await tab.pressAll("Back", "Play");
  await sleep(15_000);
  const before = tabProcess.busyMs();
  await sleep(1000 * restSeconds);
  console.log(`At rest: ${(tabProcess.busyMs() - before).toFixed(1)} ms in ${restSeconds} s`);
} finally {
  clearInterval(watch);
  await device.discard();
}
