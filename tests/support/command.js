// The `bakery` command, which the page must agree with.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { readOrders } from "./orders.js";

const [program, ...prefix] = process.env.BAKERY
  ? [process.env.BAKERY]
  : ["cargo", "run", "--quiet", "--locked", "--package", "mulberry-lab", "--"];

/** Gives the lines that it prints. */
export async function bakery(words, input = "") {
  const running = promisify(execFile)(program, [...prefix, ...words]);
  running.child.stdin.end(input);
  return (await running).stdout.trim().split(/\r?\n/);
}

export async function ordersOf(date) {
  const [json] = await bakery(["order", date, "--format", "json"]);
  return readOrders(json);
}
