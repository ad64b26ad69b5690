import { fixture, LOST_3X3, LOST_4X4 } from "../support/games.js";
import { expect, test } from "../support/test.js";

const CLASSIC = "mulberry.games.4";

test("saving resumes when full storage has room again", async ({ game, page }) => {
  await game.openOwn(LOST_4X4.start);
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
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
  // A first move writes the library and then the rack.
  const board = await game.move();
  await expect.poll(log).toContain(`heard ${CLASSIC}`);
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
  const damaged = (await game.stored())[CLASSIC].slice(0, -9);
  await game.plant({ [CLASSIC]: damaged });

  await game.open();
  await expect(game.notice).toContainText(/damaged/);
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
  await game.plant({ [CLASSIC]: newer });
  await game.open();
  await expect(game.notice).toContainText(/newer/);
  await game.hint();
  await game.move();
  await game.menu("New game", "New game");
  await game.button("Not saved").tap();
  await expect(game.dialog).toContainText(/newer version/);
  expect((await game.stored())[CLASSIC]).toBe(newer);
});

test("saves of format 1 load with no complaint", async ({ game }) => {
  await game.plant(JSON.parse(fixture("saves-1.json")));
  await game.open("#size=4");
  await expect(game.notice).toBeHidden();
  expect(await game.score()).toBeGreaterThan(0);
  expect((await game.records("Classic")).played).toBeGreaterThan(0);
});

test("a tab that missed every event plays on from the newest board", async ({ game, otherTab }) => {
  await otherTab.page.addInitScript(() => {
    for (const type of ["storage", "visibilitychange"]) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  });
  await game.openOwn(LOST_3X3.start);
  await otherTab.open("#size=3");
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
  await game.menu("Settings", "Backup and data", "Erase all data", "Cancel");
  expect(await game.best()).toBe(best);

  await game.menu("Settings", "Backup and data", "Erase all data", /^Erase/);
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
  await expect(game.notice).toContainText(/menu/i);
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
