// A host that stalls or fails, a worker that dies, and a browser that lacks something.

import { LOST_3X3, NEARLY_WON, TIGHT_SPOT } from "../support/games.js";
import { differingPixels } from "../support/measure.js";
import { checkForUpdateUntil } from "../support/offline.js";
import { expectLateFilesToLoad } from "../support/screens.js";
import { test as base, expect } from "../support/test.js";

const test = base.extend({ host: ({ ownHost }, use) => use(ownHost) });

for (const file of ["panels.html", "panels.css", "late.wasm"]) {
  test(`while ${file} stalls the game plays on, with a sign, and the menu then comes`, async ({ game, host, page }) => {
    host.faults[file] = ["stall"];
    await game.open(LOST_3X3.start);
    for (const play of [() => game.swipe("r"), () => game.move()]) {
      const before = await game.board();
      await game.button("Menu").click();
      await expect(page.getByText("Loading…")).toBeVisible();
      await play();
      await expect.poll(() => game.board()).not.toBe(before);
      await expect(page.getByText("Loading…")).toBeHidden();
    }
    await game.menu("Settings");
  });
}

for (const [fault, how] of Object.entries({ fail: "fails", page: "is answered with the root page" })) {
  test(`every late file that ${how} once is fetched again`, async ({ game, host, page }) => {
    const files = "late.wasm panels.html panels.css guide.html worker.js search_bg.wasm picture.js art.js".split(" ");
    for (const file of [...files, "search.js"]) host.faults[file] = [fault];
    await game.open(NEARLY_WON);
    await game.play("l");
    await expect(page.locator("#card-art")).toBeVisible();
    await expectLateFilesToLoad(game);
    expect(Object.values(host.faults).flat()).toEqual([]);
  });

  test(`a picture that ${how} once is drawn all the same`, async ({ game, host, friend }) => {
    const look = ({ page }) => page.screenshot().then((png) => png.toString("base64"));
    await friend.page.setViewportSize(game.page.viewportSize());
    for (const file of ["1.svg", "wordmark.svg", "awning.svg", "cabinet.svg"]) host.faults[file] = [fault];
    await game.open("#board=2,0,0/0,0,0/0,0,0");
    await expect.poll(() => Object.values(host.faults).flat()).toEqual([]);
    await friend.open("#board=2,0,0/0,0,0/0,0,0");
    await friend.loaded();
    // The first move is shown differently on their two devices.
    for (const player of [game, friend]) await player.play("r");
    await expect
      .poll(async () => friend.page.evaluate(differingPixels, [await look(game), await look(friend)]))
      .toBe(0);
  });
}

test("a link to a lesson stays in the address until the late code opens it", async ({ game, host, page }) => {
  host.faults["late.wasm"] = "fail";
  await game.open("#lesson=corner");
  await expect(game.notice).toContainText("could not be loaded");
  await game.move();
  await game.button("Menu").click();
  await expect(page.locator("#loading")).toHaveAttribute("hidden");
  expect(page.url()).toBe(`${game.url}#lesson=corner`);
  delete host.faults["late.wasm"];
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator("#board[data-lesson]")).toBeVisible();
  await expect(game.notice).toBeHidden();
  await expect(game.dialog).toBeHidden();
  expect(page.url()).toBe(`${game.url}#lesson=corner`);
});

test("a replay steps while the late code stalls", async ({ game, host }) => {
  host.faults["late.wasm"] = "stall";
  await game.open(LOST_3X3.replay);
  await game.play("rrrl");
  await expect(game.page.getByRole("slider")).toHaveValue("2");
  await game.press("End");
  expect(await game.board()).toBe(LOST_3X3.board);
});

test("the coach speaks about a move that was made before the late code came", async ({ game, host, page }) => {
  await game.plant({ "mulberry.settings": JSON.stringify({ version: 2, data: ["coach=on"] }) });
  host.faults["late.wasm"] = "fail";
  await game.open(TIGHT_SPOT);
  await game.play("u");
  delete host.faults["late.wasm"];
  await checkForUpdateUntil(game, game.button("Take it back"));
  await expect(page.locator("#loading")).toBeHidden();
});

test("a file that stays missing is asked for less and less often", async ({ game, host, page }) => {
  host.faults["late.wasm"] = "missing";
  await page.clock.install();
  await game.open();
  // A file that was still on its way when the clock jumps would count as stalled.
  await page.evaluate(() => Promise.all([lateMarkup(), lateStyles()]).then(() => null));
  await page.clock.pauseAt(Date.now() + 5000);
  // Each step gives a request time to be answered, so an hour passes in 720 steps.
  for (let step = 0; step < 720; step++) await page.clock.runFor(5000);
  const count = (name) => host.requests.filter((it) => it === name).length;
  // It is tried three times after 0, 0.5, 1.5, 3.5, 7.5, 15.5 and 31.5 minutes.
  expect(count("late.wasm")).toBeGreaterThan(9);
  expect(count("late.wasm")).toBeLessThanOrEqual(21);
  expect([count("panels.html"), count("panels.css")]).toEqual([1, 1]);
});

for (const file of ["search_bg.wasm", "worker.js"]) {
  test(`while ${file} stalls, a review says that it is waiting, and then comes`, async ({ game, host }) => {
    host.faults[file] = "stall";
    await game.open(LOST_3X3.replay);
    await game.button("Review").click();
    await expect(game.dialog.getByText(/still downloading/)).toBeVisible();
    delete host.faults[file];
    await expect(game.dialog.getByText(/Good moves/).first()).toBeVisible({ timeout: 120_000 });
  });
}

test.describe("in French", () => {
  test.use({ locale: "fr" });

  test("a language that cannot be fetched leaves French, with the reason", async ({ game, host, page }) => {
    await game.open();
    await game.tap("#menu", "[data-open=settings]", ".languages summary");
    await host.stop();
    await game.tap("[data-speak=de]");
    await expect(game.remark).toContainText("La langue ne change pas");
    await host.start();
    await game.reload();
    await expect(page.locator(":root")).toHaveAttribute("lang", /^fr/);
  });
});

test("a worker that falls silent is replaced, for a hint and for a review", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (globalThis.messagesLeft-- === 0) this.terminate();
      postMessage.call(this, message);
    };
  });
  await game.open(LOST_3X3.start);
  await game.play(await game.hint());
  await page.evaluate(() => Object.assign(globalThis, { messagesLeft: 0 }) && null);
  await game.press("h");
  await expect(game.button("Hint")).toHaveAttribute("aria-busy", "true");
  await expect(game.hinted).toBeVisible();

  await game.open(LOST_3X3.replay);
  await page.evaluate(() => Object.assign(globalThis, { messagesLeft: 0 }) && null);
  await game.button("Review").click();
  await expect(game.dialog.getByText(/Good moves/).first()).toBeVisible({ timeout: 60_000 });
});

test("a browser without WebAssembly is told the cause", async ({ game, page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(game.url);
  await expect(page.getByRole("alert")).toContainText(/WebAssembly turned off.*Lockdown Mode/);
});

test("the page has its preview in a head, and asks not to be darkened", async ({ game, page }) => {
  const html = await (await page.request.get(game.url)).text();
  expect(html).toMatch(/<head>.*og:image.*darkreader-lock.*<\/head>/s);
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open();
  await game.set("Theme", "Light");
  await game.page.mouse.move(0, 0);
  const plain = await page.locator("#tags").screenshot();
  await game.devtools("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await page.locator("#tags").screenshot()).equals(plain)).toBe(true);
});
