// Has Playwright download a Chromium, unless the machine has one.

import { execSync } from "node:child_process";
import { launchOptions } from "./chromium.js";

if (!launchOptions.executablePath) {
  try {
    execSync("npx playwright install chromium", { stdio: "inherit", cwd: new URL("..", import.meta.url) });
  } catch {
    console.error("The browser tests need Chromium: install it, or set CHROMIUM to its path.");
    process.exit(1);
  }
}
