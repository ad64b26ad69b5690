//! Whatever file is imported, the game plays on.
#![no_main]

use mulberry_app::Intent;
use mulberry_fuzz::{Memory, visit};

libfuzzer_sys::fuzz_target!(|file: &str| {
    let import = vec![Intent::ReadBackup(file.into()), Intent::Import, Intent::Close];
    visit(Memory::default(), import);
});
