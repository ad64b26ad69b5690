import { LOST_4X4 } from "../support/games.js";
import { expect, test } from "../support/test.js";

const SLOW = { timeout: 60_000 };
const expectMark = (game, mark) => expect(game.page.locator("#board")).toHaveAttribute("data-lesson", mark);

test("a lesson answers a mistake, starts again, passes by the hint and stays passed", async ({ game }) => {
  await game.open("#lesson=corner");
  await expectMark(game, "open");
  const board = await game.board();
  await game.swipe("u");
  await expectMark(game, "failed");
  await expect(game.line).toContainText("The 128 is out of its corner.");
  await expect(game.announcer).toContainText("The 128 is out of its corner.");
  await game.press("Enter");
  await game.expectBoard(board);
  for (let move = 0; move < 10; move++) await game.play(await game.hint());
  await expectMark(game, "passed");
  await game.button("Next").tap();
  await expect(game.title).toHaveText(/^Lesson 5 of/);

  await game.reload();
  await expectMark(game, "open");
  await game.menu("Learn");
  await expect(game.button("Pick a corner Passed")).toBeVisible();
  await game.close();
  await game.button("Back to my game").tap();
  await expect(game.page.locator("[data-lesson]")).toHaveCount(0);
  await expect(game.button("Undo")).toBeVisible();
});

test("a lost game leads to its puzzles, back to its review, to a lesson and to progress", async ({ game, page }) => {
  await page.clock.setFixedTime("2026-03-01T12:00:00");
  await game.openOwn(LOST_4X4.start);
  await game.play(LOST_4X4.moves);
  await game.button("Review", game.card).tap();
  const headings = game.dialog.getByRole("heading", { name: /^Move \d+/ });
  await expect(headings.first()).toBeVisible(SLOW);
  const points = (await headings.allInnerTexts()).map((text) => text.match(/: sliding (\w)/));
  await game.choose("Learn from your mistakes");
  for (const [, played] of points) {
    await expectMark(game, "open");
    await expect(game.hinted).toBeHidden();
    await game.play(played);
    await expectMark(game, "failed");
    await game.press("Enter");
    await game.play(await game.hint());
    await expect(game.line).toContainText("Yes!");
    await game.press("Enter");
  }
  await expect(headings).toHaveCount(points.length);
  await game.choose("Take the lesson");
  await expect(game.title).toHaveText(/^Lesson/);
  await game.menu("Games", "Progress");
  await expect(game.dialog).toContainText("1 game has ended");
  await expect(game.dialog).toContainText(/In your 1 reviewed game, \d+%/);
  await game.close();

  await page.clock.setFixedTime("2026-03-02T08:00:00");
  await game.open("#size=5");
  await game.reload();
  await game.button("Try now").tap();
  await expect(game.title).toHaveText(`Your mistake 1 of ${points.length}`);
});

test("Back leads from a lesson to the page that it came from, even past the menu", async ({ game, page }) => {
  await game.open();
  await game.menu("Learn", "Strategy");
  await game
    .button(/^Try it/)
    .first()
    .tap();
  await expectMark(game, "open");
  await game.menu();
  await expect(game.button("Review")).toBeDisabled();
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await page.goBack();
  await expect(game.dialog.getByRole("heading", { name: "Pick a corner" })).toBeVisible();
  await expect(page.locator("[data-lesson]")).toHaveCount(0);
});

test("the charts of 5,000 games can be read by a screen reader", async ({ game }) => {
  const data = Array.from({ length: 5000 }, (_, index) => ["2026-01-01", 4, index + 1, index, 8 + (index % 2), {}]);
  await game.plant({ "mulberry.results": JSON.stringify({ version: 1, data }) });
  await game.open("#size=3");
  await game.menu("Games", "Progress");
  await game.dialog.getByRole("radio", { name: "4×4" }).check();
  await expect(game.dialog.getByRole("row")).toHaveText([/512\s*2,500/, /256\s*2,500/]);
  await expect(game.dialog.getByRole("img", { name: /^A chart of 5,000 games, from 62/ })).toBeVisible();
  await game.dialog.getByRole("radio", { name: "3×3" }).check();
  await expect(game.dialog).toContainText("No game has ended on this board yet.");
});
