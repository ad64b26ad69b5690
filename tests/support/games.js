// Known games, and the boards that the tests start from.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
export const fixture = (name) => readFileSync(fixturePath(name), "utf8");

/** A game's moves are written as these letters. */
export const DIRECTIONS = { u: "up", r: "right", d: "down", l: "left" };

export const GOLDEN = fixture("golden-games.tsv")
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((line) => line.split("\t"))
  .map(([start, opening, moves, board, score, record]) => {
    return { start, opening, moves, board, score: Number(score), replay: `${start}&moves=${record}` };
  });

/** These three end with no move left. */
export const [LOST_3X3, LOST_4X4] = GOLDEN;
export const LEAP_DAILY = GOLDEN.find(({ start }) => start === "#daily=2024-02-29");

/** Its last move makes the goal. */
export const WON_3X3 = {
  start: "#size=3&seed=42",
  moves: lettersOf("1.122.yRSiRIQQpYqZZR5agRUuYkJ2VmumRGBBJGhphRAZLq"),
};

/** Sliding left wins. */
export const NEARLY_WON = "#board=128,128,0/0,0,0/0,0,2";
/** Sliding left leaves no move, whichever tile arrives. */
export const NEARLY_LOST = "#board=8,8,32/64,128,8/8,16,32";
/** Up ends this game at once, and right is sound. */
export const TIGHT_SPOT = "#board=2,8,16,0/16,32,8,8/64,16,32,2/256,128,64,16";
/** Every bake at once, and two tiles beyond them. */
export const EVERY_BAKE =
  "#board=2,4,8,16,32/64,128,256,512,1024/2048,4096,8192,16384,32768/65536,131072,262144,67108864,0/0,0,0,0,0";

/** The moves of a record such as `1.4.BDL`. */
function lettersOf(record) {
  const [, count, digits] = record.split(".");
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  const triples = [...digits].map((digit) => alphabet.indexOf(digit));
  const letters = triples.flatMap((triple) => [0, 2, 4].map((shift) => "urdl"[(triple >> shift) & 3]));
  return letters.slice(0, Number(count)).join("");
}

/** Runs in the page: the board as text, from the attributes that the page promises. */
export function readBoard() {
  const side = document.querySelectorAll("#board [role=row]").length;
  const rows = Array.from({ length: side }, () => Array(side).fill(0));
  for (const { dataset } of document.querySelectorAll(".tile[data-value]")) {
    // Two tiles on one square must show up as a wrong board.
    rows[dataset.row][dataset.col] += Number(dataset.value);
  }
  return rows.join("/");
}

/** The link of a big board whose last `empty` squares are free, and whose tiles run down from 2^`top` again and again. */
export function crowded(side, top, empty) {
  const value = (at) => (at < side * side - empty ? 2 ** (top - (at % top)) : 0);
  const row = (_, row) => Array.from({ length: side }, (_, col) => value(row * side + col));
  return `#board=${Array.from({ length: side }, row).join("/")}`;
}
