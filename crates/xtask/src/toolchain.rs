//! A Rust that builds WebAssembly, with Trunk: by rustup where that works, else from conda-forge.

use std::{
    env::consts::{ARCH, OS},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{releases, step, tools};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
const BINARYEN: &str = "121";
const SPLITTER: &str = "0.2.4";
/// The splitter needs this Rust, which is newer than the project's own minimum.
const SPLITTER_RUST: &str = "1.95.0";
const CONDA_RUST: &str = "1.96.0";

/// A shell in which `cargo` and `trunk` build for the browser.
pub(crate) fn for_browser(shell: &Shell) -> Result<Shell> {
    let browser = shell.clone();
    let mut folders = Vec::new();
    if !has_wasm_target(shell) && !add_wasm_target(shell) {
        folders.extend(rust_from_conda(shell)?);
        // Two compilers in one target folder would rebuild each other's work.
        browser.set_var("CARGO_TARGET_DIR", target_folder(shell).join("conda"));
        // The running cargo points its children at itself.
        browser.set_var("CARGO", "cargo");
    }
    folders.extend(trunk(shell)?);
    browser.set_var("PATH", tools::path_with(shell, &folders)?);
    folders.push(splitter(&browser)?);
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

fn rust_from_conda(shell: &Shell) -> Result<Vec<PathBuf>> {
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

/// The folders of Trunk, wasm-opt and wasm-bindgen: from conda-forge where it is at hand, and
/// otherwise from each project's own release.
fn trunk(shell: &Shell) -> Result<Vec<PathBuf>> {
    let package = cmd!(shell, "cargo pkgid wasm-bindgen").quiet().read()?;
    let (_, bindgen) = package.rsplit_once('@').context("wasm-bindgen has no version")?;
    let packages = [&*format!("trunk={TRUNK}"), &format!("binaryen={BINARYEN}")];
    if let Some(mut folders) = tools::from_conda(shell, &format!("conda-trunk-{TRUNK}"), &packages)?
    {
        let options = ["--bin", "wasm-bindgen", "--debug"];
        folders.push(tools::from_cargo(shell, "wasm-bindgen-cli", bindgen, &options)?);
        return Ok(folders);
    }
    let releases = [
        releases::trunk(TRUNK, OS, ARCH),
        releases::binaryen(BINARYEN, OS, ARCH),
        releases::wasm_bindgen(bindgen, OS, ARCH),
    ];
    releases.into_iter().map(|release| releases::install(shell, &release?)).collect()
}

/// The folder of `wasm-split-cli`, which is published only as source.
fn splitter(shell: &Shell) -> Result<PathBuf> {
    let (shell, options) = (shell.clone(), ["--locked", "--debug", "--features", "build-binary"]);
    let rustc = tools::version(&shell, "rustc").context("rustc does not run")?;
    let minor = |version: &str| version.split('.').nth(1)?.parse::<u32>().ok();
    if minor(&rustc) < minor(SPLITTER_RUST) {
        // rustup fetches it when it is first used, which is only to install the splitter.
        shell.set_var("RUSTUP_TOOLCHAIN", SPLITTER_RUST);
    }
    tools::from_cargo(&shell, "wasm_split_cli_support", SPLITTER, &options)
        .with_context(|| format!("the splitter needs Rust {SPLITTER_RUST}: try `rustup update`"))
}
