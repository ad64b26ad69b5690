import { bakery } from "../support/command.js";
import { LEAP_DAILY } from "../support/games.js";
import { expect, test } from "../support/test.js";

const { opening, moves, board, score, replay } = LEAP_DAILY;
const LEAP_NOON = "2024-02-29T12:00:00-05:00";

async function openAt(game, time, fragment = "#daily") {
  await game.page.clock.setFixedTime(time);
  await game.open(fragment);
}

/** The figure under `term` in the calendar. */
const figure = (game, term) => game.dialog.locator(`dt:has-text("${term}") + dd`);

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  test("the daily is two taps away, shows its date, and its button tells how it stands", async ({ game }) => {
    await openAt(game, LEAP_NOON, "");
    await game.openDaily(/board: still to play/);
    await expect(game.title).toHaveText(/^Daily.*29 Feb 2024/);
    expect(await game.board()).toBe(opening);
    await game.play(moves[0]);
    await expect(game.button(/^Today.*board: in progress/)).toBeVisible();
    await game.play(moves.slice(1));
    await expect(game.button(/^Today.*board: done/)).toBeVisible();

    expect(await game.records("Daily")).toEqual({ best: score, unaided: score, played: 1, won: 0 });
    expect(await game.records("Classic")).toMatchObject({ best: score, played: 1 });
  });

  test("the command deals the same board", async ({ game }) => {
    // The command may have to be compiled first.
    test.setTimeout(600_000);
    const lines = await bakery(["engine", "--daily", "2031-07-04"], "");
    await openAt(game, "2031-07-04T23:30:00-04:00");
    expect(lines).toContainEqual(expect.stringContaining(`turn ${await game.board()} 0`));
  });

  test("the first attempt is the result: a link to today opens it, and what follows is practice", async ({ game }) => {
    await openAt(game, LEAP_NOON, LEAP_DAILY.start);
    await expect(game.title).not.toContainText("Practice");
    await game.play(moves.slice(0, 20));
    const result = await game.score();
    await game.menu("Games", /^End Daily/, "End it", "Close");
    await game.button("Practise", game.shelf).tap();
    await expect(game.title).toContainText("Practice");
    await game.play(moves);
    expect(await game.board()).toBe(board);
    await game.open("#daily");
    expect(await game.score()).toBe(result);
    expect(await game.records("Daily")).toMatchObject({ best: result, played: 1 });
  });

  test("a friend's replay of today's board opens at once, and leaves the player's game unaided", async ({ game }) => {
    await openAt(game, LEAP_NOON);
    await game.play(moves.slice(0, 10));
    await game.open(replay);
    await expect(game.title).toHaveText(/^Daily.* · A friend$/);
    await game.open("#daily");
    await game.play(moves.slice(10));
    expect(await game.records("Daily")).toMatchObject({ unaided: score, played: 1 });
  });

  test("midnight brings the new board to a page left open", async ({ game, page }) => {
    await page.clock.install({ time: "2024-02-28T23:00:00-05:00" });
    await game.open("#daily");
    await expect(game.title).toContainText("28 Feb");
    await page.clock.fastForward("01:01:00");
    await expect(game.title).toContainText("29 Feb");
    expect(await game.board()).toBe(opening);
  });

  for (const [day, time, left] of [
    ["an ordinary day", "2024-03-09T00:30:00-05:00", /23\D+30/],
    ["the day that loses an hour", "2024-03-10T00:30:00-05:00", /22\D+30/],
    ["the day that gains one", "2024-11-03T00:30:00-04:00", /24\D+30/],
  ]) {
    test(`the countdown is right on ${day}`, async ({ game }) => {
      await openAt(game, time);
      await game.menu("Games", "Calendar");
      await expect(figure(game, "Next board")).toHaveText(left);
    });
  }

  test("a streak runs over a leap day, outlasts a clock set back, and ends at two missed days", async ({
    game,
    page,
  }) => {
    const streaksAt = async (time) => {
      await page.clock.setFixedTime(time);
      await game.menu("Games", "Calendar");
      const streaks = [await figure(game, "Current").innerText(), await figure(game, "Longest").innerText()];
      await game.close();
      return streaks;
    };
    await openAt(game, LEAP_NOON);
    await game.play(moves);
    await page.clock.setFixedTime("2024-03-01T12:00:00-05:00");
    await game.openDaily();
    await expect(game.card).toBeHidden();
    while (await game.card.isHidden()) await game.play("lrlrlrudud");

    expect(await streaksAt("2024-03-02T12:00:00-05:00")).toEqual(["2", "2"]);
    expect(await streaksAt(LEAP_NOON)).toEqual(["2", "2"]);
    await game.openDaily(/board: done/);
    await game.expectBoard(board);
    expect(await streaksAt("2024-03-03T12:00:00-05:00")).toEqual(["2", "2"]);
    expect(await streaksAt("2024-03-04T12:00:00-05:00")).toEqual(["0", "2"]);
  });

  test("the next morning, the card leads to today, and the calendar shows and opens the result", async ({
    game,
    page,
  }) => {
    await openAt(game, LEAP_NOON);
    await game.play(moves);
    await openAt(game, "2024-03-01T08:00:00-05:00", `${LEAP_DAILY.start}&beat=400`);
    await game.reload();
    await expect(game.card).toContainText("Place 1 of 2. You win!");
    await page.locator("#card .main:visible").tap();
    await expect(game.title).toHaveText(/^Daily 1 Mar/);
    await game.menu("Games", "Calendar", "Previous month");
    await expect(game.button(/^29 Feb/).getByText("500", { exact: true })).toBeVisible();
    await game.choose(/^29 Feb/);
    await game.expectBoard(board);
  });

  test("a link is not lost if the page notices a new day just as it is followed", async ({ game, page }) => {
    await openAt(game, LEAP_NOON);
    await game.move();
    await page.clock.setFixedTime("2024-03-01T08:00:00-05:00");
    await page.evaluate(() => {
      location.hash = "size=3";
      dispatchEvent(new Event("pageshow"));
    });
    await expect(game.title).toHaveText(/^Tight/);
  });

  test("the calendar opens a past day as practice, and no day to come", async ({ game }) => {
    await openAt(game, "2024-03-05T12:00:00-05:00");
    await game.menu("Games", "Calendar");
    await expect(game.button(/^6 Mar/)).toBeDisabled();
    await game.choose("Previous month", /^29 Feb/);
    await expect(game.title).toContainText("Practice");
    await game.play(moves);
    expect(await game.board()).toBe(board);
    expect(await game.records("Daily")).toMatchObject({ played: 0 });
  });

  test("a friend's board of tomorrow is played at once, and is that day's result", async ({ game, page }) => {
    await openAt(game, "2024-02-28T20:00:00-05:00", `${LEAP_DAILY.start}&beat=5000&by=Bo`);
    await expect(game.line).toContainText("Score to beat: 5,000 (Bo)");
    await game.play(moves);
    await expect(game.card).toContainText("Bo wins.");
    await page.clock.setFixedTime(LEAP_NOON);
    await page.evaluate(() => dispatchEvent(new Event("pageshow")));
    await game.openDaily(/board: done, 1-day streak/);
    await game.expectBoard(board);
  });

  test("a page that is hidden overnight shows today, and the streak, when it comes back", async ({ game, page }) => {
    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
      }, value);
    await page.clock.install({ time: LEAP_NOON });
    await game.open("#daily");
    await game.loaded();
    await game.play(moves.slice(0, 50));
    await setHidden(true);
    await page.clock.fastForward("44:00:00");
    await expect(game.title).toContainText("29 Feb");
    await setHidden(false);
    await expect(game.title).toContainText("2 Mar");
    await expect(game.notice).toContainText("Yesterday was a day off. Your 1-day streak goes on.");
    await game.menu("Games", "Calendar");
    await expect(game.button("1 Mar 2024, day off").locator(".cup")).toBeVisible();
  });
});

test("a flight over the date line costs no day of the streak", async ({ game, page }) => {
  const playIn = async (timezoneId, time) => {
    await game.devtools("Emulation.setTimezoneOverride", { timezoneId });
    await page.clock.setFixedTime(time);
    await game.openDaily();
    while (await game.card.isHidden()) await game.play("lrlrlrudud");
  };
  await openAt(game, "2027-01-08T20:00Z", "");
  await playIn("America/Los_Angeles", "2027-01-08T12:00-08:00");
  await playIn("America/Los_Angeles", "2027-01-10T12:00-08:00");
  await playIn("Pacific/Auckland", "2027-01-12T12:00+13:00");
  await expect(game.card).toContainText("3-day streak");
});

test("the board follows the local date across a change of zone, and no attempt is lost", async ({ game }) => {
  const travelTo = async (timezoneId) => {
    await game.devtools("Emulation.setTimezoneOverride", { timezoneId });
    await game.openDaily();
  };
  await openAt(game, "2024-02-29T02:00:00Z", "");
  await travelTo("Asia/Tokyo");
  await game.expectBoard(opening);
  const begun = await game.move();
  await travelTo("America/Los_Angeles");
  await expect(game.title).toHaveText(/^Daily.*28 Feb/);
  await travelTo("Asia/Tokyo");
  await game.expectBoard(begun);
});
