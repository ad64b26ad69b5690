// Checks that what is on the screen fits it.

import { expect } from "@playwright/test";
import { awkwardControls, brokenWords, clippedNumbers, clippedTexts } from "./measure.js";

/** Runs in the page. */
function misfits() {
  // The sheet of standings comes with the late code.
  const box = (id) => document.getElementById(id)?.getBoundingClientRect() ?? new DOMRect();
  const letters = (id) => {
    const range = document.createRange();
    range.selectNodeContents(document.getElementById(id));
    return range.getBoundingClientRect();
  };
  const isOut = ({ left, top, right, bottom }) => Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
  const overlap = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top, a.width, b.width) > 1;
  const { scrollWidth, scrollHeight } = document.documentElement;
  const board = box("board");
  return [
    ...["board", "shelf", "score", "clock", "line", "notice", "card", "sheet"].map(
      (id) => isOut(box(id)) && `${id} is cut off`,
    ),
    ...["shelf", "score", "clock", "line", "notice"].map((id) => overlap(box(id), board) && `${id} overlaps the board`),
    ...["sign-art", "card-art"].map((id) => isOut(box(id)) && `${id} is cut off`),
    overlap(box("card-art"), box("line")) && "the card's picture covers the line",
    !document.querySelector("#line[data-news]") &&
      overlap(box("line-text"), letters("title")) &&
      "the line is on the title",
    box("tags").top < Number.parseFloat(getComputedStyle(document.getElementById("shop"), "::after").height) &&
      "the scores are on the awning",
    !document.querySelector("[data-playback=replay]") &&
      box("shelf").height > 2 * box("menu").height &&
      "the shelf wraps",
    board.width < Math.min(innerWidth, innerHeight) / 2 && `the board is only ${board.width} wide`,
    (scrollWidth > innerWidth || scrollHeight > innerHeight) && "the page scrolls",
  ].filter(Boolean);
}

export const textFaults = async (part) => [
  ...(await part.evaluate(brokenWords)),
  ...(await part.evaluate(clippedTexts)),
];

export async function checkScreen(game, name) {
  const controls = game.page.locator("main :is(button, input)");
  const faults = [...(await game.page.evaluate(misfits)), ...(await controls.evaluateAll(awkwardControls))];
  faults.push(...(await textFaults(game.page.locator("main"))));
  expect.soft(faults, name).toEqual([]);
  expect.soft(await game.tiles.evaluateAll(clippedNumbers), `clipped numbers: ${name}`).toEqual([]);
}

export async function checkDialog(game, name) {
  const faults = await game.dialog.locator("button, input, textarea").evaluateAll(awkwardControls);
  if (await game.page.locator("#dialog-body").evaluate((body) => body.scrollWidth > body.clientWidth)) {
    faults.push("it scrolls sideways");
  }
  faults.push(...(await textFaults(game.dialog)));
  expect.soft(faults, name).toEqual([]);
}
