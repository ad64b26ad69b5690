// Playwright's `test`, with the game as a fixture and a watch on every page that it opens.

import { test as base, expect } from "@playwright/test";
import { Bakery } from "./bakery.js";
import { Host } from "./server.js";

export { expect };

async function watch(context, host, faults) {
  const { origin } = new URL(host.url);
  context.on("weberror", (error) => faults.push(`uncaught: ${error.error().stack || error.error()}`));
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol !== "data:" && url.origin !== origin) faults.push(`request to ${url}`);
  });
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
      reportError(new Error(`the security policy's ${violatedDirective} blocked ${blockedURI}`));
    });
  });
}

export const test = base.extend({
  sharedHost: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const host = await new Host().start();
      await use(host);
      await host.stop();
    },
    { scope: "worker" },
  ],

  ownHost: async ({ sharedHost: _ }, use) => {
    const host = await new Host().start();
    await use(host);
    await host.stop();
  },

  /** A test that stops the host or deploys to it overrides this with `ownHost`. */
  host: ({ sharedHost }, use) => use(sharedHost),

  /** Uncaught errors, breaches of the security policy and requests to other origins. Any fails the test. */
  faults: async ({ context, host }, use) => {
    const faults = [];
    await watch(context, host, faults);
    await use(faults);
    expect(faults).toEqual([]);
  },

  game: ({ page, host, faults: _ }, use) => use(new Bakery(page, host.url)),

  /** The game in a second tab of the same browser. */
  otherTab: async ({ context, game }, use) => use(new Bakery(await context.newPage(), game.url)),

  /** The game in a browser that shares nothing with the first. */
  friend: async ({ browser, host, faults }, use) => {
    const context = await browser.newContext();
    await watch(context, host, faults);
    await use(new Bakery(await context.newPage(), host.url));
    await context.close();
  },
});
