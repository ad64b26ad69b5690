import axe from "axe-core";
import { LOST_3X3, NEARLY_LOST, NEARLY_WON } from "../support/games.js";
import { tourDialogs, tourScreens } from "../support/screens.js";
import { expect, test } from "../support/test.js";

async function audit(page, name) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  // To preload, axe would add style elements, which the page's security policy forbids.
  const options = { preload: false, resultTypes: ["violations"] };
  const { violations } = await page.evaluate((options) => globalThis.axe.run(options), options);
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join("; ")}`);
  expect.soft(found, name).toEqual([]);
}

// The two themes are also the two layouts, since a wide screen shows more.
for (const [theme, colorScheme, viewport] of [
  ["light", "light", { width: 390, height: 844 }],
  ["evening", "dark", { width: 1440, height: 900 }],
]) {
  test.describe(`in the ${theme} theme`, () => {
    test.use({ colorScheme, viewport });
    test.slow();

    test("axe finds no violation on any screen", async ({ game, page }) => {
      await tourScreens(game, (name) => audit(page, name));
    });

    test("axe finds no violation in any dialog", async ({ game, page }) => {
      await tourDialogs(game, (name) => audit(page, name));
    });
  });
}

/** Tabs to `control`, and sees that every stop on the way shows its focus. */
async function tabTo(game, control) {
  for (let stops = 0; stops < 40; stops++) {
    if (await control.evaluate((it) => it === document.activeElement)) return;
    await game.press("Tab");
    const unseen = await game.page.evaluate(() => {
      const focused = document.activeElement;
      const { top, bottom } = focused.getBoundingClientRect();
      const isSeen = getComputedStyle(focused).outlineStyle !== "none" && bottom > 0 && top < innerHeight;
      return isSeen || focused === document.body ? null : focused.outerHTML;
    });
    expect(unseen, "a stop with no visible focus").toBeNull();
  }
  throw new Error("Tab never reached the control");
}

async function activate(game, control) {
  await tabTo(game, control);
  await game.press("Enter");
}

test("a whole game is played with the keyboard alone", async ({ game }) => {
  await game.openOwn(LOST_3X3.start);
  await activate(game, game.button("Slide right"));
  await activate(game, game.button("Hint"));
  await expect(game.hinted).toBeVisible();
  await game.play(LOST_3X3.moves.slice(1));
  await expect(game.card).toBeFocused();
  await activate(game, game.button("New game", game.card));
  await expect(game.tiles).toHaveCount(2);
  await expect(game.page.locator("#board")).toBeFocused();
});

test("focus enters a dialog, follows its pages, and returns to the button that opened it", async ({ game }) => {
  await game.open();
  await activate(game, game.button("Menu"));
  await expect(game.dialog.getByRole("region", { name: "Menu" })).toBeFocused();
  await activate(game, game.button("Games"));
  await expect(game.dialog.getByRole("region", { name: "Games" })).toBeFocused();
  await game.press("Escape");
  await expect(game.button("Menu")).toBeFocused();

  await game.press("Space");
  await activate(game, game.button("Close"));
  await expect(game.button("Menu")).toBeFocused();
});

test("M opens the menu, and a long page scrolls by key as soon as it opens", async ({ game, page }) => {
  await game.open();
  await game.press("m");
  await activate(game, game.button("Learn"));
  await activate(game, game.button("How to play"));
  await expect(game.button(/^Try it/).first()).toBeVisible();
  await game.press("PageDown");
  await expect.poll(() => page.locator("#dialog-body").evaluate((body) => body.scrollTop)).toBeGreaterThan(300);
});

test("settings change by keys, and keep the focus", async ({ game }) => {
  await game.open();
  await game.menu("Settings");
  await game.dialog.getByRole("radio", { name: "System" }).focus();
  await game.press("ArrowRight");
  const light = game.dialog.getByRole("radio", { name: "Light" });
  await expect(light).toBeChecked();
  await expect(light).toBeFocused();
});

test("a key pressed in haste as a card appears presses none of its buttons", async ({ game }) => {
  await game.open(NEARLY_WON);
  await game.press("ArrowLeft", "Enter", "Space");
  await expect(game.card).toBeFocused();
  await expect(game.dialog).toBeHidden();
});

test("a blocked move, a hint, an undo and both cards are announced", async ({ game }) => {
  await game.open(NEARLY_LOST);
  await game.play("u");
  await expect(game.announcer).toContainText(/cannot/i);
  await game.hint();
  await expect(game.announcer).toContainText(/left|right/);
  await game.play("l");
  await expect(game.announcer).toContainText(/game over/i);
  await game.press("u");
  await expect(game.announcer).toContainText(/undone/i);
  await game.open(NEARLY_WON);
  await game.play("l");
  await expect(game.announcer).toContainText(/win/i);
});
