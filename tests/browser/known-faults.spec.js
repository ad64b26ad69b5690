// Faults that players have reported in other 2048 and daily games, each under its own name.
// "Sharing fails silently" is in sharing.spec.js, and "Stale offline copy" in offline.spec.js.

import { middleOf } from "../support/bakery.js";
import { fixture, LEAP_DAILY, LOST_4X4, NEARLY_WON, WON_3X3 } from "../support/games.js";
import { clippedNumbers, pictures } from "../support/measure.js";
import { expect, test } from "../support/test.js";

test.use({ reducedMotion: "no-preference" });

test("Swipe moves the page: a swipe down from the awning is one move, with no scroll or reload", async ({ game }) => {
  await game.open("#board=0,2,0/0,0,0/0,0,0");
  await game.page.evaluate(() => Object.assign(globalThis, { isSamePage: true }) && null);
  await game.swipeBetween({ x: 195, y: 12 }, { x: 195, y: 212 });
  await expect(game.page.locator('.tile[data-row="2"][data-col="1"]')).toBeVisible();
  await expect(game.tiles).toHaveCount(2);
  expect(await game.page.evaluate(() => [isSamePage, scrollY, visualViewport.pageTop])).toEqual([true, 0, 0]);
});

test("Swipe presses a button: lifting over New game on the win card keeps the game", async ({ game, page }) => {
  await game.open(NEARLY_WON);
  await game.swipe("l");
  const to = await middleOf(game.button("New game", game.card));
  const board = await game.board();
  await game.swipeBetween({ ...to, y: to.y - 150 }, to);
  // A short drag begins and ends on the button, so the browser does send it a click.
  await page.mouse.move(to.x - 15, to.y);
  await page.mouse.down();
  await page.mouse.move(to.x + 15, to.y);
  await page.mouse.up();
  await game.button("Keep going").tap();
  await expect(game.dialog).toBeHidden();
  expect(await game.board()).toBe(board);
});

test("Keyboard layouts: the key in W's place slides up, whatever it types", async ({ game }) => {
  await game.open("#board=0,0,0/0,2,0/0,2,0");
  for (const key of ["z", "ц"]) {
    for (const type of ["keyDown", "keyUp"]) await game.devtools("Input.dispatchKeyEvent", { type, code: "KeyW", key });
    await expect(game.page.locator('.tile[data-row="0"][data-col="1"]')).toHaveAttribute("data-value", "4");
    await game.press("u");
    expect(await game.score()).toBe(0);
  }
});

test("Browser shortcuts: they make no move and keep their default", async ({ game, page }) => {
  await game.open(LOST_4X4.start);
  await page.evaluate(() => {
    globalThis.prevented = [];
    addEventListener("keydown", (event) => {
      if (!/^(Control|Alt|Meta)/.test(event.key)) prevented.push(event.defaultPrevented);
      // Or Alt+Left would leave the page.
      event.preventDefault();
    });
  });
  await game.press("Control+s", "Control+h", "Alt+ArrowLeft", "Meta+d");
  expect(await game.board()).toBe(LOST_4X4.opening);
  await game.play("u");
  expect(await page.evaluate(() => prevented)).toEqual([false, false, false, false, true]);
});

test("Fast input: 20 presses with no wait give the same board as slow play", async ({ game }) => {
  const moves = [...LOST_4X4.moves.slice(0, 20)];
  await game.openOwn(LOST_4X4.start);
  await Promise.all(moves.map((letter) => game.play(letter)));
  const fast = [await game.board(), await game.score()];
  await game.open(LOST_4X4.start);
  for (const letter of moves) {
    await game.play(letter);
    await game.settle();
  }
  expect([await game.board(), await game.score()]).toEqual(fast);
});

test("Double merge: 8,8,16,0 slid left is 16,16 and 16 points", async ({ game }) => {
  await game.open("#board=8,8,16,0/0,0,0,0/0,0,0,0/0,0,0,0");
  await game.play("l");
  expect(await game.board()).toMatch(/^16,16,/);
  expect(await game.score()).toBe(16);
});

test("Early game over: a full board with one pair is still playable", async ({ game }) => {
  await game.open("#board=2,4,8/16,32,64/4,128,128");
  await expect(game.card).toBeHidden();
  await game.play("r");
  expect(await game.score()).toBe(256);
});

test("Win on the last move: one card tells of the win and of the end", async ({ game }) => {
  await game.open("#board=128,128,8/4,16,32/2,8,64");
  await game.play("l");
  await expect(game.card).toContainText(/win.*game over/is);
  await expect(game.button("Keep going")).toBeHidden();
});

test("Win card returns: not after Keep going, a reload or an undo, and the win counts once", async ({ game }) => {
  await game.openOwn(WON_3X3.start);
  await game.play(WON_3X3.moves);
  await game.button("Keep going").tap();
  await game.move();
  await game.reload();
  await expect(game.card).toBeHidden();
  await game.press("u", "u", "r");
  expect(await game.board()).toContain("256");
  await expect(game.card).toBeHidden();
  expect(await game.records("Tight")).toMatchObject({ played: 1, won: 1 });
});

test("Record lost: a winning score stands after New game and a reload", async ({ game }) => {
  await game.openOwn(WON_3X3.start);
  await game.play(WON_3X3.moves);
  const best = await game.score();
  await game.button("New game", game.card).tap();
  await game.choose("New game");
  await game.reload();
  expect([await game.score(), await game.best()]).toEqual([0, best]);
  expect(await game.records("Tight")).toEqual({ best, unaided: best, played: 1, won: 1 });
});

test("Accidental restart: New game asks first, and Enter keeps the game", async ({ game }) => {
  await game.openOwn(LOST_4X4.start);
  await game.play(LOST_4X4.moves.slice(0, 30));
  const board = await game.board();
  await game.menu("New game");
  await expect(game.button("Cancel")).toBeFocused();
  await game.press("Enter");
  await expect(game.dialog).toBeHidden();
  expect(await game.board()).toBe(board);
});

for (const [how, refuse] of Object.entries({
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  denied: () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  },
  null: () => Object.defineProperty(window, "localStorage", { value: null }),
})) {
  test(`Storage refused: when it is ${how} the game plays on, and says so once`, async ({ game, page }) => {
    await page.addInitScript(refuse);
    await game.open();
    const board = await game.move();
    await expect(game.notice).toContainText(/not being saved/);
    await game.button("Dismiss").tap();
    await game.move();
    await game.press("u");
    expect(await game.board()).toBe(board);
    await expect(game.notice).toBeHidden();
  });
}

test("Two tabs: the second plays on from the first's newer board, and no record drops", async ({ game, otherTab }) => {
  await game.openOwn(LOST_4X4.start);
  await otherTab.open("#size=4");
  await game.play(LOST_4X4.moves.slice(0, 10));
  await otherTab.expectBoard(await game.board());
  await otherTab.play(LOST_4X4.moves[10]);
  const [board, best] = [await otherTab.board(), await otherTab.score()];
  await game.expectBoard(board);
  expect(await game.records("Classic")).toMatchObject({ best, played: 1 });

  await game.open(LOST_4X4.start);
  await game.play(LOST_4X4.moves.slice(0, 11));
  expect(await game.board()).toBe(board);
});

test("Long game: 100,000 moves make a small save that loads, moves and undoes", async ({ game }) => {
  const [start, record] = fixture("long-game.txt").trim().split("&moves=");
  await game.openOwn(start, record);
  const last = await game.board();
  expect(await game.score()).toBeGreaterThan(1_000_000);
  await game.press("u");
  const before = await game.board();
  expect(before).not.toBe(last);
  await game.reload();
  expect(await game.board()).toBe(before);
  await game.press("r");
  expect(await game.board()).toBe(last);
  expect(JSON.stringify(await game.stored()).length).toBeLessThan(100_000);
});

test.describe("at 320x480", () => {
  test.use({ viewport: { width: 320, height: 480 } });

  test("Small screen: the whole 5x5 board and the shelf are visible", async ({ game, page }) => {
    await game.open("#size=5");
    for (const part of [page.locator("#board"), ...["Undo", "Hint", "Menu"].map((name) => game.button(name))]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });

  test("Clipped number: 1024 and 131072 are legible in full on 5x5", async ({ game }) => {
    await game.open("#board=1024,131072,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0");
    await expect(game.tiles).toHaveText(["1024", "131072"]);
    expect(await game.tiles.evaluateAll(clippedNumbers, 10)).toEqual([]);
  });
});

test("No picture: 8192 and 131072 each have a picture and their number", async ({ game, page }) => {
  await game.open("#board=4096,4096,0,0/65536,65536,0,0/0,0,0,0/0,0,0,0");
  await game.play("l");
  const made = page.locator('.tile[data-value="8192"], .tile[data-value="131072"]');
  await expect(made).toHaveText(["8192", "131072"]);
  expect(await made.evaluateAll(pictures)).toEqual([expect.stringMatching(/svg/), expect.stringMatching(/svg/)]);
});

test("Screen reader: a merge, the new tile and the score are announced, and cells can be read", async ({ game }) => {
  await game.open("#board=2,2,0/0,0,0/0,0,0");
  const cells = game.page.getByRole("table", { name: "Board" }).getByRole("row").first().getByRole("cell");
  await expect(cells.nth(1)).toHaveAccessibleName(/^2, \w+/);
  await expect(cells.nth(2)).toHaveAccessibleName("empty");
  await game.play("l");
  await expect(game.announcer).toHaveRole("status");
  await expect(game.announcer).toHaveText(/merged .*4.*new [24] .*row \d.*column \d.*score 4/i);
});

test.describe("in Berlin", () => {
  test.use({ timezoneId: "Europe/Berlin" });

  test("Midnight: a daily counts for the day it began, and the new board is on offer", async ({ game, page }) => {
    await page.clock.setFixedTime("2024-02-29T23:59:00+01:00");
    await game.open("#daily");
    await game.play(LEAP_DAILY.moves.slice(0, 10));
    await page.clock.setFixedTime("2024-03-01T00:01:00+01:00");
    await game.play(LEAP_DAILY.moves.slice(10));
    expect(await game.board()).toBe(LEAP_DAILY.board);

    await game.openDaily(/board: still to play/);
    await expect(game.title).toHaveText(/^Daily 1 Mar/);
    await expect(game.tiles).toHaveCount(2);
    await game.menu("Games", "Calendar", "Previous month");
    await expect(game.button(/^29 Feb/)).toHaveAccessibleName(/500 points/);
  });
});
