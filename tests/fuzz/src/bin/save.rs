//! Whatever a key holds, the game opens and plays. The input is the key, a line feed and its text.
#![no_main]

use mulberry_app::MemoryStore;
use mulberry_fuzz::visit;

libfuzzer_sys::fuzz_target!(|input: &str| {
    if let Some((key, text)) = input.split_once('\n') {
        visit(MemoryStore([(key.into(), text.into())].into()), Vec::new());
    }
});
