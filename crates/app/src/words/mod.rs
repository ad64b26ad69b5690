//! All that the app says, worded from the catalogue in `assets/locales`.
//!
//! Everything else holds data. A value that can be put into words is a [`Phrase`], and each of the
//! catalogue's messages is one too, under its name in [`msg`].

mod advice;
mod friends;
mod locale;
mod names;
mod notices;
mod orders;
mod refusals;
mod review;
mod tile;

use std::sync::LazyLock;

use mulberry_engine::{Board, Size, Square, Tile};
use serde_json::from_str;

pub(crate) use friends::remarks;
use locale::English;
pub use locale::Locale;
pub(crate) use names::{Bake, BakeName, GameName, LateRate, Player};
pub(crate) use orders::{OrderResult, OrdersName};
pub use tile::tile_number;

/// The catalogue's messages. `build.rs` writes this module.
pub(crate) mod msg {
    use super::{Label, Phrase, Words};

    include!(concat!(env!("OUT_DIR"), "/msg.rs"));
}

/// Something that can be put into words.
pub(crate) trait Phrase {
    fn say(&self, words: Words) -> String;
}

/// A message with no placeholders, identified by its index in the catalogue.
#[derive(Clone, Copy)]
pub(crate) struct Label(usize);

impl Phrase for Label {
    fn say(&self, words: Words) -> String {
        words.label(*self).into()
    }
}

/// Messages, each a list of its plural forms.
type Messages = Vec<Vec<String>>;

/// A language: its messages, and its formats for numbers and dates.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Words {
    messages: &'static Messages,
    locale: &'static dyn Locale,
    /// The board whose tiles are spoken of, so that they go by the numbers written on them.
    size: Size,
}

impl Words {
    /// The built-in English.
    pub fn english() -> Self {
        static MESSAGES: LazyLock<Messages> = LazyLock::new(|| {
            let json = include_str!(concat!(env!("OUT_DIR"), "/english.json"));
            from_str(json).expect("the build script writes a valid catalogue")
        });
        Self { messages: &MESSAGES, locale: &English, size: Size::Four }
    }

    /// Reads a catalogue in the JSON that this build made of it; `None` if `json` is not that.
    ///
    /// The language stays in memory for good, which lets views borrow its fixed texts.
    pub fn read(json: &str, locale: Box<dyn Locale>) -> Option<Self> {
        let messages = Box::new(from_str(json).ok()?);
        Some(Self { messages: Box::leak(messages), locale: Box::leak(locale), size: Size::Four })
    }

    /// A number as this language writes it, such as `12,345`.
    pub fn number(self, value: u64) -> String {
        self.locale.number(value)
    }

    /// What a screen reader says of a square.
    pub fn square(self, tile: Option<Tile>) -> String {
        match tile {
            Some(tile) => msg::SquareTile { number: &tile, name: &BakeName(tile) }.say(self),
            None => msg::SQUARE_EMPTY.say(self),
        }
    }

    /// The name of a square in the board editor, such as `Row 1, column 2: 8, Cookie`.
    pub fn editor_square(self, square: Square, tile: Option<Tile>) -> String {
        let (row, column) = (&(square.row + 1), &(square.col + 1));
        msg::SquarePlace { row, column, contents: &self.square(tile) }.say(self)
    }

    /// What a screen reader says of a still picture of `board`.
    pub fn diagram(self, board: Board) -> String {
        let side = board.size().side();
        let square = |row, col| match board.get(Square { row, col }) {
            Some(tile) => tile.say(self),
            None => msg::SQUARE_EMPTY.say(self),
        };
        let rows = (0..side).map(|row| {
            let squares = self.list((0..side).map(|col| square(row, col)));
            msg::DiagramRow { row: &(row + 1), squares: &squares }.say(self)
        });
        msg::Diagram { rows: &self.sentences(rows) }.say(self)
    }

    /// The label of a move's place on a graph, such as `Move 120`.
    pub fn move_number(self, number: u64) -> String {
        msg::ReviewLastMove { number: &number }.say(self)
    }

    /// The words for remarks about the tiles of `board`.
    pub(crate) fn about(self, board: &Board) -> Self {
        Self { size: board.size(), ..self }
    }

    pub(crate) fn label(self, Label(index): Label) -> &'static str {
        &self.messages[index][0]
    }

    pub(crate) fn locale(self) -> &'static dyn Locale {
        self.locale
    }

    pub(crate) fn list(self, items: impl IntoIterator<Item = String>) -> String {
        let join = |first, second| msg::List { first: &first, second: &second }.say(self);
        items.into_iter().reduce(join).unwrap_or_default()
    }

    pub(crate) fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        let join = |first, second| msg::Sentences { first: &first, second: &second }.say(self);
        sentences.into_iter().reduce(join).unwrap_or_default()
    }

    /// The message at `index`, in the plural form for `count`, with its placeholders filled.
    fn fill(self, index: usize, count: Option<u64>, values: &[(&str, &dyn Phrase)]) -> String {
        let forms = &self.messages[index];
        let form = count.map_or(0, |count| self.locale.plural_form(count));
        let text = &forms[form.min(forms.len() - 1)];
        let mut parts = text.split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        // The build has checked every placeholder, so each has a closing brace and a value.
        for (key, rest) in parts.filter_map(|part| part.split_once('}')) {
            let value = values.iter().find(|(name, _)| *name == key);
            filled.extend(value.map(|(_, phrase)| phrase.say(self)));
            filled.push_str(rest);
        }
        filled
    }
}
