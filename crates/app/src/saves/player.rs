//! Who the player is to their friends.

use std::num::NonZero;

use super::Sender;

/// The most characters in a name.
pub const MAX_NAME_CHARS: usize = 24;

/// A name that is safe to show beside other text. It is empty for someone who has given none.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Name(String);

impl Name {
    /// Drops the hidden characters of `text`, tidies its spaces, and cuts it to length.
    pub(crate) fn new(text: &str) -> Self {
        let visible = String::from_iter(text.chars().filter(|&it| !is_hidden(it)));
        let words = visible.split(char::is_whitespace).filter(|word| !word.is_empty());
        let name = String::from_iter(Vec::from_iter(words).join(" ").chars().take(MAX_NAME_CHARS));
        Self(name.trim_ascii_end().into())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// The name, cut to half of the longest, for a place that has little room.
    pub(crate) fn shortened(&self) -> Self {
        match self.0.char_indices().nth(MAX_NAME_CHARS / 2) {
            Some((end, _)) => Self(format!("{}…", &self.0[..end])),
            None => self.clone(),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Control characters, marks that change the direction of text, and spaces of no width. The two
/// joiners are not among them, since emoji and several scripts need those.
fn is_hidden(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    /// It is `None` until the player has given a name or skipped it.
    pub(crate) name: Option<Name>,
    /// The mark in this browser's links, and then those of the devices whose backups were imported.
    marks: Vec<NonZero<u32>>,
}

pub(super) type Row = (Option<String>, Vec<u32>);

impl From<Row> for Player {
    fn from((name, marks): Row) -> Self {
        let marks = marks.into_iter().filter_map(NonZero::new).collect();
        Self { name: name.as_deref().map(Name::new), marks }
    }
}

impl Player {
    /// `None` if there is nothing to store.
    pub(super) fn row(&self) -> Option<Row> {
        let name = self.name.as_ref().map(|name| name.as_str().into());
        let marks = Vec::from_iter(self.marks.iter().map(|mark| mark.get()));
        (name.is_some() || !marks.is_empty()).then_some((name, marks))
    }

    /// It is empty if the player has given none.
    pub(crate) fn shown_name(&self) -> Name {
        self.name.clone().unwrap_or_default()
    }

    pub(crate) fn is(&self, sender: &Sender) -> bool {
        sender.mark.is_some_and(|mark| self.marks.contains(&mark))
    }

    /// The player as their links name them. The first call draws their mark from `entropy`.
    pub(crate) fn sender(&mut self, entropy: u64) -> Sender {
        if self.marks.is_empty() {
            self.marks.push(NonZero::new((entropy >> 32) as u32).unwrap_or(NonZero::<u32>::MIN));
        }
        Sender { name: self.shown_name(), mark: self.marks.first().copied() }
    }

    pub(super) fn merge(&mut self, theirs: Self) {
        if self.name.as_ref().is_none_or(Name::is_empty) {
            self.name = theirs.name.or(self.name.take());
        }
        for mark in theirs.marks {
            if !self.marks.contains(&mark) {
                self.marks.push(mark);
            }
        }
    }
}
