//! Turns Trunk's output into one indivisible build: its files move to a folder named after their
//! content, the page gets its security policy, and the service worker gets its list.

use std::{collections::HashMap, fs, path::Path};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use regex::bytes::{Captures, Regex};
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
    flatten_import_names(&site.join("build"))?;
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
    let policy = format!(
        r#"<meta http-equiv="Content-Security-Policy" content="{}"><title>"#,
        policy(&page)
    );
    // After the two preloads, because Chromium stops reading ahead at a policy.
    fs::write(site.join(PAGE), replace_once(&page, "<title>", &policy)?)?;

    let mut offline = files(site)?;
    offline.retain(|file| ![PAGE, SERVICE_WORKER, PREVIEW].contains(&file.as_str()));
    let worker =
        replace_once(&fs::read_to_string(site.join(SERVICE_WORKER))?, "{{build}}", &build)?;
    fs::write(site.join(SERVICE_WORKER), replace_once(&worker, "{{files}}", &offline.join(" "))?)?;
    Ok(build)
}

/// wasm-bindgen ends the name of each import with 16 random digits, in the module and again in its
/// script. A counter of the same length serves as well, and gzips to almost 3 kB less.
fn flatten_import_names(folder: &Path) -> Result<()> {
    let name = Regex::new(r"(?-u)(__wbg_\w+?_)([0-9a-f]{16})")?;
    let mut numbers = HashMap::new();
    for file in ["page.js", "page_bg.wasm"].map(|file| folder.join(file)) {
        let bytes = fs::read(&file)?;
        let flat = name.replace_all(&bytes, |found: &Captures<'_>| {
            let seen: &mut Vec<Vec<u8>> = numbers.entry(found[1].to_vec()).or_default();
            if !seen.iter().any(|hash| *hash == found[2]) {
                seen.push(found[2].to_vec());
            }
            let number = seen.iter().take_while(|hash| **hash != found[2]).count();
            [&found[1], format!("{number:016}").as_bytes()].concat()
        });
        fs::write(file, flat)?;
    }
    Ok(())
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

fn replace_once(text: &str, old: &str, new: &str) -> Result<String> {
    let (before, after) =
        text.split_once(old).with_context(|| format!("the built site lacks `{old}`"))?;
    Ok([before, new, after].concat())
}

/// Allows the site's own files and the page's inline blocks, and nothing else.
fn policy(page: &str) -> String {
    let (scripts, styles) = (inline_hashes(page, "script"), inline_hashes(page, "style"));
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src 'self'{styles}; \
         img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
         base-uri 'none'; form-action 'none'"
    )
}

fn inline_hashes(page: &str, tag: &str) -> String {
    let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
    let blocks =
        page.split(&open).skip(1).filter_map(|rest| rest.split_once('>')?.1.split_once(&close));
    // A browser hashes the text after it has made every line end a line feed.
    let hash = |text: &str| BASE64_STANDARD.encode(Sha256::digest(text.replace("\r\n", "\n")));
    blocks.map(|(text, _)| format!(" 'sha256-{}'", hash(text))).collect()
}
