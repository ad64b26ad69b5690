//! Puts the game inside the page, so that the first move waits for one request instead of two.

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use super::replace_once;

/// Moves wasm-bindgen's script and the wasm out of `folder`, and gives `page` with both in it.
/// `web/scripts/boot.js` is the other half.
pub(super) fn game(page: &str, folder: &Path) -> Result<String> {
    let take = |name| -> Result<Vec<u8>> {
        let bytes = fs::read(folder.join(name))?;
        fs::remove_file(folder.join(name))?;
        Ok(bytes)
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
