import { checkDialog, checkScreen } from "../support/fit.js";
import { EVERY_BAKE, fixture, fixturePath, LOST_4X4, NEARLY_LOST, TIGHT_SPOT } from "../support/games.js";
import { catalogue, LANGUAGES } from "../support/languages.js";
import { faintNumbers, pictures } from "../support/measure.js";
import { tourDialogs, tourScreens } from "../support/screens.js";
import { expect, test } from "../support/test.js";

const SIZES = [
  "320x480",
  "360x640",
  "390x844",
  "480x320",
  "568x260",
  "568x320",
  "844x390",
  "800x600",
  "1280x590",
  "1000x850",
  "820x1180",
  "1024x768",
  "1440x900",
];

function resize(page, size) {
  const [width, height] = size.split("x").map(Number);
  return page.setViewportSize({ width, height });
}

const enlargeText = (game) => game.devtools("Page.setFontSizes", { fontSizes: { standard: 32 } });

/** A check that goes through `sizes`, which is quicker than a tour for each. */
const atEach = (sizes, game, check) => async (name) => {
  for (const size of sizes) {
    await resize(game.page, size);
    await check(game, `${name} at ${size}`);
  }
};

test("every screen fits every size, with targets of 44 px", async ({ game }) => {
  await tourScreens(game, atEach(SIZES, game, checkScreen));
});

test("every dialog fits small and large screens, with targets of 44 px", async ({ game }) => {
  await tourDialogs(game, atEach(["320x480", "568x320", "1440x900"], game, checkDialog));
});

test("every screen fits with text at 200%, and its text does grow", async ({ game, page }) => {
  const sizes = () =>
    page
      .locator("#line, #title, #undo")
      .evaluateAll((all) => all.map((it) => Number.parseFloat(getComputedStyle(it).fontSize)));
  await game.open();
  const normal = await sizes();
  await enlargeText(game);
  for (const [index, size] of (await sizes()).entries()) expect(size / normal[index]).toBeGreaterThan(1.3);
  await tourScreens(game, atEach(["320x480", "390x844", "844x390", "1440x900"], game, checkScreen));
});

test("the line grows with the text on the smallest screens too", async ({ game, page }) => {
  await game.open();
  const size = () => game.line.evaluate((line) => Number.parseFloat(getComputedStyle(line).fontSize));
  for (const screen of ["320x480", "844x390"]) {
    await resize(page, screen);
    await game.devtools("Page.setFontSizes", { fontSizes: { standard: 16 } });
    const normal = await size();
    await enlargeText(game);
    expect((await size()) / normal, screen).toBeGreaterThan(1.3);
  }
});

test("on a small screen a backup that has been read shows its Import button", async ({ game, page }) => {
  await resize(page, "320x480");
  await game.open();
  await game.menu("Settings", "Backup and data");
  await game.dialog.getByLabel("Import backup").setInputFiles(fixturePath("backup-1.json"));
  await expect(game.button("Import")).toBeInViewport({ ratio: 0.95 });
});

test("every dialog fits with text at 200%, and its text does grow", async ({ game }) => {
  await enlargeText(game);
  await tourDialogs(game, atEach(["390x844"], game, checkDialog));
  const size = await game.dialog.locator("#explanation").evaluate((words) => getComputedStyle(words).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(28);
});

test("arrow buttons and large numbers fit every size", async ({ game }) => {
  await game.open(EVERY_BAKE);
  await game.set("Arrow buttons", "On");
  await game.set("Large numbers", true);
  await atEach(SIZES, game, checkScreen)("both on");
});

test("the game and its menu keep clear of a notch and a home bar", async ({ game, page }) => {
  await game.open();
  for (const [size, insets] of [
    ["390x844", { top: 59, right: 0, bottom: 34, left: 0 }],
    ["844x390", { top: 0, right: 59, bottom: 21, left: 59 }],
  ]) {
    await resize(page, size);
    await game.devtools("Emulation.setSafeAreaInsetsOverride", { insets });
    await game.menu("Learn", "How to play");
    await expect(game.button(/^Try it/).first()).toBeVisible();
    const intruders = await page
      .locator("#board, #today, #shelves, #undo, #menu, #dialog")
      .evaluateAll((parts, insets) => {
        const intrudes = ({ top, right, bottom, left }) =>
          Math.min(
            top - insets.top,
            left - insets.left,
            innerWidth - right - insets.right,
            innerHeight - bottom - insets.bottom,
          ) < 0;
        return parts.filter((part) => intrudes(part.getBoundingClientRect())).map(({ id }) => id);
      }, insets);
    expect.soft(intruders, size).toEqual([]);
    await game.close();
  }
});

test("nothing shifts or overflows as the score grows", async ({ game, page }) => {
  const places = () =>
    page
      .locator("#board, #shelf, #today, #menu, :has(> #score), :has(> #best)")
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  await game.open("#board=33554432,33554432,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0");
  // A first move takes away the line that says how to move.
  await game.play("l");
  await game.press("u");
  for (const size of SIZES) {
    await resize(page, size);
    const before = await places();
    await game.play("l");
    expect(await game.score()).toBe(2 ** 26);
    expect.soft(await places(), size).toEqual(before);
    const spills = await page.locator("#score").evaluate((score) => {
      const range = document.createRange();
      range.selectNodeContents(score);
      return range.getBoundingClientRect().width > score.parentElement.clientWidth;
    });
    expect.soft(spills, `the score spills at ${size}`).toBe(false);
    await game.press("u");
  }
});

test("every tile has a picture of its own, and a number of 4.5:1 contrast in each theme", async ({ game, page }) => {
  await game.open(EVERY_BAKE);
  const sources = await game.tiles.evaluateAll(pictures);
  expect(sources).not.toContain(null);
  expect(new Set(sources).size, "seventeen bakes, and one for beyond").toBe(18);
  for (const media of [{ colorScheme: "light" }, { colorScheme: "dark" }, { forcedColors: "active" }]) {
    await page.emulateMedia(media);
    expect(await game.tiles.evaluateAll(faintNumbers), JSON.stringify(media)).toEqual([]);
  }
});

test("in forced colours the squares, the hint and a switch's state still show", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open("#board=2,0,0/0,0,0/0,0,0");
  const square = page.getByRole("cell").last();
  const edges = await square.evaluate((cell) => [
    getComputedStyle(cell).outlineStyle,
    getComputedStyle(cell).borderStyle,
  ]);
  expect(edges).not.toEqual(["none", "none"]);

  const tray = () => page.locator("#board").screenshot();
  const plain = await tray();
  await game.hint();
  expect((await tray()).equals(plain)).toBe(false);

  await game.menu("Learn", "Set up a board");
  await expect(page.locator(".squares > div").last()).toHaveCSS("outline-style", "solid");
  await game.close();

  await game.menu("Settings");
  const sound = game.dialog.getByRole("checkbox", { name: "Sound" });
  await sound.check();
  const on = await sound.screenshot();
  await sound.uncheck();
  expect((await sound.screenshot()).equals(on)).toBe(false);
});

const fontSize = (part) => part.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));

test("the shelves can be tapped at every size", async ({ game, page }) => {
  await game.open();
  await game.move();
  for (const size of ["320x256", ...SIZES]) {
    await resize(page, size);
    await expect(game.button("My bakery"), size).toBeVisible();
  }
});

test("at 320x256 the board fills the window and takes swipes, and a drag beside it scrolls", async ({ game, page }) => {
  await resize(page, "320x256");
  await game.open("#board=2,2,0/0,0,0/0,0,0");
  expect((await page.locator("#board").boundingBox()).width).toBeGreaterThanOrEqual(220);
  await game.swipe("l");
  const board = await game.board();
  expect(board).toMatch(/^4,/);
  await game.swipeBetween({ x: 30, y: 220 }, { x: 30, y: 20 });
  await expect(game.button("Menu")).toBeInViewport();
  expect(await game.board()).toBe(board);
});

test("on a phone the goal, the ratings and the calendar's scores are large enough to read", async ({ game, page }) => {
  await page.clock.setFixedTime("2026-12-28T12:00");
  await game.plant(JSON.parse(fixture("season-saves-2.json")));
  await game.open(TIGHT_SPOT);
  expect(await fontSize(page.locator("#line-lead"))).toBeGreaterThanOrEqual(17);
  await game.hint();
  expect(await fontSize(page.locator("#other-moves b").first())).toBeGreaterThanOrEqual(14);
  await game.menu("Games", "Calendar");
  expect(await fontSize(page.locator(".month .score").first())).toBeGreaterThanOrEqual(12);
});

test("on a desktop the review stands beside a large board of its turning point", async ({ game, page }) => {
  await resize(page, "1280x720");
  await game.open(LOST_4X4.replay);
  await game.button("Review").click();
  const diagram = game.dialog.locator(".board:visible");
  await expect(diagram).toHaveCount(1, { timeout: 60_000 });
  const [board, dialog] = [await diagram.boundingBox(), await game.dialog.boundingBox()];
  expect(board.width).toBeGreaterThan(500);
  expect(board.x + board.width).toBeLessThan(dialog.x);
});

test("an open menu does not show the card under it", async ({ game }) => {
  await game.open(NEARLY_LOST);
  await game.play("l");
  await game.menu();
  await expect(game.card).toHaveCSS("opacity", "0");
  await game.close();
  await expect(game.card).toHaveCSS("opacity", "1");
});

test("Undo and Back are two words in every language, and only Japanese has a Japanese font", async ({ game, page }) => {
  await game.open();
  for (const { tag, messages } of LANGUAGES.map(catalogue)) {
    expect(messages["shop-undo"], tag).not.toEqual(messages["panel-back"]);
    const fonts = await page.evaluate((lang) => {
      document.documentElement.lang = lang;
      return getComputedStyle(document.body).fontFamily;
    }, tag);
    expect(fonts.includes("Hiragino"), tag).toBe(tag === "ja");
  }
});
