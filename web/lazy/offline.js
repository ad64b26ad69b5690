// Sets up offline play, and tells the page when it is ready and when a new build has come.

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

/** Registers the worker, and has it fetch the page's language and whatever its cache has lost. */
async function fillCache() {
  const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
  const language = root.lang.split("-")[0];
  const { port1, port2 } = new MessageChannel();
  (await activeWorker(registration)).postMessage({ language }, [port2]);
  const isWhole = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  if (!isWhole) throw new Error("the offline copy is not whole");
}

function watchForUpdates() {
  let wasControlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (wasControlled) dispatchEvent(new Event("updateready"));
    wasControlled = true;
  });
  const check = () => workers.ready.then((registration) => registration.update()).catch(() => {});
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

// There are no service workers over plain HTTP, and `trunk serve` makes no build to keep.
const isPossible = Boolean(workers) && "sealed" in root.dataset;
if (isPossible) watchForUpdates();

/** @param {(task: () => Promise<void>) => Promise<void>} retry */
export async function workOffline(retry) {
  if (!isPossible) return;
  // The files that play needs get the connection first.
  await new Promise((resolve) => setTimeout(resolve, 1000));
  await retry(fillCache);
  root.dataset.offline = "ready";
}
