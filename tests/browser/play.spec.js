import { GOLDEN, LOST_3X3, LOST_4X4, NEARLY_WON, WON_3X3 } from "../support/games.js";
import { expect, test } from "../support/test.js";

test("a first visit opens on a playable classic board, with a prompt that the first move ends", async ({ game }) => {
  await game.open();
  await expect(game.page.getByRole("cell")).toHaveCount(16);
  await expect(game.tiles).toHaveCount(2);
  await expect(game.page.getByRole("dialog")).toHaveCount(0);
  await expect(game.notice).toBeHidden();
  await expect(game.line).toContainText(/swipe/i);
  await game.move();
  await expect(game.line).not.toContainText(/swipe/i);
});

for (const { start, opening, moves, board, score } of GOLDEN) {
  test(`golden game ${start}`, async ({ game }) => {
    await game.open(start);
    expect(await game.board()).toBe(opening);
    await game.play(moves);
    expect([await game.board(), await game.score()]).toEqual([board, score]);
  });
}

test("following the hint wins the player's own 3x3, and the win is recorded", async ({ game }) => {
  test.slow();
  await game.openOwn(WON_3X3.start);
  while (await game.card.isHidden()) await game.play(await game.hint());
  await expect(game.card).toContainText(/win/i);
  expect(await game.board()).toContain("256");

  await game.button("Keep going").tap();
  const board = await game.move();
  await game.reload();
  expect(await game.board()).toBe(board);
  const best = await game.score();
  expect(await game.records("Tight")).toEqual({ best, unaided: 0, played: 1, won: 1 });

  await game.menu("New game", "New game");
  await expect(game.tiles).toHaveCount(2);
  expect([await game.score(), await game.best()]).toEqual([0, best]);
});

test("a classic game ends on a card, from which Undo and New game lead on", async ({ game }) => {
  await game.openOwn(LOST_4X4.start);
  await game.play(LOST_4X4.moves);
  await expect(game.card).toContainText(/game over/i);
  await expect(game.card).toContainText(`${LOST_4X4.score}`);
  await expect(game.page.locator("#card-score")).toHaveText(`${LOST_4X4.score}`);

  await game.button("Undo").tap();
  await expect(game.card).toBeHidden();
  await game.play(LOST_4X4.moves.at(-1));
  await game.button("New game", game.card).tap();
  await expect(game.tiles).toHaveCount(2);
  const best = LOST_4X4.score;
  expect(await game.records("Classic")).toEqual({ best, unaided: best, played: 1, won: 0 });
});

test("the end card can be put away to see the board, and returns at a try to move", async ({ game }) => {
  await game.open(LOST_3X3.start);
  await game.play(LOST_3X3.moves);
  await game.button("See the board").tap();
  await expect(game.card).toBeHidden();
  await game.play("l");
  await expect(game.card).toBeVisible();
});

for (const [size, half, board] of [
  ["4x4", 1024, "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,2"],
  ["5x5", 2048, "2048,2048,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,2"],
]) {
  test(`${size} is won at ${half * 2}, and the card holds the board until Keep going`, async ({ game }) => {
    await game.open(`#board=${board}`);
    await game.play("l");
    await expect(game.card).toContainText(/win/i);
    const won = await game.board();
    await game.play("dr");
    expect(await game.board()).toBe(won);
    await game.button("Keep going").tap();
    await game.move();
    await expect(game.card).toBeHidden();
  });
}

test("a game that starts past its goal shows no card", async ({ game }) => {
  await game.open(NEARLY_WON.replaceAll("128", "256"));
  await game.play("l");
  expect(await game.score()).toBe(512);
  await expect(game.card).toBeHidden();
});

test("undo goes back to the first move across a reload, and redo deals the same tiles", async ({ game }) => {
  await game.openOwn(LOST_3X3.start);
  await expect(game.button("Undo")).toBeDisabled();
  await game.play(LOST_3X3.moves.slice(0, 3));
  const board = await game.board();
  await expect(game.button("Redo")).toBeDisabled();
  await game.reload();

  await game.button("Undo").tap();
  await game.press("u", "u", "u");
  expect([await game.board(), await game.score()]).toEqual([LOST_3X3.opening, 0]);
  await game.button("Redo").tap();
  await game.press("r", "r");
  expect(await game.board()).toBe(board);
  await expect(game.button("Redo")).toBeDisabled();
});

test("a different move ends redo", async ({ game }) => {
  await game.open(LOST_3X3.start);
  await game.play("r");
  await game.press("u");
  await expect(game.button("Redo")).toBeEnabled();
  await game.play("l");
  await expect(game.button("Redo")).toBeDisabled();
});

test("a blocked direction is not a move", async ({ game }) => {
  await game.open("#board=2,0,0/4,0,0/0,0,0");
  await game.play("lu");
  expect(await game.board()).toBe("2,0,0/4,0,0/0,0,0");
  await expect(game.button("Undo")).toBeDisabled();
});

test("a mistaken New game can be taken back, from its notice or from the menu", async ({ game }) => {
  await game.openOwn(LOST_4X4.start);
  await game.play(LOST_4X4.moves.slice(0, 10));
  const board = await game.board();
  await game.menu("New game", "New game");
  await expect(game.tiles).toHaveCount(2);
  await game.button(/back/i, game.notice).tap();
  await game.expectBoard(board);

  await game.menu("New game", "New game");
  await game.reload();
  await game.menu("Games", "Previous game");
  await game.expectBoard(board);
});

test("each board keeps its own game, and changing boards adds no history", async ({ game }) => {
  await game.open();
  // The first menu adds the one entry that Back needs.
  await game.menu("Close");
  const entries = () => game.page.evaluate(() => history.length);
  const [before, boards] = [await entries(), new Map()];
  for (const [name, cells] of Object.entries({ Tight: 9, Roomy: 25, Classic: 16 })) {
    await game.menu(/^Boards/, new RegExp(`^${name}`));
    await expect(game.page.getByRole("cell")).toHaveCount(cells);
    boards.set(name, await game.move());
  }
  await game.reload();
  for (const [name, board] of boards) {
    await game.menu(/^Boards/, new RegExp(`^${name}`));
    await game.expectBoard(board);
  }
  expect(await entries()).toBe(before);
});

test("a first-time bake is marked without stopping play, and joins the collection", async ({ game }) => {
  await game.openOwn(LOST_3X3.start);
  await game.loaded();
  await game.play("r");
  await expect(game.page.locator("#reveal")).toContainText(/your bakery/i);
  const square = game.page.getByRole("img", { name: /^4, / }).first();
  const name = (await square.getAttribute("aria-label")).slice(3);
  await game.button("My bakery").click();
  const bakes = game.dialog.getByRole("listitem");
  await expect(bakes.nth(1)).toContainText(name);
  await expect(bakes.nth(2)).toContainText(/not yet/i);
});
