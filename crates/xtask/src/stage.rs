//! Trunk's last step: adds the page's wasm to the staged site, and fills in its words.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{
    bundle,
    toolchain::{self, WASM},
    words,
};

const WASM_OPT: [&str; 11] = [
    "-Oz",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    // The lowest addresses are the far end of the stack.
    "--low-memory-unused",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--disable-simd",
    "--strip-producers",
    "--strip-target-features",
];

pub(crate) fn stage(shell: &Shell) -> Result<()> {
    let site = PathBuf::from(shell.var_os("TRUNK_STAGING_DIR").context("only Trunk runs this")?);
    let is_release = shell.var("TRUNK_PROFILE")? == "release";
    add_wasm(&toolchain::for_browser(shell)?, &site.join("build"), is_release)?;
    words::fill(shell, &site)
}

/// Builds the page, and splits it into what the first move needs and `late.wasm`.
fn add_wasm(shell: &Shell, folder: &Path, is_release: bool) -> Result<()> {
    // The splitter follows the linker's relocations to see what uses what.
    cmd!(
        shell,
        "cargo rustc --quiet --package mulberry-web --bin page --profile page --target {WASM}
         -- -Clink-arg=--emit-relocs"
    )
    .quiet()
    .run()?;
    let built = toolchain::target_folder(shell).join(WASM).join("page");
    let (parts, main) = (built.join("parts"), built.join("parts/page.wasm"));
    cmd!(shell, "wasm-split-cli --out-name page {built}/page.wasm {parts}")
        .quiet()
        .ignore_stdout()
        .run()?;
    shell.copy_file(parts.join("split_late.wasm"), folder.join("late.wasm"))?;
    cmd!(
        shell,
        "wasm-bindgen --target web --no-typescript --keep-lld-exports --out-dir {folder} {main}"
    )
    .quiet()
    .run()?;
    // The splitter's loader cannot be put inside the page, so `boot.js` has one in its place.
    let script = shell.read_file(folder.join("page.js"))?;
    let (import, loader) =
        (r#"import * as import1 from "./__wasm_split.js""#, "const import1 = lateLoader;");
    shell.write_file(folder.join("page.js"), bundle::replace_once(&script, import, loader)?)?;
    if is_release {
        for file in ["page_bg.wasm", "late.wasm"].map(|name| folder.join(name)) {
            cmd!(shell, "wasm-opt {WASM_OPT...} {file} -o {file}").quiet().run()?;
        }
    }
    Ok(())
}
