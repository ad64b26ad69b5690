// Takes the pictures of the game that the README, the manifest and link previews show.
// Run it from the repository's root, after `cargo xtask dist`.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { Bakery } from "../support/bakery.js";
import { launchOptions } from "../support/chromium.js";
import { Host } from "../support/server.js";
import { veteran } from "../support/veteran.js";

const TODAY = "2027-12-26";

const host = await new Host().start();
const browser = await chromium.launch(launchOptions);

/** A simulated veteran's game that has followed the hint for `moves` moves, with the next hint showing. */
async function takeGame(path, moves, options) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const game = new Bakery(page, host.url);
  await page.clock.setFixedTime(`${TODAY}T12:00`);
  await game.plant(veteran(TODAY));
  await game.openOwn("#size=4&seed=1");
  for (let move = 0; move < moves; move++) await game.play(await game.hint());
  await game.hint();
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path });
}

/** A page of `assets/icons/source`, at the size of its viewport. */
async function takePage(path, source, width, height) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.goto(new URL(`../../assets/icons/source/${source}`, import.meta.url).href);
  await page.screenshot({ path });
}

const [phone, desktop] = JSON.parse(readFileSync("web/manifest.webmanifest")).screenshots.map(({ sizes }) => {
  const [width, height] = sizes.split("x").map(Number);
  return { width, height };
});
await takeGame("assets/screenshots/phone.png", 480, {
  viewport: phone,
  isMobile: true,
  hasTouch: true,
  colorScheme: "dark",
});
await takeGame("assets/screenshots/desktop.png", 900, { viewport: desktop });
await takePage("docs/screenshot.png", "readme.html", 1420, 700);
await takePage("assets/icons/preview.png", "preview.html", 1200, 630);
await browser.close();
await host.stop();
