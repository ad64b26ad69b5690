// Prints the engine's odds.tsv, with each board solved afresh by plain recursion.
// A board is a number with three bits for each square's exponent, and the first square lowest.

import { readFileSync } from "node:fs";
import { slide } from "./rules.js";

const GOAL = 256;
const WON = -1;
const SQUARES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** The board's turns and mirror images. In the first four, left is what up, right, down and left were. */
const IMAGES = "036147258 210543876 630741852 012345678 678345012 876543210 258147036 852741630"
  .split(" ")
  .map((order) => [...order].map(Number));

const exponentAt = (board, square) => (board >> (3 * square)) & 7;
const pack = (cells) => cells.reduce((board, tile, square) => board | (Math.log2(tile || 1) << (3 * square)), 0);

function imageOf(board, order) {
  let image = 0;
  for (let square = 0; square < 9; square++) image |= exponentAt(board, order[square]) << (3 * square);
  return image;
}

/** Every row after a slide to the left. */
const SLID = Array.from({ length: 512 }, (_, row) => {
  const cells = SQUARES.map((square) => exponentAt(row, square)).map((exponent) => exponent && 2 ** exponent);
  const after = slide(cells, "l")?.cells ?? cells;
  return after.includes(GOAL) ? WON : pack(after);
});

/** The chance of the goal with perfect play after this direction, unless it is blocked. */
function chanceAfter(board, direction) {
  const before = imageOf(board, IMAGES[direction]);
  const [top, middle, bottom] = [SLID[before & 511], SLID[(before >> 9) & 511], SLID[before >> 18]];
  if (top === WON || middle === WON || bottom === WON) return 1;
  const after = top | (middle << 9) | (bottom << 18);
  return after === before ? undefined : chanceBeforeTile(after);
}

const known = new Map();

function chanceBeforeTile(board) {
  const key = IMAGES.reduce((least, order) => Math.min(least, imageOf(board, order)), board);
  if (!known.has(key)) {
    const best = (dealt) =>
      [0, 1, 2, 3].reduce((most, direction) => Math.max(most, chanceAfter(dealt, direction) ?? 0), 0);
    const empty = SQUARES.filter((square) => !exponentAt(board, square));
    const chanceAt = (square) => 0.9 * best(board | (1 << (3 * square))) + 0.1 * best(board | (2 << (3 * square)));
    known.set(key, empty.reduce((sum, square) => sum + chanceAt(square), 0) / empty.length);
  }
  return known.get(key);
}

const file = readFileSync(new URL("../../crates/engine/tests/fixtures/odds.tsv", import.meta.url), "utf8");
const [header, ...rows] = file.trim().split(/\r?\n/);
console.log(header);
for (const [text] of rows.map((line) => line.split("\t"))) {
  const board = pack(text.split(/[,/]/).map(Number));
  console.log([text, ...[0, 1, 2, 3].map((direction) => chanceAfter(board, direction)?.toFixed(6) ?? "-")].join("\t"));
}
