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
/// Only the browser's offer to install shows these.
const SCREENSHOTS: &str = "screenshots/";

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
    let folder = site.join("build");
    join_imports(&folder, "panels.css")?;
    let preview = format!(r#""{}{PREVIEW}""#, url.unwrap_or_default());
    let page = tidy(&fs::read_to_string(site.join(PAGE))?)?;
    let page = replace_once(&page, " data-files=", " data-sealed data-files=")?;
    let page = replace_once(&page, PREVIEW, &preview)?;
    let (page, wasm) = embed::game(&page, &folder)?;
    let worker = fs::read_to_string(site.join(SERVICE_WORKER))?;
    let mut offline = files(site)?;
    offline.retain(|file| ![PAGE, SERVICE_WORKER, PREVIEW].contains(&file.as_str()));
    offline.retain(|file| !file.starts_with(SCREENSHOTS) && !is_translation(file));

    let write_as = |build: &str| -> Result<()> {
        let moved = |text: &str| text.replace("build/", &format!("{build}/"));
        let page = moved(&page);
        let page = replace_once(&page, "<title>", &(policy::tag_for(&page) + "<title>"))?;
        fs::write(site.join(PAGE), replace_once(&page, "</body>", &format!("{wasm}</body>"))?)?;
        let worker = replace_once(&worker, "{{build}}", build)?;
        let worker = replace_once(&worker, "{{files}}", &moved(&offline.join(" ")))?;
        Ok(fs::write(site.join(SERVICE_WORKER), worker)?)
    };
    // The name comes from the finished site, so that it covers the sealing too.
    write_as("build")?;
    let build = name_of(site)?;
    write_as(&build)?;
    fs::rename(folder, site.join(&build))?;
    Ok(build)
}

/// A player loads one of these at most, and the service worker learns which from the page.
fn is_translation(file: &str) -> bool {
    file.starts_with("build/languages/") || file.ends_with(".manifest.webmanifest")
}

fn name_of(site: &Path) -> Result<String> {
    let mut digest = Sha256::new();
    for file in files(site)? {
        digest.update(&file);
        digest.update(fs::read(site.join(file))?);
    }
    Ok(format!("build-{:.12}", format!("{:x}", digest.finalize())))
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
/// (each of which would need a hash), the scripts' comments, and the bare attributes and lost head
/// that link-preview crawlers trip on.
fn tidy(page: &str) -> Result<String> {
    let tags = page.split_inclusive('>').filter(|tag| !tag.contains(" data-trunk "));
    let quoted = tags.map(|tag| match tag.split_once(" property=") {
        Some((before, name)) => format!(r#"{before} property="{}">"#, name.trim_end_matches('>')),
        None => tag.to_owned(),
    });
    let page = quoted.collect::<String>().replace("</style><style>", "").replace(">// ", ">\n// ");
    let is_comment = |line: &&str| {
        ["// ", "/**", "* ", "*/"].iter().any(|it| line.starts_with(it)) && !line.contains("*/ ")
    };
    let lines: Vec<_> = page.lines().map(str::trim).filter(|line| !is_comment(line)).collect();
    let page = replace_once(&lines.join("\n"), "<meta charset", "<head><meta charset")?;
    replace_once(&page, "<body>", "</head><body>")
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

#[cfg(test)]
mod tests {
    use super::*;

    const TINY_PAGE: &str = "<html data-files=build/><meta charset=utf-8><title>preview.png</title>\
        <body><script type=module>import(`${loader.files}page.js`)</script></body>";

    /// Seals a tiny site, and gives its name and its page.
    fn sealed(page: &str, url: Option<&str>) -> (String, String) {
        let shell = xshell::Shell::new().unwrap();
        let site = shell.create_temp_dir().unwrap();
        for (file, text) in [
            (PAGE, page),
            (SERVICE_WORKER, "{{build}} {{files}}"),
            ("build/panels.css", ""),
            ("build/page.js", "async function __wbg_load() {}"),
            ("build/page_bg.wasm", ""),
        ] {
            shell.write_file(site.path().join(file), text).unwrap();
        }
        (seal(site.path(), url).unwrap(), shell.read_file(site.path().join(PAGE)).unwrap())
    }

    #[test]
    fn the_name_follows_what_is_shipped_and_not_what_went_in() {
        let (name, page) = sealed(TINY_PAGE, None);
        assert!(page.contains(&format!("data-files={name}/><head>")), "{page}");
        assert_ne!(sealed(TINY_PAGE, Some("https://example.org/")).0, name);
        let with_dropped_tag = TINY_PAGE.replace("<body>", "<link data-trunk rel=rust><body>");
        assert_eq!(sealed(&with_dropped_tag, None), (name, page));
    }
}
