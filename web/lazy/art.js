// Fetches again any picture that failed. A browser would not, until the page is loaded again.

/** Has the browser read the styles afresh, and so ask again for the pictures that it lacks. */
function refreshPictures() {
  for (const old of document.querySelectorAll("style, link[rel=stylesheet]")) {
    // The old one stays until the new one has loaded, so that nothing is unstyled in between.
    const copy = old.cloneNode(true);
    copy.addEventListener("load", () => old.remove());
    old.after(copy);
  }
  for (const image of document.querySelectorAll("#sign-art")) image.replaceWith(image.cloneNode());
}

/**
 * Whether the request for a picture brought none.
 * @param {PerformanceResourceTiming & { contentType?: string }} entry
 */
function hasFailed({ contentType, responseStatus, decodedBodySize }) {
  if (contentType === "text/html") return true;
  if (responseStatus !== undefined) return responseStatus === 0 || responseStatus >= 400;
  // Safari gives no status, and no size for a file that came through the service worker.
  return decodedBodySize === 0 && !navigator.serviceWorker?.controller;
}

/** It uses `retry` and `download` from the page's `scripts/download.js`. */
export function reloadFailedPictures() {
  /** Each picture that has failed, and whether it is waiting to be fetched. */
  const failed = new Map();

  /**
   * Gives whether the picture has now arrived.
   * @param {string} url
   */
  async function reload(url) {
    failed.set(url, false);
    await retry(async ({ signal }) => {
      const { headers } = await download(url, { signal, cache: "reload" });
      if (!headers.get("content-type")?.includes("svg")) throw new Error(`${url} is no picture`);
    }).catch(() => failed.set(url, true));
    return !failed.get(url);
  }

  async function reloadAll() {
    const waiting = [...failed.keys()].filter((url) => failed.get(url));
    if ((await Promise.all(waiting.map(reload))).includes(true)) refreshPictures();
  }

  new PerformanceObserver((list) => {
    for (const entry of /** @type {PerformanceResourceTiming[]} */ (list.getEntries())) {
      if (entry.name.endsWith(".svg") && hasFailed(entry) && !failed.has(entry.name)) {
        failed.set(entry.name, true);
        setTimeout(reloadAll, 300);
      }
    }
  }).observe({ type: "resource", buffered: true });
  addEventListener("online", reloadAll);
}
