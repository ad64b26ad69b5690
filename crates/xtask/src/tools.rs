//! Pinned tools, kept outside the checkout so that every clone shares them.

use std::{
    env,
    ffi::OsString,
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::step;

/// `MULBERRY_TOOLS` if it is set, else a folder in the user's cache.
fn cache() -> Result<PathBuf> {
    let folder = |name| env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from);
    let user_cache = folder("XDG_CACHE_HOME")
        .or_else(|| folder("LOCALAPPDATA"))
        .or_else(|| env::home_dir().map(|home| home.join(".cache")));
    let cache = folder("MULBERRY_TOOLS").or_else(|| Some(user_cache?.join("mulberry-bakery")));
    Ok(std::path::absolute(
        cache.context("no home folder: set MULBERRY_TOOLS to a folder for tools")?,
    )?)
}

/// The folder of the tool `name`, which `install` fills the first time. An install that was
/// interrupted is begun again. A lock keeps two runs from installing it at once.
pub(crate) fn cached(name: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let cache = cache()?;
    fs::create_dir_all(&cache).with_context(|| format!("cannot create {}", cache.display()))?;
    let turn = File::create(cache.join(format!("{name}.lock")))?;
    turn.lock()?;
    let folder = cache.join(name);
    let done = folder.join(".installed");
    if !done.exists() {
        step(&format!("Installing {name} in {}, once", cache.display()));
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        install(&folder).with_context(|| format!("cannot install {name}"))?;
        fs::write(done, "")?;
    }
    Ok(folder)
}

/// What `program --version` prints, if it runs.
pub(crate) fn version(shell: &Shell, program: &str) -> Option<String> {
    cmd!(shell, "{program} --version").quiet().ignore_stderr().read().ok()
}

/// The first of `programs` that is installed.
pub(crate) fn any_of<'a>(shell: &Shell, programs: &[&'a str]) -> Option<&'a str> {
    programs.iter().copied().find(|program| version(shell, program).is_some())
}

/// The folders of programs in an environment of conda-forge's `packages`; `None` with no conda to
/// make it.
pub(crate) fn from_conda(
    shell: &Shell,
    name: &str,
    packages: &[&str],
) -> Result<Option<Vec<PathBuf>>> {
    let Some(conda) = any_of(shell, &["micromamba", "mamba", "conda"]) else { return Ok(None) };
    let folder = cached(name, |folder| {
        Ok(cmd!(shell, "{conda} create --yes --quiet --prefix {folder} --override-channels --channel conda-forge {packages...}").run()?)
    })?;
    Ok(Some(conda_folders(&folder, env::consts::OS)))
}

/// The folders that the `PATH` needs for `program`: none if it is installed, and otherwise those of
/// conda-forge's `release` of it. `None` if it cannot be had.
pub(crate) fn folders_for(
    shell: &Shell,
    program: &str,
    release: &str,
) -> Result<Option<Vec<PathBuf>>> {
    if version(shell, program).is_some() {
        return Ok(Some(Vec::new()));
    }
    from_conda(shell, &format!("{program}-{release}"), &[&format!("{program}={release}")])
}

/// The folders that `conda activate` puts on the `PATH`. On Windows, packages differ in which they
/// use.
fn conda_folders(environment: &Path, os: &str) -> Vec<PathBuf> {
    let folders: &[&str] = match os {
        "windows" => {
            &["", "Library/mingw-w64/bin", "Library/usr/bin", "Library/bin", "Scripts", "bin"]
        }
        _ => &["bin"],
    };
    folders.iter().map(|folder| environment.join(folder)).collect()
}

/// The `bin` folder of `package`, built from its source with `cargo install`.
pub(crate) fn from_cargo(
    shell: &Shell,
    package: &str,
    version: &str,
    options: &[&str],
) -> Result<PathBuf> {
    let folder = cached(&format!("{package}-{version}"), |folder| {
        Ok(cmd!(shell, "cargo install {package} --version {version} --root {folder} {options...}")
            .run()?)
    })?;
    Ok(folder.join("bin"))
}

/// The shell's `PATH` with `folders` ahead of it.
pub(crate) fn path_with(shell: &Shell, folders: &[PathBuf]) -> Result<OsString> {
    let path = shell.var_os("PATH").unwrap_or_default();
    Ok(env::join_paths(folders.iter().cloned().chain(env::split_paths(&path)))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conda_keeps_programs_in_bin_and_on_windows_in_library_bin_too() {
        let folders = |os| conda_folders(Path::new("tools"), os);
        assert_eq!(folders("linux"), [Path::new("tools/bin")]);
        for folder in ["tools/Library/bin", "tools/Scripts", "tools/bin"] {
            assert!(folders("windows").contains(&folder.into()), "{folder}");
        }
    }
}
