import { test } from "node:test";

import { Device, desktop } from "../../../tests/browser/device.js";
import { playShortGame } from "../../../tests/browser/short_game.js";

test("In Firefox the computer answers a move, and two friends play on with no server", async (t) => {
  await playShortGame(await Device.start(t, { screen: desktop, isFirefox: true }));
});
