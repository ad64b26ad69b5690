use mulberry_engine::Direction;

use crate::{Control, Intent, Panel};

/// A key press, in the terms of the DOM's `KeyboardEvent`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    /// Its position on the keyboard; empty on some virtual ones.
    pub code: &'a str,
    /// What it types.
    pub key: &'a str,
    /// Whether it belongs to someone else: a shortcut with Ctrl, Meta or Alt, or a composition.
    pub is_taken: bool,
}

impl Key<'_> {
    /// What the key does in a game; `letters` says whether letter keys are on.
    pub(crate) fn in_game(self, letters: bool) -> Option<Intent> {
        Some(match (self.key, self.letter().filter(|_| letters)) {
            ("ArrowUp", _) | (_, Some(b'w')) => Intent::Slide(Direction::Up),
            ("ArrowRight", _) | (_, Some(b'd')) => Intent::Slide(Direction::Right),
            ("ArrowDown", _) | (_, Some(b's')) => Intent::Slide(Direction::Down),
            ("ArrowLeft", _) | (_, Some(b'a')) => Intent::Slide(Direction::Left),
            ("Escape", _) => Intent::Dismiss,
            (_, Some(b'u')) => Intent::Undo,
            (_, Some(b'r')) => Intent::Redo,
            (_, Some(b'h')) => Intent::Hint,
            (_, Some(b'm')) => Intent::Open(Panel::Menu),
            _ => return None,
        })
    }

    /// What else the key does in a replay or a watched game.
    pub(crate) fn in_playback(self) -> Option<Intent> {
        Some(Intent::Control(match self.key {
            " " => Control::PlayPause,
            "Home" => Control::Seek(0),
            "End" => Control::Seek(usize::MAX),
            _ => return None,
        }))
    }

    /// W, A, S and D go by position, so that they keep their shape on every layout. The other
    /// letters go by what they type, or by position where that is not Latin.
    fn letter(self) -> Option<u8> {
        let single = |text: &str| match text.as_bytes() {
            [letter] => Some(letter.to_ascii_lowercase()),
            _ => None,
        };
        let position = self.code.strip_prefix("Key").and_then(single);
        let is_slide = |letter: &u8| b"wasd".contains(letter);
        let typed = || match single(self.key) {
            Some(letter) if is_slide(&letter) && !self.code.is_empty() => None,
            typed => typed.or(position),
        };
        position.filter(is_slide).or_else(typed)
    }
}
