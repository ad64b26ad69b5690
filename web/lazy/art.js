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

/** @param {(task: (address: unknown, signal: AbortSignal) => Promise<unknown>) => Promise<unknown>} retry */
export function mendArt(retry) {
  /** Each picture that has failed, and whether it is waiting to be fetched. */
  const failed = new Map();

  /** @param {string} url */
  async function mend(url) {
    failed.set(url, false);
    await retry(async (_, signal) => {
      const response = await fetch(url, { signal });
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      await response.blob();
    }).catch(() => failed.set(url, true));
    return !failed.get(url);
  }

  async function mendAll() {
    const waiting = [...failed.keys()].filter((url) => failed.get(url));
    if ((await Promise.all(waiting.map(mend))).includes(true)) refreshPictures();
  }

  new PerformanceObserver((list) => {
    for (const entry of /** @type {PerformanceResourceTiming[]} */ (list.getEntries())) {
      // Safari gives no status.
      const hasCome = entry.responseStatus ? entry.responseStatus < 400 : entry.decodedBodySize > 0;
      if (entry.name.endsWith(".svg") && !hasCome && !failed.has(entry.name)) {
        failed.set(entry.name, true);
        setTimeout(mendAll, 300);
      }
    }
  }).observe({ type: "resource", buffered: true });
  addEventListener("online", mendAll);
}
