//! The words for plain values: numbers, dates, directions, bakes, boards and players.

use mulberry_engine::{Date, Direction, Excerpt, Size, Start, Tile, players::Habit};

use super::{Label, Phrase, Words, msg};

/// The names of [`Tile::bakes`], in order.
const BAKES: [Label; 18] = [
    msg::BAKE_2,
    msg::BAKE_4,
    msg::BAKE_8,
    msg::BAKE_16,
    msg::BAKE_32,
    msg::BAKE_64,
    msg::BAKE_128,
    msg::BAKE_256,
    msg::BAKE_512,
    msg::BAKE_1024,
    msg::BAKE_2048,
    msg::BAKE_4096,
    msg::BAKE_8192,
    msg::BAKE_16384,
    msg::BAKE_32768,
    msg::BAKE_65536,
    msg::BAKE_131072,
    msg::BAKE_BEYOND,
];

/// Text that is already in words.
impl Phrase for String {
    fn say(&self, _: Words) -> String {
        self.clone()
    }
}

impl Phrase for Excerpt {
    fn say(&self, _: Words) -> String {
        self.as_str().into()
    }
}

impl Phrase for u64 {
    fn say(&self, words: Words) -> String {
        words.number(*self)
    }
}

impl Phrase for usize {
    fn say(&self, words: Words) -> String {
        words.number(*self as u64)
    }
}

impl Phrase for Date {
    fn say(&self, words: Words) -> String {
        words.locale().date(*self)
    }
}

/// A tile goes by its bare digits in every language, as on the board.
impl Phrase for Tile {
    fn say(&self, _: Words) -> String {
        self.to_string()
    }
}

impl Phrase for Direction {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Up => msg::DIRECTION_UP,
            Self::Right => msg::DIRECTION_RIGHT,
            Self::Down => msg::DIRECTION_DOWN,
            Self::Left => msg::DIRECTION_LEFT,
        }
        .say(words)
    }
}

impl Label {
    /// The name of a board, such as `Classic 4×4`.
    pub(crate) fn of_board(size: Size) -> Self {
        match size {
            Size::Three => msg::BOARD_THREE,
            Size::Four => msg::BOARD_FOUR,
            Size::Five => msg::BOARD_FIVE,
        }
    }
}

/// A bake's name, such as `Pretzel`.
pub(crate) struct BakeName(pub(crate) Tile);

impl Phrase for BakeName {
    fn say(&self, words: Words) -> String {
        BAKES[usize::from(self.0.bake_tile().exponent()) - 1].say(words)
    }
}

/// A bake's name with its number, such as `Pretzel (32)`.
pub(crate) struct Bake(pub(crate) Tile);

impl Phrase for Bake {
    fn say(&self, words: Words) -> String {
        msg::BakeWithNumber { name: &BakeName(self.0), number: &self.0 }.say(words)
    }
}

/// A game's board, or a daily's date.
pub(crate) struct GameName(pub(crate) Start);

impl Phrase for GameName {
    fn say(&self, words: Words) -> String {
        match self.0 {
            Start::Daily(date) => msg::TitleDaily { date: &date }.say(words),
            start => Label::of_board(start.size()).say(words),
        }
    }
}

/// A simple player, or the baker for `None`.
pub(crate) struct Player(pub(crate) Option<Habit>);

impl Phrase for Player {
    fn say(&self, words: Words) -> String {
        match self.0 {
            None => msg::PLAYER_BAKER,
            Some(Habit::Random) => msg::PLAYER_RANDOM,
            Some(Habit::Circle) => msg::PLAYER_CIRCLE,
            Some(Habit::Corner) => msg::PLAYER_CORNER,
            Some(Habit::Greedy) => msg::PLAYER_GREEDY,
            Some(Habit::Zigzag) => msg::PLAYER_ZIGZAG,
        }
        .say(words)
    }
}
