//! The test run and the page benchmark.

use std::{env, path::PathBuf};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{
    site, step,
    toolchain::{self, WASM},
    tools,
};

const PYTHON_TOOLS: [&str; 2] = ["ruff==0.17.8", "mypy==2.5.0"];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// The quickest checks come first.
pub(crate) fn test(shell: &Shell) -> Result<()> {
    step("Checking the Rust");
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    let fuzz = ["--manifest-path", "fuzz/Cargo.toml"];
    let target = toolchain::target_folder(shell);
    cmd!(shell, "cargo fmt --check {fuzz...}").run()?;
    cmd!(
        shell,
        "cargo clippy {fuzz...} --target-dir {target} --no-default-features -- -D warnings"
    )
    .run()?;
    let browser = toolchain::for_browser(shell)?;
    cmd!(browser, "cargo clippy --locked --package mulberry-web --target {WASM} -- -D warnings")
        .run()?;
    cmd!(
        shell,
        "cargo doc --locked --no-deps --lib --package mulberry-engine --package mulberry-app"
    )
    .env("RUSTDOCFLAGS", "-D warnings")
    .run()?;

    step("Checking the scripts, styles and markup");
    install_node_tools(shell)?;
    cmd!(shell, "{NPM} run --silent lint").run()?;
    check_python(shell)?;
    check_workflow(shell)?;

    step("Running the Rust tests");
    cmd!(shell, "cargo test --locked --workspace").run()?;

    site::build(shell, None)?;
    step("Running the browser tests");
    let mut drivers = Vec::new();
    if tools::version(shell, "geckodriver").is_none() {
        drivers.extend(tools::from_conda(shell, "geckodriver-0.37.1", &["geckodriver=0.37.1"])?);
    }
    install_chromium(shell)?;
    Ok(cmd!(shell, "{NPM} test --silent").env("PATH", tools::path_with(shell, &drivers)?).run()?)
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
    let (wanted, installed) = (shell.read_file("package-lock.json")?, "node_modules/.installed");
    if shell.read_file(installed).ok().as_ref() != Some(&wanted) {
        step("Installing Playwright, axe, Biome and TypeScript");
        cmd!(shell, "{NPM} ci --no-audit --no-fund").run()?;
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

fn check_workflow(shell: &Shell) -> Result<()> {
    let actionlint = match tools::any_of(shell, &["actionlint"]) {
        Some(installed) => Some(installed.into()),
        None => tools::from_conda(shell, "actionlint-1.7.12", &["actionlint=1.7.12"])?
            .map(|bin| bin.join("actionlint")),
    };
    let Some(actionlint) = actionlint else {
        return skip("the check of the workflow", "actionlint or micromamba");
    };
    Ok(cmd!(shell, "{actionlint} .github/workflows/publish.yml").run()?)
}
