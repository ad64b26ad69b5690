// Loads all that comes after the first move, by way of `retry`. The game calls it as `loader`.

const files = new URL(root.dataset.files ?? "", location.href);

/** Milliseconds before each try, and how long that try may take. */
const TRIES = [
  [0, 5000],
  [300, 15_000],
  [1000, 45_000],
];
let retries = 0;

/**
 * Runs `task` until it succeeds in time, or has had its tries. A later try gets new addresses,
 * because a browser remembers a failed module and queues behind a stalled request.
 * @template T
 * @param {(address: (name: string) => string, signal: AbortSignal) => Promise<T>} task
 * @returns {Promise<T>}
 */
async function retry(task) {
  let failure;
  for (const [pause, limit] of TRIES) {
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
    const [query, signal] = [pause ? `?try=${++retries}` : "", AbortSignal.timeout(limit)];
    const stalled = new Promise((_, reject) => signal.addEventListener("abort", reject));
    try {
      return await Promise.race([task((name) => files + name + query, signal), stalled]);
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

/**
 * Makes a function that runs `task` once, and again only if that failed.
 * @template T
 * @param {() => Promise<T>} task
 */
function once(task) {
  /** @type {Promise<T> | undefined} */
  let outcome;
  return () => {
    outcome ??= task().catch((error) => {
      outcome = undefined;
      throw error;
    });
    return outcome;
  };
}

/** @param {string} name */
const download = (name) =>
  retry(async (address, signal) => {
    const response = await fetch(address(name), { signal });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return response.blob();
  });

/** @param {string} name */
const importFile = (name) => retry((address) => import(address(name)));

/** @param {string} href */
const linkStyles = (href) =>
  new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });

/**
 * @param {string} address
 * @param {AbortSignal} signal
 */
const startWorker = (address, signal) =>
  new Promise((resolve, reject) => {
    const worker = new Worker(address, { type: "module" });
    signal.onabort = () => worker.terminate();
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      worker.onmessage = signal.onabort = null;
      if (data === "ready") resolve(worker);
      else reject(data);
    };
  });

/**
 * The text of a file, in the player's language.
 * @param {string} name
 * @returns {Promise<string>}
 */
const text = async (name) => loader.translated[name] ?? (await download(name)).text();

let lateWords = "";

/** Gives the bytes of the late code, once its words have come too. */
async function lateCode() {
  const [code, words] = await Promise.all([download("late.wasm"), text("words.json")]);
  lateWords = words;
  return code.arrayBuffer();
}

const styles = once(() => retry((address) => linkStyles(address("panels.css"))));
const mendArt = once(async () => (await importFile("art.js")).mendArt(retry));
const workOffline = once(async () => (await importFile("offline.js")).workOffline(retry));

const loader = {
  files,
  styles,
  lateCode,
  words: () => lateWords,
  prepare: () => void Promise.allSettled([styles(), mendArt(), workOffline()]),
  text,
  /** @type {Translation["files"]} */
  translated: {},
  worker: () => retry((address, signal) => startWorker(address("worker.js"), signal)),
  /** @type {typeof import("../lazy/picture.js").takePicture} */
  takePicture: async (...details) => {
    const { takePicture } = await importFile("picture.js");
    return retry(() => takePicture(...details));
  },
};
