// Usage: node tools/benchmarks/browser/tab.js
// A phone's tab in Chromium: a drag's frames, a character's reply, memory, and the rest.

import { setTimeout as sleep } from "node:timers/promises";

import { Device } from "../../../tests/browser/device.js";
import { bestMove } from "../../checks/browser/native.js";
import { TabProcess } from "./process.js";

const dragSeconds = 5;
const restSeconds = 20;
const replies = 10;
/** More than Ferz will use, as a phone has. */
const cores = 8;
const endings = {
  "a rook ending": {
    pgn: `[FEN "r7/p7/8/3k4/8/8/7P/1R2K3 w - - 0 1"]
1. h4 a5 2. h5 a4 3. Rb5+ Kc4 4. Rb1 a3 5. Ra1 Kb3 6. Rxa3+ Rxa3 7. h6 Ra8 *`,
    blackKing: "b3",
  },
  // Few are near more tables than this one: 13, which are made from 11 others.
  "a mixed ending": {
    pgn: `[FEN "8/pn6/8/3k4/8/8/7P/RB2K3 w - - 0 1"]
1. Ba2+ Kc5 2. Rc1+ Kb6 3. Rb1+ Kc7 4. Rxb7+ Kxb7 5. h4 Kc6 6. Bd5+ Kxd5 7. h5 Ke6 8. h6 Kf7 *`,
    blackKing: "f7",
  },
};

/** Runs in the page. Leads a piece in circles, a step at each of the screen's frames. */
async function countFramesOfDrag({ x, y }, seconds) {
  const target = document.elementFromPoint(x, y);
  const send = (type, clientX, clientY) => {
    const finger = { clientX, clientY, pointerType: "touch", pointerId: 9, bubbles: true };
    target.dispatchEvent(new PointerEvent(type, finger));
  };
  const { putImageData } = CanvasRenderingContext2D.prototype;
  let isFresh = false;
  let frames = 0;
  CanvasRenderingContext2D.prototype.putImageData = function (...frame) {
    putImageData.apply(this, frame);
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
  CanvasRenderingContext2D.prototype.putImageData = putImageData;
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

/** Each worker has its own `navigator`. */
function claimCores(page) {
  const claim = ({ client }) =>
    client.send("Emulation.setHardwareConcurrencyOverride", { hardwareConcurrency: cores });
  page.on("workercreated", claim);
}

/** Runs in the page. */
function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}

const device = await Device.start(null, { watchesRequests: false });
let watch;
try {
  const tab = await device.newTab();
  claimCores(tab.page);
  await tab.go("?lang=en&seed=1");
  await tab.untilRunning();
  await tab.untilKept();
  await tab.page.evaluate(noteMoves);
  const tabProcess = await TabProcess.of(device.browser);
  const peak = { Pss: 0, Pss_Anon: 0 };
  watch = setInterval(() => {
    for (const kind of Object.keys(peak)) {
      peak[kind] = Math.max(peak[kind], tabProcess.megabytes(kind));
    }
  }, 250);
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
  for (const [name, { pgn, blackKing }] of Object.entries(endings)) {
    await tab.page.evaluate(paste, pgn);
    await tab.shows(blackKing, "black king");
    await tab.pressAll("Review the game", "White");
    await tab.sees(/Accuracy: \d+%/);
    tellPeak(`with the review of ${name}, and ${tab.page.workers().length} threads`);
    await tab.press("Back");
  }

  await sleep(15_000);
  const before = tabProcess.busyMs();
  await sleep(1000 * restSeconds);
  console.log(`At rest: ${(tabProcess.busyMs() - before).toFixed(1)} ms in ${restSeconds} s`);
} finally {
  clearInterval(watch);
  await device.discard();
}
