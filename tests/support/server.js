// A static host on loopback. Like a real one it compresses, and it serves under a sub-path.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

const BASE = "/games/bakery/";
const PACKET = 1400;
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
  /**
   * Faults for a file's name: "fail", "stall", "missing", or "page" for the root page with status 200.
   * A list has one for each request, and a single fault lasts until it is deleted.
   */
  faults = {};
  /** The name of each file that has been asked for. */
  requests = [];
  /** The bytes a second that all responses share. */
  speed = Number.POSITIVE_INFINITY;
  /** An address to which every request is redirected. */
  movedTo;
  /** Where it serves the page, besides `index.html`: "with slash", also "without slash", or "none". */
  index = "with slash";
  #port = 0;
  #server;
  #compressed = new Map();
  #line = Promise.resolve();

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
    const name = basename(pathname);
    this.requests.push(name);
    if (this.movedTo) return response.writeHead(301, { location: this.movedTo + pathname.slice(BASE.length) }).end();
    const fault = Array.isArray(this.faults[name]) ? this.faults[name].shift() : this.faults[name];
    if (fault === "stall") return;
    if (fault === "fail" || (this.index === "none" && pathname === BASE)) return response.writeHead(503).end();
    const path = join(this.folder, (fault !== "page" && pathname.slice(BASE.length)) || "index.html");
    try {
      if (fault === "missing" || !pathname.startsWith(BASE)) throw new Error("no such file");
      if (!this.#compressed.has(path)) this.#compressed.set(path, gzipSync(await readFile(path)));
    } catch {
      return response.writeHead(404).end();
    }
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" });
    await this.#send(response, this.#compressed.get(path));
  }

  /** On a slow line, the responses take turns to send a packet each. */
  async #send(response, body) {
    let rest = body;
    while (Number.isFinite(this.speed) && rest.length > 0 && !response.destroyed) {
      const packet = rest.subarray(0, PACKET);
      this.#line = this.#line.then(() => setTimeout((1000 * packet.length) / this.speed));
      await this.#line;
      response.write(packet);
      rest = rest.subarray(PACKET);
    }
    response.end(rest);
  }
}
