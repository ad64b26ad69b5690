//! Any text is refused, or is a link that can be written, read again and opened.
#![no_main]

use mulberry_app::MemoryStore;
use mulberry_app::intent::PlayIntent;
use mulberry_engine::Link;
use mulberry_fuzz::visit;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(link) = text.parse::<Link>() {
        assert_eq!(link.to_string().parse(), Ok(link));
        visit(MemoryStore::default(), vec![PlayIntent::Follow(text.into()).into()]);
    }
});
