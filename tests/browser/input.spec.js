import { middleOf } from "../support/bakery.js";
import { DIRECTIONS, LOST_3X3 } from "../support/games.js";
import { expect, test } from "../support/test.js";

const { start, opening, moves, board } = LOST_3X3;

/** Whether exactly one move has been made: one undo, and no fewer, leads back to the opening. */
async function expectOneMove(game) {
  await expect.poll(() => game.board()).not.toBe(opening);
  await game.press("u");
  expect(await game.board()).toBe(opening);
}

test.use({ reducedMotion: "no-preference" });

test.beforeEach(({ game }) => game.open(start));

test("swipes play a whole game", async ({ game }) => {
  await game.swipe(moves);
  await game.expectBoard(board);
});

test("mouse drags play a whole game", async ({ game }) => {
  await game.drag(moves);
  await game.expectBoard(board);
});

test("W A S D play a whole game", async ({ game }) => {
  await game.press(...[...moves].map((letter) => ({ u: "w", l: "a", d: "s", r: "D" })[letter]));
  await game.expectBoard(board);
});

test("the arrow buttons of a wide screen play a whole game", async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const letter of moves) await game.button(`Slide ${DIRECTIONS[letter]}`).click();
  await game.expectBoard(board);
});

test("a swipe acts before the finger lifts, and only once however it wanders", async ({ game }) => {
  await game.touch("touchStart", { x: 100, y: 400 });
  await game.touch("touchMove", { x: 160, y: 400 });
  await expect.poll(() => game.score()).toBe(4);
  await game.touch("touchMove", { x: 160, y: 550 });
  await game.touch("touchMove", { x: 40, y: 550 });
  await game.touch("touchEnd");
  await expectOneMove(game);
});

test("a tap, a cancelled touch and a drag with the right button are not moves", async ({ game, page }) => {
  await game.swipeBetween({ x: 200, y: 400 }, { x: 206, y: 403 });
  await game.touch("touchStart", { x: 200, y: 400 });
  await game.touch("touchCancel");
  await page.mouse.move(200, 400);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(300, 400);
  await page.mouse.up({ button: "right" });
  await game.swipe("r");
  await expectOneMove(game);
});

test("a second finger does not disturb the first", async ({ game }) => {
  const [first, second] = [
    { id: 0, x: 100, y: 400 },
    { id: 1, x: 300, y: 600 },
  ];
  await game.touch("touchStart", first);
  await game.touch("touchStart", first, second);
  await game.touch("touchMove", first, { ...second, y: 500 });
  await game.touch("touchMove", { ...first, x: 180 }, { ...second, y: 500 });
  await game.touch("touchEnd");
  await expect.poll(() => game.score()).toBe(4);
  await expectOneMove(game);
});

test("a swipe that starts on a button slides and does not press it, and the next tap does", async ({ game }) => {
  const from = await middleOf(game.button("Menu"));
  await game.swipeBetween(from, { ...from, y: from.y - 120 });
  await expect(game.button("Undo")).toBeEnabled();
  await expect(game.dialog).toBeHidden();
  await game.button("Undo").tap();
  await game.expectBoard(opening);
});

test("a tap straight after a flick is not lost", async ({ game }) => {
  const undo = await middleOf(game.button("Undo"));
  // Stamped, so that the flick is fast however slow the machine. A fling would swallow the next tap.
  const began = Date.now() / 1000;
  for (const [step, type] of ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"].entries()) {
    const touchPoints = type === "touchEnd" ? [] : [{ x: 150 + 40 * step, y: 500 }];
    await game.devtools("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + step / 100 });
  }
  await game.page.touchscreen.tap(undo.x, undo.y);
  await expect(game.button("Redo")).toBeEnabled();
});

test("an open menu takes swipes and keys for itself, and scrolls by touch", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await game.menu("Settings");
  await game.settle();
  await game.press("ArrowRight", "d");
  await game.swipeBetween({ x: 40, y: 400 }, { x: 40, y: 150 });
  await expect.poll(() => page.locator("#dialog-body").evaluate((body) => body.scrollTop)).toBeGreaterThan(0);
  expect(await game.board()).toBe(opening);
});

test("Escape closes the menu first and the hint second", async ({ game }) => {
  await game.hint();
  await game.menu();
  await game.press("Escape");
  await expect(game.dialog).toBeHidden();
  await expect(game.hinted).toBeVisible();
  await game.press("Escape");
  await expect(game.hinted).toBeHidden();
});

test("a key straight after the Escape that closes the menu is not dropped", async ({ game }) => {
  await game.menu();
  await Promise.all([game.press("Escape"), game.press("ArrowRight")]);
  await expect.poll(() => game.score()).toBe(4);
});

test("a click beside the menu closes it", async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await game.menu();
  await page.mouse.click(10, 400);
  await expect(game.dialog).toBeHidden();
});

test("a selection that is dragged out of the menu leaves it open", async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await game.menu("Settings");
  await page.locator("#pasted").fill("some words");
  await page.locator("#pasted").hover();
  await page.mouse.down();
  await page.mouse.move(10, 400);
  await page.mouse.up();
  await expect(game.dialog).toBeVisible();
});

test("Ctrl+Z undoes, and Ctrl+Y and Shift+Command+Z redo", async ({ game }) => {
  const moved = await game.move();
  for (const [key, expected] of [
    ["Control+z", opening],
    ["Control+y", moved],
    ["Meta+z", opening],
    ["Shift+Meta+z", moved],
  ]) {
    await game.press(key);
    expect(await game.board(), key).toBe(expected);
  }
});

test("Back closes a page of the menu and keeps the game, and the next Back leaves", async ({ game, page }) => {
  await game.menu(/^Boards/, /^Roomy/);
  const board = await game.move();
  await game.menu("Settings");
  await page.evaluate(() => history.back());
  await expect(game.dialog).toBeHidden();
  expect([await game.board(), new URL(page.url()).hash]).toEqual([board, "#size=5"]);
  await game.menu("Close");
  await page.evaluate(() => history.back());
  await page.waitForURL("about:blank");
});

test("a link to the daily puts no focus on its button", async ({ game, page }) => {
  await page.goto("about:blank");
  await game.open("#daily");
  await expect(page.locator("button:focus, :target")).toHaveCount(0);
});
