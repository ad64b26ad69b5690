use mulberry_engine::{Direction, Tile, Turn};

use crate::baker::Question;

/// Something for the page to do once. The state has already changed and been saved.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Show how the board came to be as it is.
    Animate(Turn),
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
    /// Replace the address's fragment, adding no history entry.
    Address(String),
    /// Put a question to the worker, whose answer returns as an intent.
    Ask(Question),
    /// Send [`Intent::Tick`](crate::Intent::Tick) after this many milliseconds, in place of any
    /// tick still awaited.
    Wait(u32),
    /// Offer this text to the share sheet, else to the clipboard.
    Share(String),
    /// Put this text on the clipboard.
    Copy(String),
    /// Save a file.
    Download {
        /// The file's name.
        name: String,
        /// Its JSON.
        text: String,
    },
    /// Ask the browser not to evict the saves. If it would have to prompt and may not, send
    /// [`Intent::PersistenceNeedsConsent`](crate::Intent::PersistenceNeedsConsent).
    Persist {
        /// Whether the player has asked for this, and so expects the browser's question.
        may_prompt: bool,
    },
    /// Load the page again.
    Reload,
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
