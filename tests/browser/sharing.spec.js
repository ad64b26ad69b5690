import { readFile } from "node:fs/promises";
import { LEAP_DAILY, LOST_3X3 } from "../support/games.js";
import { expect, test } from "../support/test.js";

test.use({ timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"] });

/** Stands in for the system's sheet, which ends with the error called `outcome` if one is given. */
function addShareSheet(page, outcome) {
  return page.addInitScript((outcome) => {
    globalThis.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => {
      shared.push(text ?? files[0].type);
      if (outcome) throw new DOMException("", outcome);
    };
  }, outcome);
}

async function shareFromMenu(game, name) {
  await game.moreSharing();
  await game.choose(name);
  const text = await game.page.evaluate(() => shared.pop());
  await game.close();
  return text;
}

function fragmentIn(text, game) {
  const link = text.split(/\s/).at(-1);
  expect(link.split("#")[0]).toBe(game.url);
  return new URL(link).hash;
}

const withoutMark = (link) => link.replace(/&mark=[\da-f]+$/, "");

async function finishGame(game) {
  await game.openOwn(LOST_3X3.start);
  await game.play(LOST_3X3.moves);
}

test("a result goes to the share sheet, and its link challenges a friend", async ({ game, friend }) => {
  await addShareSheet(game.page);
  await finishGame(game);
  await game.press("u", "r");
  await game.shareCard();
  await game.choose("Skip");
  const text = await game.page.evaluate(() => shared[0]);
  for (const part of [/3×3/, /84 points/, /\(16\)/, /With 1 undo\n/, /(\n\p{Emoji_Presentation}{3}){3}\n/u]) {
    expect(text).toMatch(part);
  }

  await friend.open(fragmentIn(text, game));
  expect(await friend.board()).toBe(LOST_3X3.opening);
  await expect(friend.line).toContainText("84");
  await friend.play(LOST_3X3.moves);
  await expect(friend.card).toContainText(/tie/i);
});

test("a shared daily gives away no moves, and opens a friend's own attempt", async ({ game, friend }) => {
  for (const { page } of [game, friend]) await page.clock.setFixedTime("2024-02-29T12:00:00Z");
  await addShareSheet(game.page);
  await game.open("#daily");
  await game.play(LEAP_DAILY.moves);
  await game.setName("Ann");
  const text = await shareFromMenu(game, "Share");
  expect(text).toMatch(/29 Feb 2024.*500 points/s);
  expect(withoutMark(fragmentIn(text, game))).toBe(`${LEAP_DAILY.start}&beat=500&by=Ann`);

  await friend.open(fragmentIn(text, game));
  await expect(friend.line).toContainText("Score to beat: 500");
  await expect(friend.title).toHaveText(/^Daily.*29 Feb/);
  expect(await friend.board()).toBe(LEAP_DAILY.opening);
});

test("a tap behind Share are links to the challenge, the position and the replay", async ({ game }) => {
  await addShareSheet(game.page);
  await game.open(`#board=${LOST_3X3.opening}`);
  expect(await shareFromMenu(game, /^Position/)).toBe(`${game.url}#board=${LOST_3X3.opening}`);
  await finishGame(game);
  await game.setName("Ann");
  await game.moreSharing();
  await expect(game.button(/^Position/), "a finished game has none").toHaveCount(0);
  await game.close();
  for (const [name, fragment] of [
    [/^Challenge/, LOST_3X3.start],
    [/^Replay/, LOST_3X3.replay],
  ]) {
    expect(withoutMark(await shareFromMenu(game, name))).toBe(`${game.url}${fragment}&beat=84&by=Ann`);
  }
});

test("a cancelled share says nothing and copies nothing", async ({ game, page }) => {
  await addShareSheet(page, "AbortError");
  await page.addInitScript(() => {
    navigator.clipboard.writeText = async () => shared.push("copied");
  });
  await game.open();
  await game.menu("Share", "Share");
  expect(await page.evaluate(() => shared)).toEqual([expect.stringContaining(game.url)]);
  await expect(game.remark).toBeEmpty();
  await expect(game.dialog).toHaveAccessibleName("Share");
});

for (const [trouble, arrange] of Object.entries({
  "there is no share sheet": (page) => page.addInitScript(() => delete Navigator.prototype.share),
  "the share sheet fails": (page) => addShareSheet(page, "NotAllowedError"),
})) {
  test(`the result goes to the clipboard when ${trouble}`, async ({ game, page }) => {
    await arrange(page);
    await game.open(LOST_3X3.start);
    await game.menu("Share", "Share");
    await expect(game.remark).toContainText(/copied/i);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(game.url + LOST_3X3.start);
  });
}

for (const [trouble, arrange] of Object.entries({
  missing: () => delete Navigator.prototype.clipboard,
  refused: () => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  },
})) {
  test(`Sharing fails silently: with the clipboard ${trouble}, the text shows selected`, async ({ game, page }) => {
    await page.addInitScript(() => delete Navigator.prototype.share);
    await page.addInitScript(arrange);
    await game.open(LOST_3X3.start);
    await game.menu("Share", "Share");
    const field = game.dialog.getByRole("textbox", { name: /share/ });
    await expect(field).toBeFocused();
    const selected = await field.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd));
    expect(selected).toContain(game.url + LOST_3X3.start);
    await expect(page.getByText(/copied/i)).toHaveCount(0);
  });
}

test("the picture shows the board, and can be saved or sent", async ({ game, page }) => {
  const savePicture = async () => {
    await game.moreSharing();
    await game.choose(/^Picture/);
    const [download] = await Promise.all([page.waitForEvent("download"), game.choose("Save picture")]);
    expect(download.suggestedFilename()).toMatch(/\.png$/);
    return readFile(await download.path());
  };
  await addShareSheet(page);
  await game.open("#board=2,0,0/0,0,0/0,0,0");
  const first = await savePicture();
  expect(first.toString("latin1", 1, 4)).toBe("PNG");
  await game.choose("Send picture");
  expect(await page.evaluate(() => shared)).toEqual(["image/png"]);

  await game.open("#board=0,0,0/0,0,0/0,0,2");
  expect((await savePicture()).equals(first)).toBe(false);
});

test("Copy is on offer beside a share sheet, and a picture that cannot be sent says so", async ({ game, page }) => {
  await addShareSheet(page, "NotAllowedError");
  await game.open(LOST_3X3.start);
  await game.moreSharing();
  await game.choose("Copy the challenge link");
  await expect(game.remark).toContainText(/copied/i);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(game.url + LOST_3X3.start);
  expect(await page.evaluate(() => shared)).toEqual([]);
  await game.choose(/^Picture/, "Send picture");
  await expect(game.dialog.getByRole("alert")).toContainText(/could not be sent/);
});

test("a backup can be copied and pasted as text", async ({ game, friend, page }) => {
  await game.openOwn(LOST_3X3.start);
  const board = await game.move();
  await game.menu("Settings", "Backup and data", "Copy backup as text");
  await expect(game.remark).toContainText(/copied/i);
  await friend.open("#size=3");
  await friend.menu("Settings", "Backup and data");
  await friend.page.getByLabel("Paste a backup").fill(await page.evaluate(() => navigator.clipboard.readText()));
  await friend.choose("Open", "Import");
  await friend.expectBoard(board);
});

test.describe("with a mouse", () => {
  test.use({ hasTouch: false });

  test("Share copies, though there is a share sheet", async ({ game, page }) => {
    await addShareSheet(page);
    await game.open(LOST_3X3.start);
    await game.menu("Share", "Share");
    await expect(game.remark).toContainText(/copied/i);
  });
});
