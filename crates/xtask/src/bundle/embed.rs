//! Puts the game inside the page, so that the first move waits for one request instead of two.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use super::replace_once;

const START: &str = "return { async default({ module_or_path }) {
    const { instance, module } = await WebAssembly.instantiate(module_or_path, __wbg_get_imports());
    return __wbg_finalize_init(instance, module);
} };";

/// Moves wasm-bindgen's script and the wasm out of `folder`. Gives `page` with the script in it,
/// and the wasm as a block for its end. `web/scripts/boot.js` is the other half.
pub(super) fn game(page: &str, folder: &Path) -> Result<(String, String)> {
    let take = |name| -> Result<Vec<u8>> {
        let bytes = fs::read(folder.join(name))?;
        fs::remove_file(folder.join(name))?;
        Ok(bytes)
    };
    let (script, wasm) = (String::from_utf8(take("page.js")?)?, take("page_bg.wasm")?);

    // Async, so that it runs while the wasm is still arriving.
    let page = replace_once(page, "<script type=module>", "<script type=module async>")?;
    let page = replace_once(&page, "import(`${loader.files}page.js`)", &as_expression(&script)?)?;
    let block = format!(r#"<script id="wasm" type="text/plain">{}</script>"#, pack(&wasm)?);
    Ok((page, block))
}

/// An expression that has the value of importing the module `script`. It leaves out the comments,
/// the line ends, and the code that fetches the wasm, since the page already has the bytes.
fn as_expression(script: &str) -> Result<String> {
    ensure!(!script.contains("</script") && !script.contains("<!--"), "page.js cannot be inlined");
    let (body, _) =
        script.split_once("async function __wbg_load").context("page.js has changed")?;
    let body = body.to_owned() + START;
    let lines = body.lines().map(str::trim).filter(|line| !line.starts_with("//"));
    Ok(format!("(() => {{{}}})()", lines.collect::<String>()))
}

/// Gzip in base64. The host's own compression removes nearly all that base64 adds, and Zopfli's gzip
/// is 5% smaller than a host's.
fn pack(wasm: &[u8]) -> Result<String> {
    let mut gzip = Vec::new();
    // Code and data differ so much that the default of 15 blocks is too few.
    let options = zopfli::Options { maximum_block_splits: 40, ..zopfli::Options::default() };
    zopfli::compress(options, zopfli::Format::Gzip, wasm, &mut gzip)?;
    Ok(BASE64_STANDARD.encode(gzip))
}
