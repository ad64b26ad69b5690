//! Fills the staged site's slots in English, and packs each translation into one file.

use std::path::Path;

use anyhow::{Context, Result};
use mulberry_catalogue::Catalogue;
use serde_json::json;
use xshell::Shell;

const PAGE: &str = "index.html";
const MANIFEST: &str = "manifest.webmanifest";
const PANELS: &str = "build/panels.html";
const GUIDE: &str = "build/guide.html";

pub(crate) fn fill(shell: &Shell, site: &Path) -> Result<()> {
    let all = Catalogue::all(&shell.current_dir().join("assets/locales"))?;
    let codes = Vec::from_iter(all.iter().map(Catalogue::code)).join(" ");
    let buttons = all.iter().map(button).collect::<Result<String>>()?;
    let read = |file| shell.read_file(site.join(file));
    let page = read(PAGE)?.replace("{{ language-codes }}", &codes);
    let panels = read(PANELS)?.replace("{{ language-buttons }}", &buttons);
    let (guide, manifest) = (read(GUIDE)?, read(MANIFEST)?);
    let write = |file: &str, text: String| shell.write_file(site.join(file), text);

    let (english, translations) = all.split_first().context("there is no English")?;
    for (file, markup) in [(PAGE, &page), (PANELS, &panels), (GUIDE, &guide)] {
        write(file, english.fill_html(markup).context(file)?)?;
    }
    write(MANIFEST, english.fill_json(&manifest).context(MANIFEST)?)?;

    for words in translations {
        // `Translation` in `web/scripts/preferences.js` describes this.
        let translation = json!({
            "lang": words.language(),
            "shop": words.fill_html(below_sign(&page)?)?,
            "catalogue": words.to_json(),
            "files": {
                "panels.html": words.fill_html(&panels)?,
                "guide.html": words.fill_html(&guide)?,
            },
        });
        write(&format!("build/languages/{}.json", words.code()), translation.to_string())?;
        write(&format!("{}.{MANIFEST}", words.code()), words.fill_json(&manifest)?)?;
    }
    Ok(())
}

/// The button in Settings that chooses this language, under its own name.
fn button(words: &Catalogue) -> Result<String> {
    let (lang, code) = (words.language(), words.code());
    let name = words.fill_html("{{ panel-language-name }}")?;
    Ok(format!(r#"<button type="button" lang="{lang}" data-speak="{code}">{name}</button>"#))
}

/// The main screen's markup but for the sign, which is the same in every language.
fn below_sign(page: &str) -> Result<&str> {
    let (_, rest) = page.split_once("</h1>").context("the page has no sign")?;
    Ok(rest.split_once("</main>").context("the page has no main part")?.0)
}
