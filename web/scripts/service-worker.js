// Keeps one whole build for offline play. `cargo xtask dist` fills in BUILD and FILES.
//
// A build's own files are in a folder named after its content, so a page can only ever load
// files of its own build. A new build can therefore take over at once: open pages go on with
// theirs, from the caches before it, and the next load gets the new one whole.

const BUILD = "{{build}}";
const FILES = "{{files}}".split(" ");
/** Older builds kept for pages that are still open. */
const KEPT = 2;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
/** Other projects, or other copies of this one, may share the origin. */
const PREFIX = `mulberry ${HOME} `;

/** @param {string} url */
async function download(url) {
  const response = await fetch(url, { cache: "reload" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // Read at once: unread bodies would hold every connection that the rest are waiting for.
  return new Response(await response.blob(), response);
}

async function install() {
  const urls = [HOME, ...FILES];
  const responses = await Promise.all(urls.map(download));
  const page = await responses[0].clone().text();
  if (!page.includes(BUILD)) throw new Error("the page belongs to another build");
  const cache = await caches.open(PREFIX + BUILD);
  await Promise.all(urls.map((url, index) => cache.put(url, responses[index])));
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
  const isPage = path === HOME || path === `${HOME}index.html`;
  const options = { ignoreVary: true };
  const current = await caches.match(isPage ? HOME : path, { ...options, cacheName: PREFIX + BUILD });
  if (current) return current;
  return (path.startsWith(`${HOME}build-`) && (await caches.match(path, options))) || fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(HOME)) {
    event.respondWith(respond(event.request));
  }
});
