// The board as a grid of 64 named cells. The arrows walk it, and Enter or Space is a click.

import { arrange, place, setAttributes } from "./elements.js";
import { tr } from "./texts.js";

/** @type {Record<string, [number, number] | undefined>} */
const stepOfKey = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
};

/** @param {string} role */
function make(role) {
  const element = document.createElement("div");
  element.setAttribute("role", role);
  return element;
}

/**
 * @param {HTMLElement} root
 * @param {Tell} tell
 */
export function mirrorBoard(root, tell) {
  const cells = Array.from({ length: 64 }, () => make("gridcell"));
  const choices = Array.from({ length: 4 }, () => make("button"));
  const grid = make("grid");
  for (let first = 0; first < 64; first += 8) {
    grid.appendChild(make("row")).append(...cells.slice(first, first + 8));
  }
  for (const element of [grid, ...choices]) {
    element.className = "mirrored";
  }
  /** The one cell at which Tab stops: at first, the pawn before the king. */
  let cursor = 52;

  /** @param {number} index */
  function setCursor(index) {
    cursor = index;
    cells.forEach((cell, at) => setAttributes(cell, { tabindex: at === cursor ? 0 : -1 }));
  }
  setCursor(cursor);

  /** @param {Event} event */
  function press({ target }) {
    const name = /** @type {HTMLElement} */ (target).dataset.square;
    if (name) {
      tell({ kind: "square", name });
    }
  }
  root.addEventListener("click", press);
  cells.forEach((cell, index) => cell.addEventListener("focus", () => setCursor(index)));
  root.addEventListener("keydown", (event) => {
    const step = stepOfKey[event.key];
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      press(event);
    } else if (step && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      const onBoard = (/** @type {number} */ line) => Math.min(7, Math.max(0, line));
      cells[8 * onBoard((cursor >> 3) + step[1]) + onBoard((cursor % 8) + step[0])].focus();
    }
  });

  return (/** @type {Board | null} */ board) => {
    if (!board) {
      root.replaceChildren();
      return;
    }
    setAttributes(grid, { "aria-label": board.label });
    place(grid, board.rect);
    board.squares.forEach(({ name, label, selected, target }, index) => {
      setAttributes(cells[index], {
        "aria-label": label,
        "aria-selected": selected,
        "aria-description": target ? tr("the piece can go here") : null,
        "data-square": name,
      });
    });
    const [x, y, width] = board.rect;
    const side = width / 8;
    board.promotion.forEach(({ name, label }, index) => {
      const at = board.squares.findIndex((square) => square.name === name);
      setAttributes(choices[index], { "aria-label": label, "data-square": name, tabindex: 0 });
      place(choices[index], [x + side * (at % 8), y + side * (at >> 3), side, side]);
    });

    const hadFocus = root.contains(document.activeElement);
    const wasChoosing = choices[0].isConnected;
    arrange(root, [grid, ...choices.slice(0, board.promotion.length)]);
    if (hadFocus && wasChoosing !== choices[0].isConnected) {
      (wasChoosing ? cells[cursor] : choices[0]).focus();
    }
  };
}
