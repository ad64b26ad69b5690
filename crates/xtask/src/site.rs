//! Builds the static site, and its archives.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use xshell::{Shell, cmd};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{bundle, step, toolchain};

const NAME: &str = "mulberry-lane-bakery";

/// Builds the release site in `dist/`, and gives that folder.
pub(crate) fn build(shell: &Shell, url: Option<&str>) -> Result<PathBuf> {
    step("Building the game");
    let browser = toolchain::for_browser(shell)?;
    // Trunk takes NO_COLOR for a flag, and refuses the usual value of 1.
    let trunk = cmd!(browser, "trunk build --release --skip-version-check");
    trunk.env_remove("NO_COLOR").quiet().run().context("Trunk failed")?;
    let site = browser.current_dir().join("dist");
    let build = bundle::bundle(&site, url)?;
    step(&format!("The site is in {} ({build})", site.display()));
    Ok(site)
}

/// Packs the site twice: in a folder as a tarball, and bare as a ZIP, which is what game sites take.
pub(crate) fn archive(shell: &Shell, site: &Path) -> Result<()> {
    let folder = shell.create_dir(toolchain::target_folder(shell))?;
    let [tarball, zip] = ["tar.gz", "zip"].map(|ending| folder.join(format!("{NAME}.{ending}")));
    write_tarball(site, File::create(&tarball)?)?;
    write_zip(site, File::create(&zip)?)?;
    step(&format!("Its archives are {} and {}", tarball.display(), zip.display()));
    Ok(())
}

fn write_tarball(site: &Path, file: File) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(NAME, site)?;
    archive.into_inner()?.finish()?;
    Ok(())
}

fn write_zip(site: &Path, file: File) -> Result<()> {
    let mut archive = ZipWriter::new(file);
    for name in bundle::files(site)? {
        archive.start_file(&name, SimpleFileOptions::default())?;
        io::copy(&mut File::open(site.join(name))?, &mut archive)?;
    }
    archive.finish()?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_zip_has_the_page_at_its_top() {
        let shell = Shell::new().unwrap();
        let folder = shell.create_temp_dir().unwrap();
        let (site, path) = (folder.path().join("dist"), folder.path().join("site.zip"));
        shell.write_file(site.join("index.html"), "page").unwrap();
        shell.write_file(site.join("build-1/late.wasm"), "code").unwrap();
        write_zip(&site, File::create(&path).unwrap()).unwrap();
        let mut zip = zip::ZipArchive::new(File::open(path).unwrap()).unwrap();
        for (name, text) in [("index.html", "page"), ("build-1/late.wasm", "code")] {
            assert_eq!(io::read_to_string(zip.by_name(name).unwrap()).unwrap(), text);
        }
    }
}
