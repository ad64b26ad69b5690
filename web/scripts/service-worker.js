// Keeps one whole build for offline play. `cargo xtask dist` fills in BUILD and HASHES, and puts
// `download.js` before this script.
//
// A build's own files are in a folder named after its content, so a page can only ever load
// files of its own build. A new build can therefore take over at once: open pages go on with
// theirs, from the older caches, and the next load gets the new one whole.

const BUILD = "{{build}}";
/** The hash of each file that can be stored, by its path. The build escapes them as a query. */
const HASHES = new URLSearchParams("{{hashes}}");
/** How many older builds are kept for pages that are still open. */
const KEPT = 2;
/** How many files are fetched at once, which leaves connections free for the page. */
const LANES = 3;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
/** Other projects, or other copies of this one, may share the origin. */
const PREFIX = `mulberry ${HOME} `;
const CACHE = PREFIX + BUILD;
/** The page is stored under this name, and last of all, so a cache that has it is whole. */
const STORED_PAGE = `${BUILD}/index.html`;
const ANY_VARIANT = { ignoreVary: true };

/** @param {Blob} data */
async function hashOf(data) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await data.arrayBuffer()));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/**
 * Whether `data` is this build's page. A host may add tags to a page, so it has no one hash. But
 * each script and style that its security policy names by hash must be there.
 * @param {Blob} data
 */
async function isOurPage(data) {
  const page = (await data.text()).replaceAll("\r\n", "\n");
  const blocks = [...page.matchAll(/<(script|style)[^>]*>(.*?)<\/\1>/gs)];
  const found = await Promise.all(blocks.map(([, , text]) => hashOf(new Blob([text]))));
  return page.includes(BUILD) && [...page.matchAll(/'(sha256-.{44})'/g)].every(([, hash]) => found.includes(hash));
}

/**
 * Stores one file, unless it is stored.
 * @param {string} path
 */
async function store(path) {
  const [cache, isPage] = [await caches.open(CACHE), path === STORED_PAGE];
  if (await cache.match(path, ANY_VARIANT)) return;
  // The page is fetched by name, since a host may have no index for its folder.
  const url = isPage ? "index.html" : path;
  const response = await retry(async ({ query, signal }) => {
    const { body, headers } = await download(url + query, { signal, cache: "reload" });
    const isRight = isPage ? await isOurPage(body) : (await hashOf(body)) === HASHES.get(path);
    if (!isRight) throw new Error(`the host answered ${url} with another file`);
    return new Response(body, { headers });
  });
  await cache.put(path, response);
}

/** Stores whatever the build lacks. What has arrived is kept even if the rest fails. */
async function fill() {
  const queue = [...HASHES.keys()].filter((path) => !path.includes("/languages/")).values();
  /** @type {string[]} */
  const missing = [];
  // The lanes share one iterator, so each file goes to the first lane that is free.
  const storeInTurn = async () => {
    for (const path of queue) await store(path).catch(() => missing.push(path));
  };
  await Promise.all(Array.from({ length: LANES }, storeInTurn));
  // Play needs no icon or manifest, and only those lie outside the build's folder.
  if (missing.some((path) => path.startsWith(BUILD))) throw new Error(`cannot store ${missing.join(", ")}`);
  await store(STORED_PAGE);
}

/**
 * English is part of the build, and has no file.
 * @param {string} language
 */
async function storeLanguage(language) {
  const path = `${BUILD}/languages/${language}.json`;
  if (HASHES.has(path)) await store(path);
}

/** The caches that were made before this build's, oldest first, each with the addresses that it holds. */
async function olderCaches() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  // A later cache may belong to a newer build that is installing now.
  const names = ours.slice(0, Math.max(ours.indexOf(CACHE), 0));
  const urlsIn = async (/** @type {string} */ name) => (await (await caches.open(name)).keys()).map(({ url }) => url);
  return Promise.all(names.map(async (name) => ({ name, urls: await urlsIn(name) })));
}

/** A new build stores the languages of the older ones, since it may first be opened offline. */
async function install() {
  await fill();
  const urls = (await olderCaches()).flatMap((cache) => cache.urls);
  const languages = new Set(urls.flatMap((url) => url.match(/\/languages\/(\w+)\.json$/)?.[1] ?? []));
  await Promise.allSettled([...languages].map(storeLanguage));
  await worker.skipWaiting();
}

async function activate() {
  const older = await olderCaches();
  const kept = older.filter(({ urls }) => urls.some((url) => url.endsWith("/index.html"))).slice(-KEPT);
  await Promise.all(older.filter((cache) => !kept.includes(cache)).map(({ name }) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {URL} url */
async function findStored({ origin, pathname, search }) {
  // After the site has moved, the backup page links to `?moved`. That request must reach the host,
  // whose redirect leads to the new address.
  if (search === "?moved") return undefined;
  const path = origin + pathname;
  const isPage = path === HOME || path === `${HOME}index.html`;
  const current = await caches.match(isPage ? STORED_PAGE : path, { ...ANY_VARIANT, cacheName: CACHE });
  return current ?? (path.startsWith(`${HOME}build-`) ? caches.match(path, ANY_VARIANT) : undefined);
}

/**
 * The network serves whatever the caches lack, and everything if they fail.
 * @param {Request} request
 */
async function respond(request) {
  return (await findStored(new URL(request.url)).catch(() => {})) ?? fetch(request);
}

/**
 * Answers the page with whether the build and its language are stored. Another project on the
 * origin may have deleted them since the install.
 * @param {ExtendableMessageEvent} event
 */
async function refill({ data, ports }) {
  const [outcome] = await Promise.allSettled([fill().then(() => storeLanguage(data.language))]);
  ports[0].postMessage(outcome.status === "fulfilled");
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(refill(event)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(HOME)) {
    event.respondWith(respond(event.request));
  }
});
