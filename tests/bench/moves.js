// How soon a move is drawn, and how smoothly.

import { crowded } from "../support/games.js";
import { ARROWS, open, phone, round, spread } from "./phone.js";

const RUNS = 5;
const GAMES = 4;
/** Too few moves for a game to end. */
const PRESSES = 70;
const FRAME = 1000 / 60;

/**
 * Plays the pages in turn, with a key every `interval` ms. `record` runs in each page, and pushes
 * to `samples`. Gives each page's samples, and its milliseconds of style work for each press.
 */
async function playInTurn(browser, hosts, interval, record) {
  const results = Object.fromEntries(Object.keys(hosts).map((name) => [name, { samples: [], style: 0 }]));
  for (let game = 0; game < GAMES; game++) {
    for (const [name, host] of Object.entries(hosts)) {
      const { page, devtools, close } = await phone(browser, 4);
      await open(page, host.url);
      await page.waitForTimeout(2500);
      await page.evaluate(record);
      await devtools.send("Performance.enable");
      const began = performance.now();
      for (let press = 0; press < PRESSES; press++) {
        await page.keyboard.press(ARROWS[press % 4]);
        await page.waitForTimeout(began + (press + 1) * interval - performance.now());
      }
      if (await page.locator("#card").isVisible()) throw new Error(`the game on ${name} has ended`);
      const { metrics } = await devtools.send("Performance.getMetrics");
      const seconds = metrics.find((metric) => metric.name === "RecalcStyleDuration").value;
      results[name].style += (seconds * 1000) / (GAMES * PRESSES);
      results[name].samples.push(...(await page.evaluate(() => window.samples)));
      await close();
    }
  }
  return results;
}

const rowsOf = (results, row) => Object.fromEntries(Object.entries(results).map(([name, it]) => [name, row(it)]));

/** From the key event's timestamp to the end of the next frame. */
async function timeKeys(browser, hosts, interval) {
  const results = await playInTurn(browser, hosts, interval, () => {
    window.samples = [];
    addEventListener("keydown", ({ timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.samples.push(performance.now() - timeStamp);
      requestAnimationFrame(() => port2.postMessage(0));
    });
  });
  return rowsOf(results, ({ samples, style }) => ({ ...spread(samples), "style ms a move": round(style) }));
}

/** The same on a new 4x4 game and on a crowded 8x8, in one run. */
export async function big(browser, { bakery }) {
  const atPace = (interval) => {
    const boards = {
      [`4x4, ${interval} ms apart`]: { url: `${bakery.url}#size=4&seed=1` },
      [`8x8, ${interval} ms apart`]: { url: `${bakery.url}${crowded(8, 19, 16)}&seed=1` },
    };
    return timeKeys(browser, boards, interval);
  };
  return { ...(await atPace(160)), ...(await atPace(300)) };
}

/** The share of the frames at 60 Hz that the page's own thread misses, at eight moves a second. */
async function countFrames(browser, hosts) {
  const results = await playInTurn(browser, hosts, 125, () => {
    window.samples = [];
    const tick = (before) =>
      requestAnimationFrame((now) => {
        if (before) window.samples.push(now - before);
        tick(now);
      });
    tick();
  });
  return rowsOf(results, ({ samples }) => {
    const due = samples.reduce((sum, gap) => sum + Math.max(1, Math.round(gap / FRAME)), 0);
    return { frames: due, "dropped %": round(100 * (1 - samples.length / due)) };
  });
}

/** The rows of every run, with the middle run marked. `figure` ranks a run by its rows. */
async function middleOfRuns(run, figure) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await run());
  const middle = runs.toSorted((a, b) => figure(a) - figure(b))[RUNS >> 1];
  const named = (rows, index) =>
    Object.entries(rows).map(([name, row]) => [`${index + 1}${rows === middle ? " (middle)" : ""}: ${name}`, row]);
  return Object.fromEntries(runs.flatMap(named));
}

export const keys = (browser, hosts) =>
  middleOfRuns(
    () => timeKeys(browser, hosts, 160),
    ({ bakery, original }) => bakery["p95 ms"] / (original?.["p95 ms"] ?? 1),
  );

export const frames = (browser, hosts) =>
  middleOfRuns(
    () => countFrames(browser, hosts),
    ({ bakery }) => bakery["dropped %"],
  );
