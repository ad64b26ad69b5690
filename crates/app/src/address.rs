//! A link, with the keys that the page adds to the engine's.

use std::{fmt, str::FromStr};

use mulberry_engine::{Link, LinkError, Start};

use crate::saves::{Handle, ScoreToBeat};

const LESSON_KEY: &str = "lesson=";

/// The fragment that opens the lesson called `name`.
pub(crate) fn of_lesson(name: &str) -> String {
    format!("#{LESSON_KEY}{name}")
}

/// The name of the lesson that `text` links to, in lower case.
pub(crate) fn lesson_in(text: &str) -> Option<String> {
    let text = text.to_ascii_lowercase();
    let (_, rest) = text.rsplit_once(LESSON_KEY)?;
    rest.split(|it: char| !it.is_alphanumeric() && it != '-').next().map(String::from)
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Address {
    pub(crate) link: Link,
    /// `&practice` says that the link's score to beat was made in practice, or that its orders are
    /// to be practised.
    pub(crate) is_practice: bool,
    pub(crate) game: Option<GameKey>,
}

/// The value of `&game=`, which picks a game that the plain link does not open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GameKey {
    /// `new` begins a scratch game.
    New,
    /// A number names a game in this browser.
    Handle(Handle),
}

impl Address {
    pub(crate) fn of_game(start: Start, beat: Option<ScoreToBeat>) -> Self {
        let link = Link::Game { start, beat: beat.map(|beat| beat.score) };
        Self { link, is_practice: beat.is_some_and(|beat| beat.is_practice), game: None }
    }

    pub(crate) fn with_game(self, game: GameKey) -> Self {
        Self { game: Some(game), ..self }
    }

    pub(crate) fn with_practice(self, is_practice: bool) -> Self {
        Self { is_practice, ..self }
    }

    pub(crate) fn beat(&self) -> Option<ScoreToBeat> {
        let Link::Game { beat: Some(score), .. } = self.link else { return None };
        Some(ScoreToBeat { score, is_practice: self.is_practice })
    }
}

impl From<Link> for Address {
    fn from(link: Link) -> Self {
        Self { link, is_practice: false, game: None }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.link, if self.is_practice { "&practice=1" } else { "" })?;
        match self.game {
            Some(GameKey::New) => f.write_str("&game=new"),
            Some(GameKey::Handle(handle)) => write!(f, "&game={handle}"),
            None => Ok(()),
        }
    }
}

impl FromStr for Address {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let (link, keys) = Link::with_keys(text)?;
        let value = |name| keys.iter().find(|(key, _)| key == name).map(|(_, value)| value);
        let game = value("game").and_then(|value| match value.as_str() {
            "new" => Some(GameKey::New),
            number => number.parse().ok().map(GameKey::Handle),
        });
        Ok(Self { link, is_practice: value("practice").is_some(), game })
    }
}
