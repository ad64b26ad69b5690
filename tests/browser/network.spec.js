// A host that stalls or fails, a worker that dies, and a browser that lacks something.

import { LOST_3X3, NEARLY_WON } from "../support/games.js";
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

test("every late file that fails once is fetched again", async ({ game, host, page }) => {
  const files = "late.wasm panels.html panels.css guide.html worker.js search_bg.wasm picture.js art.js".split(" ");
  for (const file of files) host.faults[file] = ["fail"];
  await game.open(NEARLY_WON);
  await game.play("l");
  await expect(page.locator("#card-art")).toBeVisible();
  await expectLateFilesToLoad(game);
  expect(Object.values(host.faults).flat()).toEqual([]);
});

test("pictures that fail once are drawn all the same", async ({ game, host, friend }) => {
  const look = ({ page }) => page.screenshot().then((png) => png.toString("base64"));
  await friend.page.setViewportSize(game.page.viewportSize());
  for (const file of ["1.svg", "wordmark.svg", "awning.svg", "jars.svg"]) host.faults[file] = ["fail"];
  await game.open("#board=2,0,0/0,0,0/0,0,0");
  await expect.poll(() => Object.values(host.faults).flat()).toEqual([]);
  await friend.open("#board=2,0,0/0,0,0/0,0,0");
  await friend.loaded();
  // The first move is shown differently on their two devices.
  for (const player of [game, friend]) await player.play("r");
  await expect.poll(async () => (await look(game)) === (await look(friend))).toBe(true);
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
