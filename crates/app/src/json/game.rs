//! The engine's types in JSON. Each is read through the engine's own checks.

use std::fmt::{Display, Write};

use mulberry_engine::{Board, Date, Direction, Game, Link, Moves, Start, Tile};

use super::{Json, Value, items, text, write_list};

/// None of the engine's texts has a character that JSON escapes.
fn quote(out: &mut String, value: &dyn Display) {
    let _ = write!(out, "\"{value}\"");
}

macro_rules! as_text {
    ($($type:ty),+) => {$(
        impl Json for $type {
            fn write(&self, out: &mut String) {
                quote(out, self);
            }

            fn read(value: &Value<'_>) -> Option<Self> {
                text(value)?.parse().ok()
            }
        }
    )+};
}

as_text!(Board, Date, Direction, Moves);

/// Its exponent.
impl Json for Tile {
    fn write(&self, out: &mut String) {
        u64::from(self.exponent()).write(out);
    }

    fn read(value: &Value<'_>) -> Option<Self> {
        Self::from_exponent(u64::read(value)?.try_into().ok()?)
    }
}

/// Its link.
impl Json for Start {
    fn write(&self, out: &mut String) {
        quote(out, &Link::Game { start: *self, beat: None });
    }

    fn read(value: &Value<'_>) -> Option<Self> {
        match text(value)?.parse() {
            Ok(Link::Game { start, beat: None }) => Some(start),
            _ => None,
        }
    }
}

/// `[start, moves, played]`. The moves stand apart so that no link's limit applies to them.
impl Json for Game {
    fn write(&self, out: &mut String) {
        let fields: [&dyn Json; 3] = [&self.start(), self.moves(), &(self.played() as u64)];
        write_list(out, &mut fields.iter().copied());
    }

    fn read(value: &Value<'_>) -> Option<Self> {
        let [start, moves, played] = items(value)? else { return None };
        let mut game = Self::replay(Start::read(start)?, Moves::read(moves)?).ok()?;
        game.seek(u64::read(played).filter(|&played| played <= game.played() as u64)? as usize);
        Some(game)
    }
}
