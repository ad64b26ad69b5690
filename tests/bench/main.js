// The page benchmark, run by `cargo xtask bench`. docs/performance.md describes each part.

import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { Host } from "../support/server.js";
import { big, frames, keys } from "./moves.js";
import { orders } from "./orders.js";
import { growth, load, long, revisit } from "./page.js";
import { veteran } from "./veteran.js";
import { hint, odds, review, search } from "./worker.js";

const PARTS = { load, revisit, keys, big, frames, growth, long, veteran, orders, hint, odds, review, search };

const { values, positionals } = parseArgs({ options: { peer: { type: "string" } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const browser = await chromium.launch(launchOptions);
const hosts = { bakery: await new Host().start() };
if (values.peer) hosts.original = await new Host(values.peer).start();
try {
  console.log(`Chromium ${browser.version()} at 390x844`);
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
    console.log(`\n${name}`);
    console.table(await PARTS[name](browser, hosts));
  }
} finally {
  await browser.close();
  await Promise.all(Object.values(hosts).map((host) => host.stop()));
}
