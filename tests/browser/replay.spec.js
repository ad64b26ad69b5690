import { fixture, LOST_3X3, LOST_4X4 } from "../support/games.js";
import { expect, test } from "../support/test.js";

const { start, opening, moves, board, replay } = LOST_3X3;

const slider = (game) => game.page.getByRole("slider", { name: "Move" });

test("a replay steps, scrubs and plays by touch", async ({ game, page }) => {
  await game.open(replay);
  await expect(game.title).toHaveText("Tight 3×3 · A friend");
  await game.button("Step forward").tap();
  await game.swipe("rrl");
  await expect(slider(game)).toHaveValue("2");
  await game.button("Step back").tap();
  await expect(slider(game)).toHaveValue("1");

  const { x, y, width, height } = await slider(game).boundingBox();
  await game.swipeBetween({ x: x + 16, y: y + height / 2 }, { x: x + width - 1, y: y + height / 2 });
  await game.expectBoard(board);

  const speed = await game.button(/^Speed/).innerText();
  await game.button(/^Speed/).tap();
  await expect(game.button(/^Speed/)).not.toHaveText(speed, { useInnerText: true });
  await game.button("Play").tap();
  await expect(game.button("Pause")).toBeVisible();
  await expect(game.button("Play")).toBeVisible({ timeout: 60_000 });
  expect(await game.board()).toBe(board);
  await expect(page.locator("#card")).toBeHidden();
});

test("a replay steps, seeks, plays and pauses by keys", async ({ game, page }) => {
  await page.clock.install({ time: 0 });
  await game.open(replay);
  // Playback is in the late code, whose download does not follow the paused clock.
  await game.loaded();
  await page.clock.pauseAt(3_600_000);
  await game.press("End");
  expect(await game.board()).toBe(board);
  await game.press("Home");
  expect(await game.board()).toBe(opening);
  await game.play("rrl");
  await expect(slider(game)).toHaveValue("1");

  await game.press("Space");
  await page.clock.runFor(1000);
  await game.press("Space");
  const paused = await slider(game).inputValue();
  expect(Number(paused)).toBeGreaterThan(2);
  await page.clock.runFor(5000);
  await expect(slider(game)).toHaveValue(paused);
});

test("Space plays a replay that was opened from the menu, and Take over plays on from it", async ({ game }) => {
  await game.openOwn(start);
  await game.play(moves);
  await game.menu("Games", "Replay this game");
  await game.press("Space");
  await expect(game.button("Pause")).toBeVisible();
  await game.press("Space", "Home");
  await game.button("Take over").tap();
  await game.play(moves);
  await expect(game.title).toContainText("Practice");
  expect(await game.board()).toBe(board);
});

test("arrow keys on the focused slider step one move at a time", async ({ game }) => {
  await game.open(replay);
  await slider(game).focus();
  await game.play("rrrl");
  await expect(slider(game)).toHaveValue("2");
});

test("a 100,000-move replay seeks to any move", async ({ game }) => {
  await game.open(fixture("long-game.txt").trim());
  await slider(game).fill("50000");
  const middle = await game.board();
  await game.press("End");
  await expect(slider(game)).toHaveValue("100000");
  await slider(game).fill("49999");
  await game.play("r");
  expect(await game.board()).toBe(middle);
});

test("Games lists the player's games, and opens them", async ({ game }) => {
  await game.openOwn(start);
  await game.play(moves);
  await game.button("New game", game.card).tap();
  await game.menu("Games");
  const listed = game.button(/3×3.*84 points/);
  await expect(listed, "once as the best, once as recent").toHaveCount(2);
  await listed.first().click();
  await game.press("End");
  expect(await game.board()).toBe(board);
});

for (const [player, ...buttons] of [
  ["the baker", "Watch the baker"],
  ["Greedy", "Strategy", /^Greedy/],
]) {
  test(`watching ${player} and taking over leaves the player's game and records alone`, async ({ game }) => {
    await game.openOwn(LOST_4X4.start);
    await game.play(LOST_4X4.moves.slice(0, 10));
    const [own, score, records] = [await game.board(), await game.score(), await game.records("Classic")];

    await game.menu("Learn", ...buttons);
    await expect.poll(() => game.score(), { timeout: 60_000 }).toBeGreaterThan(score + 16);
    await game.button("Take over").tap();
    await expect(game.title).toContainText("Practice");
    const taken = await game.move();
    await game.reload();
    expect(await game.board()).toBe(taken);

    await game.button(/my game/i).tap();
    await game.expectBoard(own);
    expect(await game.records("Classic")).toEqual(records);
  });
}

test("the screen is kept awake only while a game plays by itself", async ({ game, page }) => {
  await page.addInitScript(() => {
    globalThis.locks = 0;
    navigator.wakeLock.request = async () => ++globalThis.locks && { release: async () => globalThis.locks-- };
  });
  await game.open("#size=5");
  await game.menu("Learn", "Strategy", /^Corner/);
  await expect.poll(() => page.evaluate(() => locks)).toBe(1);
  await game.button("Pause").click();
  await expect.poll(() => page.evaluate(() => locks)).toBe(0);
});

test("a replay shows the ratings as it steps", async ({ game, page }) => {
  await game.open(LOST_4X4.replay);
  await game.button("Ratings").click();
  await expect(game.line).toContainText("Move 1 was");
  await game.play("r");
  await expect(game.line).toContainText("Move 2 was");
  await expect(page.locator("#other-moves b").first()).toBeVisible();
  await game.press("h");
  await expect(game.button("Ratings")).toHaveAttribute("aria-pressed", "false");
  await expect(game.hinted).toBeHidden();
});

test("Space pauses after a click on the speed", async ({ game }) => {
  await game.open(LOST_4X4.replay);
  // Until then, a second press of Play would count as a repeat of the first.
  await game.loaded();
  await game.button("Play").click();
  await game.button(/^Speed/).click();
  await game.press("Space");
  await expect(game.button("Play")).toBeVisible();
  await expect(game.button(/^Speed/)).toContainText("5×");
});
