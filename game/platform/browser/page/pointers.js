// Mouse, fingers and wheel go to the game as they are, and the browser does nothing else with them.

import { byId } from "./elements.js";

const pixelsOfNotch = 80;
const longestTapStroke = 10;
/** A click comes at once after its pointer's lift, if at all. */
const clickDelayMs = 100;

/** @param {Event} event */
const isOnField = (event) => event.target instanceof HTMLInputElement;
/** @param {Event} event */
const isOnEditedField = (event) => isOnField(event) && event.target === document.activeElement;

/**
 * A screen reader's press may pose as a pointer, at a place where its control is not in sight.
 * @param {PointerEvent} event
 */
function isPosing(event) {
  // A real finger is given to a control that it only came near.
  const isFinger = event.pointerType === "touch" && event.width > 0;
  const target = /** @type {Element} */ (event.target);
  return !isFinger && !target.contains(document.elementFromPoint(event.clientX, event.clientY));
}

/** @param {Tell} tell */
export function listenToPointers(tell) {
  const stage = byId("stage");
  /** @type {Map<number, PointerEvent>} How each pointer that is down began. */
  const pressed = new Map();
  let lastLift = { time: -Infinity, wasTap: false };

  /**
   * @param {string} phase
   * @param {PointerEvent} event
   */
  function forward(phase, event, button = event.button) {
    const corner = stage.getBoundingClientRect();
    const at = { phase, x: event.clientX - corner.x, y: event.clientY - corner.y };
    if (event.pointerType === "touch" || event.pointerType === "pen") {
      tell({ kind: "finger", id: event.pointerId, ...at });
    } else {
      tell({ kind: "mouse", button, ...at, phase: phase === "cancel" ? "up" : phase });
    }
  }

  /**
   * @param {string} phase
   * @param {PointerEvent} event
   */
  function lift(phase, event) {
    const start = pressed.get(event.pointerId);
    if (start) {
      pressed.delete(event.pointerId);
      const stroke = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
      lastLift = { time: event.timeStamp, wasTap: stroke < longestTapStroke };
      forward(phase, event, start.button);
    }
  }

  stage.addEventListener("pointerdown", (event) => {
    if (!isOnEditedField(event) && !isPosing(event) && event.button <= 2) {
      pressed.set(event.pointerId, event);
      if (document.activeElement instanceof HTMLElement && !isOnField(event)) {
        document.activeElement.blur();
      }
      forward("down", event);
    }
  });
  addEventListener("pointermove", (event) => {
    const start = pressed.get(event.pointerId);
    // A second button of the mouse comes as a move. The game calls off a drag for it.
    if (start && event.pointerType === "mouse" && event.button >= 0 && event.button <= 2) {
      const isDown = (event.buttons & [1, 4, 2][event.button]) !== 0;
      forward(isDown ? "down" : "up", event);
    } else if (start || event.pointerType === "mouse") {
      forward("move", event);
    }
  });
  addEventListener("pointerup", (event) => lift("up", event));
  addEventListener("pointercancel", (event) => lift("cancel", event));
  stage.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse" && !pressed.has(event.pointerId)) {
      forward("leave", event);
    }
  });

  // The game has had this press already. Any other click is a screen reader's, for the mirror.
  stage.addEventListener(
    "click",
    (event) => {
      if (event.timeStamp - lastLift.time < clickDelayMs) {
        event.stopPropagation();
      }
    },
    { capture: true },
  );

  // Only the browser's own handling of a tap on a field brings up an iPhone's keyboard.
  for (const name of ["touchend", "mousedown", "contextmenu", "gesturestart"]) {
    stage.addEventListener(name, (event) => {
      const isFields =
        isOnEditedField(event) || (isOnField(event) && (name !== "touchend" || lastLift.wasTap));
      if (!isFields && event.cancelable) {
        event.preventDefault();
      }
    });
  }

  let rolled = 0;
  stage.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // With Ctrl it is a pinch on a touchpad.
      if (!event.ctrlKey) {
        const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
        rolled += isInPixels ? event.deltaY / pixelsOfNotch : Math.sign(event.deltaY);
        const steps = Math.round(rolled);
        if (steps !== 0) {
          rolled = 0;
          tell({ kind: "wheel", steps });
        }
      }
    },
    { passive: false },
  );
}
