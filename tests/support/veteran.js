// Storage as a simulated player would leave it, written from docs/formats.md.

import { LETTERS, play, record, slide, start } from "../makers/rules.js";

const DAY = 24 * 60 * 60 * 1000;
const DEVICE = 192461530381573;
const FIRST_ID = 3_000_000_000;
const FIRST_ORDERS = "2026-12-25";
const TYPICAL_TRIES = ["ldrul*", "ld-", "ldruldru+", "ldr-", "uld-", "ldruldrul*"];

/** Goes round the four directions until `length` moves are made or none is left. */
function circle(link, length) {
  let [position, letters] = [start(link), ""];
  for (let turn = 0, blocked = 0; letters.length < length && blocked < 4; turn++) {
    const letter = LETTERS[turn % 4];
    blocked = slide(position.cells, letter) ? 0 : blocked + 1;
    if (!blocked) [position, letters] = [play(position, letter), letters + letter];
  }
  const exponents = position.cells.map((value) => (value ? Math.log2(value) : 0));
  const status = [...LETTERS].some((letter) => slide(position.cells, letter)) ? "open" : "stuck";
  return { exponents, status, score: position.score, letters };
}

class Saves {
  rows = new Map();
  games = 0;

  add(key, ...rows) {
    this.rows.set(key, [...(this.rows.get(key) ?? []), ...rows]);
  }

  summary(date, role, { exponents, status, score, letters }) {
    const [id, tiles] = [FIRST_ID + ++this.games, exponents.map((it) => it.toString(32)).join("")];
    const marks = [score, score, Math.max(...exponents)];
    const side = Math.sqrt(exponents.length);
    return [date, id, role, status, side, 40_000 + this.games, score, letters.length, 0, 0, marks, tiles, [id], {}];
  }

  /** Adds a game that has its moves, and gives its number. */
  addGame(date, role, link, length, status) {
    let game = circle(link, length);
    if (status === "open" && game.status === "stuck") game = circle(link, game.letters.length - 1);
    const summary = this.summary(date, role, { ...game, status: game.status === "open" ? status : "stuck" });
    const ticket = role === "challenge" ? undefined : [DEVICE, this.games];
    this.add(`game.${summary[1]}`, summary, { start: link, moves: record(game.letters), ticket, cheered: true });
    return summary[1];
  }

  /** Puts a classic game of 30 moves on its board, and gives every key with its text. */
  finish(today) {
    this.add("boards", ["4x4", this.addGame(today, "own", "#size=4&seed=1", 30, "open")]);
    this.add("browser", { id: DEVICE, home: "#size=4", last_visit: today });
    const entry = ([key, data]) => [`mulberry.${key}`, JSON.stringify({ version: 2, data })];
    return Object.fromEntries([...this.rows].map(entry));
  }
}

const daysAgo = (today, days) => new Date(Date.parse(today) - days * DAY).toISOString().slice(0, 10);

/** One game of 30 moves. */
export function newcomer(today) {
  return new Saves().finish(today);
}

/**
 * Ten years with no daily or orders missed and 10,000 other games, half of them won. 200 games are unfinished,
 * as many finished ones have their moves as can, and the standings are full. But for the dailies,
 * the games have up to 1,000 moves.
 */
export function veteran(today) {
  const saves = new Saves();
  const typical = (biggest) => ({
    exponents: [2, 3, 1, 2, 4, 6, 3, 1, 7, 5, 4, 2, biggest, 9, 8, 3],
    status: "stuck",
    score: 20_756,
    letters: { length: 1021 },
  });
  for (let days = 3653; days > 0; days--) {
    const date = daysAgo(today, days);
    if (days > 60) saves.add(`summaries.daily.${date.slice(0, 7)}`, saves.summary(date, "daily", typical(11)));
    else saves.addGame(date, "daily", `#daily=${date}`, 1000, "ended");
    if (date >= FIRST_ORDERS) saves.add(`orders.${date.slice(0, 7)}`, [date, "first", ...TYPICAL_TRIES]);
  }
  for (let left = 10_000; left > 0; left--) {
    const [date, link] = [daysAgo(today, Math.ceil(left * 0.3653)), `#size=5&seed=${2n ** 63n + BigInt(left)}`];
    if (left <= 260) saves.addGame(date, "own", link, 1000, left > 60 ? "open" : "ended");
    else saves.add(`summaries.4x4.${date.slice(0, 7)}`, saves.summary(date, "own", typical(10 + (left % 2))));
    if (left <= 60) saves.addGame(date, "challenge", link, 1000, "ended");
  }
  saves.add("streak", ["played", daysAgo(today, 3653), daysAgo(today, 1)]);
  for (let entry = 0; entry < 1000; entry++) {
    const [date, mark] = [daysAgo(today, 250 - (entry >> 2)), 1 + (entry % 4)];
    saves.add("friends", [`#daily=${date}`, date, `Friend ${mark}`, mark, 0, 20_756, "", true, false, false]);
  }
  const won = Array.from({ length: 8500 }, (_, index) => Math.ceil(index * 1.5) + 1);
  saves.add("tallies", ["4x4", DEVICE, saves.games, won]);
  return saves.finish(today);
}
