// A plain static host on this machine. It adds no headers and compresses nothing.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const subPath = "/games/chess/";
const types = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** The headers that a page needs for threads. */
export const isolating = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

export class Host {
  /** The path and size of each file sent. */
  sent = [];
  /** A test may hold a file back, or answer with other bytes. */
  intercept = async () => undefined;
  headers = {};
  #port = 0;
  #server = createServer((request, response) => this.#answer(request, response));

  constructor(folder) {
    this.folder = folder;
  }

  get address() {
    return `http://127.0.0.1:${this.#port}${subPath}`;
  }

  get bytesSent() {
    return this.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** On the same port as before, if it has run. */
  async start() {
    await new Promise((resolve) => this.#server.listen(this.#port, "127.0.0.1", resolve));
    this.#port = this.#server.address().port;
  }

  async stop() {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.address);
    const path = pathname.slice(subPath.length) || "index.html";
    const body =
      pathname.startsWith(subPath) &&
      ((await this.intercept(path)) ?? (await readFile(join(this.folder, path)).catch(() => null)));
    if (!body) {
      response.writeHead(404).end();
      return;
    }
    this.sent.push({ path, bytes: body.length });
    const type = types[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, ...this.headers }).end(body);
  }
}
