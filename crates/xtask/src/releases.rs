//! The ready-built tools that Trunk, Binaryen and wasm-bindgen publish with their releases.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

use crate::tools;

/// `MULBERRY_RELEASES` may name a mirror in its place.
const HOST: &str = "https://github.com";

pub(crate) struct Release {
    /// The name of its folder in the cache of tools.
    name: String,
    /// The archive's address on the host.
    path: String,
    /// The folder of the programs within the archive.
    bin: String,
}

pub(crate) fn trunk(version: &str, os: &str, arch: &str) -> Result<Release> {
    let (target, format) = (target(os, arch)?, if os == "windows" { "zip" } else { "tar.gz" });
    let path = format!("trunk-rs/trunk/releases/download/v{version}/trunk-{target}.{format}");
    Ok(Release { name: format!("trunk-{version}"), path, bin: String::new() })
}

pub(crate) fn binaryen(version: &str, os: &str, arch: &str) -> Result<Release> {
    target(os, arch)?;
    let arch = if (os, arch) == ("macos", "aarch64") { "arm64" } else { arch };
    let name = format!("binaryen-version_{version}");
    let path = format!(
        "WebAssembly/binaryen/releases/download/version_{version}/{name}-{arch}-{os}.tar.gz"
    );
    Ok(Release { bin: format!("{name}/bin"), name, path })
}

pub(crate) fn wasm_bindgen(version: &str, os: &str, arch: &str) -> Result<Release> {
    let name = format!("wasm-bindgen-{version}-{}", target(os, arch)?);
    let path = format!("wasm-bindgen/wasm-bindgen/releases/download/{version}/{name}.tar.gz");
    Ok(Release { bin: name.clone(), name, path })
}

fn target(os: &str, arch: &str) -> Result<String> {
    Ok(match (os, arch) {
        ("linux", "x86_64") => "x86_64-unknown-linux-musl".into(),
        ("linux", "aarch64") => "aarch64-unknown-linux-gnu".into(),
        ("macos", "x86_64" | "aarch64") => format!("{arch}-apple-darwin"),
        ("windows", "x86_64") => "x86_64-pc-windows-msvc".into(),
        _ => bail!("the build tools have no release for {os} on {arch}: install micromamba"),
    })
}

/// The folder of the release's programs. Linux, macOS and Windows all come with curl and tar.
pub(crate) fn install(shell: &Shell, release: &Release) -> Result<PathBuf> {
    let folder = tools::cached(&release.name, |folder| {
        let host = shell.var("MULBERRY_RELEASES").unwrap_or_else(|_| HOST.into());
        let url = format!("{host}/{}", release.path);
        let archive = shell.create_dir(folder)?.join("archive");
        cmd!(shell, "curl --fail --silent --show-error --location --output {archive} {url}")
            .run()
            .context("the download failed; with micromamba the tools come from conda-forge")?;
        cmd!(shell, "tar -xf {archive} -C {folder}").run()?;
        Ok(shell.remove_path(archive)?)
    })?;
    Ok(folder.join(&release.bin))
}
