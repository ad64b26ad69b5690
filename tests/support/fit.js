// Checks that what is on the screen fits it.

import { expect } from "@playwright/test";
import { awkwardControls, brokenWords, clippedNumbers, clippedTexts } from "./measure.js";

/** Runs in the page: the parts of the main screen that are cut off or overlap, and a board that is not first. */
function misfits() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shows = (part) => part.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  // Arrow buttons that are off wait above the screen, for screen readers.
  const isParked = (part) => part.closest("#arrows")?.offsetTop < 0;
  const boxOf = (part) => {
    const isCut = getComputedStyle(part).textOverflow === "ellipsis";
    if (isCut || !part.matches("h2, p:not(.slate, #clock), #line-text")) return part.getBoundingClientRect();
    const range = document.createRange();
    range.selectNodeContents(part);
    // A font's line is taller than its letters.
    const { x, y, width, height } = range.getBoundingClientRect();
    return new DOMRect(x, y + 2, width, height - 4);
  };
  const measure = (selector) =>
    all(selector)
      .filter((part) => shows(part) && !isParked(part))
      .map((part) => ({ name: part.id || part.ariaLabel || part.textContent.trim(), box: boxOf(part) }))
      .filter(({ box }) => box.width > 0 && box.height > 0);
  const overlaps = (parts) =>
    parts.flatMap(({ name, box: a }, index) =>
      parts
        .slice(index + 1)
        .filter(({ box: b }) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1)
        .map((other) => `${name} overlaps ${other.name}`),
    );

  const shop = document.getElementById("shop");
  shop.scrollTop = 0;
  const mayScroll = !(innerWidth >= 320 && innerHeight >= 480) && !(innerWidth >= 568 && innerHeight >= 320);
  const foot = mayScroll ? shop.scrollHeight : innerHeight;
  const isOut = ({ left, top, right, bottom }, end) => Math.min(left, top, innerWidth - right, end - bottom) < -0.5;
  const parts = measure(`#board, #sign-art, #shelves, #tags > *, #title, #stars, #line-art, #line-text, #ticket > *,
    #other-moves li, #notice :is(p, button), #friends, #arrows button, #shelf :is(button, input, ul), #reveal :is(i, p)`);
  const onCard = measure(":is(#card, #sheet) :is(h2, p, #card-picture > *, #card-rows li, #table, #card-buttons > *)");
  const board = document.getElementById("board").getBoundingClientRect();
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [
    ...parts.map(({ name, box }) => isOut(box, foot) && `${name} is cut off`),
    ...overlaps(parts),
    ...overlaps(onCard),
    ...all("#card, #sheet").map(
      (card) => !mayScroll && card.scrollHeight > card.clientHeight + 1 && "the card scrolls",
    ),
    isOut(board, innerHeight) && "the board is not whole in the window",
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
  const faults = [...(await game.page.evaluate(misfits)), ...(await textFaults(game.page.locator("main")))];
  faults.push(...(await controls.evaluateAll(awkwardControls)));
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
