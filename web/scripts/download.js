// Downloads that survive a slow, stalled or failing connection. The page and the service worker
// each have a copy of this script.

/** For each try: the milliseconds before it begins, and the milliseconds of silence that end it. */
const TRIES = [
  [0, 5000],
  [300, 15_000],
  [1000, 45_000],
];
let retries = 0;

// Any arriving file counts as progress, because a request may be waiting in line behind it.
let lastProgress = 0;
function recordProgress() {
  lastProgress = performance.now();
}
new PerformanceObserver(recordProgress).observe({ type: "resource" });

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * One try at a download. `query` is empty the first time. A later try adds it to its address,
 * because a browser remembers a failed module and queues behind a stalled request.
 * @typedef {{ query: string, signal: AbortSignal }} Attempt
 */

/**
 * Runs `task` until it succeeds or has had its tries. A try may take any time while data arrives.
 * @template T
 * @param {(attempt: Attempt) => Promise<T>} task
 * @returns {Promise<T>}
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
async function retry(task) {
  let failure;
  for (const [pause, limit] of TRIES) {
    if (pause) await sleep(pause);
    const [controller, began] = [new AbortController(), performance.now()];
    const { signal } = controller;
    const watch = setInterval(() => {
      if (performance.now() - Math.max(began, lastProgress) > limit) controller.abort();
    }, 500);
    const stalled = new Promise((_, reject) => signal.addEventListener("abort", reject));
    try {
      return await Promise.race([task({ query: pause ? `?try=${++retries}` : "", signal }), stalled]);
    } catch (error) {
      failure = error;
    } finally {
      clearInterval(watch);
    }
  }
  throw failure;
}

/**
 * Fetches a whole file, and records progress as it arrives. The caller checks its hash afterwards,
 * because a fetch with `integrity` shows nothing until its last byte.
 * @param {string} url
 * @param {RequestInit} options
 */
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
async function download(url, options) {
  const response = await fetch(url, options);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    recordProgress();
  }
  return { body: new Blob(chunks), headers: response.headers };
}
