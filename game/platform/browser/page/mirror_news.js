// The live region: the last move, and each sentence that has come into sight.

import { isText } from "./mirror_roles.js";

/** After this it would only be read a second time, at the end of the page. */
const newsLifeMs = 10_000;

/** A number that changes by itself is a clock or a count, and would never stop talking. */
const withoutDigits = (/** @type {string} */ text) => text.replace(/[\d.,:+−-]/g, "");

/** @param {Control} control */
const isInSight = ({ rect, view }) => rect[1] < view[1] + view[3] && rect[1] + rect[3] > view[1];

/** @param {HTMLElement} region */
export function makeAnnouncer(region) {
  let lastAnnouncement = "";
  let known = new Set([""]);

  return (/** @type {GameScreen} */ { announcement, controls }) => {
    const texts = controls.filter(isText);
    let news = texts
      .filter((text) => isInSight(text) && !known.has(withoutDigits(text.label)))
      .map((text) => text.label);
    known = new Set(["", ...texts.map((text) => withoutDigits(text.label))]);
    if (announcement !== lastAnnouncement && announcement !== "") {
      news = [announcement, ...news.filter((text) => !announcement.includes(text))];
    }
    lastAnnouncement = announcement;
    if (news.length > 0) {
      const line = region.appendChild(document.createElement("div"));
      line.textContent = news.join("\n");
      setTimeout(() => line.remove(), newsLifeMs);
    }
  };
}
