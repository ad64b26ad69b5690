// The orders whose trays and solutions are frozen, and the steps that play them.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

/** The orders in one line of `bakery order --format json`, each solution as the letters of its moves. */
export function readOrders(json) {
  return JSON.parse(json).orders.map((order) => ({ ...order, solution: order.solution.map(([it]) => it).join("") }));
}

const FROZEN = readFileSync(new URL("../../crates/engine/tests/fixtures/orders.jsonl", import.meta.url), "utf8");

export const frozenOrders = (date) => readOrders(FROZEN.split("\n").find((line) => line.includes(date)));

export const expectOrder = (game, state) => expect(game.page.locator("#board")).toHaveAttribute("data-order", state);

/** Slides only left and right until the try ends, which fills no tray that has two rows in use. */
export async function missTry(game) {
  while ((await game.page.locator("#board").getAttribute("data-order")) === "open") await game.play("lr");
  await expectOrder(game, "missed");
}

/** Fills each of `orders` in turn, and goes on from it. */
export async function fillOrders(game, orders) {
  for (const { board, solution } of orders) {
    await game.expectBoard(board);
    await game.play(solution);
    await expectOrder(game, "filled");
    await game.press("Enter");
  }
}
