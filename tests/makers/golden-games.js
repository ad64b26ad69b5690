// Prints golden-games.tsv, worked out afresh from each game's start and moves.

import { readFileSync } from "node:fs";
import { boardText, play, record, start } from "./rules.js";

const file = readFileSync(new URL("../fixtures/golden-games.tsv", import.meta.url), "utf8");
const [header, ...games] = file.trim().split(/\r?\n/);
console.log(header);
for (const [link, , moves] of games.map((line) => line.split("\t"))) {
  const opening = start(link);
  const { cells, score } = [...moves].reduce(play, opening);
  console.log([link, boardText(opening.cells), moves, boardText(cells), score, record(moves)].join("\t"));
}
