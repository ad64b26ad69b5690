//! Any text is refused, or is a board that can be written, read again and played.
#![no_main]

use mulberry_engine::{Board, Direction};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(board) = text.parse::<Board>() {
        assert_eq!(board.to_string().parse(), Ok(board));
        for slide in Direction::ALL.into_iter().filter_map(|direction| board.slide(direction)) {
            assert_eq!(slide.board.sum(), board.sum());
        }
    }
});
