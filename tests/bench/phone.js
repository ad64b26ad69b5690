// What the parts of the benchmark share.

export const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/** A page with an empty cache and storage, on a processor `slowdown` times slower than this one. */
export async function phone(browser, slowdown = 1, locale = "en") {
  const viewport = { width: 390, height: 844 };
  const context = await browser.newContext({ viewport, isMobile: true, hasTouch: true, locale });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return { page, devtools, close: () => context.close() };
}

export async function open(page, url) {
  await page.goto(url);
  await page.locator(".tile").first().waitFor({ state: "attached" });
}

export const round = (value, places = 1) => Number(value.toFixed(places));

export function percentile(samples, share) {
  return round(samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1]);
}

export function spread(samples) {
  return {
    "median ms": percentile(samples, 0.5),
    "p95 ms": percentile(samples, 0.95),
    "max ms": percentile(samples, 1),
  };
}
