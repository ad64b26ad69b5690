// Tests with a service worker, a host of their own and a second build to deploy.

import { createHash } from "node:crypto";
import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expectLateFilesToLoad } from "./screens.js";
import { DIST } from "./server.js";
import { test as base, expect } from "./test.js";

export const NEXT = "build-0123456789ab";

export const test = base.extend({
  serviceWorkers: "allow",
  host: ({ ownHost }, use) => use(ownHost),

  /** The folder of a second build, which differs from the first in name alone. */
  nextBuild: async ({ host: _ }, use) => {
    const folder = await mkdtemp(join(tmpdir(), "mulberry-"));
    await cp(DIST, folder, { recursive: true });
    const build = (await readdir(folder)).find((name) => name.startsWith("build-"));
    await rename(join(folder, build), join(folder, NEXT));
    for (const path of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
      await writeFile(path, renamed(await readFile(path, "utf8"), build));
    }
    await use(folder);
    await rm(folder, { recursive: true });
  },
});

/** The page's inline blocks name the build, so their hashes in its security policy change too. */
function renamed(text, build) {
  const hash = (block) => createHash("sha256").update(block).digest("base64");
  let result = text.replaceAll(build, NEXT);
  for (const [, , block] of text.matchAll(/<(script|style)[^>]*>(.*?)<\/\1>/gs)) {
    result = result.replace(hash(block), hash(block.replaceAll(build, NEXT)));
  }
  return result;
}

export async function editPage(folder, edit) {
  const path = join(folder, "index.html");
  await writeFile(path, edit(await readFile(path, "utf8")));
}

export async function install(game) {
  await game.open();
  const isControlled = () => game.page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(isControlled, { timeout: 60_000 }).toBe("activated");
}

/** The builds that the page has taken files from. */
export function buildsInUse(game) {
  return game.page.evaluate(() => {
    const names = performance.getEntriesByType("resource").map(({ name }) => name.match(/build-\w+/)?.[0]);
    return [...new Set(names.filter(Boolean))];
  });
}

export async function expectReadyForOffline(game, host) {
  await game.menu("Settings", "Backup and data");
  await expect(game.dialog.getByText("Offline play is ready.")).toBeVisible({ timeout: 60_000 });
  await host.stop();
  await game.reload();
  await expectLateFilesToLoad(game);
}

/** Has the page look for an update until `shown` is visible. */
export async function checkForUpdateUntil(game, shown) {
  await expect(async () => {
    await game.page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(shown).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 90_000 });
}

/** Has the browser try to install the host's build, and gives the state that this ends in. */
export function tryUpdate(game) {
  return game.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
}
