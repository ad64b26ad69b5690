//! Turns Trunk's output into one indivisible build: its files move to a folder named after their
//! content, the page takes in the game and a security policy, and the service worker gets its list.

mod embed;
mod policy;

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";
/// Only crawlers fetch it, so players need not store it.
const PREVIEW: &str = "preview.png";

/// Checks the `--url` option, and ends it with a slash.
pub(crate) fn site_url(text: &str) -> Result<String> {
    ensure!(
        text.starts_with("https://") || text.starts_with("http://"),
        "it must begin with https://"
    );
    ensure!(
        !text.contains(['"', '<', '>', '&', '#', '?', ' ']),
        "it must be a plain address, with no query"
    );
    Ok(format!("{}/", text.trim_end_matches('/')))
}

/// Seals the site in place, and gives the build's name.
pub(crate) fn seal(site: &Path, url: Option<&str>) -> Result<String> {
    join_imports(&site.join("build"), "panels.css")?;

    let mut digest = Sha256::new_with_prefix(url.unwrap_or_default());
    for file in files(site)? {
        digest.update(&file);
        digest.update(fs::read(site.join(file))?);
    }
    let build = format!("build-{:.12}", format!("{:x}", digest.finalize()));
    fs::rename(site.join("build"), site.join(&build))?;

    let page = tidy(&fs::read_to_string(site.join(PAGE))?).replace("build/", &format!("{build}/"));
    let page = replace_once(&page, " data-files=", " data-sealed data-files=")?;
    let preview = format!(r#""{}{PREVIEW}""#, url.unwrap_or_default());
    let page = replace_once(&page, PREVIEW, &preview)?;
    let page = embed::game(&page, &site.join(&build))?;
    let policy = policy::tag_for(&page);
    fs::write(site.join(PAGE), replace_once(&page, "<title>", &(policy + "<title>"))?)?;

    let mut offline = files(site)?;
    offline.retain(|file| ![PAGE, SERVICE_WORKER, PREVIEW].contains(&file.as_str()));
    let worker =
        replace_once(&fs::read_to_string(site.join(SERVICE_WORKER))?, "{{build}}", &build)?;
    fs::write(site.join(SERVICE_WORKER), replace_once(&worker, "{{files}}", &offline.join(" "))?)?;
    Ok(build)
}

/// Puts each imported file in its `@import`'s place, which saves the browser a round trip.
fn join_imports(folder: &Path, stylesheet: &str) -> Result<()> {
    let mut joined = String::new();
    for line in fs::read_to_string(folder.join(stylesheet))?.lines() {
        if let Some(name) =
            line.strip_prefix("@import \"").and_then(|rest| rest.strip_suffix("\";"))
        {
            joined += &fs::read_to_string(folder.join(name))?;
            fs::remove_file(folder.join(name))?;
        } else {
            joined.extend([line, "\n"]);
        }
    }
    Ok(fs::write(folder.join(stylesheet), joined)?)
}

/// Mends what Trunk's minifier leaves: a spent build instruction, a style block for each file
/// (each of which would need a hash), and bare attributes that link-preview crawlers may miss.
fn tidy(page: &str) -> String {
    let tags = page.split_inclusive('>').filter(|tag| !tag.contains(" data-trunk "));
    let quoted = tags.map(|tag| match tag.split_once(" property=") {
        Some((before, name)) => format!(r#"{before} property="{}">"#, name.trim_end_matches('>')),
        None => tag.to_owned(),
    });
    quoted.collect::<String>().replace("</style><style>", "")
}

/// Every file's path within the site, in a fixed order.
pub(crate) fn files(site: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(site).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.path().strip_prefix(site)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(files)
}

pub(crate) fn replace_once(text: &str, old: &str, new: &str) -> Result<String> {
    let (before, after) =
        text.split_once(old).with_context(|| format!("the built site lacks `{old}`"))?;
    Ok([before, new, after].concat())
}
