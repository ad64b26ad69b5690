// Hosts that answer wrongly, change the page, move, or are slow to reach.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Bakery } from "../support/bakery.js";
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
import { Host } from "../support/server.js";
import { expect } from "../support/test.js";

const offlineReady = (game) => game.page.locator(":root[data-offline]");

for (const file of ["late.wasm", "guide.html", "panels.css", "1.svg"]) {
  test(`a root page in place of ${file} is never stored, and the update comes after the repair`, async ({
    game,
    host,
    nextBuild,
  }) => {
    await install(game);
    await expect(offlineReady(game)).toBeAttached();
    host.folder = nextBuild;
    host.faults[file] = "page";
    expect(await tryUpdate(game)).toBe("redundant");

    host.faults = {};
    host.requests = [];
    await checkForUpdateUntil(game, game.button("Reload", game.notice));
    expect(new Set(host.requests)).toEqual(new Set(["service-worker.js", file, "index.html"]));
    await host.stop();
    await game.reload();
    await expectLateFilesToLoad(game);
    expect(await buildsInUse(game)).toEqual([NEXT]);
  });
}

test("offline play does without a manifest that the host will not serve", async ({ game, host }) => {
  host.faults["manifest.webmanifest"] = "missing";
  await game.open();
  await expectReadyForOffline(game, host);
  expect(host.requests.filter((name) => name === "guide.html")).toHaveLength(1);
});

test("on a line of 64 kbit/s no download is begun twice, and offline play comes", async ({ game, host }) => {
  test.slow();
  host.speed = 8000;
  await game.page.goto(game.url, { waitUntil: "commit" });
  await game.ready();
  await game.button("Menu").click();
  await expect(game.dialog).toBeVisible({ timeout: 90_000 });
  await expect(offlineReady(game)).toBeAttached({ timeout: 300_000 });
  // The page and the service worker each fetch these once.
  for (const file of ["late.wasm", "search_bg.wasm"]) {
    expect(
      host.requests.filter((name) => name === file),
      file,
    ).toHaveLength(2);
  }
});

test("after a move of the site, the player is told and takes the games along", async ({
  game,
  host,
  page,
  context,
  faults,
}) => {
  await install(game);
  const board = await game.move();
  const newHost = await new Host().start();
  host.movedTo = newHost.url;
  await game.reload();
  await expect(game.notice).toContainText("The game has a new address");
  await game.button("Back up", game.notice).click();
  const [file] = await Promise.all([page.waitForEvent("download"), game.choose("Export backup")]);
  const link = game.dialog.getByRole("link", { name: "Open the new address" });
  const [tab] = await Promise.all([context.waitForEvent("page"), link.click()]);

  const moved = new Bakery(tab, newHost.url);
  await moved.ready();
  expect(tab.url()).toContain(newHost.url);
  await moved.menu("Settings", "Backup and data");
  await expect(moved.dialog.getByRole("link")).toBeHidden();
  await tab.locator("input[type=file]").setInputFiles(await file.path());
  await moved.choose("Import");
  await moved.expectBoard(board);
  await tab.close();
  await newHost.stop();
  // Requests to the new address are the only ones that may leave the old.
  faults.splice(0, faults.length, ...faults.filter((fault) => !fault.includes(new URL(newHost.url).origin)));
});

test("at an address without its last slash, a reload never brings an older build", async ({
  game,
  host,
  nextBuild,
  page,
}) => {
  host.index = "without slash";
  const visit = async () => {
    await page.goto("about:blank");
    await page.goto(game.url.slice(0, -1));
    await game.loaded();
  };
  await visit();
  await expect(offlineReady(game)).toBeAttached({ timeout: 60_000 });
  host.folder = nextBuild;
  // The new build cannot be stored yet, so the old worker would go on answering.
  host.faults["guide.html"] = "missing";
  for (const step of [visit, visit, () => game.reload().then(() => game.loaded())]) {
    await step();
    expect(await buildsInUse(game)).toEqual([NEXT]);
  }
  host.faults = {};
  await game.reload();
  await expectReadyForOffline(game, host);
});

test("the network serves when the caches fail", async ({ game, context }) => {
  await install(game);
  await context.serviceWorkers()[0].evaluate(() => {
    for (const name of ["match", "open", "keys"]) caches[name] = () => Promise.reject(new Error("broken"));
  });
  await game.reload();
  await expectLateFilesToLoad(game);
});

for (const [which, name] of Object.entries({
  preferences: "navigator.languages",
  loader: "latefiles",
  game: "lateLoader",
})) {
  test(`a host that changes white space in the ${which} script gets a message`, async ({ page, host, nextBuild }) => {
    await editPage(nextBuild, (html) => {
      const end = html.indexOf("</script>", html.indexOf(name));
      return `${html.slice(0, end)} ${html.slice(end)}`;
    });
    host.folder = nextBuild;
    await page.goto(host.url);
    await expect(page.getByRole("alert")).toContainText("host has changed this page");
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says why it cannot start", async ({ page, host }) => {
    await page.goto(host.url);
    await expect(page.getByRole("alert")).toContainText("JavaScript is turned off");
  });
});

test("a host may add a tag of its own, and offline play still comes", async ({ game, host, nextBuild }) => {
  await editPage(nextBuild, (html) => html.replace("</body>", '<script type="application/json">{}</script>$&'));
  host.folder = nextBuild;
  await game.open();
  await expect(game.page.locator("#blocked")).toBeHidden();
  await expectReadyForOffline(game, host);
});

test("in another site's frame, links use the address that the build was given", async ({
  game,
  host,
  nextBuild,
  page,
}) => {
  await editPage(nextBuild, (html) => html.replace(" data-files=", ' data-site="https://example.org/bakery/"$&'));
  await writeFile(
    join(nextBuild, "portal.html"),
    '<iframe src="index.html?v=3#daily" width="380" height="800"></iframe>',
  );
  host.folder = nextBuild;
  // With no clipboard, the page shows the text to be shared.
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto(`${game.url}portal.html`);
  const frame = page.frameLocator("iframe");
  for (const button of ["#menu", "dialog [data-open=sharing]", "summary", "[data-copy=challenge]"])
    await frame.locator(button).click();
  await expect(frame.locator("dialog textarea")).toHaveValue(/^https:\/\/example\.org\/bakery\/#daily=/);
});
