// Hasty taps, drifting taps and several fingers, all by real touch events.

import { middleOf } from "../support/bakery.js";
import { LOST_3X3, NEARLY_WON } from "../support/games.js";
import { expect, test } from "../support/test.js";

const { start, opening, moves } = LOST_3X3;

test.use({ isMobile: true });

/** Sends touches with the times given, in seconds, so that a slow machine changes nothing. */
async function touchAt(game, steps) {
  const began = Date.now() / 1000;
  for (const [time, type, ...touchPoints] of steps) {
    await game.devtools("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + time });
  }
}

const tapSteps = (time, point) => [
  [time, "touchStart", point],
  [time + 0.02, "touchEnd"],
];

test("a double tap never presses what the first tap brought", async ({ game, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await game.openOwn(start);
  const board = await game.move();
  await game.menu("Settings", "Backup and data");
  await game.button("Erase all data").scrollIntoViewIfNeeded();
  // The question is put under the finger, wherever the layout would have it.
  await page.evaluate(() => {
    const { top, left } = document.querySelector(".danger").getBoundingClientRect();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.yes { position: fixed; top: ${top}px; left: ${left}px; width: 400px }`);
    document.adoptedStyleSheets = [sheet];
  });
  const erase = await middleOf(game.button("Erase all data"));
  // The button that led here lay in the same place, so the first tap must not be its second.
  await page.waitForTimeout(600);
  await touchAt(game, [...tapSteps(0, erase), ...tapSteps(0.15, erase), ...tapSteps(0.3, erase)]);
  await expect(game.button("Erase everything")).toBeVisible();
  expect(await game.board()).toBe(board);
  await touchAt(game, tapSteps(1.5, erase));
  await expect(game.notice).toContainText(/erased/i);
});

test("a double tap or a double click on Menu leaves the menu open", async ({ game, page }) => {
  await game.open(start);
  await game.menu("Close");
  const menu = await middleOf(game.button("Menu"));
  await page.mouse.dblclick(menu.x, menu.y);
  await expect(game.dialog).toHaveAccessibleName("Menu");
  await game.press("Escape");
  await touchAt(game, [...tapSteps(1, menu), ...tapSteps(1.15, menu)]);
  await page.waitForTimeout(300);
  await expect(game.dialog).toHaveAccessibleName("Menu");
});

test("a touch straight after the winning swipe presses nothing on the card", async ({ game }) => {
  await game.open(NEARLY_WON);
  await game.loaded();
  const swipe = [
    [0, "touchStart", { x: 300, y: 500 }],
    [0.02, "touchMove", { x: 200, y: 500 }],
    [0.04, "touchEnd"],
  ];
  const began = Date.now();
  await touchAt(game, swipe);
  const keepGoing = await middleOf(game.button("Keep going"));
  await touchAt(game, tapSteps(0.2 - (Date.now() - began) / 1000, keepGoing));
  await game.page.waitForTimeout(600);
  await expect(game.card).toBeVisible();
  await touchAt(game, tapSteps(0, keepGoing));
  await expect(game.card).toBeHidden();
});

test("quick taps on Undo and Redo all count, and no control moves", async ({ game, page }) => {
  await game.open(start);
  await game.play(moves.slice(0, 2));
  const board = await game.board();
  const places = () => page.locator("#shelf > button:visible").evaluateAll((all) => all.map((it) => it.offsetLeft));
  const [before, undo, redo] = [
    await places(),
    await middleOf(game.button("Undo")),
    await middleOf(game.button("Redo")),
  ];
  await touchAt(game, [...tapSteps(0, undo), ...tapSteps(0.15, undo)]);
  await game.expectBoard(opening);
  expect(await places()).toEqual(before);
  await touchAt(
    game,
    [0.3, 0.45, 0.6].flatMap((time) => tapSteps(time, redo)),
  );
  await game.expectBoard(board);
  await expect(game.hinted).toBeHidden();
});

for (const drift of [4, 20]) {
  test(`a tap on Undo that drifts ${drift} px is one undo`, async ({ game }) => {
    await game.open(start);
    const board = await game.move();
    await game.move();
    const undo = await middleOf(game.button("Undo"));
    await game.swipeBetween(undo, { x: undo.x, y: undo.y - drift });
    await game.page.waitForTimeout(300);
    expect(await game.board()).toBe(board);
  });
}

test("a 50 px swipe from the top edge of Hint or Undo is a move", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await game.open("#board=0,0,0/0,0,0/0,4,8");
  for (const name of ["Hint", "Undo"]) {
    const { x, y, width } = await game.button(name).boundingBox();
    await game.swipeBetween({ x: x + width / 2, y: y + 2 }, { x: x + width / 2, y: y - 48 });
    await expect(page.locator('.tile[data-row="0"][data-value="8"]')).toBeVisible();
    await game.press("u");
  }
});

test("a touch from the screen's edge, which the system takes for Back, is no move", async ({ game }) => {
  await game.open(start);
  for (const [from, to] of [
    [2, 26],
    [388, 300],
  ]) {
    await game.touch("touchStart", { x: from, y: 400 });
    await game.touch("touchMove", { x: to, y: 400 });
    await game.touch("touchCancel");
    expect(await game.board()).toBe(opening);
  }
});

async function pinch(game, from, to) {
  const fingers = (apart) => [-1, 1].map((side, id) => ({ id, x: 100 + (side * apart) / 2, y: 300 }));
  await game.touch("touchStart", ...fingers(from));
  for (let step = 1; step <= 10; step++) await game.touch("touchMove", ...fingers(from + ((to - from) * step) / 10));
  await game.touch("touchEnd");
}

test("two fingers that spread make no move, and one that rests lets another swipe", async ({ game }) => {
  await game.open(start);
  await pinch(game, 40, 180);
  const resting = { id: 0, x: 4, y: 600 };
  await game.touch("touchStart", resting);
  expect(await game.board()).toBe(opening);
  await game.touch("touchStart", resting, { id: 1, x: 150, y: 400 });
  await game.touch("touchMove", resting, { id: 1, x: 250, y: 400 });
  await game.touch("touchEnd", { id: 1, x: 250, y: 400 });
  await expect.poll(() => game.score()).toBe(4);
});

test("a page that was zoomed in the menu can be zoomed out in the game", async ({ game, page }) => {
  const scale = () => page.evaluate(() => visualViewport.scale);
  await game.open(start);
  await game.button("My bakery").click();
  await pinch(game, 60, 160);
  await expect.poll(scale).toBeGreaterThan(1.3);
  await game.press("Escape");
  await expect(async () => {
    await pinch(game, 160, 30);
    expect(await scale()).toBeCloseTo(1, 1);
  }).toPass({ timeout: 20_000 });
  expect(await game.board()).toBe(opening);
});
