//! Builds the static site, and its archive.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use xshell::{Shell, cmd};

use crate::{seal, stage, step, toolchain};

const NAME: &str = "mulberry-lane-bakery";

/// Builds the release site in `dist/`, and gives that folder.
pub(crate) fn build(shell: &Shell, url: Option<&str>) -> Result<PathBuf> {
    step("Building the game");
    build_in(&toolchain::for_browser(shell)?, "dist", url)
}

/// Builds the site in the pseudo-language, for the test that looks for stray English.
pub(crate) fn build_pseudo(shell: &Shell) -> Result<PathBuf> {
    step("Building the game in the pseudo-language");
    let browser = toolchain::for_browser(shell)?;
    browser.set_var(stage::PSEUDO, "1");
    build_in(&browser, "dist-pseudo", None)
}

fn build_in(browser: &Shell, folder: &str, url: Option<&str>) -> Result<PathBuf> {
    // Trunk takes NO_COLOR for a flag, and refuses the usual value of 1.
    let trunk = cmd!(browser, "trunk build --release --skip-version-check --dist {folder}");
    trunk.env_remove("NO_COLOR").quiet().run().context("Trunk failed")?;
    let site = browser.current_dir().join(folder);
    let build = seal::seal(&site, url)?;
    step(&format!("The site is in {} ({build})", site.display()));
    Ok(site)
}

pub(crate) fn archive(shell: &Shell, site: &Path) -> Result<()> {
    let path = shell.create_dir(toolchain::target_folder(shell))?.join(format!("{NAME}.tar.gz"));
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(NAME, site)?;
    archive.into_inner()?.finish()?;
    step(&format!("Its archive is {}", path.display()));
    Ok(())
}
