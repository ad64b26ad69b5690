use mulberry_engine::{Board, Direction, Motion, NewTile, Square, Tile, Turn};

use crate::{baker::Question, intent::Intent};

/// Something for the page to do once. The state has already changed and been saved.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Animate the move that led to the current board.
    Animate(Animation),
    /// Show that this direction is blocked.
    Nudge(Direction),
    /// Throw the confetti.
    Celebrate,
    /// Say this to a screen reader.
    Announce(String),
    /// Play a sound.
    Sound(Cue),
    /// Vibrate for this many milliseconds.
    Vibrate(u32),
    /// Put a question to the worker, whose answer returns as an intent.
    Ask(Question),
    /// Send this intent back to the app now. It may need code that [`App::play`](crate::App::play)
    /// does not include.
    Continue(Intent),
    /// Send this intent after this many milliseconds, and cancel any earlier wait.
    Wait(u32, Intent),
    /// Offer this text to the share sheet, else to the clipboard.
    Share(String),
    /// Put this text on the clipboard.
    Copy(String),
    /// Save a file.
    Download {
        /// The file's name.
        name: String,
        /// The file's JSON text.
        text: String,
    },
    /// Ask the browser not to evict the saves. If the browser would prompt the player and
    /// `may_prompt` is false, send
    /// [`PersistenceNeedsConsent`](crate::intent::BackupIntent::PersistenceNeedsConsent) instead.
    Persist {
        /// Whether the player has asked for this, and so expects the browser's question.
        may_prompt: bool,
    },
    /// Show the browser's own question whether to install the game.
    PromptToInstall,
    /// Fetch the language that the settings now ask for, and load the page again. If it cannot be
    /// fetched, send [`RestoreLanguage`](crate::intent::SettingsIntent::RestoreLanguage).
    SwitchLanguage {
        /// The choice of language that the page is showing.
        previous: &'static str,
    },
    /// Load the page again.
    Reload,
}

/// What a move did to the tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    /// One motion for every tile that was on the board.
    pub motions: Vec<Motion>,
    /// The points that the merges scored.
    pub points: u64,
    /// The tile that arrived afterwards.
    pub new_tile: Option<NewTile>,
}

impl Animation {
    /// A slide in an order, which scores nothing and brings no tile.
    pub(crate) fn of_slide(board: Board, direction: Direction) -> Self {
        Self { motions: board.motions(direction), points: 0, new_tile: None }
    }

    /// The tiles that merges made, with their squares.
    pub fn merges(&self) -> impl Iterator<Item = (Square, Tile)> {
        Motion::merges_in(&self.motions)
    }
}

impl From<Turn> for Animation {
    fn from(turn: Turn) -> Self {
        Self { motions: turn.motions, points: turn.points, new_tile: Some(turn.new_tile) }
    }
}

/// An occasion for a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A move with no merge.
    Slide,
    /// A move whose biggest merge made this tile.
    Merge(Tile),
    /// A direction that changes nothing.
    Blocked,
    /// The goal tile.
    Goal,
    /// The last move.
    Over,
}
