// The catalogues in `assets/locales`, read apart from the build's own reader.

import { readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(`../../assets/locales/${name}`, import.meta.url), "utf8");

export const LANGUAGES = ["en", ...read("LINGUAS").match(/\S+/g)];

/** A language's tag, its rule for plurals, and the forms of each message by name. */
export function catalogue(code) {
  const entries = read(code === "en" ? "en.pot" : `${code}.po`)
    .replaceAll('"\n"', "")
    .split("\n\n");
  const texts = (entry, key) =>
    [...entry.matchAll(new RegExp(`^${key}\\S* (".*")$`, "gm"))].map(([, it]) => JSON.parse(it));
  const [header] = texts(entries.shift(), "msgstr");
  const named = entries.map((entry) => [texts(entry, "msgctxt")[0], texts(entry, code === "en" ? "msgid" : "msgstr")]);
  return {
    tag: header.match(/^Language: (.*)/m)[1].replace("_", "-"),
    plural: new Function("n", `return Number(${header.match(/plural=(.*);/)[1]})`),
    messages: Object.fromEntries(named),
  };
}
