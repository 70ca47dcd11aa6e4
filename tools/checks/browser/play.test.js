import assert from "node:assert/strict";
import { test } from "node:test";

import { Device, desktop, phone } from "../../../tests/browser/device.js";
import { bestMove } from "./native.js";

for (const [name, screen] of Object.entries({ phone, desktop })) {
  test(`On a ${name} the player beats the Little Mouse and reviews the game`, async (t) => {
    const tab = await (await Device.start(t, { screen })).open("?lang=en&seed=1");
    await tab.pressAll("Skip the question", "Settings", "At once", "Play", "New game");
    await tab.pressAll("Little Mouse", "Silent", "White", "Start the game");
    await tab.sees("Your move");
    for (let number = 1; !(await tab.text()).includes("Review the game"); ++number) {
      await tab.move(bestMove(await tab.board()));
      await tab.sees(new RegExp(`^${number}\\.\\.\\.|Review the game`, "m"));
    }
    await tab.sees("Checkmate");
    await tab.shoot(`${name}, won`);
    await tab.press("Review the game");
    await tab.sees(/Accuracy: \d+%/);
    await tab.shoot(`${name}, review`);
    await tab.pressAll("Back", "Games");
    await tab.sees("Little Mouse");
  });

  test(`On a ${name} two friends type their names, promote a pawn and mate`, async (t) => {
    const tab = await (await Device.start(t, { screen })).open("?lang=en");
    await tab.pressAll("Skip the question", "New game", "With a friend", "Who plays White");
    await tab.page.keyboard.type("Anna");
    await tab.press("Who plays Black");
    // As a phone's keyboard does: no keys, and a word that changes before it is settled.
    const session = await tab.page.createCDPSession();
    for (const text of ["Пе", "Петр"]) {
      const caret = { selectionStart: text.length, selectionEnd: text.length };
      await session.send("Input.imeSetComposition", { text, ...caret });
    }
    await session.send("Input.insertText", { text: "Пётр" });
    await tab.shoot(`${name}, typing`);
    await tab.press("Start the game");
    await tab.sees(/^Пётр\nAnna$/m);
    await tab.move("e2e4", "f7f5", "e4f5", "g7g6", "f5g6", "g8f6", "g6h7", "f6g8", "h7g8q");
    await tab.shows("g8", "white queen");
    await tab.move("h8h5", "d1h5");
    await tab.sees("Checkmate");
  });

  test(`On a ${name} a beginner finishes the queen's lesson, and it stays done`, async (t) => {
    const tab = await (await Device.start(t, { screen })).open("?lang=en");
    await tab.pressAll("Learn", "The queen", "Let me try");
    // None gives check, for the board takes no move while the king is about to answer one.
    const routes = [["d1d7"], ["d1g4", "g4b4", "b4e7"], ["d1b1", "b1b6", "b6d6"]];
    for (const [index, route] of routes.entries()) {
      await tab.sees(`Task ${index + 1} of 3`);
      await tab.shows("d1", "white queen");
      await tab.move(...route);
      if (index < 2) {
        await tab.press("Next task");
      }
    }
    await tab.sees("Even the queen needs a clear road.");
    await tab.reload();
    await tab.pressAll("Learn", "1. The rules");
    await tab.sees("How the pieces move");
    const row = await tab.control("The queen");
    assert.match(await row.evaluate((one) => one.ariaDescription), /✓/);
  });
}
