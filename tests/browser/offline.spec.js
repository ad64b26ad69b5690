import { cp, rm } from "node:fs/promises";
import { join } from "node:path";
import { pictures } from "../support/measure.js";
import {
  buildsInUse,
  checkForUpdateUntil,
  editPage,
  expectReadyForOffline,
  install,
  NEXT,
  test,
  tryUpdate,
} from "../support/offline.js";
import { expectLateFilesToLoad } from "../support/screens.js";
import { DIST } from "../support/server.js";
import { expect } from "../support/test.js";

test("after one visit, everything works with the server stopped", async ({ game, host, page }) => {
  await install(game);
  await host.stop();
  await page.goto(`${game.url}index.html?utm_source=chat`);
  await game.ready();
  for (const fragment of ["#size=3", "#size=4", "#size=5", "#daily"]) {
    await game.open(fragment);
    await game.play(await game.hint());
    await expect(game.button("Undo")).toBeEnabled();
  }
  await game.open("#board=2048,131072,0/0,0,0/0,0,0");
  expect(await game.tiles.evaluateAll(pictures)).not.toContain(null);
  await expectLateFilesToLoad(game);
});

test("a file that fails once is fetched again, and the player can see when all is stored", async ({ game, host }) => {
  host.faults["guide.html"] = Array(3).fill("fail");
  await game.open();
  await game.menu("Settings", "Backup and data");
  await expect.poll(() => host.faults["guide.html"]).toEqual([]);
  await expect(game.dialog.getByText(/^Offline play is not ready/)).toBeVisible();
  await game.close();
  await expect(async () => {
    await game.page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(game.page.locator(":root[data-offline]")).toBeAttached({ timeout: 2000 });
  }).toPass();
  await expectReadyForOffline(game, host);
});

test("a cache that another project deleted is filled again at the next visit", async ({ game, host, page }) => {
  await install(game);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await game.reload();
  await expectReadyForOffline(game, host);
});

for (const [index, address] of Object.entries({
  "without slash": (url) => url.slice(0, -1),
  none: (url) => `${url}index.html`,
})) {
  test(`everything works on a host whose folder index is: ${index}`, async ({ game, host, page }) => {
    const missing = [];
    page.on("response", (response) => response.ok() || missing.push(response.url()));
    host.index = index;
    await page.goto(address(game.url));
    await game.ready();
    expect(await game.tiles.evaluateAll(pictures)).not.toContain(null);
    await expectReadyForOffline(game, host);
    expect(missing).toEqual([]);

    // An installed icon may open before anything is stored for it, as on an iPhone.
    await host.start();
    const { start_url, shortcuts } = await (await page.request.get(`${game.url}manifest.webmanifest`)).json();
    for (const url of [start_url, ...shortcuts.map(({ url }) => url)]) {
      expect((await page.request.get(game.url + url)).status(), url).toBe(200);
    }
  });
}

test("Stale offline copy: a new build is taken whole, with the save intact", async ({ game, host, nextBuild }) => {
  await install(game);
  const [board, [first]] = [await game.move(), await buildsInUse(game)];
  await host.stop();
  await game.reload();
  expect(await game.board()).toBe(board);

  host.folder = nextBuild;
  await host.start();
  await checkForUpdateUntil(game, game.button("Reload", game.notice));
  expect(await buildsInUse(game)).toEqual([first]);

  await host.stop();
  await Promise.all([game.page.waitForEvent("load"), game.button("Reload").click()]);
  await game.expectBoard(board);
  await expectLateFilesToLoad(game);
  expect(await buildsInUse(game)).toEqual([NEXT]);
});

test.describe("in Japanese", () => {
  test.use({ locale: "ja" });

  test("that language alone is stored, and a new build takes it on", async ({ game, host, nextBuild, page }) => {
    const expectJapaneseOffline = async () => {
      await host.stop();
      await game.reload();
      await game.tap("#menu", "[data-open=lessons]", "[data-open=guide]");
      await expect(game.dialog.locator(".lesson").first()).toContainText(/\p{sc=Hiragana}/u);
      await game.press("Escape");
    };
    await game.open();
    await expect(page.locator(":root[data-offline]")).toBeAttached({ timeout: 60_000 });
    const stored = await page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.map(({ url }) => url.split("/").at(-1));
    });
    expect(stored.filter((name) => /^\w\w\.(json|manifest)/.test(name))).toEqual(["ja.json"]);
    await expectJapaneseOffline();
    // Chromium puts an update off while the page is still talking to the old worker.
    await expect(page.locator(":root[data-offline]")).toBeAttached();

    host.folder = nextBuild;
    await host.start();
    await checkForUpdateUntil(game, page.locator("#offer"));
    await expectJapaneseOffline();
    expect(await buildsInUse(game)).toEqual([NEXT]);
  });
});

test("an open page goes on with its own build after a new one takes over", async ({ game, host, nextBuild }) => {
  await install(game);
  const builds = await buildsInUse(game);
  host.folder = nextBuild;
  await game.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(game.button("Reload", game.notice)).toBeVisible({ timeout: 60_000 });
  await game.move();
  await expectLateFilesToLoad(game);
  expect(await buildsInUse(game)).toEqual(builds);
});

for (const [flaw, spoil] of Object.entries({
  "lacks a file": (folder) => rm(join(folder, NEXT, "worker.js")),
  "still has the old page": (folder) => cp(join(DIST, "index.html"), join(folder, "index.html")),
  "has a page whose script was changed": (folder) => editPage(folder, (html) => html.replace("<script>", "<script> ")),
})) {
  test(`a half-deployed build that ${flaw} is not taken`, async ({ game, host, nextBuild }) => {
    await install(game);
    const [board, builds] = [await game.move(), await buildsInUse(game)];
    await spoil(nextBuild);
    host.folder = nextBuild;
    expect(await tryUpdate(game)).toBe("redundant");
    await game.reload();
    expect([await game.board(), await buildsInUse(game)]).toEqual([board, builds]);
  });
}

test("the manifest is valid, and every icon and the link preview are what they claim", async ({ game, page }) => {
  await game.open();
  const { url, errors, data } = await game.devtools("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, start_url, icons } = JSON.parse(data);
  expect([display, new URL(start_url, url).href]).toEqual(["standalone", `${game.url}index.html`]);
  expect(icons.map(({ sizes, purpose = "any" }) => `${sizes} ${purpose}`)).toEqual(
    expect.arrayContaining(["192x192 any", "512x512 any", "512x512 maskable"]),
  );

  const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  // A published site names its preview by its whole address.
  const preview = (await page.locator('meta[property="og:image"]').getAttribute("content")).split("/").at(-1);
  for (const { src, sizes } of [...icons, { src: apple, sizes: "180x180" }, { src: preview, sizes: "1200x630" }]) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
});
