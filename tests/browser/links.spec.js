import { LOST_3X3, LOST_4X4 } from "../support/games.js";
import { expect, test } from "../support/test.js";

test("a linked game is practice beside the player's own, and a reload resumes it", async ({ game }) => {
  await game.openOwn(LOST_4X4.start);
  await game.play("u");
  const [own, records] = [await game.board(), await game.records("Classic")];

  await game.open("#board=512,512,0,0/0,0,0,0/0,0,0,0/0,0,0,2");
  await expect(game.title).toContainText("Practice");
  await game.play("l");
  const linked = await game.board();
  await game.reload();
  expect([await game.board(), await game.score()]).toEqual([linked, 1024]);

  await game.button(/my game/i).tap();
  await game.expectBoard(own);
  await expect(game.title).not.toContainText("Practice");
  expect(await game.records("Classic")).toEqual(records);
});

test("a link survives what chat apps do to it", async ({ game }) => {
  for (const ending of [
    "#size%3D3%26seed%3D42",
    "#size%253D3%2526seed%253D42",
    "#size=3&amp;seed=42",
    "#size=3&seed=42?utm_source=chat",
    "#size=3&seed=42&unknown=key",
    "#size=3&seed=42.",
    "#size=3&seed=42).",
  ]) {
    await game.open("#size=5");
    await game.open(ending);
    expect(await game.board(), ending).toBe(LOST_3X3.opening);
  }
  await game.open("#size=5");
  await game.page.goto(`${game.url}?fbclid=abc${LOST_3X3.replay}.`);
  await game.ready();
  await game.press("End");
  expect(await game.board()).toBe(LOST_3X3.board);
});

test("a bad link says why, and leaves the player in their own game", async ({ game }) => {
  await game.open("#size=9");
  await expect(game.notice).toContainText(/link/i);
  for (const [fragment, cause] of [
    ["#size=3&seed=18446744073709551616", /seed/],
    ["#board=2,3,0/0,0,0/0,0,0", /3/],
    ["#daily=2023-02-29", /2023-02-29/],
    [LOST_4X4.replay.slice(0, -5), /cut short/],
    [LOST_4X4.replay.replace("Azy0", "Azy1"), /damaged/],
  ]) {
    const own = await game.move();
    await game.open(fragment);
    await expect(game.notice).toContainText(cause);
    expect(await game.board(), fragment).toBe(own);
  }
});

test("markup in a link stays text", async ({ game }) => {
  await game.open("#size=3&seed=<u>x</u>z");
  await expect(game.notice).toContainText("<u>x</u>z");
  await game.menu("Settings");
  await game.dialog.getByRole("textbox", { name: /link/ }).fill("#size=3&seed=<u>y</u>z");
  await game.press("Enter");
  await expect(game.remark).toContainText("<u>y</u>z");
  await expect(game.page.locator("u")).toHaveCount(0);
});

test("the menu opens a pasted message, and typing there moves nothing", async ({ game }) => {
  await game.open();
  const own = await game.board();
  await game.menu("Settings");
  const field = game.dialog.getByRole("textbox", { name: /link/ });
  await field.pressSequentially("wasd");
  await expect(field).toHaveValue("wasd");
  await game.choose("Open");
  await expect(game.remark).toContainText(/link/);
  expect(await game.board()).toBe(own);

  await field.fill(`Beat this! ${game.url}${LOST_3X3.start} `);
  await game.choose("Open");
  await expect(game.dialog).toBeHidden();
  expect(await game.board()).toBe(LOST_3X3.opening);
});
