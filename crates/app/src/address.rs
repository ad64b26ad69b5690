//! A link, with the keys that the page adds to the engine's.

use std::{fmt, num::NonZero, str::FromStr};

use mulberry_engine::{Board, LateStart, Link, LinkError, Start};

use crate::saves::{Entry, Handle, Name, Sender, SharedResult, Tries};

const LESSON_KEY: &str = "lesson=";
const PUZZLE_KEY: &str = "#puzzle=";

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

/// The fragment that opens the player's stored puzzle on `board`.
pub(crate) fn of_puzzle(board: Board) -> String {
    format!("{PUZZLE_KEY}{board}")
}

pub(crate) fn puzzle_in(text: &str) -> Option<Board> {
    text.split_once(PUZZLE_KEY)?.1.parse().ok()
}

/// What a link asks for. It is written without its sender, so that the page's address never tells
/// of a friend; [`with_entry`] writes a link to share.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Address {
    pub(crate) link: Link,
    /// The sender with their result, if the link has `&beat`.
    pub(crate) entry: Option<Entry>,
    /// The sender, if the link says anything of one.
    pub(crate) sender: Option<Sender>,
    /// `&practice` asks to practise the orders, unless it belongs to a result.
    pub(crate) wants_practice: bool,
    pub(crate) game: Option<GameKey>,
    /// `&aim` says that the link's board was dealt as this late start.
    pub(crate) aim: Option<LateStart>,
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
    pub(crate) fn of_game(start: Start) -> Self {
        Link::Game { start, beat: None }.into()
    }

    pub(crate) fn with_game(self, game: GameKey) -> Self {
        Self { game: Some(game), ..self }
    }

    pub(crate) fn with_aim(self, aim: Option<LateStart>) -> Self {
        Self { aim, ..self }
    }

    pub(crate) fn with_practice(self, wants_practice: bool) -> Self {
        Self { wants_practice, ..self }
    }
}

impl From<Link> for Address {
    fn from(link: Link) -> Self {
        Self { link, entry: None, sender: None, wants_practice: false, game: None, aim: None }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.link, if self.wants_practice { "&practice=1" } else { "" })?;
        self.aim.iter().try_for_each(|aim| write!(f, "&aim={aim}"))?;
        match self.game {
            Some(GameKey::New) => f.write_str("&game=new"),
            Some(GameKey::Handle(handle)) => write!(f, "&game={handle}"),
            None => Ok(()),
        }
    }
}

/// The key that says whose moves a replay has.
pub(crate) fn name_key(name: &Name) -> String {
    format!("&by={}", Link::encode_name(name.as_str()))
}

/// The fragment that opens `link` and tells of the player's `entry`.
pub(crate) fn with_entry(link: &Address, Entry { revision, result, sender }: &Entry) -> String {
    let flag = |key: &str, is_set: bool| is_set.then(|| format!("&{key}=1"));
    let tries = result.tries.as_str();
    let keys = [
        (!sender.name.is_empty()).then(|| name_key(&sender.name)),
        (!tries.is_empty()).then(|| format!("&tries={tries}")),
        flag("open", !result.is_final),
        flag("help", result.is_helped),
        flag("practice", result.is_practice),
        (*revision > 0).then(|| format!("&rev={revision}")),
        sender.mark.map(|mark| format!("&mark={mark:x}")),
    ];
    format!("{link}&beat={}{}", result.score, String::from_iter(keys.into_iter().flatten()))
}

impl FromStr for Address {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let (link, keys) = Link::with_keys(text)?;
        let text = |name| keys.iter().find(|(key, _)| key == name).map(|(_, value)| value);
        // Words or punctuation may follow the last key.
        let word = |name| {
            let word = text(name)?.split(|it: char| !it.is_ascii_alphanumeric()).next()?;
            Some(word.to_ascii_lowercase())
        };
        let is_set = |name| word(name).is_some_and(|value| value != "0");
        let number = |name, radix| u64::from_str_radix(&word(name)?, radix).ok();

        let name = text("by").map(|name| Name::new(name));
        let mark = number("mark", 16).and_then(|mark| NonZero::new(mark.try_into().ok()?));
        let has_sender = name.is_some() || mark.is_some();
        let sender = Sender { name: name.unwrap_or_default(), mark };
        let score = match link {
            Link::Game { beat, .. } => beat,
            _ => number("beat", 10),
        };
        let entry = score.map(|score| Entry {
            revision: number("rev", 10).and_then(|it| it.try_into().ok()).unwrap_or(0),
            result: SharedResult {
                is_final: !is_set("open"),
                score,
                tries: Tries::read(&word("tries").unwrap_or_default(), score),
                is_helped: is_set("help"),
                is_practice: is_set("practice"),
            },
            sender: sender.clone(),
        });
        let game = match word("game").as_deref() {
            Some("new") => Some(GameKey::New),
            _ => number("game", 10).map(GameKey::Handle),
        };
        let wants_practice = is_set("practice") && entry.is_none();
        let aim = word("aim").and_then(|aim| aim.parse().ok());
        Ok(Self { link, entry, sender: has_sender.then_some(sender), wants_practice, game, aim })
    }
}
