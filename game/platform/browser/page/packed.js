// The program and its big assets, which come gzipped whether or not the host compresses.

import { showNote } from "./curtain.js";
import { programBytes } from "./release.js";
import { tr } from "./texts.js";

const longestPauseMs = 10_000;

/**
 * @param {string} path
 * @param {(bytes: number) => void} [onArrival]
 */
async function unpacked(path, onArrival) {
  const response = await fetch(new URL(`${path}.packed`, import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`${path}: HTTP ${response.status}`);
  }
  const counter = new TransformStream({
    transform(chunk, onward) {
      onArrival?.(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
}

/** @param {(share: number) => void} onProgress */
export async function compileProgram(onProgress) {
  let arrived = 0;
  const code = await unpacked("ferz.wasm", (bytes) => {
    arrived += bytes;
    onProgress(arrived / programBytes);
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(code, { headers }));
}

/**
 * The game cannot do without it, so this tries until it has it.
 * @param {{path: string}} asset
 */
export async function fetchAsset({ path }) {
  for (let pauseMs = 500; ; pauseMs = Math.min(2 * pauseMs, longestPauseMs)) {
    try {
      const bytes = await new Response(await unpacked(`assets/${path}`)).arrayBuffer();
      showNote("");
      return new Uint8Array(bytes);
    } catch {
      showNote(tr("A part of Ferz has not arrived yet. Waiting for the connection…"));
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  }
}
