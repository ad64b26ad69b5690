//! Whatever file is imported, the game plays on.
#![no_main]

use mulberry_app::MemoryStore;
use mulberry_app::intent::{BackupIntent, MenuIntent};
use mulberry_fuzz::visit;

libfuzzer_sys::fuzz_target!(|file: &str| {
    let import = vec![
        BackupIntent::Read(file.into()).into(),
        BackupIntent::Import.into(),
        MenuIntent::Close.into(),
    ];
    visit(MemoryStore::default(), import);
});
