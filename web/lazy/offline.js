// Sets up offline play, and tells the page when it is ready, when a new build has come, and when
// the site has moved.

const SCRIPT = "service-worker.js";
/** The milliseconds after which a browser stops a service worker that is still busy. */
const WORKER_LIFE = 300_000;

const root = document.documentElement;
const workers = navigator.serviceWorker;

/**
 * Waits for the first worker to be installed.
 * @param {ServiceWorkerRegistration} registration
 */
async function activeWorker(registration) {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  if (worker?.state !== "activated") throw new Error("the offline copy could not be made");
  return worker;
}

/** A browser takes no update through a redirect, so a site that has moved would never change here. */
async function checkForMove() {
  const { type } = await fetch(SCRIPT, { redirect: "manual", cache: "no-store" });
  if (type !== "opaqueredirect" || root.hasAttribute("data-moved")) return;
  root.toggleAttribute("data-moved", true);
  dispatchEvent(new Event("sitemoved"));
}

async function checkForUpdate() {
  const registration = await workers.ready;
  await Promise.allSettled([registration.update().catch(checkForMove)]);
}

function watchForUpdates() {
  let wasControlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (wasControlled) dispatchEvent(new Event("updateready"));
    wasControlled = true;
  });
  addEventListener("online", checkForUpdate);
  document.addEventListener("visibilitychange", () => document.hidden || checkForUpdate());
  if (wasControlled) checkForUpdate();
}

// There are no service workers over plain HTTP, and `trunk serve` makes no build to keep.
const isPossible = Boolean(workers) && "hashes" in root.dataset;
if (isPossible) watchForUpdates();

/** Registers the worker, and has it store the page's language and whatever its cache lacks. */
export async function workOffline() {
  if (!isPossible) return;
  const registration = await workers.register(SCRIPT, { updateViaCache: "none" });
  const { port1, port2 } = new MessageChannel();
  (await activeWorker(registration)).postMessage({ language: root.lang.split("-")[0] }, [port2]);
  const isWhole = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, WORKER_LIFE, false);
  });
  if (!isWhole) throw new Error("the offline copy is not whole");
  root.dataset.offline = "ready";
}
