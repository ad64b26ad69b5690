// The rules and the link format, written from docs/formats.md. It shares no code with the engine.

const [MULTIPLIER, INCREMENT] = [6364136223846793005n, 4097n];
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
export const LETTERS = "urdl";

const step = (state) => BigInt.asUintN(64, state * MULTIPLIER + INCREMENT);

function below(count, state) {
  const [bits, turn] = [BigInt.asUintN(32, ((state >> 18n) ^ state) >> 27n), state >> 59n];
  const draw = BigInt.asUintN(32, (bits >> turn) | (bits << (32n - turn)));
  return Number((draw * BigInt(count)) >> 32n);
}

function deal({ cells, state, score }) {
  const empty = [...cells.keys()].filter((square) => !cells[square]);
  const tile = below(10, step(state)) === 0 ? 4 : 2;
  return { cells: cells.with(empty[below(empty.length, state)], tile), state: step(step(state)), score };
}

/** The position at which the link `fragment` starts. */
export function start(fragment) {
  const { size = 4, seed = 0, daily, board } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  const number = daily ? BigInt(daily.replaceAll("-", "")) * 0x9e3779b97f4a7c15n : BigInt(seed);
  const cells = board?.split(/[,/]/).map(Number) ?? Array(size * size).fill(0);
  const position = { cells, state: step(number + INCREMENT), score: 0 };
  return board ? position : deal(deal(position));
}

/** The cells and the points of the slide with this letter, unless it is blocked. */
export function slide(cells, letter) {
  let points = 0;
  const [side, after] = [Math.sqrt(cells.length), cells.map(() => 0)];
  for (let line = 0; line < side; line++) {
    const square = (place) => {
      const along = "ul".includes(letter) ? place : side - 1 - place;
      return "ud".includes(letter) ? along * side + line : line * side + along;
    };
    const tiles = Array.from({ length: side }, (_, place) => cells[square(place)]).filter(Boolean);
    for (let place = 0; tiles.length > 0; place++) {
      const isMerge = tiles[0] === tiles[1];
      after[square(place)] = tiles.shift() + (isMerge ? tiles.shift() : 0);
      if (isMerge) points += after[square(place)];
    }
  }
  return after.some((tile, square) => tile !== cells[square]) ? { cells: after, points } : undefined;
}

/** The position after a legal move and its new tile. */
export function play({ cells, state, score }, letter) {
  const slid = slide(cells, letter);
  return deal({ cells: slid.cells, state, score: score + slid.points });
}

export function boardText(cells) {
  const side = Math.sqrt(cells.length);
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side)).join("/");
}

/** A link's `moves`, from their letters. */
export function record(letters) {
  const digit = (three) => [...three].reduce((sum, letter, at) => sum + LETTERS.indexOf(letter) * 4 ** at, 0);
  const digits = letters.match(/.{1,3}/g).map(digit);
  const check = digits.reduce((sum, value, at) => sum + value * (at + 1), letters.length) % 61;
  return `1.${letters.length}.${[...digits, check].map((value) => DIGITS[value]).join("")}`;
}
