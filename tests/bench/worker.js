// The worker: hints, exact odds, the review, and its speed beside the native search.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { crowded } from "../support/games.js";
import { open, phone, round, spread } from "./phone.js";

const HINTS = new URL("../../crates/engine/tests/fixtures/hints.tsv", import.meta.url);
const LATE_BOARDS = readFileSync(HINTS, "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => row.split("\t")[0]);

let command;

/** Runs the release build of `bakery`, and gives its output and the milliseconds that it took. */
function bakery(options, input = "") {
  const build = ["build", "--release", "--quiet", "--package", "mulberry-lab", "--message-format", "json"];
  const built = () => execFileSync("cargo", build, { encoding: "utf8" }).trim().split("\n").map(JSON.parse);
  command ??= built().findLast((message) => message.executable).executable;
  const began = performance.now();
  const output = execFileSync(command, options, { input, encoding: "utf8", maxBuffer: 2 ** 26 });
  return { output, time: performance.now() - began };
}

async function withWorker(browser, url) {
  const { page, close } = await phone(browser);
  const started = page.waitForEvent("worker");
  await open(page, url);
  const worker = await started;
  await page.waitForTimeout(1500);
  return { page, worker, close };
}

async function megabytesOf(worker) {
  const bytes = await worker.evaluate(async () => {
    const module = await import(new URL("search.js", location.href));
    return (await module.default()).memory.buffer.byteLength;
  });
  return round(bytes / 1e6);
}

/** Runs in the page: presses H and waits for the frame that shows the arrow. */
function askHint() {
  const board = document.getElementById("board");
  const began = performance.now();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => resolve({ direction: board.dataset.hint, time: performance.now() - began }));
    });
    observer.observe(board, { attributeFilter: ["data-hint"] });
    dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
  });
}

/** Follows the hint for 150 moves from the start, and from a crowded board, on each size. */
export async function hint(browser, hosts) {
  const rows = {};
  for (const [name, fragment] of Object.entries({
    "3x3": "#size=3&seed=1",
    "3x3 crowded": "#board=256,128,64/8,16,32/2,0,0",
    "4x4": "#size=4&seed=1",
    "4x4 crowded": "#board=8192,4096,2048,1024/64,128,256,512/8,4,2,0/2,0,0,0",
    "5x5": "#size=5&seed=1",
    "5x5 crowded": "#board=131072,65536,32768,16384,8192/256,512,1024,2048,4096/128,64,32,16,8/2,4,8,2,4/4,2,0,0,0",
    "6x6": "#size=6&seed=1",
    "6x6 crowded": crowded(6, 17, 8),
    "8x8": "#size=8&seed=1",
    "8x8 crowded": crowded(8, 19, 10),
  })) {
    const { page, worker, close } = await withWorker(browser, hosts.bakery.url + fragment);
    const times = [];
    while (times.length < 150) {
      const { direction, time } = await page.evaluate(askHint);
      times.push(time);
      await page.keyboard.press(`Arrow${direction[0].toUpperCase()}${direction.slice(1)}`);
      await page.evaluate(() => document.querySelector("#card:not([hidden]) .main:not([hidden])")?.click());
    }
    rows[name] = { "first ms": round(times[0]), ...spread(times), "worker MB": await megabytesOf(worker) };
    await close();
  }
  return rows;
}

/** The wait for exact odds, from the first board of each aim. One worker does both in turn. */
export async function odds(browser, hosts) {
  const rows = {};
  const { page, worker, close } = await withWorker(browser, hosts.bakery.url);
  for (const [aim, board] of Object.entries({ 256: "2,0,0/0,2,0/0,0,0", 512: "256,4,2/2,0,0/0,0,0" })) {
    await page.evaluate((board) => (location.hash = `board=${board}`), board);
    await page.waitForTimeout(200);
    const began = performance.now();
    await page.evaluate(askHint);
    await page.waitForFunction((aim) => document.getElementById("line").textContent.includes(`of ${aim}:`), aim);
    rows[aim] = { seconds: round((performance.now() - began) / 1000), "worker MB": await megabytesOf(worker) };
  }
  await close();
  return rows;
}

export async function review(browser, hosts) {
  const rows = {};
  for (const [name, options] of Object.entries({
    "hint, 4x4": "--player hint --games 1 --until-goal",
    "hint, 4x4, to 8192": "--player hint --games 1 --until 8192",
    "greedy, 4x4": "--player greedy --games 1000",
    "greedy, 5x5": "--player greedy --games 1 --size 5 --until 1024",
    "random, 6x6, lost": "--player random --games 1 --size 6 --until 1048576",
    "corner, 8x8, lost": "--player corner --games 1 --size 8 --until 1048576",
    "hint, 8x8": "--player hint --games 1 --size 8",
    "random, 8x8, to 2097152": "--player random --games 1 --size 8 --until 2097152",
    "hint, 3x3": "--player hint --games 1 --size 3",
  })) {
    const { output } = bakery(["compare", ...options.split(" "), "--format", "json"]);
    const link = JSON.parse(output).players[0].best_game;
    const { page, close } = await withWorker(browser, hosts.bakery.url + link);
    const began = performance.now();
    await page.locator("#shelf").getByRole("button", { name: "Review" }).click();
    await page.waitForFunction(() => document.querySelector(".headline b")?.textContent, null, { timeout: 0 });
    rows[name] = { moves: Number(link.split(".")[1]), seconds: round((performance.now() - began) / 1000) };
    await close();
  }
  return rows;
}

/** The same hints in the worker and by the command, best of three. */
export async function search(browser, hosts) {
  const { worker, close } = await withWorker(browser, hosts.bakery.url);
  const inWorker = async (boards) => {
    const searcher = new (await import(new URL("search.js", location.href))).Searcher();
    const began = performance.now();
    for (const board of boards) {
      // This is `Question::Hint` in postcard's form: the variant, then the text's length and the text.
      if (!searcher.answer(String.fromCharCode(0, board.length) + board)) throw new Error(`no hint for ${board}`);
    }
    searcher.free();
    return performance.now() - began;
  };
  const times = { wasm: [], native: [] };
  for (let run = 0; run < 3; run++) {
    times.wasm.push(await worker.evaluate(inWorker, LATE_BOARDS));
    times.native.push(bakery(["hint"], LATE_BOARDS.join("\n")).time);
  }
  await close();
  const [wasm, native] = [times.wasm, times.native].map((runs) => Math.min(...runs) / LATE_BOARDS.length);
  return { "a hint": { "wasm ms": round(wasm, 2), "native ms": round(native, 2), ratio: round(wasm / native, 2) } };
}
