//! A Rust that builds WebAssembly, with Trunk: by rustup where that works, else from conda-forge.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{step, tools};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
const CONDA_RUST: &str = "1.96.0";

/// A shell in which `cargo` and `trunk` build for the browser.
pub(crate) fn for_browser(shell: &Shell) -> Result<Shell> {
    let browser = shell.clone();
    let mut folders = Vec::new();
    if !has_wasm_target(shell) && !add_wasm_target(shell) {
        folders.push(rust_from_conda(shell)?);
        // Two compilers in one target folder would rebuild each other's work.
        browser.set_var("CARGO_TARGET_DIR", target_folder(shell).join("conda"));
        // The running cargo points its children at itself.
        browser.set_var("CARGO", "cargo");
    }
    folders.extend(trunk(shell)?);
    browser.set_var("PATH", tools::path_with(shell, &folders)?);
    Ok(browser)
}

pub(crate) fn target_folder(shell: &Shell) -> PathBuf {
    shell.current_dir().join(shell.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

fn has_wasm_target(shell: &Shell) -> bool {
    let folder = cmd!(shell, "rustc --print target-libdir --target {WASM}").quiet().read();
    folder.is_ok_and(|folder| Path::new(&folder).is_dir())
}

fn add_wasm_target(shell: &Shell) -> bool {
    step("Adding Rust's WebAssembly target with rustup");
    let is_added = cmd!(shell, "rustup target add {WASM}").quiet().ignore_stderr().run().is_ok()
        && has_wasm_target(shell);
    if !is_added {
        step("rustup cannot add it here, so using conda-forge's Rust");
    }
    is_added
}

fn rust_from_conda(shell: &Shell) -> Result<PathBuf> {
    let packages = [&*format!("rust={CONDA_RUST}"), &format!("rust-std-{WASM}={CONDA_RUST}")];
    tools::from_conda(shell, &format!("conda-rust-{CONDA_RUST}"), &packages)?.with_context(|| {
        format!(
            "this Rust cannot build for {WASM}, and rustup cannot add it. Install one of these, then try again:\n  \
             - Rust from rustup (https://rustup.rs), with a connection to its servers\n  \
             - your system's package of Rust's standard library for {WASM}\n  \
             - micromamba, mamba or conda, to get the tools from conda-forge"
        )
    })
}

/// The folders of Trunk and its helpers. conda-forge is preferred where it is at hand: its Trunk
/// is ready built, and with the helpers beside it Trunk has nothing to download from GitHub.
fn trunk(shell: &Shell) -> Result<Vec<PathBuf>> {
    let packages = [&*format!("trunk={TRUNK}"), "binaryen=121"];
    if let Some(conda) = tools::from_conda(shell, &format!("conda-trunk-{TRUNK}"), &packages)? {
        let package = cmd!(shell, "cargo pkgid wasm-bindgen").quiet().read()?;
        let (_, version) = package.rsplit_once('@').context("wasm-bindgen has no version")?;
        let options = ["--bin", "wasm-bindgen", "--debug"];
        return Ok(vec![conda, tools::from_cargo(shell, "wasm-bindgen-cli", version, &options)?]);
    }
    if tools::version(shell, "trunk").is_some_and(|version| version.ends_with(TRUNK)) {
        return Ok(Vec::new());
    }
    Ok(vec![tools::from_cargo(shell, "trunk", TRUNK, &["--locked"])?])
}
