// What a move, a start and the list of games cost after ten years of play.

import { storedKilobytes, timeFirstTile } from "../support/measure.js";
import { newcomer, veteran as tenYears } from "../support/veteran.js";
import { playOn, slowNetwork } from "./page.js";
import { ARROWS, open, percentile, phone, round } from "./phone.js";

const RUNS = 21;

/** Runs in the page: from a press of Games to the end of the frame that shows it. */
async function openGames() {
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  document.querySelector("[data-open=menu]:not(.back)").click();
  await new Promise((resolve) => setTimeout(resolve, 600));
  await nextFrame();
  const began = performance.now();
  document.querySelector("[data-open=games]").click();
  await nextFrame();
  const spent = performance.now() - began;
  document.querySelector("#dialog [data-do=close]").click();
  return spent;
}

export async function veteran(browser, { bakery }) {
  const today = new Date().toLocaleDateString("sv");
  const visits = {};
  for (const [name, savesOn] of Object.entries({ newcomer, veteran: tenYears })) {
    const { page, devtools, close } = await phone(browser, 4);
    await page.goto(`${bakery.url}favicon.svg`);
    await page.evaluate((saves) => Object.assign(localStorage, saves) && null, savesOn(today));
    await open(page, bakery.url);
    // Long enough for a service worker to fill its cache.
    await page.waitForTimeout(5000);
    if (await page.locator("#notice").isVisible()) throw new Error(await page.locator("#notice").innerText());
    const stored = {
      "stored kB": await page.evaluate(storedKilobytes, "mulberry."),
      "dailies kB": await page.evaluate(storedKilobytes, "mulberry.summaries.daily"),
    };
    await slowNetwork(devtools);
    await page.addInitScript(timeFirstTile);
    await page.goto("about:blank");
    visits[name] = {
      page,
      close,
      stored,
      times: { "start-up ms": [], "Games ms": [], "Games again ms": [], "move ms": [] },
    };
  }
  for (let run = 0; run < RUNS; run++) {
    for (const { page, times } of Object.values(visits)) {
      await page.goto(bakery.url, { waitUntil: "commit" });
      times["start-up ms"].push(await page.evaluate(() => window.playable));
      await page.waitForTimeout(2500);
      for (const figure of ["Games ms", "Games again ms"]) {
        times[figure].push(await page.evaluate(openGames));
        await page.waitForTimeout(500);
      }
      times["move ms"].push(await page.evaluate(playOn, { moves: 20, arrows: ARROWS }));
      for (let undo = 0; undo < 20; undo++) await page.keyboard.press("u");
      await page.goto("about:blank");
    }
  }
  const rows = {};
  for (const [name, { close, stored, times }] of Object.entries(visits)) {
    const medians = Object.entries(times).map(([figure, samples]) => [figure, percentile(samples, 0.5)]);
    rows[name] = { ...Object.fromEntries(medians), ...stored };
    await close();
  }
  const ratio = (figure) => [figure, round(rows.veteran[figure] / rows.newcomer[figure], 2)];
  return { ...rows, ratio: Object.fromEntries(Object.keys(visits.veteran.times).map(ratio)) };
}
