//! The stored forms of the engine's types, for `#[serde(with = …)]`.

/// A start is stored as its link.
pub(super) mod start {
    use mulberry_engine::{Link, Start};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub(crate) fn serialize<S: Serializer>(start: &Start, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&Link::Game { start: *start, beat: None })
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Start, D::Error> {
        match String::deserialize(from)?.parse() {
            Ok(Link::Game { start, beat: None }) => Ok(start),
            _ => Err(D::Error::custom("invalid start")),
        }
    }
}

/// A game is stored as `[start, moves, played]`. The moves stand apart from the start's link, so
/// that the limit on a link's length does not apply to them.
pub(super) mod game {
    use mulberry_engine::{Game, Moves, Start};
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    #[derive(Serialize, Deserialize)]
    struct Row<M>(#[serde(with = "super::start")] Start, M, usize);

    pub(crate) fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
        Row(game.start(), game.moves(), game.played()).serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        let Row(start, moves, played) = Row::<Moves>::deserialize(from)?;
        let game = Game::replay(start, moves).ok().filter(|game| played <= game.played());
        let mut game = game.ok_or_else(|| D::Error::custom("invalid game"))?;
        game.seek(played);
        Ok(game)
    }
}
