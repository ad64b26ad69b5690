//! How the engine's types are written in JSON. Each reads through the engine's own checks.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// A value that is written as its text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Text<T>(pub(crate) T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_string())
    }
}

impl<'de, T: FromStr> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(|_| Error::custom("bad text"))
    }
}

/// A field as its text.
pub(crate) mod text {
    use super::{Deserialize, Deserializer, Display, FromStr, Serialize, Serializer, Text};

    pub(crate) fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        Text(value).serialize(to)
    }

    pub(crate) fn deserialize<'de, T: FromStr, D: Deserializer<'de>>(
        from: D,
    ) -> Result<T, D::Error> {
        Text::deserialize(from).map(|text| text.0)
    }
}

/// A tile as its exponent.
pub(crate) mod tile {
    use mulberry_engine::Tile;

    use super::{Deserialize, Deserializer, Error, Serializer};

    pub(crate) fn serialize<S: Serializer>(tile: &Tile, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u64(tile.exponent().into())
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Tile, D::Error> {
        let exponent = u64::deserialize(from)?.try_into().ok();
        exponent.and_then(Tile::from_exponent).ok_or_else(|| Error::custom("bad tile"))
    }
}

/// A start as its link.
pub(crate) mod start {
    use mulberry_engine::{Link, Start};

    use super::{Deserializer, Error, Serializer, text};

    pub(crate) fn serialize<S: Serializer>(start: &Start, to: S) -> Result<S::Ok, S::Error> {
        text::serialize(&Link::Game { start: *start, beat: None }, to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Start, D::Error> {
        match text::deserialize(from)? {
            Link::Game { start, beat: None } => Ok(start),
            _ => Err(Error::custom("bad start")),
        }
    }
}

/// A game as `[start, moves, played]`. The moves stand apart so that no link's limit applies.
pub(crate) mod game {
    use mulberry_engine::{Game, Moves, Start};

    use super::{Deserialize, Deserializer, Error, Serialize, Serializer, Text};

    #[derive(Serialize, Deserialize)]
    struct Record<M>(#[serde(with = "super::start")] Start, M, u64);

    pub(crate) fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
        Record(game.start(), Text(game.moves()), game.played() as u64).serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        let Record(start, Text::<Moves>(moves), played) = Record::deserialize(from)?;
        let game = Game::replay(start, moves).ok().filter(|game| played <= game.played() as u64);
        let mut game = game.ok_or_else(|| Error::custom("bad game"))?;
        game.seek(played as usize);
        Ok(game)
    }
}
