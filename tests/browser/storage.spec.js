import { fixture, LOST_3X3, LOST_4X4 } from "../support/games.js";
import { expect, test } from "../support/test.js";
import { veteran } from "../support/veteran.js";

/** The key and the text of the stored game on the board of `side`. */
async function storedGame(game, side) {
  const isIts = ([key, text]) => key.startsWith("mulberry.game.") && text.includes(`#size=${side}`);
  return Object.entries(await game.stored()).find(isIts);
}

test("saving resumes when full storage has room again", async ({ game, page }) => {
  await game.openOwn(LOST_4X4.start);
  await game.fillStorage(0);
  await game.play(LOST_4X4.moves.slice(0, 3));
  await expect(game.notice).toContainText(/not being saved/);
  await game.button("Back up", game.notice).click();
  await expect(game.button("Export backup")).toBeVisible();
  await game.close();

  await page.evaluate(() => localStorage.removeItem("filler"));
  const board = await game.move();
  await game.reload();
  expect(await game.board()).toBe(board);
});

test("a tab that has heard half of another's save writes nothing", async ({ game, otherTab, page }) => {
  await page.clock.install({ time: new Date("2026-12-26T12:00:00") });
  await game.openOwn(LOST_4X4.start);
  await otherTab.open("#size=4");
  await Promise.all([game.loaded(), otherTab.loaded()]);
  await page.clock.pauseAt(new Date("2026-12-26T12:30:00"));
  await otherTab.page.evaluate(() => {
    window.log = [];
    addEventListener("storage", ({ key }) => window.log.push(`heard ${key}`));
    Storage.prototype.setItem = (key) => window.log.push(`wrote ${key}`);
  });
  const log = () => otherTab.page.evaluate(() => window.log);
  // A first move writes the game and then the records.
  const board = await game.move();
  await expect.poll(log).toContain("heard mulberry.tallies");
  expect((await log()).filter((entry) => entry.startsWith("wrote"))).toEqual([]);
  await page.clock.runFor(1000);
  await otherTab.expectBoard(board);
});

test("a damaged key costs only that key, and its text is set aside", async ({ game, page }) => {
  await game.openOwn(LOST_3X3.start);
  await game.play(LOST_3X3.moves.slice(0, 5));
  const tight = await game.board();
  await game.open("#size=4");
  await game.move();
  const [key, text] = await storedGame(game, 4);
  const damaged = text.slice(0, -9);
  await game.plant({ [key]: damaged });

  await game.open();
  await expect(game.notice).toContainText(/Damaged data was set aside: Classic/);
  await game.move();
  expect(Object.values(await game.stored())).toContain(damaged);
  await game.open("#size=3");
  expect(await game.board()).toBe(tight);
  await page.reload();
  await game.ready();
  await expect(game.notice).toBeHidden();
});

test("data from a newer version is never overwritten", async ({ game }) => {
  const newer = '{"version":99,"data":"from the future"}';
  await game.plant({ "mulberry.boards": newer });
  await game.open();
  await expect(game.notice).toContainText(/newer/);
  await game.hint();
  await game.move();
  await game.menu("New game", "New game");
  await game.button("Not saved").tap();
  await expect(game.dialog).toContainText(/newer version/);
  expect((await game.stored())["mulberry.boards"]).toBe(newer);
});

test("saves of format 1 load with no complaint", async ({ game }) => {
  await game.plant(JSON.parse(fixture("saves-1.json")));
  await game.page.clock.setFixedTime("2026-12-25T12:00");
  await game.open("#size=4");
  await expect(game.notice).toContainText("A new day for your 5-day streak.");
  await game.press("Escape");
  await expect(game.notice).toBeHidden();
  expect(await game.score()).toBeGreaterThan(0);
  expect((await game.records("Classic")).played).toBeGreaterThan(0);
});

test("ten years of play take under half of the quota, and Games shows them a few at a time", async ({ game, page }) => {
  await page.clock.setFixedTime("2036-12-25T12:00:00");
  await game.plant(veteran("2036-12-25"));
  await game.open();
  await game.move();
  await expect(game.notice).toBeHidden();
  expect(
    Object.entries(await game.stored())
      .flat()
      .join("").length,
  ).toBeLessThan(2_500_000);
  await expect(page.locator("#today")).toContainText("3,653");
  expect(await game.records("Daily")).toMatchObject({ played: 3653 });

  await game.menu("Games");
  await expect(game.button(/^Show all/)).toHaveCount(3);
  await expect(game.button(/^End /)).toHaveCount(5);
  await game.button("Show all 201").press("Enter");
  await expect(game.button(/^End /)).toHaveCount(201);
  await expect(game.dialog.locator("[data-resume]").nth(5)).toBeFocused();
});

test("saves of format 1 open whole in a store that is nearly full, and play is saved", async ({ game, page }) => {
  await page.clock.setFixedTime("2026-12-28T12:00:00");
  await game.plant(JSON.parse(fixture("season-saves-1.json")));
  await game.fillStorage(5000);
  await game.open("#size=4");
  const board = await game.move();
  for (const isMigrated of [false, true]) {
    await game.reload();
    expect([await game.board(), (await game.records("Tight")).played]).toEqual([board, 78]);
    expect((await game.stored())["mulberry.days"] === '{"version":2}').toBe(isMigrated);
    await expect(game.button("Not saved")).toBeHidden();
    await page.evaluate(() => localStorage.removeItem("filler"));
  }
});

/** Runs before the page: counts the requests to persist, and grants them. */
function grantPersistence() {
  window.requests = 0;
  navigator.storage.persist = async () => ++window.requests > 0;
}

test("the browser is asked to keep the saves after the first move, and not before", async ({ game, page }) => {
  await page.addInitScript(grantPersistence);
  await game.open();
  await game.menu("Settings", "Backup and data", "Close");
  expect(await page.evaluate(() => window.requests)).toBe(0);
  await game.move();
  await game.menu("Settings", "Backup and data");
  await expect(game.dialog.getByText("has agreed to keep your games")).toBeVisible();
  expect(await page.evaluate(() => window.requests)).toBe(1);
});

test.describe("in a browser that prompts", () => {
  test.use({ userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" });

  test("it is asked only at the player's word", async ({ game, page }) => {
    await page.addInitScript(grantPersistence);
    await game.open();
    await game.move();
    await game.menu("Settings", "Backup and data");
    await expect(game.button("Ask the browser to keep my games")).toBeVisible();
    await game.close();
    await game.open("#size=3");
    await expect(game.notice).toContainText("may delete your games");
    expect(await page.evaluate(() => window.requests)).toBe(0);
    await game.button("Keep them").click();
    await expect.poll(() => page.evaluate(() => window.requests)).toBe(1);
  });
});

test("a tab that missed every event plays on from the newest board", async ({ game, otherTab, page }) => {
  await otherTab.page.addInitScript(() => {
    for (const type of ["storage", "visibilitychange"]) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  });
  await page.clock.install({ time: new Date("2026-12-26T12:00:00") });
  await game.openOwn(LOST_3X3.start);
  await otherTab.open("#size=3");
  // A tab also looks at the saves when its late code arrives, and on every minute.
  await otherTab.loaded();
  await page.clock.pauseAt(new Date("2026-12-26T12:30:30"));
  await game.play(LOST_3X3.moves.slice(0, -1));
  expect(await otherTab.board()).toBe(LOST_3X3.opening);
  await otherTab.play(LOST_3X3.moves.at(-1));
  expect(await otherTab.board()).toBe(LOST_3X3.board);
  expect(await otherTab.records("Tight")).toMatchObject({ best: LOST_3X3.score, played: 1 });
});

test("a page back from the back-forward cache shows the newest game", async ({ game, page }) => {
  // Playwright turns that cache off. A page's own writes fire no event either, so they stand in for it.
  await game.openOwn(LOST_3X3.start);
  await game.play(LOST_3X3.moves.slice(0, 9));
  const [board, newest] = [await game.board(), await game.stored()];
  await game.press("u", "u", "u");
  await page.evaluate((entries) => {
    Object.assign(localStorage, entries);
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  }, newest);
  expect(await game.board()).toBe(board);
});

test("erasing asks first, reaches other tabs, and leaves other sites' data", async ({ game, otherTab }) => {
  await game.plant({ neighbour: "kept" });
  await game.openOwn(LOST_4X4.start);
  await game.play(LOST_4X4.moves.slice(0, 20));
  const best = await game.best();
  await otherTab.open();
  await game.menu("Settings", "Backup and data", "Erase all data");
  await expect(game.dialog).toContainText("any other copy of the game on this website");
  await game.choose("Cancel");
  expect(await game.best()).toBe(best);

  await game.choose("Erase all data", "Erase everything");
  await expect.poll(() => otherTab.best()).toBe(0);
  await game.reload();
  expect(await game.records("Classic")).toEqual({ best: 0, unaided: 0, played: 0, won: 0 });
  expect((await game.stored()).neighbour).toBe("kept");
});

for (const [trouble, spoil] of Object.entries({
  "does not arrive": (html) => html.slice(0, html.indexOf('<script id="wasm"')),
  "is cut short": (html) => html.slice(0, -5000),
})) {
  test(`when the wasm ${trouble}, a plain message shows and the save is kept`, async ({ game, page }) => {
    await game.open();
    await game.loaded();
    const [board, stored] = [await game.move(), await game.stored()];
    await page.route(game.url, async (route) => {
      await route.fulfill({ contentType: "text/html", body: spoil(await (await route.fetch()).text()) });
    });
    await page.reload();
    await expect(game.broken).toBeVisible();
    expect(await game.stored()).toEqual(stored);
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await game.reload();
    expect(await game.board()).toBe(board);
  });
}

test("when the game stops on an error, a plain message shows and the save is kept", async ({ game, page, faults }) => {
  await game.openOwn(LOST_3X3.start);
  await page.evaluate(() => reportError(new Error("an extension's")));
  await expect(game.broken).toBeHidden();
  await page.locator("#best").evaluate((best) => Object.assign(best, { getAttribute: null }) && null);
  await game.play(LOST_3X3.moves[0]);
  await expect(game.broken).toBeVisible();
  const board = await game.board();
  await game.reload();
  expect([await game.board(), board === LOST_3X3.opening]).toEqual([board, false]);
  expect(faults.splice(0)).toHaveLength(2);
});

test("an element that the markup lacks is named, and the player is told", async ({ game, page }) => {
  await page.route(game.url, async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/html", body: html.replace("id=speed", "id=pace") });
  });
  const logged = page.waitForEvent("console");
  await page.goto(game.url);
  await expect(game.broken).toBeVisible();
  expect((await logged).text()).toContain("the page has no #speed");
});

test("without the late code the game plays and saves, and the hint comes at the next try", async ({ game, page }) => {
  await page.route("**/late.wasm*", (route) => route.abort());
  await game.openOwn(LOST_3X3.start);
  await game.play(LOST_3X3.moves.slice(0, 5));
  await game.press("u", "h");
  await expect(game.notice).toContainText(/could not be loaded/);
  const board = await game.move();
  await game.reload();
  expect(await game.board()).toBe(board);
  await page.unrouteAll();
  await game.hint();
});

test("a menu that fails to load says so, and loads at the next try", async ({ game, page }) => {
  await page.route("**/panels.*", (route) => route.abort());
  await game.open();
  await game.button("Menu").click();
  await expect(game.notice).toContainText("could not be loaded");
  await game.move();
  await page.unrouteAll();
  await game.menu("Settings");
});

test("the security policy blocks an inline script, and the tests' watch sees it", async ({ game, page, faults }) => {
  await game.open();
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
  });
  await expect.poll(() => faults).toEqual([expect.stringContaining("script-src")]);
  await expect(page).not.toHaveTitle("ran");
  faults.length = 0;
});
