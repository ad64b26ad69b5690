// The first minute, the moments, the daily's stars and the menu's shape.

import { LOST_3X3, LOST_4X4 } from "../support/games.js";
import { tourScreens } from "../support/screens.js";
import { expect, test } from "../support/test.js";
import { veteran } from "../support/veteran.js";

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

test.describe("a first bake's banner", () => {
  test.beforeEach(async ({ game, page }) => {
    await game.openOwn(LOST_3X3.start);
    await game.loaded();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 5000);
  });

  test("waits for a pause, as the shelves do, keeps off the tray, and shows once", async ({ game, page }) => {
    const [banner, stock] = [page.locator("#reveal"), page.locator("#shelves .stock :not(.unmade)")];
    await game.play("r");
    await page.clock.runFor(200);
    await game.play("d");
    await page.clock.runFor(200);
    await expect(banner).toHaveCount(0);
    await expect(stock).toHaveCount(1);
    await page.clock.runFor(100);
    await expect(banner).toContainText("Bread roll");
    await expect(stock).toHaveCount(2);
    const [{ y, height }, tray] = [await banner.boundingBox(), await page.locator("#tray").boundingBox()];
    expect(y + height).toBeLessThanOrEqual(tray.y);
    await expect(game.line).toBeHidden();
    await page.clock.runFor(3000);
    await expect(banner).toHaveCount(0);
    await expect(game.line).toBeVisible();
  });

  test("goes with an undo of its bake, whether it is up or still waiting", async ({ game, page }) => {
    await game.play("r");
    await page.clock.runFor(300);
    await expect(page.locator("#reveal")).toBeVisible();
    await game.press("u");
    await expect(page.locator("#reveal")).toHaveCount(0);
    for (const move of LOST_3X3.moves) {
      if ((await game.board()).includes("8")) break;
      await game.play(move);
    }
    await game.press("u");
    await page.clock.runFor(300);
    await expect(page.locator("#reveal")).toHaveCount(0);
  });

  test("gives way to the next bake", async ({ game, page }) => {
    for (const move of LOST_3X3.moves) {
      if ((await game.board()).includes("8")) break;
      await game.play(move);
      await page.clock.runFor(260);
    }
    await expect(page.locator("#reveal")).toContainText("Cookie");
  });

  test("waits for a notice to go", async ({ game, page }) => {
    await page.evaluate(() => dispatchEvent(new Event("updateready")));
    await game.play("r");
    await page.clock.runFor(3000);
    await expect(page.locator("#reveal")).toHaveCount(0);
    await game.press("Escape");
    await expect(page.locator("#reveal")).toContainText("Bread roll");
  });
});

test("a veteran's shelves count the orders of every month, with no tap", async ({ game, page }) => {
  await page.clock.setFixedTime("2028-01-01T12:00");
  await game.plant(veteran("2028-01-01"));
  await game.open();
  await expect(page.locator("#shelves .parcels i")).toHaveCount(12);
  await expect(page.locator("#shelves .window i")).toHaveCount(5);
});

test("each kind of result has its own look, one big thing, and at most three real buttons", async ({ game, page }) => {
  const kinds = new Map();
  await tourScreens(game, async (name) => {
    if (await game.card.isHidden()) return;
    const big = page.locator("#card :is(#card-picture > *, #card-rows):visible");
    if (await game.standings.isHidden()) await expect(big, name).toHaveCount(1);
    const buttons = await page
      .locator("#card-buttons button:visible")
      .evaluateAll((all) => all.map((it) => [it.matches(".main"), getComputedStyle(it).borderTopColor]));
    expect(buttons.map(([isMain]) => (isMain ? "main" : "lesser")).join(), name).toMatch(/^main(,lesser){0,2}$/);
    expect(buttons.flat(), name).not.toContain("rgba(0, 0, 0, 0)");
    const look = (card) => [card, card.querySelector("h2")].map((it) => getComputedStyle(it).background).join();
    kinds.set(await game.card.getAttribute("data-kind"), await game.card.evaluate(look));
  });
  expect([...kinds.keys()].toSorted()).toEqual(["best", "daily", "loss", "orders", "win"]);
  expect(new Set(kinds.values()).size).toBe(5);
});

test("the baker's face comes with a hint, and goes with it", async ({ game }) => {
  await game.open(LOST_4X4.start);
  const direction = await game.hint();
  await expect(game.line.locator("[data-mood]")).toHaveCSS("background-image", /baker\/pleased/);
  await game.play(direction);
  await expect(game.line.locator("[data-mood]")).toHaveCount(0);
});

test("a best score heads the card, and its bakes have a history", async ({ game }) => {
  await game.page.clock.setFixedTime("2026-12-25T12:00:00Z");
  await game.openOwn(LOST_3X3.start);
  await game.play(LOST_3X3.moves);
  await expect(game.card.getByRole("heading")).toHaveText("A new best!");
  await expect(game.card.locator(".main:visible")).toHaveCount(1);
  await game.reload();
  await game.button("My bakery").click();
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
  await game.menu("Games", "Calendar");
  await expect(game.button(/^24 Dec.*3 stars/).locator("[data-stars='3']")).toBeVisible();
  await page.clock.setFixedTime("2026-12-27T12:00:00Z");
  await game.reload();
  await expect(game.button(/^Today.*still to play$/).locator("b")).toBeEmpty();
});

test("the menu has at most 9 controls, and every feature is within three taps", async ({ game }) => {
  await game.openOwn(LOST_4X4.start);
  await game.move();
  await game.menu("New game", "New game");
  await game.move();
  await game.menu();
  expect(await game.dialog.locator("button:visible, input:visible").count()).toBeLessThanOrEqual(9);
  await game.close();
  for (const [feature, ...taps] of [
    ["Previous game", "Games"],
    ["Replay this game", "Games"],
    ["Progress", "Games"],
    ["Previous month", "Games", "Calendar"],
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
