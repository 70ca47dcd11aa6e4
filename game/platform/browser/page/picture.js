// The picture: one pixel of the game's for each of the screen's. A browser copies all of a canvas
// to show any change in it, so the picture is cut into bands, each a canvas of its own.

import { byId, place } from "./elements.js";

/** In CSS pixels. At the usual ratios that is a whole number of the screen's too. */
const bandHeight = 64;

const picture = byId("picture");
/** @type {{top: number, context: CanvasRenderingContext2D}[]} */
let bands = [];
let size = { width: 0, height: 0 };
/** As large as a band. The browser takes no pixels from memory that threads share. */
let passage = new ImageData(1, 1);

function fitPicture() {
  /** @param {Box} box */
  const inPage = (box) => /** @type {Box} */ (box.map((pixels) => pixels / devicePixelRatio));
  place(picture, inPage([0, 0, size.width, size.height]));
  for (const { top, context } of bands) {
    place(context.canvas, inPage([0, top, context.canvas.width, context.canvas.height]));
  }
}

/**
 * @param {number} width
 * @param {number} height
 */
function resize(width, height) {
  size = { width, height };
  passage = new ImageData(width, Math.round(bandHeight * devicePixelRatio));
  // Or else their pixels would wait for the collector.
  for (const { context } of bands) {
    context.canvas.width = 0;
  }
  bands = [];
  for (let top = 0; top < height; top += passage.height) {
    const canvas = document.createElement("canvas");
    Object.assign(canvas, { width, height: Math.min(passage.height, height - top) });
    const context = canvas.getContext("2d", { alpha: false });
    bands.push({ top, context: /** @type {CanvasRenderingContext2D} */ (context) });
  }
  picture.replaceChildren(...bands.map(({ context }) => context.canvas));
  fitPicture();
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
    fitPicture();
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
  picture.addEventListener("contextrestored", tellIfSeen, { capture: true });
}

/**
 * @param {Record<"x" | "y" | "width" | "height" | "fullWidth" | "fullHeight", number>} area
 * @param {LentBytes} rgba Of the whole picture, but only the area is to be read.
 */
export function paint({ x, y, width, height, fullWidth, fullHeight }, rgba) {
  if (size.width !== fullWidth || size.height !== fullHeight) {
    resize(fullWidth, fullHeight);
  }
  for (const { top, context } of bands) {
    const [first, end] = [Math.max(y, top), Math.min(y + height, top + passage.height)];
    for (let row = first; row < end; ++row) {
      const start = 4 * (row * fullWidth + x);
      passage.data.set(rgba.subarray(start, start + 4 * width), start - 4 * top * fullWidth);
    }
    if (first < end) {
      context.putImageData(passage, 0, 0, x, first - top, width, end - first);
    }
  }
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
