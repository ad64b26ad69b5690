// The big boards, the late starts, and the moves and time.

import { crowded, LOST_4X4 } from "../support/games.js";
import { clippedNumbers, faintNumbers } from "../support/measure.js";
import { expect, test } from "../support/test.js";

test("the menu's one chooser opens every big board, and Records shows only what was played", async ({ game }) => {
  await game.open();
  await game.menu("Games", "Records");
  await expect(game.dialog.locator(".record")).toHaveCount(0);
  await game.close();
  for (const [name, side] of Object.entries({ Large: 6, Grand: 7, Giant: 8 })) {
    await game.menu(/^Boards/, new RegExp(`^${name}`));
    const board = await game.move();
    expect(board.split("/")).toHaveLength(side);
    await game.reload();
    await game.expectBoard(board);
  }
  await game.menu("Games", "Records");
  await expect(game.dialog.locator(".record h3")).toHaveText(["Large 6×6", "Grand 7×7", "Giant 8×8"]);
});

test("on a screen of 320 px, a tile of 8x8 is 30 px and its number can be read", async ({ game, page }) => {
  await game.open(crowded(8, 29, 35));
  await game.set("Moves and time", true);
  for (const viewport of [
    { width: 320, height: 568 },
    { width: 568, height: 320 },
  ]) {
    await page.setViewportSize(viewport);
    for (const hasLargeNumbers of [false, true]) {
      await game.set("Large numbers", hasLargeNumbers);
      expect((await game.tiles.first().boundingBox()).width).toBeGreaterThanOrEqual(30);
      expect(await game.tiles.evaluateAll(clippedNumbers, 10)).toEqual([]);
    }
  }
  expect(await game.tiles.evaluateAll(faintNumbers)).toEqual([]);
  await expect(page.locator(".tile[data-value='32768']")).toHaveText("32K");
  await game.open("#board=32768,0,0/0,0,0/0,0,0");
  await expect(game.tiles).toHaveText(["32768"]);
});

test("each tile of a big board ends its glide on its own square", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open(crowded(8, 19, 16));
  await game.loaded();
  await game.play("drulddr");
  await page.waitForTimeout(300);
  await game.play("u");
  await expect(page.locator(".held")).toHaveCount(0);
  await game.settle();
  const misplaced = await page.evaluate(() => {
    const cells = document.querySelectorAll("#board [role=cell]");
    const isOff = (tile) => {
      const cell = cells[8 * tile.dataset.row + Number(tile.dataset.col)];
      const [at, square] = [tile, cell].map((it) => it.getBoundingClientRect());
      const isNamed = cell.firstChild.ariaLabel.startsWith(`${tile.dataset.value},`);
      return Math.hypot(at.x - square.x, at.y - square.y) > 1 || !isNamed;
    };
    return [...document.querySelectorAll(".tile")].filter(isOff).map((tile) => tile.outerHTML);
  });
  expect(misplaced).toEqual([]);
});

test("the editor sets up an 8x8", async ({ game }) => {
  await game.open("#board=2,0,0/0,0,0/0,0,0");
  await game.menu("Learn", "Set up a board");
  await game.dialog.getByRole("radio", { name: "8×8" }).check();
  await game.dialog.getByRole("radio", { name: /^Row 8, column 8/ }).check();
  await game.choose(/^16384,/, "Rate the moves");
  await game.expectBoard(`2,0,0,0,0,0,0,0/${"0,0,0,0,0,0,0,0/".repeat(6)}0,0,0,0,0,0,0,16384`);
  await expect(game.hinted).toBeVisible();
});

test("a link opens a late start, which a reload keeps and whose rate is shown", async ({ game }) => {
  await game.open("#stretch=4096");
  await expect(game.title).toHaveText("Practice · Late start to 4096");
  const board = await game.board();
  await game.reload();
  expect(await game.board()).toBe(board);
  await game.hint();
  while (await game.card.isHidden()) await game.play("urdl");
  await expect(game.card).toContainText("Made it: 0 of 1");
  await game.button("New game", game.card).click();
  await expect(game.card).toBeHidden();
  expect(await game.board()).not.toBe(board);
  await game.menu(/^Boards/);
  await expect(game.button(/^To 4096/)).toContainText("Made it: 0 of 1");
});

test("the review of a loss leads to a late start", async ({ game }) => {
  await game.open(LOST_4X4.replay);
  await game.button("Review", game.shelf).click();
  await game.button("Practise the way to 2048").click({ timeout: 60_000 });
  await expect(game.title).toHaveText("Practice · Late start to 2048");
});

test("the time runs only while the board is in view and in use, and a reload keeps it", async ({ game, page }) => {
  const clock = page.getByRole("timer");
  await page.clock.install({ time: new Date("2026-12-26T12:00") });
  await game.open();
  await game.loaded();
  await expect(clock).toBeHidden();
  await game.set("Moves and time", true);
  await page.clock.pauseAt(new Date("2026-12-26T12:10"));
  await expect(clock).toHaveText("0 moves · 0:00");

  await game.move();
  await page.clock.runFor(5_200);
  await expect(clock).toHaveText("1 move · 0:05");
  await game.press("m");
  await page.clock.runFor(20_000);
  await game.press("Escape");
  await page.clock.runFor(2_000);
  await expect(clock).toHaveText("1 move · 0:07");
  await page.clock.runFor(600_000);
  await expect(clock).toHaveText("1 move · 0:35");

  await page.clock.resume();
  await game.reload();
  await expect(clock).toHaveText("1 move · 0:35");

  while (await game.card.isHidden()) await game.play("urdl");
  await expect(game.card.getByText(await clock.textContent())).toBeVisible();
});
