// Start-up, and long play.

import { readFileSync } from "node:fs";
import { timeFirstTile } from "../support/measure.js";
import { ARROWS, open, percentile, phone, round, spread } from "./phone.js";

export async function slowNetwork(devtools) {
  await devtools.send("Network.enable");
  const speed = { downloadThroughput: 200_000, uploadThroughput: 200_000 };
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, ...speed });
}

/** Both games listen for keys before they draw their first tile. Russian is the largest translation. */
export async function load(browser, hosts) {
  const visits = [...Object.entries(hosts), ["bakery in Russian", hosts.bakery, "ru"]];
  const runs = Object.fromEntries(visits.map(([name]) => [name, []]));
  for (let run = 0; run < 21; run++) {
    for (const [name, host, locale] of visits) {
      const { page, devtools, close } = await phone(browser, 4, locale);
      await slowNetwork(devtools);
      await page.addInitScript(timeFirstTile);
      await page.goto(host.url, { waitUntil: "commit" });
      runs[name].push(await page.evaluate(() => window.playable));
      await close();
    }
  }
  const row = (times) => ({ "median ms": percentile(times, 0.5), "max ms": percentile(times, 1) });
  return Object.fromEntries(Object.entries(runs).map(([name, times]) => [name, row(times)]));
}

/** As `load`, but for a player who has been here before and has 30 moves to resume. */
export async function revisit(browser, hosts) {
  const rows = {};
  for (const [name, host] of Object.entries(hosts)) {
    const { page, devtools, close } = await phone(browser, 4);
    await open(page, host.url);
    for (let press = 0; press < 30; press++) await page.keyboard.press(ARROWS[press % 4]);
    // Long enough for a service worker to fill its cache.
    await page.waitForTimeout(5000);
    await slowNetwork(devtools);
    await page.addInitScript(timeFirstTile);
    const times = [];
    for (let run = 0; run < 11; run++) {
      await page.goto("about:blank");
      await page.goto(host.url, { waitUntil: "commit" });
      times.push(await page.evaluate(() => window.playable));
    }
    rows[name] = spread(times);
    await close();
  }
  return rows;
}

/** Runs in the page: makes real moves, with a new game after each loss. Gives a move's cost. */
export async function playOn({ moves, arrows }) {
  const announcer = document.getElementById("announcer");
  let spent = 0;
  for (let made = 0, press = 0; made < moves; press++) {
    const began = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key: arrows[press % 4] }));
    if (!announcer.textContent.startsWith("Cannot")) {
      spent += performance.now() - began;
      made++;
    }
    if (!document.getElementById("card").hidden) document.querySelector("#card .main:not([hidden])").click();
    if (press % 20 === 0) await new Promise(requestAnimationFrame);
  }
  return spent / moves;
}

export async function growth(browser, { bakery }) {
  const { page, devtools, close } = await phone(browser, 4);
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...details) => {
      const made = await instantiate(...details);
      window.wasmMemory ??= made.instance.exports.memory;
      return made;
    };
  });
  await open(page, bakery.url);
  const rows = {};
  let total = 0;
  for (const moves of [1000, 5000, 5000]) {
    await page.evaluate(playOn, { moves, arrows: ARROWS });
    await page.waitForTimeout(1000);
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
    total += moves;
    rows[`${total} moves`] = {
      nodes,
      jsEventListeners,
      "heap kB": round(usedSize / 1000, 0),
      "wasm kB": round(wasm / 1000, 0),
    };
  }
  await close();
  return rows;
}

/** A 100,000-move game beside a new one. */
export async function long(browser, { bakery }) {
  const replay = readFileSync(new URL("../fixtures/long-game.txt", import.meta.url), "utf8").trim();
  const rows = {};
  for (const [name, fragment] of Object.entries({ new: "#size=5&seed=1", "100,000 moves": replay })) {
    const { page, close } = await phone(browser);
    const timed = (key) =>
      page.evaluate((key) => {
        const began = performance.now();
        dispatchEvent(new KeyboardEvent("keydown", { key }));
        return performance.now() - began;
      }, key);
    await open(page, bakery.url + fragment);
    const seek = await timed("End");
    await page.evaluate(() => document.getElementById("take-over").click());
    await page.reload();
    const loaded = await page.waitForFunction(() => document.querySelector(".tile") && performance.now());
    const move = await page.evaluate(playOn, { moves: 40, arrows: ARROWS });
    const times = {
      "reload ms": await loaded.jsonValue(),
      "move ms": move,
      "undo ms": await timed("u"),
      "seek ms": seek,
    };
    rows[name] = Object.fromEntries(Object.entries(times).map(([figure, time]) => [figure, round(time)]));
    await close();
  }
  return rows;
}
