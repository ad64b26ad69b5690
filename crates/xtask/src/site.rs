//! Builds the static site, and its archive.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use xshell::{Shell, cmd};

use crate::{seal, step, toolchain};

const NAME: &str = "mulberry-lane-bakery";

/// Builds the release site in `dist/`, and gives that folder.
pub(crate) fn build(shell: &Shell, url: Option<&str>) -> Result<PathBuf> {
    step("Building the game");
    let browser = toolchain::for_browser(shell)?;
    // Trunk takes NO_COLOR for a flag, and refuses the usual value of 1.
    let trunk = cmd!(browser, "trunk build --release --skip-version-check");
    trunk.env_remove("NO_COLOR").quiet().run().context("Trunk failed")?;
    let site = browser.current_dir().join("dist");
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
