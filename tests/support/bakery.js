// The page as a player meets it.

import { expect } from "@playwright/test";
import { DIRECTIONS, readBoard } from "./games.js";

const KEYS = { u: "ArrowUp", r: "ArrowRight", d: "ArrowDown", l: "ArrowLeft" };
const STEPS = { u: [0, -1], r: [1, 0], d: [0, 1], l: [-1, 0] };

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export class Bakery {
  #devtools;

  constructor(page, url) {
    this.page = page;
    this.url = url;
    for (const id of ["title", "line", "notice", "card", "shelf", "dialog", "remark", "announcer", "broken"]) {
      this[id] = page.locator(`#${id}`);
    }
    this.standings = page.locator("#standings");
    this.tiles = page.locator(".tile[data-value]");
    this.hinted = page.locator("#board[data-hint]");
  }

  /** Loads the page at `fragment`, or changes the fragment of the open page. */
  async open(fragment = "") {
    if (this.page.url().split("#")[0] !== this.url) {
      await this.page.goto(this.url + fragment);
      return this.ready();
    }
    await this.page.evaluate(async (fragment) => {
      if (location.hash === fragment) return;
      location.hash = fragment;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    }, fragment);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.tiles.first().waitFor({ state: "attached" });
  }

  /** Waits for the code that loads late, which brings motion and sound. */
  async loaded() {
    await this.page.locator("#pantry li").first().waitFor({ state: "attached" });
  }

  /** Fills storage before the game first loads. */
  async plant(entries) {
    await this.page.goto(`${this.url}favicon.svg`);
    await this.page.evaluate((entries) => Object.assign(localStorage, entries) && null, entries);
  }

  /** Opens the player's own game, with the seed of `start` in place of a random one. It is planted in format 1. */
  async openOwn(start, record = "1.0.A") {
    const [size, played] = [start.match(/size=(\d)/)[1], Number(record.split(".")[1])];
    const ticket = played ? { device: 1, number: 1, date: "2026-01-01" } : null;
    const unplayed = { marks: [0, 0, 1], undos: 0, hints: 0, cheered: played > 0, closed: false, beat: null };
    const data = [{ game: [start, record, played], ticket, ...unplayed }];
    await this.plant({ [`mulberry.games.${size}`]: JSON.stringify({ version: 1, data }) });
    await this.open(`#size=${size}`);
  }

  /** Fills storage with the key `filler`, up to its last `room` characters. */
  fillStorage(room) {
    return this.page.evaluate((room) => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
        } catch {}
      }
      localStorage.filler = localStorage.filler.slice(room);
    }, room);
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  board() {
    return this.page.evaluate(readBoard);
  }

  async expectBoard(board) {
    await expect.poll(() => this.board()).toBe(board);
  }

  async score(id = "score") {
    return Number(await this.page.locator(`#${id}`).getAttribute("data-value"));
  }

  best() {
    return this.score("best");
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  play(moves) {
    return this.press(...[...moves].map((letter) => KEYS[letter]));
  }

  /** Makes one real move on whatever board there is, and gives the board after it. */
  async move() {
    const before = await this.board();
    for (const letter of "ldru") {
      await this.play(letter);
      const after = await this.board();
      if (after !== before) return after;
    }
    throw new Error(`no key moved ${before}`);
  }

  /** Asks for a hint, and gives the letter of its direction. */
  async hint() {
    await this.press("h");
    const direction = await this.page.evaluate(() => {
      const board = document.getElementById("board");
      // Polling would take several times as long as the search.
      const shown = (resolve) => new MutationObserver(() => board.dataset.hint && resolve(board.dataset.hint));
      return board.dataset.hint ?? new Promise((resolve) => shown(resolve).observe(board, { attributes: true }));
    });
    expect(Object.values(DIRECTIONS)).toContain(direction);
    return direction[0];
  }

  async devtools(method, parameters) {
    this.#devtools ??= await this.page.context().newCDPSession(this.page);
    return this.#devtools.send(method, parameters);
  }

  touch(type, ...touchPoints) {
    return this.devtools("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async swipeBetween(from, to) {
    await this.touch("touchStart", from);
    await this.touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await this.touch("touchMove", to);
    await this.touch("touchEnd");
  }

  async swipe(moves) {
    const { x, y } = await middleOf(this.page.locator("#board"));
    for (const [right, down] of [...moves].map((letter) => STEPS[letter])) {
      await this.swipeBetween({ x, y }, { x: x + right * 80, y: y + down * 80 });
    }
  }

  async drag(moves) {
    const { x, y } = await middleOf(this.page.locator("#board"));
    for (const [right, down] of [...moves].map((letter) => STEPS[letter])) {
      await this.page.mouse.move(x, y);
      await this.page.mouse.down();
      await this.page.mouse.move(x + right * 80, y + down * 80, { steps: 2 });
      await this.page.mouse.up();
    }
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  /** Presses, in turn, the last of each that shows. Selectors serve in any language. */
  async tap(...selectors) {
    for (const selector of selectors) await this.page.locator(`${selector} >> visible=true`).last().click();
  }

  /** Presses these buttons of the open dialog in turn. */
  async choose(...names) {
    for (const name of names) await this.button(name, this.dialog).click();
  }

  async menu(...names) {
    await this.button("Menu").click();
    await expect(this.dialog).toBeVisible();
    await this.choose(...names);
  }

  /** Opens today's daily board by way of the Today button, whose name must match `name`. */
  async openDaily(name = /^Today/) {
    await this.button(name, this.page.locator("#tags")).click();
    await this.choose(/^Daily board/);
  }

  async close() {
    await this.choose("Close");
    await expect(this.dialog).toBeHidden();
  }

  /** Opens the forms of sharing other than the result. */
  async moreSharing() {
    await this.menu("Share");
    await this.tap("summary");
  }

  /** Shares the result by way of the card's button. */
  async shareCard() {
    await this.button("Share", this.card).click();
    await this.choose("Share");
  }

  /** Sets the name in the player's links, so that no share asks for it. */
  async setName(name) {
    await this.menu("Settings");
    await this.dialog.getByRole("textbox", { name: /^Your name/ }).fill(name);
    await this.close();
  }

  /** The text of each row of the standings, which must be shown. */
  async expectStandings(rows) {
    await expect(this.standings).toBeVisible();
    await expect(this.standings.getByRole("row")).toHaveText(rows);
  }

  /** Ticks or clears a setting, or picks one of its choices by name. */
  async set(name, choice) {
    await this.menu("Settings");
    if (typeof choice === "boolean") {
      await this.dialog.getByRole("checkbox", { name: new RegExp(`^${name}`) }).setChecked(choice);
    } else {
      await this.dialog.getByRole("radiogroup", { name }).getByRole("radio", { name: choice }).check();
    }
    await this.close();
  }

  /** The figures in the records of the board called `name`. A board that is not listed has zeros. */
  async records(name) {
    await this.menu("Games", "Records");
    const heading = this.dialog.getByRole("heading", { name });
    await expect(this.dialog.locator(".records")).toBeAttached();
    const figures = await heading.locator("xpath=ancestor::section[1]").locator("dd").allTextContents();
    await this.close();
    const [best = 0, unaided = 0, played = 0, won = 0] = figures.map((text) => Number(text.replaceAll(",", "")));
    return { best, unaided, played, won };
  }

  /** Waits for every animation to end, so that what is measured stands still. */
  async settle() {
    await this.page.evaluate(() => {
      // The demonstration of a first move goes on for seconds, and moves nothing else.
      const awaited = document.getAnimations().filter(({ effect }) => !effect.target.closest("#demo"));
      return Promise.allSettled(awaited.map(({ finished }) => finished));
    });
  }
}
