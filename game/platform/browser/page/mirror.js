// The screen as a screen reader meets it: the board, the controls, and what is new.

import { byId } from "./elements.js";
import { mirrorBoard } from "./mirror_board.js";
import { mirrorControls } from "./mirror_controls.js";
import { makeAnnouncer } from "./mirror_news.js";

/** @param {Tell} tell */
export function makeMirror(tell) {
  const showBoard = mirrorBoard(byId("board"), tell);
  const controls = mirrorControls(byId("controls"), tell);
  const announce = makeAnnouncer(byId("news"));
  return {
    followCaret: controls.followCaret,
    /** @param {GameScreen} screen */
    show(screen) {
      showBoard(screen.board);
      controls.show(screen.controls);
      announce(screen);
    },
  };
}
