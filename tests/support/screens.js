// A tour of everything that the game can show, for checks that must hold everywhere.

import { expect } from "@playwright/test";
import { EVERY_BAKE, fixturePath, LOST_3X3, LOST_4X4, NEARLY_LOST, NEARLY_WON } from "./games.js";

/** Calls `check` with the name of each state of the main screen. */
export async function tourScreens(game, check) {
  const at = (name) => game.settle().then(() => check(name));
  await game.open();
  await game.loaded();
  await at("first visit");
  await game.move();
  await game.menu("New game", "New game");
  await at("notice");
  await game.button("Dismiss").click();
  await game.open(EVERY_BAKE);
  await game.move();
  await game.press("u");
  await game.hint();
  // The hint's arrow bobs for some seconds, and moves nothing else.
  await check("hint and redo");
  await game.open(`${NEARLY_WON}&beat=123456`);
  await game.play("l");
  await at("win card");
  await game.open(NEARLY_LOST);
  await game.play("l");
  await at("end card");
  await game.open(LOST_3X3.replay);
  await at("replay");
  await game.open("#lesson=too-soon");
  await expect(game.page.locator("#board")).toHaveAttribute("data-lesson", "open");
  await at("lesson");
  await game.play("u");
  await at("failed lesson");
  await game.open("#daily");
  while (!(await game.page.locator("#reveal").count())) await game.play("ldru");
  await check("first bake");
  while (await game.card.isHidden()) await game.play("ldru");
  await at("daily's card");
  await game.open("#size=5");
  await game.menu("Learn", "Strategy", /^Corner/);
  await game.button("Pause").click();
  await at("watching");
}

/** Calls `check` with the name of each page of the dialog. */
export async function tourDialogs(game, check) {
  const at = (name) => game.settle().then(() => check(name));
  await game.page.addInitScript(() => delete Navigator.prototype.clipboard && delete Navigator.prototype.share);
  await game.openOwn(LOST_4X4.start);
  await game.play(LOST_4X4.moves.slice(0, -1));
  await game.menu();
  await at("menu");
  const visit = async (...names) => {
    for (const name of names) await game.choose(name).then(() => at(name));
  };
  await visit("My bakery", "Progress", "Calendar", "Display case", /^16\s?Croissant/);
  await game.choose("Back");
  await visit(/^2048/);
  await game.choose("Back", "Back");
  await visit("Games");
  await game.choose("Back");
  await visit("Learn", "Set up a board");
  await game.choose("Back", "Back");
  await visit("Share");
  await game.choose(/^Picture/);
  await expect(game.button("Save picture")).toBeEnabled();
  await at("picture");
  await game.choose("Back", "Back", "Learn", "How to play");
  await expect(game.button(/^Try it/).first()).toBeVisible();
  await at("guide");
  await game.choose("Strategy");
  await expect(game.button(/^Greedy/)).toBeVisible();
  await at("strategy");
  await game.choose("Back");
  await visit("Settings");
  await game.choose("Backup and data");
  await game.dialog.getByLabel("Import backup").setInputFiles(fixturePath("backup-1.json"));
  await expect(game.dialog.getByRole("heading", { name: /holds/ })).toBeVisible();
  await at("backup");
  await game.close();
  await game.play(LOST_4X4.moves.slice(-1));
  await game.menu("Review");
  await expect(game.button(/^Try from here/).first()).toBeVisible({ timeout: 60_000 });
  await at("review");
  await game.choose("Back", "Share", /^Result/);
  await expect(game.dialog.getByRole("textbox", { name: /share/ })).toBeVisible();
  await at("text to copy");
  await game.close();
  await game.press("u");
  await game.menu("New game");
  await at("question");
}

/** Uses the worker, the guide and the picture. */
export async function expectLateFilesToLoad(game) {
  await game.open(LOST_3X3.replay);
  await game.button("Review").click();
  await expect(game.dialog.getByText(/Good moves/).first()).toBeVisible({ timeout: 60_000 });
  await game.choose("Back", "Learn", "How to play");
  await expect(game.button(/^Try it/).first()).toBeVisible();
  await game.choose("Back", "Share", /^Picture/);
  await expect(game.button("Save picture")).toBeEnabled();
  await game.close();
}
