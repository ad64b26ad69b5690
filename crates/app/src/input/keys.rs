use mulberry_engine::Direction;

use crate::intent::{Action, Control, Intent, PlayIntent, PlaybackIntent, Seek};

/// A key press, in the terms of the DOM's `KeyboardEvent`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    /// The key's physical position. It is empty on some virtual keyboards.
    pub code: &'a str,
    /// The character that the key types, or the key's name.
    pub key: &'a str,
    /// The modifiers that are held, if they make a shortcut that the game may have.
    pub chord: Option<Chord>,
    /// Whether the game must ignore the press, because it is an Alt shortcut, is part of an IME
    /// composition or activates a button.
    pub is_taken: bool,
    /// Whether the press comes from holding the key down.
    pub is_repeat: bool,
}

/// The modifiers of a shortcut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Chord {
    /// Ctrl alone.
    Control,
    /// Command alone.
    Command,
    /// Either of them, with Shift.
    Shifted,
}

impl Key<'_> {
    /// What the key does with `chord` held. Command+Y is left to the browser, where it opens the
    /// history.
    pub(crate) fn in_shortcut(self, chord: Chord) -> Option<Action> {
        match (chord, single(self.key).or(self.position())?) {
            (Chord::Control | Chord::Command, b'z') => Some(Action::Undo),
            (Chord::Shifted, b'z') | (Chord::Control, b'y') => Some(Action::Redo),
            _ => None,
        }
    }

    /// What the key does in a game; `letters` says whether letter keys are on.
    pub(crate) fn in_game(self, letters: bool) -> Option<Action> {
        Some(match (self.key, self.letter().filter(|_| letters)) {
            ("ArrowUp", _) | (_, Some(b'w')) => Action::Slide(Direction::Up),
            ("ArrowRight", _) | (_, Some(b'd')) => Action::Slide(Direction::Right),
            ("ArrowDown", _) | (_, Some(b's')) => Action::Slide(Direction::Down),
            ("ArrowLeft", _) | (_, Some(b'a')) => Action::Slide(Direction::Left),
            ("Escape", _) => Action::Dismiss,
            (_, Some(b'u')) => Action::Undo,
            (_, Some(b'r')) => Action::Redo,
            (_, Some(b'h')) => Action::Hint,
            (_, Some(b'm')) => Action::Menu,
            _ => return None,
        })
    }

    /// What else the key does in a replay or a watched game.
    pub(crate) fn in_playback(self) -> Option<Intent> {
        Some(match self.key {
            " " => PlaybackIntent::Control(Control::PlayPause).into(),
            "Home" => PlayIntent::Seek(Seek::To(0)).into(),
            "End" => PlayIntent::Seek(Seek::To(usize::MAX)).into(),
            _ => return None,
        })
    }

    /// U, H and M go by what they type, since buttons show them. Then W, A, S and D go by position,
    /// so that they keep their shape on every layout. So does a key that is not Latin.
    fn letter(self) -> Option<u8> {
        match single(self.key) {
            Some(typed) if b"uhm".contains(&typed) || self.code.is_empty() => Some(typed),
            Some(typed) => {
                let slide = self.position().filter(|letter| b"wasd".contains(letter));
                slide.or((typed == b'r').then_some(typed))
            }
            None => self.position(),
        }
    }

    /// The letter in this key's place on an English keyboard.
    fn position(self) -> Option<u8> {
        self.code.strip_prefix("Key").and_then(single)
    }
}

fn single(text: &str) -> Option<u8> {
    let [letter] = text.as_bytes() else { return None };
    Some(letter.to_ascii_lowercase())
}
