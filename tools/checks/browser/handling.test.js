import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Device, desktop, phone } from "../../../tests/browser/device.js";

const hotSeat = "?lang=en&vs=human";

/** Runs in the page. */
function measure() {
  const bands = [...document.querySelectorAll("canvas")];
  const boxOf = (element) => element.getBoundingClientRect().toJSON();
  return {
    pixels: [bands[0].width, bands.reduce((sum, band) => sum + band.height, 0)],
    canvas: boxOf(document.getElementById("picture")),
    board: boxOf(document.querySelector("[role=grid]")),
  };
}

/** Runs in the page. Counts the pixels of the bands that differ in a PNG picture of the screen. */
async function countBlurred(base64) {
  const shot = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
  const screen = new OffscreenCanvas(shot.width, shot.height).getContext("2d");
  screen.drawImage(shot, 0, 0);
  let count = 0;
  for (const band of document.querySelectorAll("canvas")) {
    const { x, y } = band.getBoundingClientRect();
    const corner = [x, y].map((length) => Math.round(length * devicePixelRatio));
    const pixelsOf = (context, ...from) =>
      new Uint32Array(context.getImageData(...from, band.width, band.height).data.buffer);
    const seen = pixelsOf(screen, ...corner);
    count += pixelsOf(band.getContext("2d"), 0, 0).filter((one, at) => one !== seen[at]).length;
  }
  return count;
}

test("The picture has the screen's own pixels, upright or turned, and keeps off the notch", async (t) => {
  const tab = await (await Device.start(t)).open("?lang=ru&vs=human");
  const session = await tab.page.createCDPSession();
  const screens = [
    [390, 844, 3, { top: 47, bottom: 34 }],
    [844, 390, 3, { left: 47, right: 47, bottom: 21 }],
    [320, 568, 2, {}],
    [412, 915, 2.625, {}],
  ];
  const moves = ["e2e4", "e7e5", "g1f3", "b8c6"];
  for (const [width, height, ratio, insets] of screens) {
    const { top = 0, right = 0, bottom = 0, left = 0 } = insets;
    await session.send("Emulation.setSafeAreaInsetsOverride", {
      insets: { top, right, bottom, left },
    });
    await tab.page.setViewport({ ...phone, width, height, deviceScaleFactor: ratio });
    const pixels = [width - left - right, height - top - bottom].map((l) => Math.round(l * ratio));
    await tab.until(`a picture of ${pixels} that holds the board`, async () => {
      const { canvas, board, ...seen } = await tab.page.evaluate(measure);
      const fills = board.width > 0.7 * Math.min(canvas.width, canvas.height);
      const fits = board.right <= canvas.right + 1 && board.bottom <= canvas.bottom + 1;
      const isSharp = Math.abs(canvas.width * ratio - pixels[0]) < 0.1;
      const isPlaced = canvas.x === left && canvas.y === top;
      return `${seen.pixels}` === `${pixels}` && fills && fits && isSharp && isPlaced;
    });
    await sleep(500);
    await tab.move(moves.shift());
    await tab.until("the screen to show the game's very pixels", async () => {
      const shot = await tab.page.screenshot({ encoding: "base64" });
      return (await tab.page.evaluate(countBlurred, shot)) === 0;
    });
    await tab.shoot(`${width}x${height}`);
  }
});

test("A phone that lies on its side keeps buttons for a finger", async (t) => {
  const screen = { ...phone, width: phone.height, height: phone.width };
  const tab = await (await Device.start(t, { screen })).open("?lang=ru&vs=human");
  await tab.move("e2e4");
  for (const name of ["Подсказка", "Настройки"]) {
    const { height } = await (await tab.control(name)).boundingBox();
    assert.ok(height >= 44, `${name} is ${height} high`);
  }
  await tab.pressAll("Уроки", "Ферзь");
  await tab.sees("Ферзь — самая сильная фигура");
  await tab.shoot("sideways lesson");
});

test("No swipe, pinch or double tap scrolls or zooms the page", async (t) => {
  const tab = await (await Device.start(t)).open(hotSeat);
  await tab.press("Settings");
  await tab.sees("Appearance");
  const session = await tab.page.createCDPSession();
  const at = { x: 200, y: 400, gestureSourceType: "touch" };
  await session.send("Input.synthesizePinchGesture", { ...at, scaleFactor: 2 });
  await session.send("Input.synthesizeTapGesture", { ...at, x: 4, tapCount: 2 });
  await session.send("Input.synthesizeScrollGesture", { ...at, x: 4, yDistance: -300 });
  await (await tab.control("Advanced")).focus();
  const view = await tab.page.evaluate(() => {
    const { x, y } = document.querySelector("canvas").getBoundingClientRect();
    return [x, y, visualViewport.offsetTop, visualViewport.scale];
  });
  assert.deepEqual(view, [0, 0, 0, 1]);
});

test("Back goes back a page at a time, and then leaves Ferz", async (t) => {
  const tab = await (await Device.start(t)).open(hotSeat);
  const back = async () => {
    await tab.page.waitForFunction(() => history.state);
    await tab.page.evaluate(() => history.back());
  };
  await tab.pressAll("Learn", "1. The rules", "The rook");
  await tab.sees("Let me try");
  await back();
  await tab.sees("How the pieces move");
  await back();
  await tab.sees("The whole path");
  await tab.pressAll("Puzzles", "Back", "Play");
  await tab.sees("White to move");
  await tab.page.waitForFunction(() => !history.state);
  await tab.page.evaluate(() => setTimeout(() => history.back(), 100));
  await tab.until("the page before Ferz", () => !tab.page.url().startsWith(tab.host.address));
});

test("A hidden tab stops the clock", async (t) => {
  const device = await Device.start(t);
  const tab = await device.open(`${hotSeat}&time=1+0`);
  await tab.move("e2e4");
  await device.newTab();
  await tab.until("the tab to hide", () => tab.page.evaluate(() => document.hidden));
  await sleep(1000);
  await tab.page.bringToFront();
  await tab.sees(/[Pp]aused/);
  const shown = await tab.text();
  await sleep(2500);
  assert.equal(await tab.text(), shown);
});

test("A move is heard, and spoken in the player's language, and then the sound card rests", async (t) => {
  const tab = await (await Device.start(t, { screen: desktop })).open("?lang=ru&vs=human");
  await tab.page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.peak = Math.max(...this.buffer.getChannelData(0));
      window.card = this.context;
      start.call(this);
    };
    // A browser with no screen has no voices.
    window.said = "";
    speechSynthesis.speak = (utterance) => {
      window.said += `${utterance.lang}: ${utterance.text}\n`;
      setTimeout(utterance.onend);
    };
  });
  await tab.page.keyboard.press("F2");
  await tab.move("g1f3");
  const holds = (what, look) => tab.until(what, () => tab.page.evaluate(look));
  await holds("a sound", () => window.peak > 0.01 && window.card.state === "running");
  await holds("the move in words", () => /^ru: .*конь/im.test(window.said));
  await holds("the card to rest", () => window.card.state === "suspended");
});

test("Moves are typed and the game's keys work, with Alt where the browser keeps Ctrl", async (t) => {
  const tab = await (await Device.start(t, { screen: desktop })).open(hotSeat);
  const { keyboard } = tab.page;
  await keyboard.type("e4\nNf6\n");
  await tab.shows("f6", "black knight");
  await keyboard.press("ArrowLeft");
  await tab.shows("f6", "empty");
  await keyboard.down("Alt");
  await keyboard.press("n");
  await tab.sees("Start the game");
});
