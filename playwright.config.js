import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    launchOptions,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    // The tests of offline play turn them on.
    serviceWorkers: "block",
  },
});
