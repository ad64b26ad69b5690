// Applies the theme and asks for the player's language, before anything is painted.

/**
 * All that differs from English: the main screen's markup, the app's messages, and late files by name.
 * @typedef {{ lang: string, shop: string, catalogue: string, files: Record<string, string> }} Translation
 */

const root = document.documentElement;

/**
 * The hash of one of this build's files, which `cargo xtask dist` records on the root.
 * @param {string} name
 */
const integrityOf = (name) => new URLSearchParams(root.dataset.hashes).get(name) ?? "";

/** The player's settings, or none if storage is denied, empty or damaged. */
function readSettings() {
  try {
    return new URLSearchParams(JSON.parse(localStorage.getItem("mulberry.settings") ?? "").data.join("&"));
  } catch {
    return new URLSearchParams();
  }
}

/** @param {URLSearchParams} settings */
const chooseLanguage = (settings) =>
  [settings.get("language") ?? "", ...navigator.languages]
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((code) => "{{ language-codes }}".split(" ").includes(code)) ?? "en";

const settings = readSettings();
const language = chooseLanguage(settings);
root.dataset.theme = settings.get("theme") ?? "system";

/** @type {Promise<Translation | undefined> | undefined} */
// biome-ignore lint/correctness/noUnusedVariables: boot.js uses it
let translating;
if (language !== "en") {
  const name = `languages/${language}.json`;
  root.dataset.translation = "awaited";
  translating = fetch(root.dataset.files + name, { integrity: integrityOf(name) })
    .then((response) => response.json())
    .catch(() => {});
}
