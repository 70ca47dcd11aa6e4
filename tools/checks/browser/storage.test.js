import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Device, desktop } from "../../../tests/browser/device.js";

const hotSeat = "?lang=en&vs=human";
const twentyMoves = `e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6
  b1d2 a7a6 c4b3 c5a7 h2h3 h7h6 d2f1 c8e6 f1g3 d8d7`.split(/\s+/);

/** Runs in the page. Settles with the first frame that changes the canvas at this place. */
function firstChangeAt({ x, y }) {
  const band = document.elementsFromPoint(x, y).find((one) => one.localName === "canvas");
  const context = band.getContext("2d");
  const place = [x, y - band.offsetTop].map((length) => length * devicePixelRatio);
  const colour = () => context.getImageData(...place, 1, 1).data.join();
  const before = colour();
  window.changed = new Promise((resolve) => {
    context.putImageData = (...frame) => {
      CanvasRenderingContext2D.prototype.putImageData.apply(context, frame);
      if (colour() !== before) {
        resolve();
      }
    };
  });
}

test("Twenty kills of the browser, each as a piece starts to move, lose no move", async (t) => {
  const device = await Device.start(t, { screen: desktop });
  let tab = await device.open(hotSeat);
  const expected = await tab.board();
  for (const move of twentyMoves) {
    const [from, to] = [move.slice(0, 2), move.slice(2)];
    await tab.tapSquare(from);
    await tab.page.waitForSelector(`[data-square=${from}][aria-selected=true]`);
    await tab.page.evaluate(firstChangeAt, await tab.middleOf(from));
    await tab.tapSquare(to);
    await tab.page.evaluate(() => window.changed);
    await device.kill();

    Object.assign(expected, { [to]: expected[from], [from]: "empty" });
    tab = await device.open("?lang=en");
    assert.deepEqual(await tab.board(), expected, `after ${move}`);
  }
});

test("With the quota full Ferz warns and plays on, and saves all once there is room", async (t) => {
  const device = await Device.start(t);
  let tab = await device.open(hotSeat);
  await tab.move("e2e4");
  await tab.untilKept();
  // Chromium asks how much room there is only now and then, but always after a start.
  await device.quit();
  tab = await device.newTab();
  const session = await tab.page.createCDPSession();
  const origin = new URL(device.host.address).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.go("?lang=en");
  await tab.shows("e4", "white pawn");

  await tab.move("e7e5", "g1f3");
  await tab.sees("is full");
  await tab.shoot("quota full");
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.until("the warning to go", async () => !(await tab.text()).includes("is full"));
  await device.kill();
  const board = await (await device.open("?lang=en")).board();
  assert.deepEqual([board.e4, board.e5, board.f3], ["white pawn", "black pawn", "white knight"]);
});

test("A second tab waits, and takes the game over only when asked", async (t) => {
  const device = await Device.start(t);
  const first = await device.open(hotSeat);
  await first.move("e2e4");
  const second = await device.newTab();
  await second.go("?lang=ru");
  await second.sees("Ferz уже открыт в другой вкладке");
  await second.shoot("second tab");
  await first.page.bringToFront();
  await first.move("e7e5");

  await second.page.bringToFront();
  await second.page.tap("#way-on");
  await second.shows("e5", "чёрная пешка");
  await second.move("g1f3");
  await first.page.bringToFront();
  await first.sees("Ferz is open in another tab");
  await first.page.tap("#way-on");
  await first.shows("f3", "white knight");
});

test("Where the browser will not promise to keep the games, Ferz offers a backup once", async (t) => {
  const device = await Device.start(t);
  const tab = await device.open(hotSeat);
  const foolsMate = ["f2f3", "e7e5", "g2g4", "d8h4"];
  await tab.move(...foolsMate);
  await tab.control("Review the game");
  await sleep(1500);
  assert.doesNotMatch(await tab.text(), /Back up/, "the result has the page to itself");
  await tab.press("Learn");
  await tab.control("Back up");
  await tab.shoot("storage not promised");
  await tab.press("Back up");
  await device.downloaded(".zip");

  await tab.reload();
  await tab.page.evaluate(() => {
    navigator.storage.persist = async () => !(window.wasAsked = true);
  });
  await tab.pressAll("New game", "With a friend", "Start the game");
  await tab.shows("f2", "white pawn");
  await tab.move(...foolsMate);
  await tab.press("Learn");
  await tab.until("the request", () => tab.page.evaluate(() => window.wasAsked));
  await tab.pressAll("Play", "Flip the board");
  await tab.until("the board to turn", async () => Object.keys(await tab.board())[0] === "h1");
  assert.doesNotMatch(await tab.text(), /Back up/);
});
