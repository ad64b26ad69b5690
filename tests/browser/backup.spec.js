import { readFile } from "node:fs/promises";
import { fixture, fixturePath, LOST_3X3, LOST_4X4 } from "../support/games.js";
import { expect, test } from "../support/test.js";

const asFile = (buffer) => ({ name: "backup.json", mimeType: "application/json", buffer });

async function exportBackup(game) {
  await game.menu("Backup and data");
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

async function importBackup(game, file, button = "Import") {
  await game.menu("Backup and data");
  await pick(game, file);
  await game.choose(button);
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

test("import asks before it replaces a game in progress, and lowers no record", async ({ game, friend }) => {
  await friend.open("#size=3");
  const theirs = await friend.move();
  const file = await exportBackup(friend);
  await game.openOwn(LOST_3X3.start);
  await game.play(LOST_3X3.moves.slice(0, -1));
  const [ours, best] = [await game.board(), await game.best()];

  await importBackup(game, file, /keep my/);
  expect(await game.board()).toBe(ours);
  await importBackup(game, file, /replace/);
  expect(await game.board()).toBe(theirs);
  expect(await game.records("Tight")).toMatchObject({ best, played: 2 });
});

test("a backup of format 1 imports, and reads the same after an editor has saved it", async ({ game }) => {
  const reformatted = `\ufeff${JSON.stringify(JSON.parse(fixture("backup-1.json")), null, 4).replaceAll("\n", "\r\n")}`;
  const holds = game.dialog.getByText(/best \d/);
  await game.open();
  const previews = new Set();
  for (const encoding of ["utf8", "utf16le"]) {
    await game.menu("Backup and data");
    await pick(game, asFile(Buffer.from(reformatted, encoding)));
    previews.add(await holds.innerText());
    await game.close();
  }
  await importBackup(game, fixturePath("backup-1.json"));
  const { best } = await game.records("Classic");
  expect(best).toBeGreaterThan(0);
  expect([...previews]).toEqual([expect.stringContaining(best.toLocaleString("en"))]);
});

test("any other file is refused with the cause, and nothing changes", async ({ game }) => {
  await game.open();
  await game.move();
  const [whole, stored] = [await readFile(await exportBackup(game)), await game.stored()];
  await game.menu("Backup and data");
  for (const [contents, cause] of [
    ["", /empty/],
    [whole.subarray(0, -20), /cut short/],
    ['{"name":"something else"}', /not a backup/],
    [String(whole).replace(/"version":1/, '"version":99'), /newer/],
    [[0x89, 0x50, 0x4e, 0x47], /not text/],
  ]) {
    await pick(game, asFile(Buffer.from(contents)));
    await expect(game.remark).toContainText(cause);
    await expect(game.button(/^Import( and.*)?$/)).toHaveCount(0);
  }
  expect(await game.stored()).toEqual(stored);
});
