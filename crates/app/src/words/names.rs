//! The words for plain values: numbers, dates, directions, bakes, boards and players.

use mulberry_engine::{Date, Direction, Excerpt, LateStart, Size, Start, Tile, players::Habit};

use super::{Label, Phrase, Words, msg};
use crate::saves::BoardKey;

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
    pub(crate) fn of_board(board: BoardKey) -> Self {
        match board {
            BoardKey::Size(Size::Three) => msg::BOARD_THREE,
            BoardKey::Size(Size::Four) => msg::BOARD_FOUR,
            BoardKey::Size(Size::Five) => msg::BOARD_FIVE,
            BoardKey::Size(Size::Six) => msg::BOARD_SIX,
            BoardKey::Size(Size::Seven) => msg::BOARD_SEVEN,
            BoardKey::Size(Size::Eight) => msg::BOARD_EIGHT,
            BoardKey::Daily => msg::BOARD_DAILY,
        }
    }
}

/// A board's short name, such as `4×4`.
impl Phrase for BoardKey {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Size(size) => format!("{0}×{0}", size.side()),
            Self::Daily => msg::SHOP_DAILY.say(words),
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

/// What a game goes by.
pub(crate) enum GameName {
    /// Its board, or a daily's date.
    Of(Start),
    Late(LateStart),
}

impl GameName {
    pub(crate) fn new(start: Start, late: Option<LateStart>) -> Self {
        late.map_or(Self::Of(start), Self::Late)
    }
}

impl Phrase for GameName {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Of(Start::Daily(date)) => msg::TitleDaily { date }.say(words),
            Self::Of(start) => Label::of_board(BoardKey::Size(start.size())).say(words),
            Self::Late(start) => msg::TitleLate { tile: &start.aim() }.say(words),
        }
    }
}

/// How many tries at a late start made its tile, and how many there were.
pub(crate) struct LateRate(pub(crate) (u64, u64));

impl Phrase for LateRate {
    fn say(&self, words: Words) -> String {
        match self.0 {
            (_, 0) => msg::LATE_UNTRIED.say(words),
            (made, tries) => msg::LateRate { made: &made, tries: &tries }.say(words),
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
