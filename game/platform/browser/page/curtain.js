// What covers the stage while there is no game: the progress of loading, or a plain message.

import { byId } from "./elements.js";
import { tr } from "./texts.js";

/**
 * @param {string} text
 * @param {{cause?: string, button?: string, onPress?: () => void}} [more]
 */
export function showMessage(text, { cause = "", button = "", onPress } = {}) {
  byId("curtain").hidden = false;
  byId("stage").inert = true;
  byId("message").textContent = text;
  byId("cause").textContent = cause;
  byId("progress").hidden = true;
  Object.assign(byId("way-on"), { textContent: button, hidden: !button, onclick: onPress });
}

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  if (byId("progress").hidden) {
    showMessage(tr("Setting up the pieces…"));
  }
  Object.assign(byId("progress"), { hidden: false, value: share });
}

export function raiseCurtain() {
  byId("curtain").hidden = true;
  byId("stage").inert = false;
}

/**
 * A line over the running game, or under the progress of its loading.
 * @param {string} text Empty for none.
 */
export function showNote(text) {
  byId("note").textContent = text;
  if (!byId("progress").hidden) {
    byId("cause").textContent = text;
  }
}
