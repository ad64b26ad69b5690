// Prints the engine's slides.tsv, with each slide made by the original game in the folder that is given.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { boardText } from "./rules.js";

const DIRECTIONS = ["up", "right", "down", "left"];

const scripts = ["grid", "tile", "game_manager"].map((name) => readFileSync(join(process.argv[2], `js/${name}.js`)));
const { GameManager, Grid, Tile } = runInNewContext(`${scripts.join("\n")}; ({ GameManager, Grid, Tile })`);

/** A game of the original's on `board`, with no screen and no new tiles. */
function gameOn(board) {
  const rows = board.split("/").map((row) => row.split(",").map(Number));
  const grid = new Grid(rows.length);
  for (const [y, row] of rows.entries()) {
    for (const [x, value] of row.entries()) if (value) grid.insertTile(new Tile({ x, y }, value));
  }
  const parts = { size: rows.length, grid, score: 0, addRandomTile() {}, actuate() {} };
  return Object.assign(Object.create(GameManager.prototype), parts);
}

const file = readFileSync(new URL("../../crates/engine/tests/fixtures/slides.tsv", import.meta.url), "utf8");
const [header, ...slides] = file.trim().split(/\r?\n/);
console.log(header);
for (const [board, direction] of slides.map((line) => line.split("\t"))) {
  const game = gameOn(board);
  const stuck = game.movesAvailable() ? "no" : "yes";
  game.move(DIRECTIONS.indexOf(direction));
  const cells = game.grid.cells.flatMap((_, y) => game.grid.cells.map((column) => column[y]?.value ?? 0));
  console.log([board, direction, boardText(cells), game.score, stuck].join("\t"));
}
