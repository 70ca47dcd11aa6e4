// The canvas: one pixel of the game's for each of the screen's.

import { byId, place } from "./elements.js";

const canvas = /** @type {HTMLCanvasElement} */ (byId("picture"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

function fitCanvas() {
  place(canvas, [0, 0, canvas.width / devicePixelRatio, canvas.height / devicePixelRatio]);
}

/**
 * Tells the game of the stage's size and of whether it is seen, now and at each change.
 * @param {Tell} tell
 */
export function followWindow(tell) {
  function tellSize() {
    const { width, height } = byId("stage").getBoundingClientRect();
    const ratio = devicePixelRatio;
    const inPixels = (/** @type {number} */ length) => Math.max(1, Math.round(length * ratio));
    tell({ kind: "size", width: inPixels(width), height: inPixels(height), ratio });
    fitCanvas();
  }
  function followRatio() {
    tellSize();
    const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    present.addEventListener("change", followRatio, { once: true });
  }
  const tellIfSeen = () => tell({ kind: document.hidden ? "hidden" : "shown" });

  followRatio();
  new ResizeObserver(tellSize).observe(byId("stage"));
  document.addEventListener("visibilitychange", tellIfSeen);
  // A phone that is short of memory may drop the pixels.
  canvas.addEventListener("contextrestored", tellIfSeen);
}

/**
 * @param {Record<"x" | "y" | "width" | "height" | "fullWidth" | "fullHeight", number>} area
 * @param {Bytes} rgba
 */
export function paint({ x, y, width, height, fullWidth, fullHeight }, rgba) {
  if (canvas.width !== fullWidth || canvas.height !== fullHeight) {
    Object.assign(canvas, { width: fullWidth, height: fullHeight });
    fitCanvas();
  }
  const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
  context.putImageData(new ImageData(pixels, width, height), x, y);
}

/**
 * Colours what lies round the stage: the notch's margins and the browser's bars.
 * @param {string} colour As #rrggbb.
 */
export function setBackground(colour) {
  const { style } = document.documentElement;
  if (style.getPropertyValue("--background") !== colour) {
    style.setProperty("--background", colour);
    style.colorScheme = parseInt(colour.slice(3, 5), 16) < 128 ? "dark" : "light";
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  }
}

/** @param {{on: boolean}} wish A browser grants it only just after a press, and an iPhone never. */
export function setFullScreen({ on }) {
  if (on && document.fullscreenEnabled) {
    document.documentElement.requestFullscreen().catch(() => {});
  } else if (document.fullscreenElement) {
    document.exitFullscreen();
  }
}
