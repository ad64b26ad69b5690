// A static host on loopback. Like a real one it compresses, and it serves under a sub-path.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

const BASE = "/games/bakery/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export class Host {
  /** The folder being served; set it to deploy another. */
  folder;
  url = "";
  /** Faults for a file's name, one for each request: "fail" or "stall". */
  faults = {};
  /** Where it serves the page, besides `index.html`: "with slash", also "without slash", or "none". */
  index = "with slash";
  #port = 0;
  #server;
  #compressed = new Map();

  constructor(folder = DIST) {
    this.folder = folder;
  }

  /** After `stop`, starts again at the same address. */
  async start() {
    this.#server = createServer((request, response) => this.#respond(request, response));
    await new Promise((resolve) => this.#server.listen(this.#port, "127.0.0.1", resolve));
    this.#port = this.#server.address().port;
    this.url = `http://127.0.0.1:${this.#port}${BASE}`;
    return this;
  }

  async stop() {
    this.#server.closeAllConnections();
    await new Promise((resolve) => this.#server.close(resolve));
  }

  async #respond(request, response) {
    let { pathname } = new URL(request.url, this.url);
    if (this.index === "without slash" && `${pathname}/` === BASE) pathname = BASE;
    const fault = this.faults[basename(pathname)]?.shift();
    if (fault === "stall") return;
    if (fault === "fail" || (this.index === "none" && pathname === BASE)) return response.writeHead(503).end();
    const path = join(this.folder, pathname.slice(BASE.length) || "index.html");
    try {
      if (!pathname.startsWith(BASE)) throw new Error("outside the site");
      if (!this.#compressed.has(path)) this.#compressed.set(path, gzipSync(await readFile(path)));
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(this.#compressed.get(path));
    } catch {
      response.writeHead(404).end();
    }
  }
}
