// Starts the game. It is inline in the page, so it can still speak when nothing else loads.

// The security policy blocks a script that a host has changed, and the styles then show `#blocked`.
// This line hides it, and throws instead if an earlier script did not run.
root.toggleAttribute("data-booted", Boolean(loader));

/** The milliseconds that the game waits for a translation, once all else has come. */
const PATIENCE = 3000;

const pageHasCome = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("readystatechange", resolve);
  else resolve(true);
});

// That message is in English, so it must not stay in a translated page.
pageHasCome.then(() => document.getElementById("blocked")?.remove());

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

/** @type {WebAssembly.Exports} */
let wasm;

/** The game calls this to load `late.wasm`, which shares its memory and its table of functions. */
const lateLoader = {
  /**
   * @param {number} done The place in that table of the function to call with the outcome.
   * @param {number} context
   */
  async __wasm_split_load_late(done, context) {
    const hasLoaded = await loader
      .lateFiles()
      .then((code) => code.arrayBuffer())
      .then((bytes) => WebAssembly.instantiate(bytes, { __wasm_split: wasm }))
      .then(Boolean, () => false);
    /** @type {WebAssembly.Table} */ (wasm.__indirect_function_table).get(done)(context, hasLoaded);
  },
};

/** The wasm that `cargo xtask dist` packs at the end of the page. Under `trunk serve` it is a file. */
async function unpackWasm() {
  await pageHasCome;
  const packed = document.getElementById("wasm");
  if (!packed) return `${loader.files}page_bg.wasm`;
  packed.remove();
  const text = atob(packed.textContent);
  const gzip = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) gzip[index] = text.charCodeAt(index);
  return new Response(new Response(gzip).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Puts the main screen into the player's language. If that does not come, English serves. */
async function translate() {
  const tooLate = pageHasCome.then(() => new Promise((resolve) => setTimeout(resolve, PATIENCE)));
  /** @type {Translation | undefined} */
  const translation = await Promise.race([translating, tooLate]);
  root.dataset.translation = translation ? language : "failed";
  if (!translation) return;
  const [manifest, shop, catalogue] = document.querySelectorAll("#manifest, #shop, #catalogue");
  root.lang = translation.lang;
  shop.innerHTML = shop.children[0].outerHTML + translation.shop;
  catalogue.textContent = translation.catalogue;
  manifest.setAttribute("href", `${language}.manifest.webmanifest`);
  loader.translated = translation.files;
}

/** While the page is zoomed, as from a pinch in the menu, the game lets a pinch zoom it out. */
function watchZoom() {
  const mark = () => root.toggleAttribute("data-zoomed", (visualViewport?.scale ?? 1) > 1.01);
  visualViewport?.addEventListener("resize", mark);
  addEventListener("load", mark);
}

/**
 * A page can bypass the service worker, as after a forced reload or at an address without its last
 * slash. If it is then of a build that is not stored, the worker holds an older one, and must not
 * answer the next reload.
 */
async function dropOlderBuild() {
  if (navigator.serviceWorker.controller) return;
  const registration = await navigator.serviceWorker.getRegistration();
  const isOurs = registration?.active && registration.scope === new URL("..", loader.files).href;
  if (isOurs && !(await caches.match(`${loader.files}index.html`))) await registration.unregister();
}

/**
 * Numbers and dates follow the player's region, if the browser names one for this language. They
 * keep the page's script, which a region such as Taiwan would change.
 */
function chooseLocale() {
  const spoken = new Intl.Locale(root.lang);
  const regional = new RegExp(`^${spoken.language}(-[A-Z]{2}|-419)?$`, "i");
  const tag = navigator.languages.find((tag) => regional.test(tag)) ?? root.lang;
  return new Intl.Locale(tag, { script: spoken.script }).baseName;
}

async function start() {
  // It fails where there are no service workers, and then there is nothing to drop.
  dropOlderBuild().catch(() => {});
  if (translating) await translate();
  if (!globalThis.WebAssembly) return document.getElementById("no-wasm")?.removeAttribute("hidden");
  root.dataset.locale = chooseLocale();
  watchZoom();
  addEventListener("error", (event) => showIfFatal(event.error));
  addEventListener("unhandledrejection", (event) => showIfFatal(event.reason));
  Object.assign(globalThis, { lateLoader });
  // The first local time is slow to work out, so that is done while the download runs.
  new Date().getDate();
  // `cargo xtask dist` puts the script itself in place of this import.
  const page = await import(`${loader.files}page.js`);
  wasm = await page.default({ module_or_path: await unpackWasm() });
}

start()
  .catch((error) => {
    console.error(error);
    showBroken();
  })
  .finally(() => root.toggleAttribute("data-ready", true));
