// The first minute, the moments, the daily's stars and the menu's shape.

import { LOST_3X3, LOST_4X4 } from "../support/games.js";
import { expect, test } from "../support/test.js";

for (const [device, options, shown, words, unsaid] of [
  ["a phone", { isMobile: true, hasTouch: true }, ".hand", /swipe/i, /key/i],
  ["a desktop", { isMobile: false, hasTouch: false }, ".pressed", /key/i, /swipe/i],
]) {
  test.describe(device, () => {
    test.use(options);
    test("a friend's link demonstrates the first move, under which play goes on", async ({ game, page }) => {
      await game.open(`${LOST_4X4.start}&beat=500`);
      await expect(page.locator(`#demo ${shown}`)).toBeVisible();
      await expect(page.locator("#demo")).toHaveText("");
      await expect(game.line).toContainText(words);
      await expect(game.line).not.toContainText(unsaid);
      await game[options.hasTouch ? "swipe" : "play"](LOST_4X4.moves[0]);
      await expect(page.locator("#demo")).toHaveCount(0);
      await game.open("#size=5");
      await game.reload();
      await game.loaded();
      await expect(page.locator("#demo")).toHaveCount(0);
    });
  });
}

test("a first bake's banner outlasts the next move, keeps off the tray, and goes by itself", async ({ game, page }) => {
  await game.openOwn(LOST_3X3.start);
  await game.loaded();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);
  await game.play("r");
  await game.press("u");
  const banner = page.locator("#reveal");
  await expect(banner).toContainText("Bread roll");
  const [{ y, height }, tray] = [await banner.boundingBox(), await page.locator("#tray").boundingBox()];
  expect(y + height).toBeLessThanOrEqual(tray.y);
  await expect(game.line).toBeHidden();
  await page.clock.runFor(3000);
  await expect(banner).toHaveCount(0);
  await expect(game.line).toBeVisible();
});

test("the baker's face comes with a hint, and goes with it", async ({ game }) => {
  await game.open(LOST_4X4.start);
  const direction = await game.hint();
  await expect(game.line.locator("[data-mood]")).toHaveCSS("background-image", /baker\/pleased/);
  await game.play(direction);
  await expect(game.line.locator("[data-mood]")).toHaveCount(0);
});

test("a best score heads the card, whose picture is one tap away, and its bakes have a history", async ({ game }) => {
  await game.page.clock.setFixedTime("2026-12-25T12:00:00Z");
  await game.openOwn(LOST_3X3.start);
  await game.play(LOST_3X3.moves);
  await expect(game.card.getByRole("heading")).toHaveText("A new best!");
  await expect(game.card.locator(".main:visible")).toHaveCount(1);
  await game.button("Picture", game.card).click();
  await expect(game.button("Save picture")).toBeEnabled();
  await game.close();
  await game.reload();
  await game.button("Bakes").click();
  await game.choose(/Croissant/);
  await expect(game.dialog.getByRole("listitem")).toHaveText([/First baked on 25 Dec 2026\./, /Baked \d times?\./]);
});

test("the streak's number is on the main screen until it ends, and past days have stars", async ({ game, page }) => {
  const day = (date, exponent) => [date, 9000, 600, 0, 0, true, [9000, 9000, exponent]];
  const data = [day("2026-12-23", 9), day("2026-12-24", 11)];
  await game.plant({ "mulberry.days": JSON.stringify({ version: 1, data }) });
  await page.clock.setFixedTime("2026-12-25T12:00:00Z");
  await game.open();
  await expect(game.button(/^Today.*still to play, 2-day streak$/).locator("b")).toHaveText("2");
  await game.menu("My bakery", "Calendar");
  await expect(game.button(/^24 Dec.*3 stars/).locator("[data-stars='3']")).toBeVisible();
  await page.clock.setFixedTime("2026-12-27T12:00:00Z");
  await game.reload();
  await expect(game.button(/^Today.*still to play$/).locator("b")).toBeEmpty();
});

test("the menu has at most 12 controls, and every feature is within three taps", async ({ game }) => {
  await game.openOwn(LOST_4X4.start);
  await game.move();
  await game.menu("New game", "New game");
  await game.move();
  await game.menu();
  expect(await game.dialog.locator("button:visible, input:visible").count()).toBeLessThanOrEqual(12);
  await game.close();
  for (const [feature, ...taps] of [
    [/^Replay link/, "Share"],
    [/^Picture/, "Share"],
    ["Previous game", "Games"],
    ["Replay this game", "Games"],
    ["Progress", "My bakery"],
    ["Previous month", "My bakery", "Calendar"],
    [/Sack of flour/, "My bakery", "Display case"],
    ["Watch the baker", "Learn"],
    ["Set up a board", "Learn"],
    [/^Zigzag/, "Learn", "Strategy"],
    ["Open", "Settings"],
    ["Export backup", "Settings", "Backup and data"],
  ]) {
    await game.menu(...taps);
    await expect(game.button(feature, game.dialog)).toBeVisible();
    await game.close();
  }
});

test("the manifest's screenshots have the sizes that it gives, and its shortcuts open their boards", async ({
  game,
  page,
}) => {
  await game.open();
  const { screenshots, shortcuts } = await (await page.request.get(`${game.url}manifest.webmanifest`)).json();
  for (const { src, sizes } of screenshots) {
    const png = await (await page.request.get(game.url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  for (const { name, url } of shortcuts) {
    await game.open(url.slice(2));
    await expect(game.title).toContainText(name.split(" ")[0]);
  }
});
