// Starts the game. It is inline in the page, so it can still speak when nothing else loads.

const root = document.documentElement;
const files = new URL(root.dataset.files ?? "", location.href);

function showBroken() {
  document.getElementById("broken")?.removeAttribute("hidden");
}

/**
 * A panic arrives as a trap, and an exception through Rust leaves the game as stuck. Errors that
 * passed through no wasm may be an extension's.
 * @param {unknown} error
 */
function showIfFatal(error) {
  const isFromWasm = error instanceof Error && error.stack?.includes("wasm-function");
  if (isFromWasm || error instanceof WebAssembly.RuntimeError) showBroken();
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

/** @type {WebAssembly.Exports} */
let wasm;

/** The game calls this to load `late.wasm`, which shares its memory and its table of functions. */
const lateLoader = {
  /**
   * @param {number} done The place in that table of the function to call with the outcome.
   * @param {number} context
   */
  async __wasm_split_load_late(done, context) {
    const hasLoaded = await fetch(`${files}late.wasm`)
      .then((response) => response.arrayBuffer())
      .then((bytes) => WebAssembly.instantiate(bytes, { __wasm_split: wasm }))
      .then(Boolean, () => false);
    /** @type {WebAssembly.Table} */ (wasm.__indirect_function_table).get(done)(context, hasLoaded);
  },
};

/** The wasm that `cargo xtask dist` packs at the end of the page. Under `trunk serve` it is a file. */
async function unpackWasm() {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve));
  }
  const packed = document.getElementById("wasm");
  if (!packed) return `${files}page_bg.wasm`;
  packed.remove();
  const text = atob(packed.textContent);
  const gzip = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) gzip[index] = text.charCodeAt(index);
  return new Response(new Response(gzip).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start() {
  try {
    // The game applies settings too, but a chosen theme should not wait for its download.
    const { data } = JSON.parse(localStorage.getItem("mulberry.settings") ?? "");
    root.dataset.theme = new URLSearchParams(data.join("&")).get("theme") ?? "system";
  } catch {}
  addEventListener("error", (event) => showIfFatal(event.error));
  addEventListener("unhandledrejection", (event) => showIfFatal(event.reason));
  Object.assign(globalThis, { takePicture, lateLoader });
  // The first local time is slow to work out, so that is done while the download runs.
  new Date().getDate();
  // `cargo xtask dist` puts the script itself in place of this import.
  const page = await import(`${files}page.js`);
  wasm = await page.default({ module_or_path: await unpackWasm() });
  // Without a service worker, as over plain HTTP, the game only lacks offline play.
  if ("sealed" in root.dataset) setTimeout(() => workOffline().catch(() => {}), 500);
}

start()
  .catch((error) => {
    console.error(error);
    showBroken();
  })
  .finally(() => root.toggleAttribute("data-ready", true));
