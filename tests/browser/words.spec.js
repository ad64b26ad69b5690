// The game in the pseudo-language, which has no Latin letter and takes its numbers and plurals from Russian.

import { fixture, fixturePath, LOST_3X3, LOST_4X4, NEARLY_LOST, NEARLY_WON } from "../support/games.js";
import { DIST, Host } from "../support/server.js";
import { test as base, expect } from "../support/test.js";

const test = base.extend({
  host: async ({ sharedHost: _ }, use) => {
    const host = await new Host(`${DIST}-pseudo`).start();
    await use(host);
    await host.stop();
  },
});

/** Runs in the page: each text with a Latin word in it, whether it is shown, hidden, spoken or drawn by a style. */
function english() {
  const texts = [document.title];
  const templates = [...document.querySelectorAll("template")].map(({ content }) => content);
  for (const element of [document, ...templates].flatMap((part) => [...part.querySelectorAll("*")])) {
    if (element.matches("script, style")) continue;
    for (const node of element.childNodes) {
      // With scripts on, the browser keeps the tags inside `noscript` as text.
      if (node instanceof Text) texts.push(element.matches("noscript") ? node.data.replace(/<.*?>/g, "") : node.data);
    }
    for (const name of ["aria-label", "alt", "placeholder", "title", "data-heading"])
      texts.push(element.getAttribute(name));
    if (element.matches('meta[name=description], [property="og:title"], [property="og:description"]')) {
      texts.push(element.content);
    }
    for (const part of ["::before", "::after"])
      texts.push(getComputedStyle(element, part).content.match(/"(.*)"/)?.[1]);
  }
  // A link is the same in every language, and a lone letter names a key.
  return texts.filter((text) => /[a-z]{2}/i.test(text?.replace(/http\S+/, "") ?? ""));
}

const press = (game, selector) => game.page.locator(`${selector} >> visible=true`).last().click();
const expectNoEnglish = async (game, name) => expect.soft(await game.page.evaluate(english), name).toEqual([]);

test("no screen has English outside the catalogue", async ({ game, page }) => {
  await game.open();
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await expectNoEnglish(game, "first visit");
  for (const link of ["#daily", `${NEARLY_WON}&beat=9`, NEARLY_LOST, LOST_3X3.replay, "#size=9"]) {
    await game.open(link);
    await game.play("l");
    await expectNoEnglish(game, link);
  }
  await game.open(LOST_3X3.start);
  await game.hint();
  await expectNoEnglish(game, "hint");
  const { name, short_name, description, shortcuts, screenshots } = await (
    await page.request.get(`${game.url}manifest.webmanifest`)
  ).json();
  const labels = [...shortcuts, ...screenshots].map(({ name, label }) => name ?? label);
  expect([name, short_name, description, labels].join()).not.toMatch(/[a-z]/i);
});

test("no page of the dialog has English outside the catalogue", async ({ game, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard && delete Navigator.prototype.share);
  await game.plant(JSON.parse(fixture("saves-1.json")));
  await game.openOwn(LOST_4X4.start);
  await game.play(LOST_4X4.moves);
  await press(game, "#menu");
  for (const [buttons, shown] of [
    ["records", ".record"],
    ["records display-case", ".bakes li"],
    ["records display-case [data-show='3']", ".history li"],
    ["records calendar", ".month button"],
    ["replays", ".entry"],
    ["lessons guide", ".lesson [role=img]"],
    ["lessons strategy", ".players .entry"],
    ["more picture", ".save:enabled"],
    ["[data-do=review]", ".try"],
    ["lessons", ".lessons .entry"],
    ["records progress", ".endings tr"],
    ["lessons [data-do=open-editor]", ".palette .art"],
    ["more [data-share=result]", "textarea"],
    ["settings", ".setting"],
    ["settings backup", ".file"],
  ]) {
    await game.press("Escape", "m");
    for (const button of buttons.split(" ")) {
      await press(game, `dialog ${button.startsWith("[") ? button : `[data-open=${button}]`}`);
    }
    await expect(game.dialog.locator(shown).first()).toBeVisible({ timeout: 60_000 });
    await expectNoEnglish(game, shown);
  }
  await game.dialog.locator(".file input").setInputFiles(fixturePath("backup-1.json"));
  await expect(game.dialog.locator(".contents")).toBeVisible();
  await expectNoEnglish(game, "import");
  await press(game, "[data-do=erase]");
  await expectNoEnglish(game, "question");
});

test("the check finds English in a text, a label and a style", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    document.querySelector("#card").append("Stray");
    document.querySelector("#menu").ariaLabel = "Label";
    document.styleSheets[0].insertRule('#score::after { content: "Styled" }');
  });
  expect((await page.evaluate(english)).toSorted()).toEqual(["Label", "Stray", "Styled"]);
});

test("numbers, dates and plural forms follow the catalogue's language", async ({ game, page }) => {
  await game.open("#daily=2020-02-29");
  await expect(game.title).toContainText("29 февр. 2020");
  // Russian has one form for 1 and 21, one for 4 and 16,384, and one for 8.
  for (const [half, text] of [
    [2, /^4 \S+²/],
    [4, /^8 \S+³/],
    [8192, /^16\s384 \S+²/],
  ]) {
    await game.open(`#board=${half},${half},32/64,128,32768/65536,16,64`);
    await game.play("l");
    await press(game, "#menu");
    await press(game, "[data-open=more]");
    await press(game, "[data-open=picture]");
    expect((await page.locator(".photo").getAttribute("alt")).split(": ")[1]).toMatch(text);
    await game.press("Escape");
  }
});
