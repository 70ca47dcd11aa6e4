// The page's own few texts. They stand in the catalogues with the game's.

import { translations } from "./release.js";
import { recall } from "./memory.js";

/** That of the address, or else of the last visit, or else of the browser. */
export const firstLanguage =
  [new URLSearchParams(location.search).get("lang"), recall("language"), ...navigator.languages]
    .map((tag) => (tag || "").split("-")[0])
    .find((code) => Object.keys(translations).includes(code)) || "en";

/** @param {string} english A literal, so that the check of the catalogues finds it. */
export function tr(english) {
  return translations[document.documentElement.lang][english] || english;
}
