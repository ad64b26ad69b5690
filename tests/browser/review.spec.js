import { fixture, LOST_3X3, LOST_4X4 } from "../support/games.js";
import { watchWorker } from "../support/measure.js";
import { expect, test } from "../support/test.js";

const SLOW = { timeout: 60_000 };

test("the end card leads to a review, and Try from here has the same tiles to come", async ({ game }) => {
  await game.openOwn(LOST_4X4.start);
  await game.play(LOST_4X4.moves);
  await game.button("Review", game.card).tap();
  const tries = game.button(/^Try from here/);
  await expect(tries.first()).toBeVisible(SLOW);
  expect(await tries.count()).toBeLessThanOrEqual(3);
  await expect(game.dialog).toContainText(/\d+%\s*Good moves/);
  await expect(game.dialog.getByRole("img", { name: /The chances/ })).toBeVisible();

  const heading = await game.dialog
    .getByRole("heading", { name: /^Move \d+/ })
    .first()
    .innerText();
  await expect(game.dialog.locator(".pointer.better")).toHaveCount(0);
  await game.button("Show the answer").first().click();
  const answer = game.dialog.locator(".answer").first();
  await expect(answer).toBeFocused();
  await expect(game.dialog.locator(".pointer.better")).toHaveCount(1);
  const better = await answer.innerText();
  await tries.first().click();
  await expect(game.title).toContainText("Practice");
  expect(better, "the review's better move is the hint").toMatch(new RegExp(`^Sliding ${await game.hint()}`));
  await game.play(LOST_4X4.moves.slice(Number(heading.match(/\d+/)[0]) - 1));
  expect(await game.board()).toBe(LOST_4X4.board);
  expect(await game.records("Classic")).toMatchObject({ played: 1 });
});

test("a long review shows progress, and Stop frees the worker", async ({ game, page }) => {
  await watchWorker(page);
  await game.open(fixture("long-game.txt").trim());
  await game.button("Review").tap();
  await expect(game.dialog.getByRole("progressbar")).toBeVisible();
  await expect.poll(() => page.evaluate(() => heard), SLOW).toBeGreaterThan(3);
  await game.choose("Stop");
  await expect(game.dialog).toBeHidden();
  // The worker's first message says that it is ready. A review that went on would always owe an answer.
  await expect.poll(() => page.evaluate(() => asked - (heard - 1))).toBe(0);
  await game.open(LOST_3X3.replay);
  await game.button("Review").tap();
  await expect(game.dialog.getByText(/Good moves/).first()).toBeVisible(SLOW);
});

test("progress grows as the review goes", async ({ game, page }) => {
  await game.open(LOST_4X4.replay);
  await page.evaluate(() => {
    globalThis.steps = [];
    const note = () => steps.push(document.querySelector("dialog progress")?.value ?? 0);
    new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ["value"] });
  });
  await game.button("Review").tap();
  await expect(game.dialog.getByText(/Good moves/).first()).toBeVisible(SLOW);
  const steps = await page.evaluate(() => globalThis.steps);
  expect(steps).toEqual(steps.toSorted((a, b) => a - b));
  expect(steps.at(-1)).toBeGreaterThan(0);
});

test("with no worker, the review says that it cannot run", async ({ game, page }) => {
  await page.addInitScript(() => delete globalThis.Worker);
  await game.open(LOST_3X3.replay);
  await game.button("Review").tap();
  await expect(game.dialog.getByRole("alert")).toBeVisible();
});

test("the graph of a healthy game that is not over stays high to its end", async ({ game }) => {
  await game.open(LOST_4X4.start);
  await game.play(LOST_4X4.moves.slice(0, 30));
  await game.menu("Review");
  const line = game.dialog.locator("path.line");
  await expect(line).toBeAttached(SLOW);
  expect(await line.evaluate((path) => path.getBBox().height)).toBeLessThan(15);
});
