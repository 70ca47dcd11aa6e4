// An element for each control in the record. It lives as long as its control is on the screen.

import { arrange } from "./elements.js";
import { linkField } from "./mirror_field.js";
import { dress, isOperable, makeElement } from "./mirror_roles.js";

/**
 * @typedef {object} Entry
 * @property {HTMLElement} element
 * @property {Control} control
 * @property {number} index In the record.
 * @property {(text: string) => void} [showText] Of a field.
 */

/** @type {Record<string, "less" | "more" | undefined>} */
const stepOfKey = { ArrowLeft: "less", ArrowDown: "less", ArrowRight: "more", ArrowUp: "more" };

/**
 * @param {HTMLElement} root
 * @param {Tell} tell
 */
export function mirrorControls(root, tell) {
  /** @type {Map<string, Entry>} In reading order. */
  let entries = new Map();
  /** @type {number | undefined} The index of a field that has got the caret, until it is here. */
  let awaitedField;
  let isArranging = false;
  const tabList = document.createElement("div");
  tabList.setAttribute("role", "tablist");

  /**
   * @param {Entry} entry
   * @param {ControlAction} action
   * @param {string} [text]
   */
  function act({ index, control }, action, text) {
    tell({ kind: "control", action, index, label: control.label, text });
  }

  /**
   * @param {Entry} entry
   * @param {KeyboardEvent} event
   */
  function onKey(entry, event) {
    const { role } = entry.control;
    const step = event.altKey ? undefined : stepOfKey[event.key];
    if (event.key === "Enter" || event.key === " ") {
      act(entry, "press");
    } else if (step && (role === "slider" || role === "chart")) {
      act(entry, step);
    } else if (step && (role === "tab" || role === "option")) {
      const isOnward = event.key === "ArrowRight" || event.key === "ArrowDown";
      const neighbour = [...entries.values()][entry.index + (isOnward ? 1 : -1)];
      if (neighbour?.control.role === role) {
        neighbour.element.focus();
      }
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {Control} control */
  function makeEntry(control) {
    const element = makeElement(control);
    /** @type {Entry} */
    const entry = { element, control, index: 0 };
    if (element instanceof HTMLInputElement) {
      entry.showText = linkField(element, (text) => act(entry, "write", text));
      element.addEventListener("focus", () => act(entry, "press"));
    } else if (isOperable(control)) {
      element.addEventListener("focus", () => act(entry, "focus"));
      element.addEventListener("click", () => act(entry, "press"));
      element.addEventListener("keydown", (event) => onKey(entry, event));
    }
    dress(element, control);
    return entry;
  }

  root.addEventListener("focusout", ({ relatedTarget }) => {
    // The next field takes the caret by itself, and may have it already.
    if (!(relatedTarget instanceof HTMLInputElement) && !isArranging && document.hasFocus()) {
      tell({ kind: "control", action: "blur" });
    }
  });

  /** @param {Control[]} controls */
  function renew(controls) {
    const before = entries;
    /** @type {Map<string, number>} */
    const namesakes = new Map();
    entries = new Map();
    controls.forEach((control, index) => {
      const name = `${control.role} ${control.label}`;
      namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
      const key = `${namesakes.get(name)} ${name}`;
      const entry = before.get(key) ?? makeEntry(control);
      if (JSON.stringify(entry.control) !== JSON.stringify(control)) {
        dress(entry.element, control);
      }
      entry.showText?.(String(control.value));
      entries.set(key, Object.assign(entry, { control, index }));
    });
    return before;
  }

  function focusAwaitedField() {
    const element = [...entries.values()][awaitedField ?? -1]?.element;
    if (element instanceof HTMLInputElement) {
      awaitedField = undefined;
      element.focus();
    }
  }

  /**
   * Where a control goes with the focus on it, the focus goes to what has come in its place.
   * @param {Entry} focused
   * @param {Map<string, Entry>} before
   */
  function keepFocus(focused, before) {
    if (focused.element.isConnected) {
      focused.element.focus();
    } else if (focused.control.role !== "field") {
      const fit = [...entries].filter(
        ([, { control }]) => isOperable(control) && control.role !== "field",
      );
      const heir =
        fit.find(([key]) => !before.has(key)) ??
        fit.findLast(([, { index }]) => index <= focused.index);
      heir?.[1].element.focus();
    }
  }

  return {
    /** @param {Control[]} controls */
    show(controls) {
      const focused = [...entries.values()].find((one) => one.element === document.activeElement);
      const before = renew(controls);
      const all = [...entries.values()];
      const tabs = all.filter(({ control }) => control.role === "tab");
      isArranging = true;
      arrange(tabList, tabs.map(({ element }) => element));
      arrange(root, [...new Set(all.map((one) => (tabs.includes(one) ? tabList : one.element)))]);
      isArranging = false;
      if (focused) {
        keepFocus(focused, before);
      }
      focusAwaitedField();
    },

    /** @param {{active: boolean, index?: number}} caret */
    followCaret({ active, index }) {
      awaitedField = active ? index : undefined;
      focusAwaitedField();
    },
  };
}
