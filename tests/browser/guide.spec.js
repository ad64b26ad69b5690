import { expect, test } from "../support/test.js";

test("the guide loads only when opened, with its chart and credits", async ({ game, page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("guide") && fetched.push(request.url()));
  await game.open();
  await game.hint();
  await game.menu();
  expect(fetched).toEqual([]);

  await game.choose("Learn", "How to play");
  await expect(game.dialog).toContainText("Gabriele Cirulli");
  await expect(game.dialog).toContainText("Robert Xiao");
  await game.choose("Strategy");
  await expect(game.dialog.getByRole("rowheader", { name: /zigzag/i })).toBeVisible();
  expect(fetched).not.toEqual([]);
});

test("each Try it opens the board of its diagram, and the guide keeps the reader's place", async ({ game, page }) => {
  await game.open();
  await game.menu("Learn", "How to play");
  const tries = game.button(/^Try it/);
  for (const part of ["How to play", "Strategy"]) {
    await game.choose(part);
    await expect(tries.first()).toBeAttached();
    // The first lesson comes twice, since it must open afresh after a move.
    for (const index of [0, ...Array(await tries.count()).keys()]) {
      const example = tries.nth(index).locator("xpath=ancestor::section[1]");
      const label = await example.getByRole("img", { name: /Row 1/ }).first().getAttribute("aria-label");
      await tries.nth(index).click();
      await expect(page.locator("#board")).toHaveAttribute("data-lesson", "open");
      const drawn = label
        .replaceAll(/Row \d/g, "")
        .replaceAll("empty", "0")
        .match(/\d+/g);
      expect((await game.board()).match(/\d+/g)).toEqual(drawn);
      await game.move();
      await game.menu("Learn", part);
      await expect(tries.nth(index)).toBeInViewport();
    }
  }
});

test("a guide that fails to load says so, and loads at the next try", async ({ game, page }) => {
  await page.route("**/guide*", (route) => route.abort());
  await game.open();
  await game.menu("Learn", "How to play");
  await expect(game.dialog.getByRole("alert")).toBeVisible();
  await page.unrouteAll();
  await game.choose("Back", "Learn", "How to play");
  await expect(game.button(/^Try it/).first()).toBeVisible();
});
