// The catalogues in `assets/locales`, read apart from the build's own reader.

import { readFileSync } from "node:fs";
import { po } from "gettext-parser";

const read = (name) => readFileSync(new URL(`../../assets/locales/${name}`, import.meta.url), "utf8");

export const LANGUAGES = ["en", ...read("LINGUAS").match(/\S+/g)];

/** A language's tag, and the forms of each message by name. */
export function catalogue(code) {
  const { headers, translations } = po.parse(read(code === "en" ? "en.pot" : `${code}.po`));
  const forms = ({ msgid, msgid_plural, msgstr }) => (code === "en" ? [msgid].concat(msgid_plural ?? []) : msgstr);
  const entries = Object.values(translations).flatMap(Object.values);
  const named = entries.filter((entry) => entry.msgctxt).map((entry) => [entry.msgctxt, forms(entry)]);
  return { tag: headers.Language.replace("_", "-"), messages: Object.fromEntries(named) };
}
