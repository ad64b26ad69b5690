// A tour of everything that the game can show, for checks that must hold everywhere and in any language.

import { expect } from "@playwright/test";
import {
  crowded,
  EVERY_BAKE,
  fixture,
  fixturePath,
  LOST_3X3,
  LOST_4X4,
  NEARLY_LOST,
  NEARLY_WON,
  TIGHT_SPOT,
} from "./games.js";
import { expectOrder, fillOrders, frozenOrders, missTry } from "./orders.js";
import { veteran } from "./veteran.js";

/** Calls `check` with the name of each state of the main screen. */
export async function tourScreens(game, check) {
  const at = (name) => game.settle().then(() => check(name));
  // The daily board, and so its card, would otherwise change from day to day.
  await game.page.clock.setFixedTime(new Date("2026-12-26T12:00"));
  await game.open();
  await game.loaded();
  await at("first visit");
  await game.move();
  await game.tap("#menu", "dialog .new-game", "dialog .yes");
  await at("notice");
  await game.tap("[data-do=dismiss-notice]");
  await game.open(EVERY_BAKE);
  await game.move();
  await game.press("u");
  await game.hint();
  // The hint's arrow bobs for some seconds, and moves nothing else.
  await check("hint and redo");
  await game.open(NEARLY_WON);
  await game.play("l");
  await at("win card");
  await game.open(`${NEARLY_WON}&beat=123456`);
  await at("win card with a friend");
  await game.open(NEARLY_LOST);
  await game.play("l");
  await at("end card");
  await game.open("#board=128,128,8/4,16,32/2,8,64");
  await game.play("l");
  await at("win card with no move left");
  await game.open(LOST_3X3.replay);
  await at("replay");
  await game.open("#lesson=too-soon");
  await expect(game.page.locator("#board")).toHaveAttribute("data-lesson", "open");
  await at("lesson");
  await game.play("u");
  await at("failed lesson");
  await tourOrders(game, at);
  await tourWaysToPlay(game, at);
  await game.open("#daily");
  await at("daily");
  await game.play("ldru".repeat(3));
  await game.page.locator("#reveal").waitFor();
  await check("first bake");
  while (await game.card.isHidden()) await game.play("ldru");
  await at("daily's card");
  await tourFriends(game, at);
  await game.open("#size=3");
  while (await game.card.isHidden()) await game.play("ldru");
  await at("best card");
  await game.tap("[data-do=dismiss-notice]");
  await game.open("#size=5");
  await game.tap("#menu", "[data-open=lessons]", "[data-open=strategy]", "[data-watch=corner]", "#play");
  await at("watching");
  await game.page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => localStorage[key].includes("#size=4"));
    localStorage[key] = localStorage[key].slice(0, -2);
    localStorage["mulberry.tallies"] = "";
    dispatchEvent(new Event("pageshow"));
  });
  await expect(game.notice).toBeVisible();
  await at("notice of damage");
  await game.page.evaluate(() => dispatchEvent(new Event("sitemoved")));
  await at("notice of a move");
}

/** The main screen of a player of ten years, with the clock, the coach and the arrow buttons. */
export async function tourVeteran(game, check) {
  const at = (name) => game.settle().then(() => check(name));
  await game.page.clock.setFixedTime(new Date("2027-12-26T12:00"));
  await game.plant(veteran("2027-12-26"));
  await game.openOwn(LOST_4X4.start);
  await game.loaded();
  await game.play(LOST_4X4.moves.slice(0, 30));
  await at("a veteran's game");
  await game.hint();
  await check("a veteran's hint");
  await game.play(LOST_4X4.moves.slice(30));
  await at("a veteran's loss");
  await game.tap("[data-do=dismiss-notice]", "#menu", "[data-open=settings]", "[name=clock]", "[name=coach]");
  await game.tap("[name=arrows][value=on]", ".dialog-top [data-do=close]");
  await game.open("#daily");
  await at("a veteran's daily");
  while (await game.card.isHidden()) await game.play("ldru");
  await at("a veteran's daily card");
  await game.open(TIGHT_SPOT);
  await game.play("u");
  await expect(game.notice).toBeVisible();
  await at("the coach over a card");
}

/** The moves and the time are shown meanwhile. */
async function tourWaysToPlay(game, at) {
  const toggleClock = () => game.tap("#menu", "[data-open=settings]", "[name=clock]", ".dialog-top [data-do=close]");
  await toggleClock();
  await game.open(crowded(8, 21, 10));
  await at("8x8");
  await game.open("#stretch=16384");
  await expect(game.page).toHaveURL(/game=/);
  await at("late start");
  while (await game.card.isHidden()) await game.play("urdl");
  await at("late start's card");
  await toggleClock();
}

/** The names are Cyrillic, because the check for stray English allows no Latin letters. */
const FRIENDS = [`${"Ш".repeat(24)}&open=1&help=1&practice=1`, "Аня", "Аня&mark=1", ""].map((name) => `&by=${name}`);

async function tourFriends(game, at) {
  const addFriends = async (link, results) => {
    for (const [index, friend] of FRIENDS.entries()) await game.open(`${link}&beat=${results[index]}${friend}`);
  };
  const scores = [123456, 200000, 200000, 8];
  await addFriends("#daily=2026-12-26", scores);
  await at("daily's card with friends");
  await addFriends("#order=2026-12-26", ["2&tries=mmpmmfmm", "3&tries=mmpmmfmmf", "3&tries=ppp", "1"]);
  await expect(game.standings.getByRole("img").first()).toBeAttached();
  await at("orders' card with friends");
  await game.open("#order=2026-12-25&beat=1");
  await expectOrder(game, "open");
  await at("order with a friend");
  await addFriends("#size=3&seed=5", scores);
  await game.play("ldr");
  await game.open("#size=3&seed=5&beat=8");
  await at("standings so far");
  await game.tap("#standings [data-remove]", "[data-do=dismiss-notice]", "#sheet .main");
  await at("score to beat");
  await game.open(`${LOST_3X3.replay}${FRIENDS[0]}`);
  await at("a friend's replay");
  await game.page.clock.setFixedTime(new Date("2026-12-30T12:00"));
  await game.page.evaluate(() => dispatchEvent(new Event("pageshow")));
  await expect(game.notice).toBeVisible();
  await at("notice of a streak's end");
  await game.tap("[data-do=dismiss-notice]");
}

async function tourOrders(game, at) {
  const [easy, middle] = frozenOrders("2026-12-26");
  await game.open("#order");
  await expectOrder(game, "open");
  await at("first order");
  await game.play(easy.solution);
  await at("filled order");
  await game.press("Enter");
  await fillOrders(game, [middle]);
  await missTry(game);
  await at("missed order");
  await game.press("Enter");
  await at("second try");
  await missTry(game);
  await game.press("Enter");
  await missTry(game);
  await game.press("Enter");
  await at("solution");
  await game.tap("#go-on");
  await at("orders' card");
  await game.page.clock.setFixedTime(new Date("2026-12-27T12:00"));
  await game.page.evaluate(() => dispatchEvent(new Event("pageshow")));
  await game.open("#order=2026-12-26");
  await expect(game.card).toBeVisible();
  await at("orders' card on the next day");
  await game.page.evaluate(() => dispatchEvent(new Event("updateready")));
  await at("orders' card under a notice");
  await game.tap("[data-do=dismiss-notice]");
  await game.page.clock.setFixedTime(new Date("2026-12-26T12:00"));
}

/** Runs in the page. */
export function beAnIphone() {
  Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)" });
}

/** Each page of the dialog: the buttons that lead to it from the menu, and something that it must show. */
const PAGES = {
  menu: ["", ".boards"],
  boards: ["boards", ".late-starts button"],
  today: ["today", ".order-rows li"],
  records: ["games records", ".record"],
  progress: ["games progress", ".progress"],
  calendar: ["games calendar", ".month button"],
  games: ["games", ".entry"],
  lessons: ["lessons", ".lessons button"],
  editor: ["lessons [data-do=open-editor]", ".palette .art"],
  guide: ["lessons guide", ".lesson [role=img]"],
  strategy: ["lessons strategy", ".players .entry"],
  share: ["sharing", ".message"],
  "other forms of sharing": ["sharing :is(summary)", ".entry"],
  picture: ["sharing :is(summary) picture", ".save:enabled"],
  name: ["sharing [data-share=result]", "#first-name"],
  "text to copy": ["sharing [data-share=result] [data-do=skip-name]", "textarea"],
  settings: ["settings", ".setting"],
  languages: ["settings :is(summary)", "[data-speak]"],
  install: ["settings backup [data-do=install]", ".steps"],
  backup: ["settings backup", ".file"],
};

/** Calls `check` with the name of each page of the dialog. */
export async function tourDialogs(game, check) {
  const at = async (name, shown) => {
    await expect(game.dialog.locator(shown).first(), name).toBeVisible({ timeout: 60_000 });
    await game.settle();
    await check(name);
  };
  const open = async (path) => {
    if (await game.dialog.isVisible()) await game.tap(".dialog-top [data-do=close]");
    const buttons = path.match(/\S+/g)?.map((it) => `dialog ${/^\w/.test(it) ? `[data-open=${it}]` : it}`);
    await game.tap("#menu", ...(buttons ?? []));
  };
  await game.page.clock.setFixedTime(new Date("2026-12-30T12:00"));
  await game.page.addInitScript(() => delete Navigator.prototype.clipboard && delete Navigator.prototype.share);
  await game.page.addInitScript(beAnIphone);
  await game.openOwn(LOST_4X4.start);
  await game.play(LOST_4X4.moves.slice(0, -1));
  await game.tap("#shelves");
  await at("my bakery", ".bakes li");
  await game.tap("[data-show='4']");
  await at("a bake", ".history li");
  await game.tap(".back", "[data-show='11']");
  await at("a bake not yet made", ".how");
  for (const [name, [path, shown]] of Object.entries(PAGES)) {
    await open(path);
    await at(name, shown);
  }
  await game.dialog.locator(".file input").setInputFiles(fixturePath("backup-1.json"));
  await at("import", ".contents");
  await game.tap(".dialog-top [data-do=close]");
  await game.play(LOST_4X4.moves.slice(-1));
  await open("[data-do=review]");
  await at("review", ".try");
  await open("games progress");
  await at("progress after a review", ".good-moves p");
  await game.tap(".dialog-top [data-do=close]");
  await game.press("u");
  await open("[data-do=new-game]");
  await at("question", "#explanation");
  await open("games [data-end]");
  await at("question about a game", ".asked");
  await game.page.evaluate(() => document.documentElement.toggleAttribute("data-moved"));
  await open("settings backup");
  await at("backup after a move", ".moved a");
  // The two backups have different first attempts at the same days.
  await game.dialog.locator(".file input").setInputFiles(fixturePath("backup-1.json"));
  await game.tap("[data-do=import]");
  const damaged = fixture("season-backup-2.json").replace('"moves":"1.', '"moves":"0.');
  await game.dialog
    .locator(".file input")
    .setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(damaged) });
  await at("import with damage and a choice", ".choice");
  await game.tap("[data-do=import]");
  await game.dialog.locator(".file input").setInputFiles(fixturePath("orders-backup-2.json"));
  await game.tap("[data-do=import]");
  await open("today calendar");
  await at("calendar with orders", ".month .tries i");
  await game.tap("[data-day='2026-12-25']");
  await at("a past day with two results", ".unchosen li");
  await open("games progress");
  await at("progress of many games", ".endings tr");
  await open("games");
  await at("many games", "[data-all=dailies]");
  await game.tap("[data-all=dailies]", "[data-result]");
  await at("question about a result", ".asked");
}

/** Uses the worker, the guide and the picture. */
export async function expectLateFilesToLoad(game) {
  await game.open(LOST_3X3.replay);
  await game.button("Review").click();
  await expect(game.dialog.getByText(/Good moves/).first()).toBeVisible({ timeout: 60_000 });
  await game.choose("Back", "Learn", "How to play");
  await expect(game.button(/^Try it/).first()).toBeVisible();
  await game.choose("Back", "Share");
  await game.tap("summary", "[data-open=picture]");
  await expect(game.button("Save picture")).toBeEnabled();
  await game.close();
}
