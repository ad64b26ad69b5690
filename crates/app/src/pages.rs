//! The names of the menu's pages and of their parts, which both intents and views use.

use strum::{EnumString, IntoStaticStr};

/// A page of the menu. It parses from its name, such as `lessons`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each is named by its heading")]
pub enum Panel {
    Menu,
    Boards,
    Today,
    Records,
    Bakery,
    Settings,
    Calendar,
    Sharing,
    Picture,
    Games,
    Guide,
    Backup,
    Install,
    Lessons,
    Progress,
    Strategy,
}

/// One of the lists of games. It converts from and to its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ListKind {
    /// The games that can be resumed.
    Unfinished,
    /// The best game on each board.
    Best,
    /// The finished games, other than the dailies.
    Recent,
    /// The finished first attempts at the daily board.
    Dailies,
}
