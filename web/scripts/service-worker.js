// Keeps one whole build for offline play. `cargo xtask dist` fills in BUILD and FILES.
//
// A build's own files are in a folder named after its content, so a page can only ever load
// files of its own build. A new build can therefore take over at once: open pages go on with
// theirs, from the caches before it, and the next load gets the new one whole.

const BUILD = "{{build}}";
const FILES = "{{files}}".split(" ");
/** Older builds kept for pages that are still open. */
const KEPT = 2;
/** The milliseconds after which a download has failed, so that the page can try again. */
const STALL = 40_000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
/** The page is fetched by name, since a host may have no index for its folder. */
const PAGE = `${HOME}index.html`;
/** Other projects, or other copies of this one, may share the origin. */
const PREFIX = `mulberry ${HOME} `;

/** @param {string} url */
async function download(url) {
  const response = await fetch(url, { cache: "reload", signal: AbortSignal.timeout(STALL) });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // Read at once: unread bodies would hold every connection that the rest are waiting for.
  return new Response(await response.blob(), response);
}

/** Stores the whole build, unless it is stored. Another project on the origin may delete it. */
async function fill() {
  const [urls, cacheName] = [[PAGE, ...FILES], PREFIX + BUILD];
  if ((await Promise.all(urls.map((url) => caches.match(url, { cacheName, ignoreVary: true })))).every(Boolean)) return;
  const responses = await Promise.all(urls.map(download));
  const page = await responses[0].clone().text();
  if (!page.includes(BUILD)) throw new Error("the page belongs to another build");
  const cache = await caches.open(cacheName);
  await Promise.all(urls.map((url, index) => cache.put(url, responses[index])));
}

/**
 * Stores a translation, unless it is stored. English is part of the build.
 * @param {string} language
 */
async function keep(language = "en") {
  const [url, cache] = [`${BUILD}/languages/${language}.json`, await caches.open(PREFIX + BUILD)];
  if (language !== "en" && !(await cache.match(url, { ignoreVary: true }))) await cache.put(url, await download(url));
}

/** A new build takes on the languages of the one before, since it may first be opened offline. */
async function install() {
  const before = (await caches.keys()).findLast((name) => name.startsWith(PREFIX));
  const stored = before ? await (await caches.open(before)).keys() : [];
  await fill();
  await Promise.allSettled(stored.map(({ url }) => keep(url.match(/\/languages\/(\w+)\.json$/)?.[1])));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD);
  await Promise.all(older.slice(0, -KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.split(/[?#]/)[0];
  const isPage = path === HOME || path === PAGE;
  const options = { ignoreVary: true };
  const current = await caches.match(isPage ? PAGE : path, { ...options, cacheName: PREFIX + BUILD });
  if (current) return current;
  return (path.startsWith(`${HOME}build-`) && (await caches.match(path, options))) || fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("message", (event) => {
  const isWhole = fill()
    .then(() => keep(event.data.language))
    .then(
      () => true,
      () => false,
    );
  event.waitUntil(isWhole.then((answer) => event.ports[0].postMessage(answer)));
});
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(HOME)) {
    event.respondWith(respond(event.request));
  }
});
