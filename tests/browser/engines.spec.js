import { setTimeout } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { GOLDEN, LOST_3X3, readBoard } from "../support/games.js";
import { setDate } from "../support/measure.js";
import { frozenOrders } from "../support/orders.js";
import { Host } from "../support/server.js";
import { Driver, ENGINES } from "../support/webdriver.js";

const ARROWS = { u: "\uE013", r: "\uE014", d: "\uE015", l: "\uE012" };
const ENTER = "\uE007";
const END = "\uE010";

const test = base.extend({
  engine: [null, { option: true }],
  driver: async ({ engine }, use) => {
    const missing = Object.keys(engine.needs).filter((name) => !engine.needs[name]);
    test.skip(missing.length > 0 && !process.env.CI, `needs ${missing.join(" and ")}`);
    expect(missing, "programs that CI must have").toEqual([]);
    const [host, driver] = [await new Host().start(), new Driver(test.info().outputPath("driver.log"))];
    try {
      await driver.start(engine);
      await driver.send("url", { url: host.url });
      await use(driver);
    } finally {
      await driver.stop().finally(() => host.stop());
    }
  },
});

test("a browser that refuses to start has its reason in the failure", async () => {
  const refusingDriver = (port) => `
    http.createServer(({ url }, response) => {
      if (url === "/session") {
        console.error("This browser will not run as root.");
        response.statusCode = 500;
      }
      response.end(JSON.stringify({ value: { error: "unknown error", message: "Process closed" } }));
    }).listen(${port}, "127.0.0.1")`;
  const driver = new Driver(test.info().outputPath("driver.log"));
  const started = driver.start({ command: (port) => [process.execPath, "--eval", refusingDriver(port)] });
  await expect(started.finally(() => driver.stop())).rejects.toThrow(/Process closed.*will not run as root/s);
});

for (const [name, engine] of Object.entries(ENGINES)) {
  test.describe(name, () => {
    test.use({ engine });

    // One test, because starting the browser takes longer than all of its steps.
    test("plays by keys and pointer, undoes, reloads, hints and deals the golden games", async ({ driver }) => {
      test.slow();
      const board = () => driver.evaluate(readBoard);
      const read = (selector, attribute) =>
        driver.evaluate((it, name) => document.querySelector(it)?.getAttribute(name), selector, attribute);
      const open = (fragment) => driver.evaluate((fragment) => location.assign(fragment), fragment);
      await expect.poll(board, { message: "a first visit has two tiles" }).toMatch(/[24].*[24]/);
      const signWidth = () => driver.evaluate(() => document.querySelector("#sign img").naturalWidth);
      await expect.poll(signWidth, { message: "the sign loads after the board" }).toBeGreaterThan(0);

      await test.step("a drag slides, and Undo takes it back", async () => {
        await open(LOST_3X3.start);
        await expect.poll(board).toBe(LOST_3X3.opening);
        await driver.point("#tray", { x: 80, y: 0 });
        await expect.poll(() => read("#score", "data-value")).toBe("4");
        expect(await read('.tile[data-row="1"][data-col="2"]', "data-value")).toBe("4");
        await driver.point("#undo");
        await expect.poll(board).toBe(LOST_3X3.opening);
      });

      await test.step("the hint answers", async () => {
        await driver.point("#hint");
        await expect.poll(() => read("#board", "data-hint")).toMatch(/^(up|right|down|left)$/);
      });

      await test.step("keys play a game to its end, and a reload keeps it", async () => {
        await driver.type([...LOST_3X3.moves].map((letter) => ARROWS[letter]));
        await expect.poll(board).toBe(LOST_3X3.board);
        await driver.send("refresh");
        await expect.poll(board).toBe(LOST_3X3.board);
        expect(await read("#card", "hidden")).toBeNull();
      });

      await test.step("a return takes no stored picture for a failed one", async () => {
        await expect.poll(() => read(":root", "data-offline"), { timeout: 60_000 }).toBe("ready");
        await driver.send("refresh");
        await expect.poll(board).toBe(LOST_3X3.board);
        await driver.evaluate(() => Object.assign(document.querySelector("style"), { isOriginal: true }) && null);
        await expect.poll(() => read(":root", "data-offline"), { timeout: 60_000 }).toBe("ready");
        // A failed picture would be fetched again 300 ms after it was seen.
        await setTimeout(1500);
        const fetched = await driver.evaluate(() =>
          performance
            .getEntriesByType("resource")
            .filter((it) => it.initiatorType === "fetch")
            .map((it) => it.name),
        );
        expect(fetched.filter((url) => url.endsWith(".svg"))).toEqual([]);
        expect(await driver.evaluate(() => document.querySelector("style").isOriginal)).toBe(true);
      });

      await test.step("the first day's orders are the frozen ones, and Enter goes on", async () => {
        await driver.evaluate(setDate, "2026-12-25T12:00");
        await open("#order");
        for (const order of frozenOrders("2026-12-25")) {
          await expect.poll(board).toBe(order.board);
          await driver.type([...order.solution].map((letter) => ARROWS[letter]));
          await expect.poll(() => read("#board", "data-order")).toBe("filled");
          await driver.type(ENTER);
        }
        await expect.poll(() => driver.text("#card")).toMatch(/A perfect day/);
      });

      for (const golden of GOLDEN) {
        await test.step(`golden game ${golden.start}`, async () => {
          await open(golden.replay);
          await expect.poll(board).toBe(golden.opening);
          await driver.type(END);
          await expect.poll(board).toBe(golden.board);
          expect(await read("#score", "data-value")).toBe(String(golden.score));
        });
      }

      await test.step("the menu opens, and a review comes from the worker", async () => {
        await driver.point("#menu");
        await expect.poll(() => read("#dialog", "open")).toBe("");
        await driver.point('#dialog [data-do="review"]');
        await expect.poll(() => driver.text("#dialog"), { timeout: 120_000 }).toMatch(/Good moves/);
        expect(await read("#broken", "hidden")).toBe("");
      });
    });
  });
}
