// A tour of everything that the game can show, for checks that must hold everywhere.

import { expect } from "@playwright/test";
import { EVERY_BAKE, fixturePath, LOST_3X3, LOST_4X4, NEARLY_LOST, NEARLY_WON } from "./games.js";

/** Calls `check` with the name of each state of the main screen. */
export async function tourScreens(game, check) {
  const at = (name) => game.settle().then(() => check(name));
  await game.open();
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
  await game.open("#size=5");
  await game.menu("Watch the baker", /^Corner/);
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
  for (const name of [
    "Records",
    "Display case",
    "Settings",
    "Calendar",
    "Games",
    "Lessons",
    "Progress",
    "Watch the baker",
    "More to share",
  ]) {
    await game.choose(name);
    await at(name);
    await game.choose("Back");
  }
  await game.choose("Set up a board");
  await at("editor");
  await game.choose("Back", "More to share", /^Picture/);
  await expect(game.button("Save picture")).toBeEnabled();
  await at("picture");
  await game.choose("Back", "How to play");
  await expect(game.button(/^Try it/).first()).toBeVisible();
  await at("guide");
  await game.dialog.getByRole("radio", { name: "Strategy" }).check();
  await at("strategy");
  await game.choose("Back", "Backup and data");
  await game.dialog.getByLabel("Import backup").setInputFiles(fixturePath("backup-1.json"));
  await expect(game.dialog.getByRole("heading", { name: /holds/ })).toBeVisible();
  await at("backup");
  await game.close();
  await game.play(LOST_4X4.moves.slice(-1));
  await game.menu("Review");
  await expect(game.button(/^Try from here/).first()).toBeVisible({ timeout: 60_000 });
  await at("review");
  await game.choose("Back", "Share");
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
  await game.choose("Back", "How to play");
  await expect(game.button(/^Try it/).first()).toBeVisible();
  await game.choose("Back", "More to share", /^Picture/);
  await expect(game.button("Save picture")).toBeEnabled();
  await game.close();
}
