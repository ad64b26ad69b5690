//! Asks the browser not to evict the saves.

use mulberry_app::intent::BackupIntent;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::{
    dom::{root, supports, window},
    send,
};

/// Requests persistent storage. The outcome goes in the root's `data-storage`, which the backup
/// page shows.
pub(crate) fn request(may_prompt: bool) {
    let navigator = window().navigator();
    if !supports(&navigator, "storage") || !supports(&navigator.storage(), "persist") {
        return;
    }
    // Only Firefox prompts. The Permissions API cannot tell, since Chromium also says "prompt".
    let prompts = navigator.user_agent().is_ok_and(|agent| agent.contains("Firefox/"));
    let only_looks = prompts && !may_prompt;
    let storage = navigator.storage();
    let Ok(answer) = (if only_looks { storage.persisted() } else { storage.persist() }) else {
        return;
    };
    spawn_local(async move {
        if JsFuture::from(answer).await.is_ok_and(|is_kept| is_kept.is_truthy()) {
            root().set("data-storage", "persisted");
        } else if only_looks {
            root().set("data-storage", "needs-consent");
            send(BackupIntent::PersistenceNeedsConsent);
        }
    });
}
