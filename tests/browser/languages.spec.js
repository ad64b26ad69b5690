// Which language the game speaks, how it arrives, and what follows the player's region.

import { catalogue } from "../support/languages.js";
import { expect, test } from "../support/test.js";

const prefer = (page, languages) =>
  page.addInitScript(
    (value) => Object.defineProperty(navigator, "languages", { value, configurable: true }),
    languages,
  );

async function expectLanguage(game, code) {
  const { tag, messages } = catalogue(code);
  await expect(game.page.locator("html")).toHaveAttribute("lang", tag);
  await expect(game.title).toHaveText(messages["board-four"][0]);
  await expect(game.page.locator("#undo")).toHaveText(messages["shop-undo"][0]);
  await expect(game.page.locator("#undo")).toBeVisible();
}

async function choose(game, name) {
  await game.tap("#menu", "[data-open=settings]", "summary");
  await Promise.all([game.page.waitForEvent("load"), game.choose(name)]);
}

test("the first of the browser's languages that the game has is chosen, whatever its region", async ({
  game,
  page,
}) => {
  for (const [languages, code] of [
    [["es-MX", "en"], "es"],
    [["pt-PT"], "pt"],
    [["nl", "FR-ca", "de"], "fr"],
    [["zh-Hant-TW"], "zh"],
    [["en-US@posix", "ja"], "en"],
    [["fi", "est"], "en"],
    [[], "en"],
  ]) {
    await prefer(page, languages);
    await page.goto(game.url);
    await expectLanguage(game, code);
    await game.tap("#today", "dialog .daily");
    await expect(game.title).toHaveText(/20\d\d/);
    await game.open("#size=4");
  }
});

test("Settings overrides the browser, keeps the game, and can hand the choice back", async ({ game, page }) => {
  await prefer(page, ["de"]);
  await game.open();
  const board = await game.move();
  await choose(game, "日本語");
  await expectLanguage(game, "ja");
  await game.reload();
  await expectLanguage(game, "ja");
  await choose(game, "English");
  await expectLanguage(game, "en");
  await game.tap("#menu", "[data-open=settings]", "summary");
  await expect(game.dialog.locator("[data-speak][aria-current]")).toHaveText("English");
  const names = ["English", "Español", "Português", "Français", "Deutsch", "Русский", "日本語", "简体中文"];
  await expect(game.dialog.locator("[data-speak][lang]")).toContainText(names);
  await game.close();
  await choose(game, "Same as the browser");
  await expectLanguage(game, "de");
  await game.expectBoard(board);
});

test("only the chosen language loads, in one request, and the manifest follows it", async ({ game, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url().split("/").at(-1)));
  await prefer(page, ["ru"]);
  await game.open();
  await game.hint();
  await game.tap("#menu", "[data-open=lessons]", "[data-open=guide]");
  await expect(game.dialog.locator(".lesson").first()).toBeVisible();
  expect(asked.filter((name) => /\.(json|html)$/.test(name))).toEqual(["ru.json"]);
  const manifest = await page.request.get(await page.locator("#manifest").evaluate((link) => link.href));
  expect(await manifest.json()).toMatchObject({ lang: "ru", description: catalogue("ru").messages["shop-tagline"][0] });
});

test("no English shows while a language is on its way", async ({ game, page }) => {
  let deliver;
  const delivery = new Promise((resolve) => {
    deliver = resolve;
  });
  await page.route("**/fr.json", (route) => delivery.then(() => route.continue()));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await prefer(page, ["fr"]);
  await game.page.goto(game.url);
  expect(await page.locator("body").innerText()).toMatch(/^\s*$/);
  deliver();
  await expectLanguage(game, "fr");
});

for (const fault of ["fail", "stall"]) {
  test(`English serves, and Settings says why, when a language's file should ${fault}`, async ({
    game,
    host,
    page,
  }) => {
    host.faults["es.json"] = [fault];
    await prefer(page, ["es"]);
    await game.open();
    await expectLanguage(game, "en");
    await game.play(await game.hint());
    await game.menu("Settings");
    await expect(game.dialog.getByText(/^Your language could not be loaded/)).toBeVisible();
    await game.close();
    await choose(game, "Español");
    await expectLanguage(game, "es");
  });
}

test("numbers and dates follow the region, and plurals the language", async ({ game, page }) => {
  for (const [tag, date, half, points] of [
    ["en-US", "Feb 29, 2020", 8192, /^16,384 points/],
    ["en-GB", "29 Feb 2020", 8192, /^16,384 points/],
    ["de-DE", "29. Feb. 2020", 8192, /^16\.384 Punkte/],
    ["de-CH", "29. Feb. 2020", 8192, /^16['’]384 Punkte/],
    ["ja", "2020年2月29日", 8192, /^16,384点/],
    ["ru", "29 февр. 2020", 8192, /^16\s384 очка/],
    ["ru", "29 февр. 2020", 4, /^8 очков/],
  ]) {
    await prefer(page, [tag]);
    await page.goto(`${game.url}?${tag}${half}#daily=2020-02-29`);
    await expect(game.title).toContainText(date);
    await page.evaluate((link) => location.assign(link), `#board=${half},${half},32/64,128,32768/65536,16,64`);
    await expect(game.tiles).toHaveCount(9);
    await game.press("ArrowLeft");
    await game.tap("#menu", "[data-open=sharing]", "summary", "[data-open=picture]");
    expect((await page.locator(".photo").getAttribute("alt")).split(/: |：/)[1], tag).toMatch(points);
  }
});

test("the calendar's week begins on the day that the browser knows for the region", async ({ game, page }) => {
  await page.clock.setFixedTime(new Date("2026-12-15T12:00Z"));
  for (const tag of ["en-GB", "en-US", "en", "es-ES", "es-MX", "pt", "fr-CA", "fr-DJ", "de", "ru", "ja", "zh-CN"]) {
    await prefer(page, [tag]);
    await page.goto(game.url);
    await game.tap("#menu", "[data-open=games]", "[data-open=calendar]");
    // The first of June 2026 is a Monday, and the first of December a Tuesday.
    const [first, tuesday] = await page.evaluate((tag) => {
      const name = (day) => new Date(2026, 5, day).toLocaleDateString(tag, { weekday: "short" });
      return [name(new Intl.Locale(tag).getWeekInfo().firstDay), name(2)];
    }, tag);
    const days = game.dialog.locator(".weekdays small");
    await expect(days.first(), tag).toHaveText(first);
    const [heading, day] = [days.getByText(tuesday), game.dialog.locator(".month button").first()];
    expect((await day.boundingBox()).x, tag).toBeCloseTo((await heading.boundingBox()).x, 0);
  }
});
