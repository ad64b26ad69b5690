// Starts the game. It is inline in the page, so it can still speak when nothing else loads.

const root = document.documentElement;
const files = new URL(root.dataset.files ?? "", location.href);

function showBroken() {
  document.getElementById("broken")?.removeAttribute("hidden");
}

/**
 * A panic in Rust arrives as a trap. Errors of other kinds may be an extension's.
 * @param {unknown} error
 */
function showIfPanic(error) {
  if (error instanceof WebAssembly.RuntimeError) showBroken();
}

async function workOffline() {
  const workers = navigator.serviceWorker;
  let wasControlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (wasControlled) dispatchEvent(new Event("updateready"));
    wasControlled = true;
  });
  const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
  const check = () => registration.update().catch(() => {});
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/**
 * For the game to call, since Rust cannot import a module late.
 * @type {typeof import("../lazy/picture.js").takePicture}
 */
const takePicture = async (...details) => (await import(`${files}picture.js`)).takePicture(...details);

async function start() {
  try {
    // The game applies settings too, but a chosen theme should not wait for its download.
    root.dataset.theme = localStorage.getItem("mulberry.settings")?.match(/"theme=(\w+)"/)?.[1] ?? "system";
  } catch {}
  addEventListener("error", (event) => showIfPanic(event.error));
  addEventListener("unhandledrejection", (event) => showIfPanic(event.reason));
  Object.assign(globalThis, { takePicture });
  // The first local time is slow to work out, so that is done while the download runs.
  new Date().getDate();
  const page = await import(`${files}page.js`);
  await page.default({ module_or_path: `${files}page_bg.wasm` });
  // Without a service worker, as over plain HTTP, the game only lacks offline play.
  if ("sealed" in root.dataset) setTimeout(() => workOffline().catch(() => {}), 500);
}

start().catch(showBroken);
