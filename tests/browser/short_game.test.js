import { test } from "node:test";

import { Device } from "./device.js";
import { playShortGame } from "./short_game.js";

test("On a phone the computer answers a move, and two friends play on with no server", async (t) => {
  await playShortGame(await Device.start(t));
});
