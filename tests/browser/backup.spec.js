import { readFile, truncate, writeFile } from "node:fs/promises";
import { fixture, fixturePath, LEAP_DAILY, LOST_3X3, LOST_4X4 } from "../support/games.js";
import { expect, test } from "../support/test.js";

const asFile = (buffer) => ({ name: "backup.json", mimeType: "application/json", buffer });

async function exportBackup(game) {
  await game.menu("Settings", "Backup and data");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.choose("Export backup")]);
  expect(download.suggestedFilename()).toMatch(/\.json$/);
  await game.close();
  return download.path();
}

async function pick(game, file) {
  const [chooser] = await Promise.all([
    game.page.waitForEvent("filechooser"),
    game.dialog.getByLabel("Import backup").press("Space"),
  ]);
  await chooser.setFiles(file);
}

async function importBackup(game, file) {
  await game.menu("Settings", "Backup and data");
  await pick(game, file);
  await game.choose("Import");
  await expect(game.remark).toContainText(/has been imported/);
  await game.close();
}

test("a backup carries games, records and settings to another device, and counts once", async ({ game, friend }) => {
  await game.openOwn(LOST_4X4.start);
  await game.play(LOST_4X4.moves.slice(0, 30));
  await game.set("Hint", false);
  const file = await exportBackup(game);

  await friend.open();
  await importBackup(friend, file);
  await importBackup(friend, file);
  await friend.reload();
  expect(await friend.board()).toBe(await game.board());
  expect(await friend.records("Classic")).toEqual(await game.records("Classic"));
  await expect(friend.button("Hint")).toBeHidden();
});

test("a different game joins the list with no question, and can be resumed", async ({ game, friend }) => {
  await friend.open("#size=3");
  const theirs = await friend.move();
  const file = await exportBackup(friend);
  await game.openOwn(LOST_3X3.start);
  await game.play(LOST_3X3.moves.slice(0, -1));
  const [ours, best] = [await game.board(), await game.best()];

  await importBackup(game, file);
  expect(await game.board()).toBe(ours);
  await game.menu("Games", /^Tight.* 1 move$/);
  await game.expectBoard(theirs);
  expect(await game.records("Tight")).toMatchObject({ best, played: 2 });

  await game.menu("Games", /^End Tight.* 1 move$/, "Cancel", /^End Tight.* 1 move$/);
  await expect(game.dialog.locator(".asked")).toContainText(/Tight.* 1 move/);
  await game.choose("End it");
  await expect(game.button(/^End /)).toHaveCount(1);
});

test("two first attempts at one day show side by side, and the chosen one stands", async ({ game, friend }) => {
  for (const { page } of [game, friend]) await page.clock.setFixedTime("2024-02-29T12:00:00");
  await friend.open("#daily");
  await friend.play(LEAP_DAILY.moves);
  const file = await exportBackup(friend);
  await game.open("#daily");
  const ours = await game.move();

  await game.menu("Settings", "Backup and data");
  await pick(game, file);
  await expect(game.dialog.getByRole("radio", { name: /backup.*500 points/ })).toBeChecked();
  await game.dialog.getByRole("radio", { name: /this browser.*1 move.*unfinished/ }).check();
  await game.choose("Import", "Close");
  expect(await game.board()).toBe(ours);
  await game.menu("Games", /^Make this the result.*500 points/, "Use it");
  await game.expectBoard(LEAP_DAILY.board);
  await expect(game.button(/^Practice · Daily.* 1 move$/)).toBeVisible();
});

test("a backup of format 1 imports, and reads the same after an editor has saved it", async ({ game }) => {
  const reformatted = `\ufeff${JSON.stringify(JSON.parse(fixture("backup-1.json")), null, 4).replaceAll("\n", "\r\n")}`;
  const holds = game.dialog.getByText(/best \d/);
  await game.open();
  const previews = new Set();
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const huge = reformatted.replace("\r\n", " ".repeat(7_000_000));
  for (const bytes of [Buffer.from(reformatted), utf16(reformatted), utf16(reformatted).swap16(), utf16(huge)]) {
    await game.menu("Settings", "Backup and data");
    await pick(game, asFile(bytes));
    previews.add(await holds.innerText());
    await game.close();
  }
  await importBackup(game, fixturePath("backup-1.json"));
  const { best } = await game.records("Classic");
  expect(best).toBeGreaterThan(0);
  expect([...previews]).toEqual([expect.stringContaining(best.toLocaleString("en"))]);
});

test("a backup that does not fit is refused whole, and play goes on being saved", async ({ game }) => {
  await game.open();
  await game.move();
  await game.fillStorage(30_000);
  const stored = await game.stored();
  await game.menu("Settings", "Backup and data");
  await pick(game, fixturePath("season-backup-2.json"));
  await game.choose("Import");
  await expect(game.remark).toContainText(/no room for it.*Nothing has changed/);
  expect(await game.stored()).toEqual(stored);
  await game.close();
  const board = await game.move();
  await game.reload();
  expect(await game.board()).toBe(board);
});

test("a backup brings its language at once, and erasing goes back to the browser's", async ({ game, page }) => {
  const file = fixture("backup-1.json").replace('"theme=evening"', '"language=de"');
  await game.open();
  await game.menu("Settings");
  await game.dialog.getByLabel("Paste a link or a board").fill(`\`\`\`\n${file}\`\`\``);
  await game.choose("Open", "Import");
  await expect(page.locator("html")).toHaveAttribute("lang", /^de/);
  await game.ready();
  await game.tap("[data-open=menu]", "[data-open=settings]", "[data-open=backup]", "[data-do=erase]", ".yes");
  await expect(page.locator("html")).toHaveAttribute("lang", /^en/);
});

test("a file past the limit is refused unread", async ({ game }, info) => {
  const file = info.outputPath("huge.json");
  await writeFile(file, "");
  await truncate(file, 100_000_001);
  await game.open();
  await game.menu("Settings", "Backup and data");
  await pick(game, file);
  await expect(game.remark).toContainText(/larger than 100 MB/);
});

test("any other file is refused with the cause, and nothing changes", async ({ game }) => {
  await game.open();
  await game.move();
  const [whole, stored] = [await readFile(await exportBackup(game)), await game.stored()];
  await game.menu("Settings", "Backup and data");
  for (const [contents, cause] of [
    ["", /empty/],
    [whole.subarray(0, -20), /cut short/],
    ['{"name":"something else"}', /not a backup/],
    [String(whole).replace(/"version":2/, '"version":99'), /newer/],
    [Buffer.from(String(whole), "utf16le"), /UTF-16 with no byte order mark/],
    [[0x89, 0x50, 0x4e, 0x47], /not text/],
  ]) {
    await pick(game, asFile(Buffer.from(contents)));
    await expect(game.remark).toContainText(cause);
    await expect(game.button(/^Import( and.*)?$/)).toHaveCount(0);
  }
  expect(await game.stored()).toEqual(stored);
});
