//! The page's Content-Security-Policy.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// Allows the site's own files and the inline code of `page`, and nothing else.
pub(super) fn tag_for(page: &str) -> String {
    let scripts = ["<script>", "<script type=module async>"]
        .map(|open| hashes(page, open, "</script>"))
        .concat();
    let styles = hashes(page, "<style>", "</style>");
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
         script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src 'self'{styles}; \
         img-src 'self' data:; connect-src 'self' blob:; worker-src 'self'; manifest-src 'self'; \
         base-uri 'none'; form-action 'none'\">"
    )
}

/// The hash of `data`, as both a policy and an `integrity` attribute write it.
pub(super) fn hash(data: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(data)))
}

fn hashes(page: &str, open: &str, close: &str) -> String {
    let blocks = page.split(open).skip(1).filter_map(|rest| rest.split_once(close));
    // A browser hashes the text after it has made every line end a line feed.
    blocks.map(|(text, _)| format!(" '{}'", hash(text.replace("\r\n", "\n")))).collect()
}
