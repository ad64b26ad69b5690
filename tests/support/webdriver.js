// Just enough of WebDriver to play in Firefox and WebKit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { onPath } from "./chromium.js";

/** The milliseconds that a display or a driver may take to start. */
const START_TIME = 60_000;

const firefox = onPath("firefox-esr", "firefox");

export const ENGINES = {
  Firefox: {
    needs: { Firefox: firefox, geckodriver: onPath("geckodriver") },
    command: async (port) => ["geckodriver", `--port=${port}`, `--websocket-port=${await freePort()}`],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    needs: { WebKitWebDriver: onPath("WebKitWebDriver"), Xvfb: onPath("Xvfb") },
    command: async (port) => ["WebKitWebDriver", `--port=${port}`],
    // With none named, the driver starts its own MiniBrowser.
    capabilities: {},
    needsDisplay: true,
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Driver {
  #processes = [];
  #log;
  #url;
  #session;

  /** The processes write to the file `log`, since a pipe may deliver their words after the failure. */
  constructor(log) {
    this.#log = log;
  }

  /** A browser that refuses to start gives its reason only in its output, so the error includes that. */
  async start(engine) {
    try {
      await this.#connect(engine);
    } catch (error) {
      const output = readFileSync(this.#log, "utf8");
      throw new Error(`${error.message}\nThe driver and the browser wrote:\n${output}`, { cause: error });
    }
  }

  async #connect({ command, capabilities, needsDisplay }) {
    const env = { ...process.env };
    if (needsDisplay) {
      const display = this.#spawn(["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24"], env, "pipe");
      const number = await once(display.stdout, "data", { signal: AbortSignal.timeout(START_TIME) });
      env.DISPLAY = `:${String(number).trim()}`;
    }
    const port = await freePort();
    this.#spawn(await command(port), env);
    this.#url = `http://127.0.0.1:${port}`;
    await expect(() => this.#request("GET", "/status")).toPass({ timeout: START_TIME });
    const { sessionId } = await this.#request("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    this.#session = `/session/${sessionId}`;
  }

  async stop() {
    try {
      if (this.#session) await this.#request("DELETE", this.#session);
    } finally {
      for (const child of this.#processes.reverse()) child.kill();
    }
  }

  /** Sends a command of the session, such as `url` or `refresh`. */
  send(command, body = {}) {
    return this.#request("POST", `${this.#session}/${command}`, body);
  }

  get(command) {
    return this.#request("GET", `${this.#session}/${command}`);
  }

  evaluate(script, ...args) {
    return this.send("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** The text that shows in `selector`. */
  async text(selector) {
    return this.get(`element/${Object.values(await this.#find(selector))[0]}/text`);
  }

  type(keys) {
    const actions = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return this.send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** Presses the mouse in the middle of `selector`, moves it by `by` if that is given, and lets go. */
  async point(selector, by) {
    const origin = await this.#find(selector);
    const actions = [
      { type: "pointerMove", origin, x: 0, y: 0 },
      { type: "pointerDown", button: 0 },
      ...(by ? [{ type: "pointerMove", origin, ...by }] : []),
      { type: "pointerUp", button: 0 },
    ];
    return this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  #find(selector) {
    return this.send("element", { using: "css selector", value: selector });
  }

  #spawn([program, ...args], env, stdout) {
    const log = openSync(this.#log, "a");
    const child = spawn(program, args, { env, stdio: ["ignore", stdout ?? log, log] });
    closeSync(log);
    this.#processes.push(child);
    return child;
  }

  async #request(method, path, body) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(this.#url + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }
}
