// Applies the theme and asks for the player's language, before anything is painted.

/**
 * All that differs from English: the main screen's markup, the app's first words, and late files by name.
 * @typedef {{ lang: string, shop: string, catalogue: string, files: Record<string, string> }} Translation
 */

const root = document.documentElement;
let settings = new URLSearchParams();
try {
  settings = new URLSearchParams(JSON.parse(localStorage.getItem("mulberry.settings") ?? "").data.join("&"));
} catch {}
root.dataset.theme = settings.get("theme") ?? "system";

const language =
  [settings.get("language") ?? "", ...navigator.languages]
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((code) => "{{ language-codes }}".split(" ").includes(code)) ?? "en";

/** @type {Promise<Translation | undefined> | undefined} */
// biome-ignore lint/correctness/noUnusedVariables: boot.js uses it
let translating;
if (language !== "en") {
  root.dataset.translation = "awaited";
  translating = fetch(`${root.dataset.files}languages/${language}.json`)
    .then((response) => response.json())
    .catch(() => {});
}
