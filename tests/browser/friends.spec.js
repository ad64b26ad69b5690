import { LOST_3X3, NEARLY_LOST } from "../support/games.js";
import { expect, test } from "../support/test.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** Shares from the card, and gives the fragment of the link that was copied. */
async function shareAs(game, name) {
  await game.page.bringToFront();
  await game.shareCard();
  await game.dialog.getByRole("textbox", { name: "Your name" }).fill(name);
  await game.press("Enter");
  await expect(game.notice).toContainText("Copied");
  const text = await game.page.evaluate(() => navigator.clipboard.readText());
  expect(text).toContain(`\nPlayed by ${name}\n`);
  return text.slice(text.lastIndexOf("#"));
}

test("a challenge goes out with a name, and the reply opens the sender's game with the table", async ({
  game,
  friend,
}) => {
  await game.openOwn(LOST_3X3.start);
  await game.play(LOST_3X3.moves);
  const [challenge, board] = [await shareAs(game, "Mum & Dad"), await game.board()];
  expect(challenge).toContain("&beat=84&by=Mum%20%26%20Dad&");
  await game.tap("#card-new-game");

  await friend.open(challenge);
  await expect(friend.line).toContainText("Score to beat: 84 (Mum & Dad)");
  expect(friend.page.url(), "the address tells of nobody").toBe(friend.url + LOST_3X3.start);
  await friend.play(LOST_3X3.moves);
  await friend.expectStandings([/^1You tie84$/, /^1Mum & Dad tie84$/]);

  await game.open(await shareAs(friend, "李"));
  await game.reload();
  await game.expectBoard(board);
  await expect(game.title).toHaveText("Tight 3×3");
  await expect(game.card).toContainText("A tie for place 1 of 2.");
  await game.open(challenge);
  await game.expectStandings([/You/, /李/]);
});

test("a name stays text, and a row can be removed by keyboard", async ({ game, page }) => {
  const name = "<img src=x onerror=x()>";
  await game.open(NEARLY_LOST);
  await game.play("l");
  await game.open(`${NEARLY_LOST}&by=${encodeURIComponent(`\u202e${name}`)}&beat=999999`);
  await game.open(`${NEARLY_LOST}&beat=1&by=Bo`);
  await expect(game.standings.getByRole("rowheader")).toHaveText([name, "You", "Bo"]);
  await expect(page.locator("#card img")).toHaveCount(0);
  await game.button(`Remove ${name}`).press("Enter");
  await expect(game.card).toBeFocused();
  await game.reload();
  await game.expectStandings([/You/, /Bo/]);
  await game.button("Remove Bo").click();
  await expect(game.standings).toBeHidden();
  await expect(page.locator("#card-summary")).toBeVisible();
});

test("the table over an unfinished game gives way to a move, and a button brings it back", async ({ game }) => {
  await game.open(LOST_3X3.start);
  await game.play(LOST_3X3.moves[0]);
  await game.open(`${LOST_3X3.start}&beat=50&by=Bo&open=1&help=1`);
  await game.expectStandings([/Bo still playing, with help50/, /You still playing/]);
  await expect(game.card).toBeHidden();
  await game.play(LOST_3X3.moves[1]);
  await expect(game.standings).toBeHidden();
  await game.button("Standings 1").click();
  await expect(game.page.getByRole("dialog", { name: "Standings" })).toBeFocused();
  await game.press("Escape");
  await expect(game.standings).toBeHidden();
});

test("a full table shows the player's row, scrolls by touch, and says that it is full", async ({ game, page }) => {
  await game.open(NEARLY_LOST);
  await game.play("l");
  for (let friend = 1; friend <= 31; friend++) await game.open(`${NEARLY_LOST}&beat=${friend}00000&by=F${friend}`);
  await expect(game.notice).toContainText("full, with 30 friends");
  await expect(game.standings.getByRole("row")).toHaveCount(31);
  await expect(game.standings.getByRole("row", { name: /You/ })).toBeInViewport({ ratio: 0.95 });
  const scrolled = () => page.locator("#table").evaluate((table) => table.scrollTop);
  const before = await scrolled();
  await game.settle();
  await game.swipe("d");
  await expect.poll(scrolled).toBeLessThan(before);
});

test("the name in Settings is cut at 24 characters, whatever their script, and keeps its spaces", async ({ game }) => {
  const field = game.dialog.getByRole("textbox", { name: /^Your name/ });
  await game.open();
  await game.menu("Settings");
  await field.pressSequentially("wasd uh");
  await expect(field).toHaveValue("wasd uh");
  await field.fill("🍰".repeat(30));
  await expect(field).toHaveValue("🍰".repeat(24));
  await game.reload();
  await game.menu("Settings");
  await expect(field).toHaveValue("🍰".repeat(24));
});
