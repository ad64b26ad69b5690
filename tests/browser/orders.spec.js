import { ordersOf } from "../support/command.js";
import { connectGamepad } from "../support/gamepad.js";
import { LOST_3X3 } from "../support/games.js";
import { pictures } from "../support/measure.js";
import { install, test as offlineTest } from "../support/offline.js";
import { expectOrder, fillOrders, frozenOrders, missTry } from "../support/orders.js";
import { expect, test } from "../support/test.js";

const DATE = "2026-12-26";
const [easy, middle, hard] = frozenOrders(DATE);

test.use({ timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"] });

async function openAt(game, time = `${DATE}T12:00Z`, fragment = "#order") {
  await game.page.clock.setFixedTime(time);
  await game.open(fragment);
}

async function openOrder(game, ...details) {
  await openAt(game, ...details);
  await expectOrder(game, "open");
}

const slates = async (game) => [await game.score(), await game.best()];

test("a day is played by touch from the Today button, and shares as a few lines", async ({ game, page, friend }) => {
  await openAt(game, undefined, "");
  await expect(game.title).toHaveText(/^Classic/);
  await game.button("Today, orders: still to play, daily board: still to play").tap();
  await game.choose("Take the orders");
  await expect(game.line).toContainText("No new bakes will arrive");
  await expect(page.locator("#ticket .rule .art")).toHaveCount((await game.tiles.count()) + 1);
  await expect(page.locator("#tags")).toHaveText(new RegExp(`Moves left\\s+${easy.limit}\\s+Tries left\\s+3`), {
    useInnerText: true,
  });
  await expect(page.locator("#shelf button:visible")).toHaveText(["Menu"]);

  await game.swipe(easy.solution);
  await expect(game.tiles).toHaveCount(1);
  await game.button("Next order").click();
  await missTry(game);
  await game.button("Try again").click();
  await fillOrders(game, [middle, hard]);
  await expect(game.card).toContainText("Three glad customers!");
  await expect(game.card.getByRole("img", { name: "Strawberry tart (256): missed, filled at par." })).toBeVisible();
  await expect(game.button(/^Today, orders: done/)).toBeVisible();

  await game.shareCard();
  await game.choose("Skip");
  await expect(game.notice).toContainText("Copied");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  const lines = "Mulberry Lane Bakery · Orders, day 2\n🍩 🟩⭐\n🍓 🟥🟩⭐\n🍡 🟩⭐\nPlayed by me\n🔥 1-day streak";
  expect(text.split("&mark=")[0]).toBe(`${lines}\n${game.url}#order=${DATE}&beat=3&tries=pmpp`);
  await openOrder(friend, undefined, `#${text.split("#")[1]}`);
  expect(await friend.board()).toBe(easy.board);
  await expect(friend.page.locator("#dialog, #card, #sheet, #notice").locator("visible=true")).toHaveCount(0);
  await friend.button("Standings 1", friend.shelf).click();
  await expect(friend.standings.getByRole("img")).toHaveAccessibleName(/^filled at par, missed, filled at par/);
});

test("a reload gives no free try, and the baker plays the solution after the last", async ({ game, page }) => {
  await openOrder(game);
  await game.play(easy.solution.slice(0, 2));
  const begun = await game.board();
  await game.reload();
  await game.expectBoard(begun);
  expect(await slates(game)).toEqual([easy.limit - 2, 3]);

  for (const tries of [2, 1, 0]) {
    if (tries === 2) await game.play("udududud");
    else await missTry(game);
    // After the last try the solution soon takes their place.
    if (tries > 0) {
      await expect(game.announcer).toContainText(/Sliding \w+ lost this try/);
      await expect(page.locator("#lost-move svg")).toBeVisible();
    }
    await game.reload();
    await expectOrder(game, "missed");
    expect(await game.best()).toBe(tries);
    if (tries > 0) await game.press("Enter");
  }
  await expect(game.announcer).toContainText("The baker's solution");
  await expect(game.tiles).toHaveCount(1);
  await expectOrder(game, "missed");
  await game.button("Show again").click();
  await expect(game.tiles).not.toHaveCount(1);
  await game.button("Next order").click();
  await game.expectBoard(middle.board);
});

test("Enter goes on wherever the focus was, and a screen reader hears the tray", async ({ game, page }) => {
  await openOrder(game);
  await expect(game.announcer).toContainText(/Order 1 of 3, easy\..*7 moves left\. 3 tries left\. Board\. Row 1/);
  await game.button("Menu").focus();
  await game.play(easy.solution);
  await expect(game.button("Next order")).toBeFocused();
  await game.press("Enter");
  await game.expectBoard(middle.board);
  await game.play(middle.solution);
  await page.evaluate(() => document.activeElement.blur());
  await game.press("Enter");
  await fillOrders(game, [hard]);
  await expect(game.card).toBeFocused();
  await game.press("Escape");
  await expect(game.card).toBeHidden();
  await game.press("Enter");
  await expect(game.card).toBeVisible();
});

test("a gamepad reaches the orders, plays them and shares the result", async ({ game }) => {
  await openAt(game, undefined, "");
  const push = await connectGamepad(game);
  await push(9);
  while (!(await game.button(/^Today/, game.dialog).evaluate((button) => button.matches(":focus")))) await push(13);
  await push(0);
  await expect(game.button("Take the orders")).toBeFocused();
  await push(0);
  for (const { board, solution } of [easy, middle, hard]) {
    await game.expectBoard(board);
    for (const letter of solution) await push(12 + "udlr".indexOf(letter));
    await push(0);
  }
  await expect(game.card).toContainText("A perfect day!");
  await push(0);
  await push(0);
  while (!(await game.button("Skip").evaluate((button) => button.matches(":focus")))) await push(13);
  await push(0);
  await expect(game.notice).toContainText("Copied");
});

test("the banner of a first bake does not cover the order that follows it", async ({ game, page }) => {
  await page.clock.install({ time: `${DATE}T12:00Z` });
  await game.openOwn(LOST_3X3.start);
  await game.loaded();
  await page.clock.pauseAt(`${DATE}T13:00Z`);
  await game.play("r");
  await page.clock.runFor(300);
  await expect(page.locator("#reveal")).toBeVisible();
  await game.open("#order");
  await expect(game.line).toBeVisible();
});

test("a second tab follows the order", async ({ game, otherTab }) => {
  await openOrder(game);
  await openOrder(otherTab);
  await missTry(game);
  await expectOrder(otherTab, "missed");
  await otherTab.press("Enter");
  await expectOrder(game, "open");
  expect(await slates(game)).toEqual([easy.limit, 2]);
});

test("an order goes on past midnight, and the calendar then offers the day as practice", async ({ game, page }) => {
  await openOrder(game, `${DATE}T23:59Z`);
  await fillOrders(game, [easy]);
  await page.clock.setFixedTime("2026-12-27T00:01Z");
  await game.reload();
  await fillOrders(game, [middle, hard]);
  await expect(game.title).not.toContainText("Practice");
  await game.button(/^Today, orders: still to play/).click();
  await game.choose("Calendar", /^26 Dec 2026, orders filled: 3 of 3/, "Practise");
  await expect(game.title).toContainText("Practice · Day 2");
  await game.expectBoard(easy.board);
});

test.describe("in Honolulu", () => {
  test.use({ timezoneId: "Pacific/Honolulu" });

  test("a link opens a date from the moment that it begins at UTC+14", async ({ game }) => {
    await openAt(game, "2026-12-25T09:59Z", `#order=${DATE}`);
    await expect(game.notice).toContainText("The orders of 26 Dec 2026 are not in yet");
    await openOrder(game, "2026-12-25T10:00Z", `#order=${DATE}`);
    expect(await game.board()).toBe(easy.board);
    await expect(game.notice).toBeHidden();
  });
});

test("the command gives the same orders", async ({ game }) => {
  // The command may have to be compiled first.
  test.setTimeout(600_000);
  const orders = await ordersOf("2031-07-04");
  await openOrder(game, "2031-07-04T23:30Z");
  await fillOrders(game, orders);
  await expect(game.card).toContainText("A perfect day!");
});

offlineTest("tomorrow's orders open with the server stopped, with their customer", async ({ game, host, page }) => {
  await install(game);
  await host.stop();
  await page.goto("about:blank");
  await openOrder(game);
  expect(await game.board()).toBe(easy.board);
  expect(await page.locator("#ticket .customer").evaluateAll(pictures)).not.toContain(null);
});
