//! Plays a few moves that nobody sees. A browser compiles each wasm function at its first call, so
//! without them the player's first move would be slow.

use std::{collections::BTreeMap, hint::black_box};

use mulberry_app::{App, Refused, Store, Words, intent::PlayIntent};
use mulberry_engine::Direction;

use crate::clock;

/// These moves must not reach the player's own storage.
#[derive(Default)]
struct MemoryStore(BTreeMap<String, String>);

impl Store for MemoryStore {
    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.0.get(key).cloned())
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        self.0.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Refused> {
        self.0.remove(key);
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }
}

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
