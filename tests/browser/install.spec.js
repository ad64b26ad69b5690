// The browser's install event and the iPhone are imitated.

import { beAnIphone } from "../support/screens.js";
import { expect, test } from "../support/test.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** Runs in the page. The event comes before the late code, as it may in a browser. */
function beInstallable() {
  addEventListener("DOMContentLoaded", () => {
    const event = new Event("beforeinstallprompt", { cancelable: true });
    event.prompt = () => document.documentElement.toggleAttribute("data-prompted");
    dispatchEvent(event);
  });
}

async function visitOn(game, day) {
  await game.page.goto("about:blank");
  await game.page.clock.setFixedTime(`2027-01-0${day}T12:00`);
  await game.open();
  await expect(game.page.locator("html[data-installable]")).toBeAttached();
}

async function playTwoDays(game) {
  for (const day of [1, 2]) {
    await visitOn(game, day);
    await game.move();
    await expect(game.notice).toBeHidden();
  }
  await visitOn(game, 3);
}

test("the third day offers once to install the game", async ({ game, page }) => {
  await page.addInitScript(beInstallable);
  await playTwoDays(game);
  await game.button("Install").click();
  await expect(page.locator("html[data-prompted]")).toBeAttached();
  await visitOn(game, 4);
  await expect(game.notice).toBeHidden();
  await game.menu("Settings", "Backup and data", "Install the game");
  await expect(page.locator("html[data-prompted]")).toBeAttached();
});

test("on an iPhone the player is led to copy the backup, and to paste it in the installed game", async ({
  game,
  friend: installed,
  page,
}) => {
  await page.addInitScript(beAnIphone);
  await playTwoDays(game);
  await game.button("Install").click();
  await expect(game.dialog).toContainText("Add to Home Screen");
  await game.choose("Copy backup as text");
  await expect(game.remark).toContainText("Backup copied");
  const backup = await page.evaluate(() => navigator.clipboard.readText());

  await installed.page.addInitScript(beAnIphone);
  await installed.page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await installed.open();
  await installed.button("Paste it").click();
  await expect(installed.button("Install the game")).toBeHidden();
  await installed.page.getByLabel("Paste a backup").fill(backup);
  await installed.choose("Open", "Import");
  await installed.expectBoard(await game.board());
});
