// These limits catch growth that nobody meant. No code should be bent to meet them.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { LANGUAGES } from "../support/languages.js";
import { timeFirstTile } from "../support/measure.js";
import { DIST } from "../support/server.js";
import { expect, test } from "../support/test.js";

const FILES = readdirSync(DIST, { recursive: true })
  .filter((file) => statSync(join(DIST, file)).isFile())
  .map((file) => file.replaceAll("\\", "/"));

function expectWithin(budget, files) {
  const sizes = files.map((file) => gzipSync(readFileSync(join(DIST, file))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  test.info().annotations.push({ type: "gzipped bytes", description: String(total) });
  expect(total, files.map((file, index) => `${sizes[index]} ${file}`).join("\n")).toBeLessThanOrEqual(budget);
}

test("the first move needs at most 205,000 bytes gzipped", async ({ game, context }) => {
  const needed = ["index.html"];
  await context.route("**/*", (route) => {
    const file = route.request().url().slice(game.url.length) || "index.html";
    return needed.includes(file) ? route.continue() : route.abort();
  });
  await game.open();
  await game.move();
  await expect(game.button("Undo")).toBeEnabled();
  await expect(game.broken).toBeHidden();
  expectWithin(205_000, needed);
});

test("no picture is fetched before the board is there, and the sign comes after", async ({ game, page }) => {
  await page.addInitScript(timeFirstTile);
  await game.open();
  await expect.poll(() => page.locator("#sign img").evaluate((sign) => sign.naturalWidth)).toBeGreaterThan(0);
  const early = await page.evaluate(async () => {
    const playable = await window.playable;
    return performance
      .getEntriesByType("resource")
      .flatMap(({ name, startTime }) => (startTime < playable ? name : []));
  });
  expect(early.filter((name) => name.includes("/build-"))).toEqual([]);
});

const isIn = (code) => (file) => file.endsWith(`/${code}.json`) || file.startsWith(`${code}.`);

test("another language is less than the 30,000 bytes that the slow connection carries in a round trip", () => {
  for (const code of LANGUAGES.slice(1)) expectWithin(30_000, FILES.filter(isIn(code)));
});

test("the page with its art, late files and worker is at most 600,000 bytes gzipped", () => {
  // The PNGs are for installing and for link previews; playing loads none of them.
  const played = FILES.filter((file) => !file.endsWith(".png"));
  expectWithin(
    600_000,
    played.filter((file) => !LANGUAGES.some((code) => isIn(code)(file))),
  );
});
