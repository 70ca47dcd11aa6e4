// A text field is a real input, so every keyboard, input method and screen reader works in it.

/**
 * @param {HTMLInputElement} input
 * @param {(text: string) => void} write Gives the game the whole text.
 * @returns {(text: string) => void} Takes the text that the game has.
 */
export function linkField(input, write) {
  /** @type {string[]} What the game had last, and all that has been written since. */
  let underWay = [];

  input.addEventListener("input", () => {
    underWay.push(input.value);
    write(input.value);
  });
  // The game takes the caret away for these, and the phone's keyboard should go with it.
  input.addEventListener("keydown", (event) => {
    if (!event.isComposing && (event.key === "Enter" || event.key === "Escape")) {
      setTimeout(() => input.blur());
    }
  });
  input.addEventListener("blur", () => (underWay = []));

  return (text) => {
    // The game's echo comes late, and must not undo what has been typed meanwhile.
    const echoed = underWay.indexOf(text);
    if (echoed >= 0) {
      underWay = underWay.slice(echoed);
    } else {
      underWay = [text];
      if (input.value !== text) {
        input.value = text;
      }
    }
  };
}
