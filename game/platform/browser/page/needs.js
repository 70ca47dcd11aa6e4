// What Ferz needs of a browser.

/**
 * Whether WebAssembly takes a function with these instructions.
 * @param {number[]} instructions
 */
function compiles(instructions) {
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const oneFunction = [1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0];
  const body = [0, ...instructions, 0x0b];
  const code = [10, body.length + 2, 1, body.length, ...body];
  return WebAssembly.validate(new Uint8Array([...header, ...oneFunction, ...code]));
}

const splatAndDrop = [0x41, 0, 0xfd, 0x0f, 0x1a];
const tryAndCatchAll = [0x06, 0x40, 0x19, 0x0b];

/** By the names that a search would find. */
export function missingFeatures() {
  if (typeof WebAssembly !== "object") {
    return ["WebAssembly"];
  }
  const features = {
    "WebAssembly SIMD": compiles(splatAndDrop),
    "WebAssembly exceptions": compiles(tryAndCatchAll),
    "Service Worker": window.crossOriginIsolated || "serviceWorker" in navigator,
    "Web Locks": "locks" in navigator,
    IndexedDB: Boolean(window.indexedDB),
    DecompressionStream: "DecompressionStream" in window,
  };
  return Object.entries(features).flatMap(([name, isThere]) => (isThere ? [] : [name]));
}
