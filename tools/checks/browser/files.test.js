import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

import { Device, desktop, phone } from "../../../tests/browser/device.js";
import { drive } from "./native.js";

const game = (white, black) => `[White "${white}"]\n[Black "${black}"]\n\n1. e4 e5 1-0\n\n`;
const foolsMate = ["f2f3", "e7e5", "g2g4", "d8h4"];

function inWindows1251(text) {
  return execFileSync("iconv", ["-f", "UTF-8", "-t", "CP1251"], { input: text });
}

for (const [name, screen] of Object.entries({ phone, desktop })) {
  test(`On a ${name} games come in from a Windows-1251 file and from a zip`, async (t) => {
    const device = await Device.start(t, { screen });
    const club = game("Иванов, Пётр", "Смирнова, Ольга") + game("Кузнецов, Андрей", "Попова, Анна");
    await device.file("trip.pgn", game("Ortega", "Keller") + game("Lindqvist", "Moreau"));
    execFileSync("cmake", ["-E", "tar", "cf", "trip.zip", "--format=zip", "trip.pgn"], {
      cwd: device.folder,
    });

    const tab = await device.open("?lang=en");
    await tab.pressAll("Games", "Files");
    await tab.choose("Open a file", await device.file("клуб.pgn", inWindows1251(club)));
    await tab.pressAll("Import all", "Yes, import");
    await tab.sees(/[Aa]dded/);
    await tab.reload();
    await tab.pressAll("Games", "Files");
    await tab.choose("Open a file", join(device.folder, "trip.zip"));
    await tab.press("Import all");
    await tab.sees(/[Aa]dded/);

    await tab.reload();
    await tab.press("Games");
    for (const player of ["Иванов П.", "Попова А.", "Ortega", "Moreau"]) {
      await tab.sees(player);
    }
    await tab.shoot(`${name}, library`);
  });

  test(`A backup goes from a ${name} to the installed game, and another comes back`, async (t) => {
    const device = await Device.start(t, { screen });
    const tab = await device.open("?lang=en");
    await tab.pressAll("New game", "With a friend", "Who plays White");
    await tab.page.keyboard.type("Traveller");
    await tab.press("Start the game");
    await tab.move(...foolsMate);
    await tab.pressAll("Games", "Files", "Back up");
    const backup = await device.downloaded(".zip");

    const [data, answer] = [join(device.folder, "installed"), join(device.folder, "answer.zip")];
    const restored = drive(data, "press Games", "press Files", "press Restore",
      `set File name or path = ${backup.path}`, "press Open", "press Restore this backup",
      "wait 2", "press My games");
    assert.match(restored, /Traveller/);
    drive(data, "press New game", "press With a friend", "set Who plays White = Homebody",
      "press Start the game", "move d2d4", "move d7d5", "press Games", "press Files",
      "press Back up", `set File name or path = ${answer}`, "press Save", "wait 2");

    await tab.choose("Restore", answer);
    await tab.press("Restore this backup");
    await tab.sees("The backup is restored");
    await tab.reload();
    await tab.shows("d5", "black pawn");
    await tab.sees("Homebody");
    await tab.press("Games");
    await tab.sees("Traveller");
  });
}

test("A game is dropped, copied, saved, pictured and pasted by the browser's means", async (t) => {
  const device = await Device.start(t, { screen: desktop });
  const tab = await device.open("?lang=en");
  const { page } = tab;
  const session = await page.createCDPSession();
  const files = [await device.file("one.pgn", game("<b>Ortega</b>", "Keller"))];
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  await tab.sees("<b>Ortega</b>");

  const permissions = ["clipboard-read", "clipboard-sanitized-write"];
  await device.browser.defaultBrowserContext().overridePermissions(page.url(), permissions);
  await tab.pressAll("Games", "Files", "Copy PGN");
  await tab.until("the game on the clipboard", async () =>
    (await page.evaluate(() => navigator.clipboard.readText())).includes("1. e4 e5"),
  );
  await tab.press("Save the game");
  assert.match((await device.downloaded(".pgn")).bytes.toString(), /Keller[^]*1\. e4 e5/);
  await tab.press("Save a picture");
  assert.equal((await device.downloaded(".png")).bytes.toString("latin1", 1, 4), "PNG");

  const copy = (text) => page.evaluate((fen) => navigator.clipboard.writeText(fen), text);
  await copy("4k3/8/8/8/8/8/R7/4K3 w - - 0 1");
  await tab.press("Paste PGN or FEN");
  await tab.shows("a2", "white rook");
  await copy("4k3/8/8/8/8/8/Q7/4K3 w - - 0 1");
  await page.keyboard.down("Control");
  await page.keyboard.press("v");
  await tab.shows("a2", "white queen");
});

test("A worksheet is saved, and goes to the browser's printing", async (t) => {
  const device = await Device.start(t, { screen: desktop });
  const tab = await device.open("?lang=en");
  await tab.pressAll("Learn", "Solve and guess", "Puzzles on a theme");
  await tab.page.evaluate(() => {
    const watch = ({ target }) => {
      const frame = target.contentWindow;
      frame.print = () => (window.printed = frame.document.querySelectorAll("svg").length);
    };
    document.addEventListener("load", watch, { capture: true });
  });
  await tab.press("Fork");
  assert.match((await device.downloaded(".html")).bytes.toString(), /<svg/);
  await tab.until("diagrams in print", () => tab.page.evaluate(() => window.printed > 1));
});
