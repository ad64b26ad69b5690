// Loads all that the first move does not need. The game calls it as `loader`.

const files = new URL(root.dataset.files ?? "", location.href);

/** The first and the longest pause, in milliseconds, before a failed load begins again by itself. */
const [FIRST_PAUSE, LONGEST_PAUSE] = [30_000, 3_600_000];

/**
 * Runs `task` until it succeeds. The pause doubles each time, and ends early if the network returns.
 * @param {() => Promise<unknown>} task
 */
async function keepTrying(task) {
  for (let pause = FIRST_PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    try {
      return await task();
    } catch {
      await Promise.race([sleep(pause), new Promise((resolve) => addEventListener("online", resolve, { once: true }))]);
    }
  }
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

/**
 * One of this build's files. A host may answer with some other page, so the browser checks its hash.
 * @param {string} name
 */
const fetchFile = (name) =>
  retry(async ({ query, signal }) => {
    const { body } = await download(files + name + query, { signal, cache: query ? "reload" : "default" });
    const copy = URL.createObjectURL(body);
    try {
      return await (await fetch(copy, { integrity: integrityOf(name) })).blob();
    } finally {
      URL.revokeObjectURL(copy);
    }
  });

/**
 * The text of a file, in the player's language.
 * @param {string} name
 * @returns {Promise<string>}
 */
const text = async (name) => loader.translated[name] ?? (await fetchFile(name)).text();

/** @param {string} name */
const importFile = (name) => retry(({ query }) => import(files + name + query));

/** @param {string} name */
const linkStyles = (name) =>
  retry(
    ({ query }) =>
      new Promise((onload, onerror) => {
        const link = { rel: "stylesheet", href: files + name + query, integrity: integrityOf(name), onload, onerror };
        document.head.append(Object.assign(document.createElement("link"), link));
      }),
  );

const lateCode = once(() => fetchFile("late.wasm"));
const lateStyles = once(() => linkStyles("panels.css"));
const searchCode = once(() => fetchFile("search_bg.wasm"));
let panels = "";
const lateMarkup = once(async () => {
  panels = await text("panels.html");
});

/** Gives the late code, once the markup and the styles that it needs are here too. */
const lateFiles = async () => (await Promise.all([lateCode(), lateMarkup(), lateStyles()]))[0];

/** Gives a search worker that is ready for questions. */
async function startWorker() {
  const code = await searchCode();
  return retry(
    ({ query, signal }) =>
      new Promise((resolve, reject) => {
        const worker = new Worker(`${files}worker.js${query}`, { type: "module" });
        signal.onabort = () => worker.terminate();
        worker.onerror = reject;
        worker.onmessage = ({ data }) => {
          worker.onmessage = signal.onabort = null;
          if (data === "ready") resolve(worker);
          else reject(data);
        };
        worker.postMessage(code);
      }),
  );
}

/** Begins every load that runs in the background. */
async function prepare() {
  keepTrying(lateFiles).then(() => dispatchEvent(new Event("latefiles")));
  keepTrying(async () => (await importFile("art.js")).reloadFailedPictures());
  // Offline play fetches everything, so the files that play needs have the connection first.
  await Promise.allSettled([lateFiles().then(searchCode)]);
  keepTrying(async () => (await importFile("offline.js")).workOffline());
}

/** @type {Event | undefined} */
let installEvent;
// It may come before the late code. Its default is the browser's own banner, on the very first day.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installEvent = event;
  dispatchEvent(new Event("installable"));
});

const loader = {
  files,
  prepare,
  lateFiles,
  /** The dialog's markup, once `lateFiles` has succeeded. */
  panels: () => panels,
  text,
  /** @type {Translation["files"]} */
  translated: {},
  startWorker,
  installEvent: () => installEvent,
  /** Fails if the language that the settings now ask for cannot be fetched. */
  async fetchLanguage() {
    const code = chooseLanguage(readSettings());
    if (code !== "en") await fetchFile(`languages/${code}.json`);
  },
  /** @type {typeof import("../lazy/picture.js").takePicture} */
  takePicture: async (...details) => {
    const { takePicture } = await importFile("picture.js");
    return retry(() => takePicture(...details));
  },
};
