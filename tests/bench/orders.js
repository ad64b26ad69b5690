// How soon a day's orders are ready, and how soon a move in one is judged.

import { ordersOf } from "../support/command.js";
import { setDate, storedKilobytes, timeFirstTile } from "../support/measure.js";
import { veteran } from "../support/veteran.js";
import { open, phone, spread } from "./phone.js";

const FIRST_DAYS = Array.from({ length: 30 }, (_, day) => `2027-01-${String(day + 1).padStart(2, "0")}`);
/** The day of the first ten years whose search is the longest, as the engine's `orders` benchmark names it. */
const SLOWEST_DAY = "2034-11-11";
const TODAY = "2036-12-25";

/** Runs in the page: plays a day. Gives each step's time to the end of the frame that shows it, and its script's. */
async function playDay({ date, solutions }) {
  const keys = { u: "ArrowUp", r: "ArrowRight", d: "ArrowDown", l: "ArrowLeft" };
  const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
  const timed = async (step) => {
    await new Promise((resolve) => setTimeout(resolve, 150));
    const began = performance.now();
    await step();
    const script = performance.now() - began;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return { script, frame: performance.now() - began };
  };
  const follow = () => {
    location.hash = `order=${date}&practice=1`;
    return new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  };
  const [orders, moves] = [[], []];
  for (const [index, solution] of solutions.entries()) {
    orders.push((await timed(index === 0 ? follow : () => press("Enter"))).frame);
    for (const letter of solution) moves.push((await timed(() => press(keys[letter]))).script);
    if (document.getElementById("board").dataset.order !== "filled") throw new Error(`${date} was not filled`);
  }
  return { orders, moves };
}

/** Runs in the page before it loads. */
function timeFirstOrder() {
  window.ordered = new Promise((resolve) => {
    const options = { subtree: true, attributeFilter: ["data-order"] };
    new MutationObserver(() => resolve(performance.now())).observe(document, options);
  });
}

/** A simulated veteran of ten years practises some days, offline. */
export async function orders(browser, { bakery }) {
  const { page, close } = await phone(browser);
  await page.addInitScript(setDate, `${TODAY}T12:00`);
  await page.goto(`${bakery.url}favicon.svg`);
  await page.evaluate((saves) => Object.assign(localStorage, saves) && null, veteran(TODAY));
  await open(page, bakery.url);
  await page.locator(":root[data-offline]").waitFor({ state: "attached" });
  await page.context().setOffline(true);
  await page.addInitScript(timeFirstTile);
  await page.addInitScript(timeFirstOrder);
  const stored = await page.evaluate(storedKilobytes, "mulberry.orders");
  const starts = [];
  for (let run = 0; run < 11; run++) {
    await page.goto("about:blank");
    await page.goto(`${bakery.url}#order`, { waitUntil: "commit" });
    starts.push(await page.evaluate(() => Promise.all([window.playable, window.ordered])));
  }
  const days = [];
  for (const date of [...FIRST_DAYS, SLOWEST_DAY]) {
    const solutions = (await ordersOf(date)).map((order) => order.solution);
    days.push(await page.evaluate(playDay, { date, solutions }));
  }
  await close();
  return {
    "navigation to the first tile": spread(starts.map(([tile]) => tile)),
    "from there to the order": spread(starts.map(([tile, order]) => order - tile)),
    "ten years of orders": { kB: stored },
    "one order": spread(days.flatMap((day) => day.orders)),
    "a day's three": spread(days.map((day) => day.orders.reduce((sum, time) => sum + time))),
    "a move's script": spread(days.flatMap((day) => day.moves)),
  };
}
