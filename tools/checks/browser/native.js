// The programs of the desktop's build, which the browser's is checked with.

import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { nativeBuild } from "../../../tests/browser/device.js";

const letters = { pawn: "p", knight: "n", bishop: "b", rook: "r", queen: "q", king: "k" };

export function runNative(program, flags, input = "") {
  return execFileSync(join(nativeBuild, program), flags, { input, encoding: "utf8" });
}

/** White's best move on a board as `Tab.board` gives it in English. It never castles. */
export function bestMove(board) {
  const letterOn = (square) => {
    const [side, piece] = board[square].split(" ");
    return side === "white" ? letters[piece].toUpperCase() : (letters[piece] ?? "1");
  };
  const rows = [..."87654321"].map((rank) => [..."abcdefgh"].map((file) => letterOn(file + rank)));
  const men = rows.map((row) => row.join("")).join("/").replace(/1+/g, (gap) => gap.length);
  const answer = runNative("ferz-engine", [], `position fen ${men} w - - 0 1\ngo depth 8\n`);
  return answer.match(/bestmove (\w+)/)[1];
}

/** Works the desktop's interface on that data folder, and gives the labels that it ends on. */
export function drive(dataFolder, ...lines) {
  const flags = ["--lang", "en", "--data-dir", dataFolder];
  const output = runNative("ferz-drive", flags, lines.join("\n") + "\n");
  const answers = output.trim().split("\n").map((line) => JSON.parse(line));
  const refused = answers.find((answer) => !answer.ok);
  if (refused) {
    throw new Error(refused.error);
  }
  return answers.at(-1).controls.map((control) => control.label).join("\n");
}
