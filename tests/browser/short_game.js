import assert from "node:assert/strict";

/** A first visit with a move against the computer, and then a mate with the server stopped. */
export async function playShortGame(device) {
  const tab = await device.open("?lang=en&elo=800&side=white");
  await tab.move("e2e4");
  await tab.sees(/^1\.\.\./m);
  const board = await tab.board();
  assert.equal(board.e4, "white pawn");
  await tab.untilKept();

  await device.host.stop();
  await tab.reload();
  assert.deepEqual(await tab.board(), board);
  await tab.pressAll("New game", "With a friend", "Start the game");
  await tab.shows("e2", "white pawn");
  await tab.move("f2f3", "e7e5", "g2g4", "d8h4");
  await tab.sees("Black wins");
  await tab.shoot(device.isFirefox ? "short game in Firefox" : "short game");
}
