//! The record of a game's moves, and its text. The text is a public format.

use std::{fmt, str::FromStr};

use crate::{Direction, Excerpt};

const VERSION: &str = "1";
const PER_DIGIT: usize = 3;
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// The check letter is one of the first 61 base64url digits. 61 is prime, and those digits are all
/// letters or numerals, so a link never ends in punctuation.
const CHECK_MODULUS: u32 = 61;

/// A list of moves, three to a byte.
///
/// As text it is `1.COUNT.DIGITS` and a check letter: the version, the number of moves, and one
/// base64url digit for every three moves, the first of them in the lowest two bits.
///
/// ```
/// use mulberry_engine::{Direction::*, Moves};
///
/// let moves: Moves = [Right, Up, Up, Left].into_iter().collect();
/// assert_eq!(moves.to_string(), "1.4.BDL");
/// assert_eq!("1.4.BDL".parse(), Ok(moves));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    /// Bits past the last move are 0.
    triples: Vec<u8>,
    len: usize,
}

/// Why some text is not a list of [`Moves`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// The text was written by a later release.
    #[error("the replay is in format {0}, which needs a newer version of the game")]
    Newer(u64),
    /// The end is missing.
    #[error("the replay was cut short: ask for the whole link")]
    CutShort,
    /// The text is not a replay, or was changed on its way.
    #[error("the replay {0} is damaged")]
    Damaged(Excerpt),
}

impl Moves {
    /// An empty list.
    pub const fn new() -> Self {
        Self { triples: Vec::new(), len: 0 }
    }

    /// How many moves there are.
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether the list has no moves.
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The move at `index`, from 0.
    pub fn get(&self, index: usize) -> Option<Direction> {
        (index < self.len).then(|| self.at(index))
    }

    pub(crate) fn at(&self, index: usize) -> Direction {
        Direction::ALL[usize::from(self.triples[index / PER_DIGIT] >> shift(index) & 3)]
    }

    /// The moves in order.
    pub fn iter(&self) -> impl Iterator<Item = Direction> {
        (0..self.len).map(|index| self.at(index))
    }

    /// Adds a move at the end.
    pub fn push(&mut self, direction: Direction) {
        if shift(self.len) == 0 {
            self.triples.push(0);
        }
        self.triples[self.len / PER_DIGIT] |= (direction as u8) << shift(self.len);
        self.len += 1;
    }

    /// Keeps the first `len` moves.
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
        self.triples.truncate(self.len.div_ceil(PER_DIGIT));
        if let Some(partial) = self.triples.get_mut(self.len / PER_DIGIT) {
            *partial &= (1 << shift(self.len)) - 1;
        }
    }

    /// The checksum: the number of moves, plus each digit times its position counted from 1, modulo
    /// 61.
    fn check_letter(&self) -> u8 {
        let weighted = |(&triple, place): (&u8, u64)| u64::from(triple) * place;
        let sum = self.len as u64 + self.triples.iter().zip(1..).map(weighted).sum::<u64>();
        DIGITS[(sum % u64::from(CHECK_MODULUS)) as usize]
    }
}

/// The index of `digit` in [`DIGITS`].
const fn value_of(digit: u8) -> Option<u8> {
    match digit {
        b'A'..=b'Z' => Some(digit - b'A'),
        b'a'..=b'z' => Some(digit - b'a' + 26),
        b'0'..=b'9' => Some(digit - b'0' + 52),
        b'-' => Some(62),
        b'_' => Some(63),
        _ => None,
    }
}

const fn shift(index: usize) -> usize {
    index % PER_DIGIT * 2
}

impl FromIterator<Direction> for Moves {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        let mut moves = Self::new();
        directions.into_iter().for_each(|direction| moves.push(direction));
        moves
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits: String =
            self.triples.iter().map(|&triple| char::from(DIGITS[usize::from(triple)])).collect();
        write!(f, "{VERSION}.{}.{digits}{}", self.len, char::from(self.check_letter()))
    }
}

impl FromStr for Moves {
    type Err = MovesError;

    fn from_str(text: &str) -> Result<Self, MovesError> {
        let damaged = || MovesError::Damaged(Excerpt::of(text));
        let mut parts = text.splitn(3, '.');
        let mut number = || match parts.next() {
            None | Some("") => Err(MovesError::CutShort),
            Some(part) => part.parse::<u64>().map_err(|_| damaged()),
        };
        match number()? {
            0 => return Err(damaged()),
            1 => {}
            version => return Err(MovesError::Newer(version)),
        }
        // The count stays a `u64` until it is checked, so that 32-bit targets give the same error.
        let count = number()?;
        let digits = parts.next().unwrap_or_default().as_bytes();
        if digits.len() as u64 <= count.div_ceil(PER_DIGIT as u64) {
            return Err(MovesError::CutShort);
        }
        let mut moves = Self { triples: Vec::with_capacity(digits.len()), len: count as usize };
        let (body, check) = digits.split_at(moves.len.div_ceil(PER_DIGIT));
        for &digit in body {
            moves.triples.push(value_of(digit).ok_or_else(damaged)?);
        }
        moves.truncate(moves.len);
        if check == [moves.check_letter()] { Ok(moves) } else { Err(damaged()) }
    }
}
