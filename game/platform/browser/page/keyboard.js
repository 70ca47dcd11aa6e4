// Which keys are the game's, and which the browser's or the mirror's.

const modifiers = ["Shift", "Control", "Alt", "Meta"];
/** With Ctrl: reload, windows and tabs, zoom, and paste, which comes as an event of its own. */
const browsersWithControl = /^(Key[RNTWQV]|Equal|Minus|Digit0|Numpad.*|Tab|Page.*)$/;
/** Ctrl with N, R and T is the browser's, so Alt stands in. */
const takesAltForControl = /^Key[NRT]$/;

/** @param {KeyboardEvent} event */
const holdsControl = (event) =>
  (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");

/** @param {KeyboardEvent} event */
function isGames(event) {
  if (event.isComposing || event.key === "F11" || event.key === "F12") {
    return false;
  }
  if (event.target instanceof HTMLInputElement) {
    return /^(Enter|Escape|F\d+)$/.test(event.key);
  }
  if (holdsControl(event)) {
    return !browsersWithControl.test(event.code);
  }
  if (event.altKey) {
    return takesAltForControl.test(event.code);
  }
  return event.key !== "Tab" && event.key !== "Insert";
}

/** @param {Tell} tell */
export function listenToKeys(tell) {
  let typedLetters = 0;

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} down
   */
  function forward(event, down) {
    const altStandsIn = event.altKey && takesAltForControl.test(event.code);
    const { key, code, shiftKey: shift } = event;
    const ctrl = holdsControl(event) || altStandsIn;
    tell({ kind: "key", down, key, code, ctrl, shift, alt: event.altKey && !altStandsIn });
  }

  /**
   * A whole stroke, since a Mac reports no release while Command is held.
   * @param {KeyboardEvent} event
   */
  function strike(event) {
    event.preventDefault();
    forward(event, true);
    if ([...event.key].length === 1 && !holdsControl(event) && !event.altKey) {
      tell({ kind: "text", text: event.key });
      typedLetters += event.key === " " ? 0 : 1;
    } else if (event.key !== "Tab") {
      typedLetters = event.key === "Backspace" ? Math.max(0, typedLetters - 1) : 0;
    }
    forward(event, false);
  }

  // A typed move gets its Enter and its Tab before the mirror, wherever the focus is.
  addEventListener(
    "keydown",
    (event) => {
      if (typedLetters > 0 && (event.key === "Enter" || (event.key === "Tab" && !event.shiftKey))) {
        event.stopPropagation();
        strike(event);
      }
    },
    { capture: true },
  );
  for (const name of ["pointerdown", "focusin"]) {
    addEventListener(name, () => (typedLetters = 0));
  }

  addEventListener("keydown", (event) => {
    if (modifiers.includes(event.key)) {
      forward(event, true);
    } else if (!event.defaultPrevented && isGames(event)) {
      strike(event);
    }
  });
  addEventListener("keyup", (event) => {
    if (modifiers.includes(event.key)) {
      forward(event, false);
    }
  });
  // Their release will go to another window.
  addEventListener("blur", () => {
    for (const key of modifiers) {
      forward(new KeyboardEvent("keyup", { key, code: `${key}Left` }), false);
    }
  });
}
