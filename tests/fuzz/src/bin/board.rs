//! Any text is refused, or is a board that can be written, read again and played.
#![no_main]

use mulberry_engine::{Board, BoardReader, Direction};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut reader = BoardReader::default();
    let mut readings = Vec::from_iter(text.lines().map(|line| reader.push(line)));
    readings.extend([reader.finish(), text.parse::<Board>().map(Some)]);
    for board in readings.into_iter().flatten().flatten() {
        assert_eq!(board.to_string().parse(), Ok(board));
        for slide in Direction::ALL.into_iter().filter_map(|direction| board.slide(direction)) {
            assert_eq!(slide.board.sum(), board.sum());
        }
    }
});
