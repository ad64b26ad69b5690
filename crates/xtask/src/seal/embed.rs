//! Puts the game inside the page, so that the first move waits for one request instead of two.

use std::{collections::HashMap, fs, path::Path};

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use regex::bytes::{Captures, Regex};

use super::replace_once;

/// Moves wasm-bindgen's script and the wasm out of `folder`, and gives `page` with both in it.
/// `web/scripts/boot.js` is the other half.
pub(super) fn game(page: &str, folder: &Path) -> Result<String> {
    let mut names = ImportNames::new()?;
    let mut take = |name| -> Result<Vec<u8>> {
        let bytes = fs::read(folder.join(name))?;
        fs::remove_file(folder.join(name))?;
        Ok(names.flatten(&bytes))
    };
    let (script, wasm) = (String::from_utf8(take("page.js")?)?, take("page_bg.wasm")?);

    // Async, so that it runs while the wasm is still arriving.
    let page = replace_once(page, "<script type=module>", "<script type=module async>")?;
    let page = replace_once(&page, "import(`${files}page.js`)", &as_expression(&script)?)?;
    let block = format!(r#"<script id="wasm" type="text/plain">{}</script>"#, pack(&wasm)?);
    replace_once(&page, "</body>", &(block + "</body>"))
}

/// What importing the module `script` would give.
fn as_expression(script: &str) -> Result<String> {
    ensure!(!script.contains("</script") && !script.contains("<!--"), "page.js cannot be inlined");
    let exports = "export { initSync, __wbg_init as default };";
    let body = replace_once(script, exports, "return { default: __wbg_init };")?;
    let lines: Vec<_> = body.lines().map(str::trim).collect();
    Ok(format!("(() => {{{}}})()", lines.join("\n")))
}

/// Gzip in base64. The host's own compression takes back all that base64 adds, and Zopfli's gzip
/// is 5% smaller than a host's.
fn pack(wasm: &[u8]) -> Result<String> {
    let mut gzip = Vec::new();
    zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, wasm, &mut gzip)?;
    Ok(BASE64_STANDARD.encode(gzip))
}

/// wasm-bindgen ends the name of each import with 16 random digits, in the wasm and again in its
/// script. A counter of the same length serves as well, and gzips to almost 3 kB less.
struct ImportNames {
    pattern: Regex,
    /// For each stem, the endings met so far.
    endings: HashMap<Vec<u8>, Vec<Vec<u8>>>,
}

impl ImportNames {
    fn new() -> Result<Self> {
        let pattern = Regex::new(r"(?-u)(__wbg_\w+?_)([0-9a-f]{16})")?;
        Ok(Self { pattern, endings: HashMap::new() })
    }

    fn flatten(&mut self, bytes: &[u8]) -> Vec<u8> {
        let flat = self.pattern.replace_all(bytes, |found: &Captures<'_>| {
            let endings = self.endings.entry(found[1].to_vec()).or_default();
            let number = endings.iter().position(|known| *known == found[2]).unwrap_or_else(|| {
                endings.push(found[2].to_vec());
                endings.len() - 1
            });
            [&found[1], format!("{number:016}").as_bytes()].concat()
        });
        flat.into_owned()
    }
}
