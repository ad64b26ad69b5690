//! All that the app says, worded from the catalogue in `locales/`.
//!
//! Everything else holds data. A value that can be put into words is a [`Phrase`], and each of the
//! catalogue's messages is one too, under its name in [`msg`].

mod advice;
mod locale;
mod names;
mod notices;
mod refusals;
mod review;

use std::sync::{LazyLock, OnceLock};

use mulberry_engine::{Board, Square, Tile};
use serde_json::from_str;

use locale::English;
pub use locale::Locale;
pub(crate) use names::{Bake, BakeName, GameName, Player};

/// The catalogue's messages. `build.rs` writes this module.
pub(crate) mod msg {
    use super::{Label, Phrase, Words};

    include!(concat!(env!("OUT_DIR"), "/msg.rs"));
}

/// Something that can be put into words.
pub(crate) trait Phrase {
    fn say(&self, words: Words) -> String;
}

/// A message with no placeholders, by its place in the catalogue.
#[derive(Clone, Copy)]
pub(crate) struct Label(usize);

impl Phrase for Label {
    fn say(&self, words: Words) -> String {
        words.label(*self).into()
    }
}

/// Messages, each a list of its plural forms.
type Messages = Vec<Vec<String>>;

/// One language's messages. The numbers of the late ones follow those of the first.
struct Catalogue {
    first: Messages,
    late: OnceLock<Messages>,
}

/// A language: its messages, and its way with numbers and dates.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Words {
    catalogue: &'static Catalogue,
    locale: &'static dyn Locale,
}

impl Words {
    /// The built-in English.
    pub fn english() -> Self {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
            let read = |json| {
                from_str::<Messages>(json).expect("the build script writes a valid catalogue")
            };
            Catalogue {
                first: read(include_str!(concat!(env!("OUT_DIR"), "/english.json"))),
                late: read(include_str!(concat!(env!("OUT_DIR"), "/english-late.json"))).into(),
            }
        });
        Self { catalogue: &CATALOGUE, locale: &English }
    }

    /// Reads a catalogue in the JSON that this build made of it; `None` if `json` is not that.
    ///
    /// The language stays in memory for good, which lets views borrow its fixed texts.
    pub fn read(json: &str, locale: Box<dyn Locale>) -> Option<Self> {
        let catalogue = Box::new(Catalogue { first: from_str(json).ok()?, late: OnceLock::new() });
        Some(Self { catalogue: Box::leak(catalogue), locale: Box::leak(locale) })
    }

    /// Adds the catalogue's late messages; `false` if `json` is not those. Until then, only
    /// [`App::handle_basic`](crate::App::handle_basic) and [`App::screen`](crate::App::screen) may
    /// be used with these words.
    pub fn read_late(self, json: &str) -> bool {
        from_str(json).map(|late| self.catalogue.late.get_or_init(|| late)).is_ok()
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
    pub fn place(self, square: Square, tile: Option<Tile>) -> String {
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

    /// What a screen reader hears after the Daily button's name, such as `, 3-day streak`.
    pub fn streak(self, days: u64) -> String {
        msg::DailyStreak { count: days }.say(self)
    }

    pub(crate) fn label(self, Label(index): Label) -> &'static str {
        &self.forms(index)[0]
    }

    fn forms(self, index: usize) -> &'static [String] {
        let Catalogue { first, late } = self.catalogue;
        first
            .get(index)
            .unwrap_or_else(|| &late.get().expect("the late words")[index - first.len()])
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
        let forms = self.forms(index);
        let form = count.map_or(0, |count| self.locale.plural_form(count));
        let text = &forms[form.min(forms.len() - 1)];
        let mut parts = text.split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        // The build has checked every placeholder, so none is passed over.
        for (key, rest) in parts.filter_map(|part| part.split_once('}')) {
            let value = values.iter().find(|(name, _)| *name == key);
            filled.extend(value.map(|(_, phrase)| phrase.say(self)));
            filled.push_str(rest);
        }
        filled
    }
}
