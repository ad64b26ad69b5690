import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

// Chromium preloads its address bar's pages for every window, which doubles the cost of a short test.
const UNUSED_FEATURES = "WebUIOmniboxPopup WebUIOmniboxAimPopup InitialWebUI PreloadTopChromeWebUI";
// Only the last --disable-features counts, so Playwright's own list is repeated.
const PLAYWRIGHT_FEATURES = `
  AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
  HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding SuppressFullscreenFromUnfocusedView
  ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints
  NetworkTimeServiceQuerying AimEnabled PreconnectToSearch`;
const disabled = `${UNUSED_FEATURES} ${PLAYWRIGHT_FEATURES}`.split(/\s+/);

export default defineConfig({
  testDir: "browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: { ...launchOptions, args: ["--disable-gpu", `--disable-features=${disabled}`] },
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    locale: "en-GB",
    // Drawing animations takes most of a test's time. Those about input and motion turn them on.
    reducedMotion: "reduce",
    // The tests of offline play turn them on.
    serviceWorkers: "block",
  },
});
