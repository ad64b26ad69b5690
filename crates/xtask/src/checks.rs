//! The test run and the page benchmark.

use std::{env, path::PathBuf};

use anyhow::{Result, ensure};
use walkdir::{DirEntry, WalkDir};
use xshell::{Shell, cmd};

use crate::{
    site, step,
    toolchain::{self, WASM},
    tools,
};

const PYTHON_TOOLS: [&str; 2] = ["ruff==0.17.8", "mypy==2.5.0"];
const GENERATED: [&str; 4] = [".git", "dist", "node_modules", "target"];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// The quickest checks come first.
pub(crate) fn test(shell: &Shell) -> Result<()> {
    step("Checking the Rust");
    check_rust(shell)?;

    step("Checking the scripts, styles and markup");
    install_node_tools(shell)?;
    cmd!(shell, "{NPM} --prefix tests run --silent lint").run()?;
    check_python(shell)?;
    check_with(shell, ["shellcheck", "0.11.0"], &shell_scripts(shell)?)?;
    check_with(shell, ["actionlint", "1.7.12"], &files_in(shell, ".github/workflows")?)?;

    step("Running the Rust tests");
    cmd!(shell, "cargo test --locked --workspace").run()?;

    site::build(shell, None)?;
    step("Running the browser tests");
    let drivers = tools::folders_for(shell, "geckodriver", "0.37.1")?.unwrap_or_default();
    install_chromium(shell)?;
    let path = tools::path_with(shell, &drivers)?;
    Ok(cmd!(shell, "{NPM} --prefix tests test --silent").env("PATH", path).run()?)
}

/// Clippy sees every crate with each set of features and on each target that it is built for.
fn check_rust(shell: &Shell) -> Result<()> {
    let (fuzz, target) = ("--manifest-path=tests/fuzz/Cargo.toml", toolchain::target_folder(shell));
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo fmt --check {fuzz}").run()?;
    let (deny, bare) = (["--", "-D", "warnings"], "--no-default-features");
    cmd!(shell, "cargo clippy --locked --workspace --all-targets {deny...}").run()?;
    // Alone, the engine is built without the `serde` feature that the other crates turn on.
    cmd!(shell, "cargo clippy --locked --package mulberry-engine --all-targets {bare} {deny...}")
        .run()?;
    cmd!(shell, "cargo clippy {fuzz} --target-dir {target} {bare} {deny...}").run()?;
    let browser = toolchain::for_browser(shell)?;
    cmd!(browser, "cargo clippy --locked --package mulberry-web --target {WASM} {deny...}")
        .run()?;
    let documented = ["--package", "mulberry-engine", "--package", "mulberry-app"];
    let doc = cmd!(shell, "cargo doc --locked --no-deps --lib {documented...}");
    Ok(doc.env("RUSTDOCFLAGS", "-D warnings").run()?)
}

pub(crate) fn bench(shell: &Shell, peer: Option<PathBuf>, parts: &[String]) -> Result<()> {
    site::build(shell, None)?;
    install_node_tools(shell)?;
    install_chromium(shell)?;
    step("Measuring the page; keep the machine otherwise idle");
    let option = peer.as_ref().map(|_| "--peer");
    Ok(cmd!(shell, "node tests/bench/main.js {option...} {peer...} {parts...}").run()?)
}

/// CI must run everything; elsewhere a check whose tool cannot be had is reported and passed over.
fn skip(check: &str, missing: &str) -> Result<()> {
    ensure!(env::var_os("CI").is_none(), "{check} needs {missing}");
    step(&format!("Skipped {check}, which needs {missing}"));
    Ok(())
}

fn install_node_tools(shell: &Shell) -> Result<()> {
    ensure!(
        tools::version(shell, NPM).is_some(),
        "the browser tests need Node 20 or later, with npm: https://nodejs.org"
    );
    let (wanted, installed) =
        (shell.read_file("tests/package-lock.json")?, "tests/node_modules/.installed");
    if shell.read_file(installed).ok().as_ref() != Some(&wanted) {
        step("Installing Playwright, axe, Biome and TypeScript");
        cmd!(shell, "{NPM} --prefix tests ci --no-audit --no-fund").run()?;
        shell.write_file(installed, wanted)?;
    }
    Ok(())
}

fn install_chromium(shell: &Shell) -> Result<()> {
    Ok(cmd!(shell, "node tests/support/install-chromium.js").quiet().run()?)
}

fn check_python(shell: &Shell) -> Result<()> {
    let Some(python) = tools::any_of(shell, &["python3", "python"]) else {
        return skip("the check of the example bots", "Python 3");
    };
    let bin = if cfg!(windows) { "Scripts" } else { "bin" };
    let folder = tools::cached(&PYTHON_TOOLS.join("-").replace("==", "-"), |folder| {
        cmd!(shell, "{python} -m venv {folder}").run()?;
        Ok(cmd!(shell, "{folder}/{bin}/pip install --quiet {PYTHON_TOOLS...}").run()?)
    })?;
    let _bots = shell.push_dir("crates/lab/bots");
    cmd!(shell, "{folder}/{bin}/ruff format --check --no-cache").run()?;
    cmd!(shell, "{folder}/{bin}/ruff check --no-cache").run()?;
    Ok(cmd!(shell, "{folder}/{bin}/mypy --strict --cache-dir {folder}/cache .").run()?)
}

/// Runs a linter on `files`. One that is not on the PATH comes from conda-forge, at `version`.
fn check_with(shell: &Shell, [name, version]: [&str; 2], files: &[PathBuf]) -> Result<()> {
    let Some(folders) = tools::folders_for(shell, name, version)? else {
        return skip(name, "that program or micromamba");
    };
    Ok(cmd!(shell, "{name} {files...}").env("PATH", tools::path_with(shell, &folders)?).run()?)
}

/// Every file in the checkout that ends in `.sh`, and the scripts of `.ci`, which have no ending.
fn shell_scripts(shell: &Shell) -> Result<Vec<PathBuf>> {
    let mut scripts = files_in(shell, ".")?;
    scripts.retain(|file| file.extension().is_some_and(|ending| ending == "sh"));
    Ok([scripts, files_in(shell, ".ci")?].concat())
}

/// The files under `folder`, other than those that a tool has made.
fn files_in(shell: &Shell, folder: &str) -> Result<Vec<PathBuf>> {
    let is_source = |entry: &DirEntry| !GENERATED.iter().any(|name| entry.file_name() == *name);
    let mut files = Vec::new();
    for entry in WalkDir::new(shell.current_dir().join(folder)).into_iter().filter_entry(is_source)
    {
        files.extend(Some(entry?.into_path()).filter(|path| path.is_file()));
    }
    Ok(files)
}
