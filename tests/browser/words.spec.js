// The words of every language fit a small phone, and no English hides outside the catalogue.

import { checkDialog, checkScreen, textFaults } from "../support/fit.js";
import { catalogue, LANGUAGES } from "../support/languages.js";
import { tourDialogs, tourScreens } from "../support/screens.js";
import { expect, test } from "../support/test.js";

test.use({ viewport: { width: 320, height: 568 } });

/** Runs in the page: each text with a Latin word in it, whether it is shown, hidden, spoken or drawn by a style. */
function english() {
  const texts = [document.title];
  const templates = [...document.querySelectorAll("template")].map(({ content }) => content);
  for (const element of [document, ...templates].flatMap((part) => [...part.querySelectorAll("*")])) {
    if (element.matches("script, style, kbd, [data-speak][lang]")) continue;
    for (const node of element.childNodes) {
      if (node instanceof Text) texts.push(node.data);
    }
    for (const name of ["aria-label", "alt", "placeholder", "title", "data-heading"])
      texts.push(element.getAttribute(name));
    for (const part of ["::before", "::after"])
      texts.push(getComputedStyle(element, part).content.match(/"(.*)"/)?.[1]);
  }
  // Links and these names are the same in every language, and a lone letter names a key.
  const names = /http\S+|Mulberry Lane Bakery|Safari|WebAssembly|JavaScript|iPhone|Mac|MIT/g;
  return texts.filter((text) => /[a-z]{2}/i.test(text?.replace(names, "") ?? ""));
}

/** The longest sentences that the line above the board can be given, by the link of a screen that says them. */
function longestLines({ messages }) {
  const named = (pattern) => Object.keys(messages).filter((name) => pattern.test(name));
  const longest = (pattern) =>
    named(pattern)
      .map(say)
      .reduce((a, b) => (b.length > a.length ? b : a));
  const kinds = { merit: /^merit-/, edge: /^edge-/, player: /^player-/, name: /^bake-\d/, rating: /^rating-[^w]/ };
  function say(name) {
    return messages[name].at(-1).replace(/{(\w+)}/g, (_, key) => {
      const kind = /^(direction|rival|played|better)$/.test(key) ? /^direction-/ : kinds[key];
      return kind ? longest(kind) : "1024";
    });
  }
  const tips = named(/^lesson-.+-tip/).map(say);
  const task = (...patterns) => [...patterns, /^lesson-guard-corner/, /^lesson-moves-left/].map(longest).join(" ");
  return {
    "#size=4": [
      [/^hint-corner-/, /^hint-(close-)?merit/, /^hint-(odds|plan)/].map(longest).join(" "),
      [/^coach-again/, /^coach-better/].map(longest).join(" "),
      ...named(/^line-/).map(say),
    ],
    "#lesson=corner": [
      task(/^lesson-.+-intro/, /^lesson-(goal|guard-trap)/),
      ...tips.map((tip) => `${longest(/^lesson-(out-of|stuck|trapped)/)} ${tip}`),
      ...named(/^puzzle-(best|good)/).map(say),
    ],
  };
}

for (const code of LANGUAGES) {
  test.describe(code, () => {
    test.use({ locale: code });
    const words = catalogue(code);

    /** Russian has no Latin letters, so any English stands out in it. */
    const checkAll = (game, checkFit) => async (name) => {
      await expect(game.page.locator("html")).toHaveAttribute("lang", words.tag);
      await checkFit(game, name);
      if (code === "ru") expect.soft(await game.page.evaluate(english), name).toEqual([]);
    };

    test("every screen fits a small phone", ({ game }) => tourScreens(game, checkAll(game, checkScreen)));

    test("every dialog fits a small phone", ({ game }) => tourDialogs(game, checkAll(game, checkDialog)));

    test("the longest lines, and every bake's name, fit a small phone", async ({ game, page }) => {
      for (const [link, lines] of Object.entries(longestLines(words))) {
        await game.open(link);
        await game.loaded();
        await game.hint();
        for (const line of lines) {
          await page.locator("#line-text").evaluate((text, line) => text.replaceChildren(line), line);
          const [{ y }, scores] = [await game.line.boundingBox(), await page.locator("#tags").boundingBox()];
          expect.soft(y, `it covers the scores: ${line}`).toBeGreaterThan(scores.y + scores.height / 2);
          expect.soft(await textFaults(game.line)).toEqual([]);
        }
      }
      for (let tile = 32; tile <= 2 ** 18; tile *= 2) {
        await game.open(`#board=${tile / 2},0,0,0,0/${"0,0,0,0,0/".repeat(3)}0,0,0,0,2`);
        await checkScreen(game, `on the way to ${tile}`);
        await game.open(`#board=${tile},8,16/8,16,8/0,16,8`);
        await game.play("l");
        await expect(game.card).toBeVisible();
        expect.soft(await textFaults(game.card)).toEqual([]);
      }
    });
  });
}

test("the checks find stray English, a split word and a clipped one", async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["ru"] }));
  await game.open();
  await page.evaluate(() => {
    document.querySelector("#card").append("Stray");
    document.querySelector("#menu").ariaLabel = "Label";
    document.styleSheets[0].insertRule('#score::after { content: "Styled" }');
    document.querySelector("#title").textContent = "ш".repeat(60);
    document.querySelector("#line-text").textContent = "ж".repeat(60);
    document.querySelector("#line-text").style.overflowWrap = "anywhere";
  });
  expect((await page.evaluate(english)).toSorted()).toEqual(["Label", "Stray", "Styled"]);
  expect(await textFaults(page.locator("main"))).toEqual([
    `"${"ж".repeat(60)}" is split`,
    `"${"ш".repeat(60)}" is clipped`,
  ]);
});
