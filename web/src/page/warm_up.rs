//! Plays a few moves that nobody sees. A browser compiles each wasm function at its first call, so
//! without them the player's first move would be slow.

use std::hint::black_box;

use mulberry_app::{App, MemoryStore, Words, intent::PlayIntent};
use mulberry_engine::Direction;

use crate::clock;

pub(crate) fn run(words: Words) {
    let (mut app, _) = App::open(words, Box::<MemoryStore>::default(), "", "", clock::now());
    for direction in Direction::ALL.repeat(2) {
        black_box((
            app.play(PlayIntent::Slide(direction), clock::now()),
            app.screen(),
            app.feats(),
        ));
    }
}
