//! Turns Trunk's output into one indivisible build: its files move to a folder named after their
//! content, the page takes in the game and a security policy, and both the page and the service
//! worker get the hashes of the files that they load.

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

/// The endings of the files that the page checks by their hash. The browser itself refuses a script
/// or a picture if the host answers with some other page.
const CHECKED: [&str; 4] = [".wasm", ".html", ".css", ".json"];

/// Checks the `--url` option, and ends it with a slash unless it names the page.
pub(crate) fn site_url(text: &str) -> Result<String> {
    ensure!(
        text.starts_with("https://") || text.starts_with("http://"),
        "it must begin with https://"
    );
    ensure!(
        !text.contains(['"', '<', '>', '&', '#', '?', ' ']),
        "it must be a plain address, with no query"
    );
    Ok(if text.ends_with(PAGE) { text.into() } else { format!("{}/", text.trim_end_matches('/')) })
}

/// Bundles the site in place, and gives the build's name.
pub(crate) fn bundle(site: &Path, url: Option<&str>) -> Result<String> {
    let folder = site.join("build");
    join_imports(&folder, "panels.css")?;
    let page = tidy(&fs::read_to_string(site.join(PAGE))?)?;
    let (page, wasm) = embed::game(&page, &folder)?;
    let page = add_address(&page, url)?;
    let checked = hashes(&folder, |file| CHECKED.iter().any(|ending| file.ends_with(ending)))?;
    let page =
        replace_once(&page, " data-files=", &format!(r#" data-hashes="{checked}" data-files="#))?;
    let worker = fs::read_to_string(site.join(SERVICE_WORKER))?;
    let worker = replace_once(&worker, "{{hashes}}", &hashes(site, is_for_offline_play)?)?;
    let worker = include_str!("../../../../web/scripts/download.js").to_owned() + &worker;

    let write_as = |build: &str| -> Result<()> {
        let moved = |text: &str| text.replace("build/", &format!("{build}/"));
        let page = moved(&page);
        let page = replace_once(&page, "<title>", &(policy::tag_for(&page) + "<title>"))?;
        fs::write(site.join(PAGE), replace_once(&page, "</body>", &format!("{wasm}</body>"))?)?;
        let worker = replace_once(&moved(&worker), "{{build}}", build)?;
        Ok(fs::write(site.join(SERVICE_WORKER), worker)?)
    };
    // The name comes from the finished site, so that it covers the bundling too.
    write_as("build")?;
    let build = name_of(site)?;
    write_as(&build)?;
    fs::rename(folder, site.join(&build))?;
    Ok(build)
}

/// Gives the page the address at which it is published, for its links and its link preview.
fn add_address(page: &str, url: Option<&str>) -> Result<String> {
    let folder = url.unwrap_or_default().trim_end_matches(PAGE);
    let page = replace_once(page, PREVIEW, &format!(r#""{folder}{PREVIEW}""#))?;
    let site = url.map(|url| format!(r#" data-site="{url}""#)).unwrap_or_default();
    replace_once(&page, " data-files=", &format!("{site} data-files="))
}

/// The service worker stores the page by a rule of its own, and only the English manifest.
fn is_for_offline_play(file: &str) -> bool {
    ![PAGE, SERVICE_WORKER, PREVIEW].contains(&file)
        && !file.starts_with(SCREENSHOTS)
        && !file.ends_with(".manifest.webmanifest")
}

/// The path and the hash of each `wanted` file in `folder`, as a URL's query.
fn hashes(folder: &Path, wanted: impl Fn(&str) -> bool) -> Result<String> {
    let pair = |file: String| {
        let hash = policy::hash(fs::read(folder.join(&file))?);
        Ok(format!("{file}={}", hash.replace('+', "%2B")))
    };
    let pairs = files(folder)?.into_iter().filter(|file| wanted(file)).map(pair);
    Ok(pairs.collect::<Result<Vec<_>>>()?.join("&"))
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

/// Removes or repairs what Trunk's minifier leaves: a `data-trunk` tag, a style block for each file
/// (each of which would need a hash), the scripts' comments, and the unquoted attributes and missing
/// `<head>` that link-preview crawlers cannot read.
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

    /// Bundles a tiny site, and gives its name and its page.
    fn bundled(page: &str, url: Option<&str>) -> (String, String) {
        let shell = xshell::Shell::new().unwrap();
        let site = shell.create_temp_dir().unwrap();
        for (file, text) in [
            (PAGE, page),
            (SERVICE_WORKER, "{{build}} {{hashes}}"),
            ("build/panels.css", ""),
            ("build/page.js", "async function __wbg_load() {}"),
            ("build/page_bg.wasm", ""),
        ] {
            shell.write_file(site.path().join(file), text).unwrap();
        }
        (bundle(site.path(), url).unwrap(), shell.read_file(site.path().join(PAGE)).unwrap())
    }

    #[test]
    fn the_page_learns_its_address_whether_that_names_the_folder_or_the_page() {
        for (given, site) in [("a", "a/"), ("a/", "a/"), ("a/index.html", "a/index.html")] {
            let url = site_url(&format!("https://example.org/{given}")).unwrap();
            let (_, page) = bundled(TINY_PAGE, Some(&url));
            assert!(page.contains(&format!(r#"data-site="https://example.org/{site}""#)), "{page}");
            assert!(page.contains(r#""https://example.org/a/preview.png""#), "{page}");
        }
        assert!(!bundled(TINY_PAGE, None).1.contains("data-site"));
    }

    #[test]
    fn the_name_follows_what_is_shipped_and_not_what_went_in() {
        let (name, page) = bundled(TINY_PAGE, None);
        assert!(page.contains(&format!("data-files={name}/><head>")), "{page}");
        assert_ne!(bundled(TINY_PAGE, Some("https://example.org/")).0, name);
        let with_dropped_tag = TINY_PAGE.replace("<body>", "<link data-trunk rel=rust><body>");
        assert_eq!(bundled(&with_dropped_tag, None), (name, page));
    }
}
