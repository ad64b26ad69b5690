import { middleOf } from "../support/bakery.js";
import { bakery } from "../support/command.js";
import { LOST_3X3, TIGHT_SPOT } from "../support/games.js";
import { watchWorker } from "../support/measure.js";
import { expect, test } from "../support/test.js";

/** Only down is not blocked. With a 512 on it, the worker has no odds to work out. */
const FORCED = "#board=2,4,8/4,8,512/0,0,0";

const SLOW = { timeout: 60_000 };

/** Waits for the worker's first message, which says that it is ready. */
async function openWithWorker(game, fragment) {
  await watchWorker(game.page);
  await game.open(fragment);
  await expectHeard(game, 1);
}

const expectHeard = (game, count) => expect.poll(() => game.page.evaluate(() => heard), SLOW).toBe(count);

test("Hint shows a direction with a reason, and moves nothing", async ({ game }) => {
  await game.open(FORCED);
  await game.button("Hint").tap();
  await expect(game.hinted).toHaveAttribute("data-hint", "down");
  await expect(game.line).toHaveText(/down\W+\w+ \w+/);
  await expect(game.page.locator("#pointers > *").first()).toBeVisible();
  await game.expectBoard("2,4,8/4,8,512/0,0,0");
});

test("a move, an undo and Escape each clear the hint", async ({ game }) => {
  await game.open(LOST_3X3.start);
  for (const key of ["ArrowRight", "u", "Escape"]) {
    await game.hint();
    await game.press(key);
    await expect(game.hinted, key).toBeHidden();
    await expect(game.page.locator("#pointers > *"), key).toHaveCount(0);
  }
});

test("it warns of a direction that could end the game", async ({ game }) => {
  await game.open("#board=8,8,32/64,128,32/16,256,64");
  expect(await game.hint()).toMatch(/[ud]/);
  await expect(game.page.locator("#other-moves .left")).toContainText("dangerous");
  await expect(game.announcer).toContainText("left: dangerous");
});

test("a late answer for an old board is dropped", async ({ game, page }) => {
  await openWithWorker(game, FORCED);
  // In one task, so that the answer cannot come between the two.
  await page.evaluate(() => {
    for (const key of ["h", "ArrowDown"])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await expectHeard(game, 2);
  await expect(game.hinted).toBeHidden();
});

for (const [trouble, arrange] of Object.entries({
  "the browser has no workers": (context) => context.addInitScript(() => delete globalThis.Worker),
  "the worker's script fails": (context) => context.route("**/worker.js*", (route) => route.abort()),
  "the worker's wasm fails": (context) => context.route("**/search*.wasm", (route) => route.fulfill({ status: 404 })),
  "the worker never arrives": (context) => context.route("**/worker.js*", () => {}),
})) {
  test(`the page answers when ${trouble}`, async ({ game, context }) => {
    await arrange(context);
    await game.open(FORCED);
    expect(await game.hint()).toBe("d");
    await game.play("d");
    await game.hint();
    await expect(game.broken).toBeHidden();
  });
}

test("the page and the command give the same hints", async ({ game }) => {
  // The command may have to be compiled first.
  test.setTimeout(600_000);
  const boards = [
    "0,0,0/2,2,0/0,0,0",
    "64,32,8/4,16,2/2,0,0",
    "2,128,16/0,32,64/0,4,2",
    "0,0,2,0/4,0,0,0/16,8,2,0/128,64,8,4",
    "1024,512,64,4/8,32,128,2/4,16,2,0/2,0,0,0",
    "65536,32768,4,0/32768,8,2,0/16,4,0,0/2,0,0,2",
    "4,2,16,2,4/32,64,4,8,0/128,64,0,0,2/16,0,0,0,0/2,0,0,0,0",
    "2048,1024,256,64,8/4,16,128,32,2/8,64,4,16,0/2,8,32,2,0/4,2,0,0,0",
  ];
  const lines = await bakery(["hint"], boards.join("\n"));
  await openWithWorker(game);
  const hints = [];
  for (const board of boards) {
    await game.open(`#board=${board}`);
    await game.hint();
    if (board.split("/").length === 3) await expect(game.line).toContainText("Chance of 256", SLOW);
    hints.push(await game.hint());
  }
  expect(hints).toEqual(lines.map((line) => line[0]));
});

test("every other move is rated in words, and the reason's tiles are ringed", async ({ game, page }) => {
  await game.open("#board=0,0,0,0/2,2,16,8/8,64,256,8/1024,256,2,16");
  expect(await game.hint()).toBe("u");
  await expect(game.line).toContainText("Give up the corner for now. Slide up: it leaves no 2 trapped, unlike down.");
  await expect(game.line).toContainText("Plan: merge two 256s at row 3, column 2.");
  const planned = await middleOf(page.locator("#pointers .planned"));
  const square = await middleOf(page.locator('.tile[data-row="2"][data-col="1"]'));
  expect(Math.hypot(planned.x - square.x, planned.y - square.y)).toBeLessThan(2);
  await expect(page.locator("#other-moves b")).toHaveText(["worse", "worse", "worse"]);
  const [ring, tile] = [page.locator("#pointers .ring"), page.locator('.tile[data-row="3"][data-col="2"]')];
  const [ringed, trapped] = [await middleOf(ring), await middleOf(tile)];
  expect(Math.hypot(ringed.x - trapped.x, ringed.y - trapped.y)).toBeLessThan(2);
});

test("moves and hints go on while the odds are worked out, which then match the fixture", async ({ game, page }) => {
  await openWithWorker(game, "#size=3&seed=1");
  await game.play(await game.hint());
  await game.hint();
  await expect(game.line).not.toContainText("Chance");
  await expect(game.line).toContainText("Chance of 256: 99.6%.", SLOW);
  await game.open("#board=4,16,64/0,4,16/2,2,4");
  await game.hint();
  await expect(page.locator("#other-moves .up")).toHaveText("dangerous, 89.6%", SLOW);
  await expect(game.hinted).toHaveAttribute("data-hint", "left");
});

test("a loss offers the coach, which then steps in after a dangerous move, even after a reload", async ({ game }) => {
  await game.openOwn(LOST_3X3.start);
  await game.play(LOST_3X3.moves);
  await game.button("Turn it on").click();
  await game.open(TIGHT_SPOT);
  await game.reload();
  const before = await game.board();
  await game.play("u");
  await expect(game.notice).toContainText("That was dangerous.", SLOW);
  await game.button("Take it back").tap();
  await game.expectBoard(before);
  await expect(game.line).toContainText("Try something other than up.");
  await expect(game.hinted).toBeHidden();
  await game.play("r");
  await expect(game.line).toContainText("Yes, right is better.");
});

test("the editor takes keys and a paste, keeps its draft, and shows its main button", async ({ game, page }) => {
  await page.setViewportSize({ width: 375, height: 600 });
  await game.open();
  await game.menu("Learn", "Set up a board");
  await expect(game.button("Rate the moves")).toBeInViewport({ ratio: 1 });
  for (const [text, corner] of [
    ["((8, 4, 2), (0, 0, 2), (0, 0, 0))", 8],
    ["１６，４，８／０，０，２／０，０，０", 16],
    ["My board\n2 0 0\n0 0 0\n0 0 4", 2],
  ]) {
    await game.dialog.getByLabel("Paste a board").evaluate((field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, String(text));
    await expect(game.dialog.getByRole("radio", { name: `Row 1, column 1: ${corner},` })).toBeAttached();
  }
  await game.dialog.getByRole("radio", { name: /^Row 1, column 1: 2,/ }).focus();
  await game.press("ArrowDown", "1", "2", "8");
  await expect(game.dialog.getByRole("radio", { name: /^Row 2, column 1: 128,/ })).toBeFocused();
  await game.choose("Back", "Set up a board", "Rate the moves");
  await game.expectBoard("2,0,0/128,0,0/0,0,4");
});

test("a board set up in the editor, or pasted as rows, opens with its ratings", async ({ game }) => {
  await game.open();
  await game.menu("Learn", "Set up a board", "Clear");
  await game.dialog.getByRole("radio", { name: "5×5" }).check();
  await game.choose(/^64,/);
  await game.dialog.getByRole("radio", { name: "Row 2, column 3: empty" }).check();
  await game.choose(/^2,/);
  await expect(game.dialog.getByRole("radio", { name: /^Row 2, column 3: 2,/ })).toBeChecked();
  await game.choose("Rate the moves");
  await game.expectBoard("64,0,0,0,0/0,0,2,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0");
  await expect(game.hinted).toBeVisible();

  await game.menu("Settings");
  await game.dialog.getByLabel("Paste a link or a board").focus();
  await game.page.keyboard.insertText("2\t4\t8\n4\t8\t512\n\t\t\n");
  await game.choose("Open");
  await expect(game.hinted).toHaveAttribute("data-hint", "down");
});

test("a refused board stays in view beside the reason", async ({ game }) => {
  await game.open();
  await game.menu("Settings");
  const field = game.dialog.locator(".paste textarea");
  await field.fill("0x1000200051004321");
  await field.press("Enter");
  await expect(game.dialog).toContainText("but this has 1");
  await expect(field).toBeInViewport({ ratio: 0.9 });
});
