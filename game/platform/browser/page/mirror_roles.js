// How each kind of control is written for a screen reader.

import { place, setAttributes } from "./elements.js";

/** A slider's box is its thin track, which a finger that explores the screen would miss. */
const sliderHeight = 32;

/** @type {Record<Control["role"], (control: Control) => Parameters<typeof setAttributes>[1]>} */
const attributesOf = {
  text: () => ({}),
  speech: () => ({}),
  button: () => ({ role: "button" }),
  link: () => ({ role: "link" }),
  tab: ({ value }) => ({ role: "tab", "aria-selected": value === true }),
  row: ({ value }) => ({ role: "button", "aria-current": value === true || null }),
  move: ({ value }) => ({ role: "button", "aria-current": value === true || null }),
  toggle: ({ value }) => ({ role: "switch", "aria-checked": value === true }),
  option: ({ value }) => ({ role: "radio", "aria-checked": value === true }),
  chart: ({ label }) => ({ role: "img", "aria-label": label }),
  progress: ({ label, value }) => ({
    role: "progressbar",
    "aria-label": label,
    "aria-valuenow": value,
  }),
  slider: ({ label, value, detail, range }) => ({
    role: "slider",
    "aria-label": label,
    "aria-valuenow": value,
    "aria-valuetext": detail || null,
    "aria-valuemin": range?.low ?? null,
    "aria-valuemax": range?.high ?? null,
    "aria-description": null,
  }),
  field: ({ label }) => ({
    "aria-label": label,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: false,
  }),
};

/** @param {Control} control */
export const isText = ({ role }) => role === "text" || role === "speech";

/** @param {Control} control */
export const isOperable = (control) => !isText(control) && control.role !== "progress";

/** @param {Control} control */
export function makeElement(control) {
  const tag = control.role === "field" ? "input" : isText(control) ? "p" : "div";
  const element = document.createElement(tag);
  element.className = "mirrored";
  if (control.role !== "field") {
    element.textContent = control.label;
  }
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Control} control
 */
export function dress(element, control) {
  if (!isText(control)) {
    setAttributes(element, {
      tabindex: isOperable(control) ? 0 : null,
      "aria-disabled": !control.enabled || null,
      "aria-description": control.detail || null,
      ...attributesOf[control.role](control),
    });
  }
  const [x, top, width, drawnHeight] = control.rect;
  const height = control.role === "slider" ? sliderHeight : drawnHeight;
  const y = top - (height - drawnHeight) / 2;
  place(element, [x, y, width, height]);

  // What is scrolled out of sight is still read, but must not lie over anything else.
  const [viewX, viewY, viewWidth, viewHeight] = control.view;
  const [viewRight, viewBottom] = [viewX + viewWidth, viewY + viewHeight];
  const hidden = [viewY - y, x + width - viewRight, y + height - viewBottom, viewX - x];
  element.style.clipPath = hidden.some((length) => length > 0)
    ? `inset(${hidden.map((length) => `${Math.max(0, length)}px`).join(" ")})`
    : "";
}
