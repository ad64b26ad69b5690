use rand_pcg::Pcg32;

use super::Habit;
use crate::{
    Board,
    Direction::{self, Down, Left, Right, Up},
    dealer::below,
};

const CORNER_ORDER: [Direction; 4] = [Down, Left, Right, Up];
/// Not the dealer's stream, so that a game's own seed tells `random` nothing about its tiles.
const STREAM: u64 = 0x6D75_6C62_6572_7279;

/// Follows one [`Habit`] through one game: it remembers its last move.
#[derive(Clone, Debug)]
pub struct SimplePlayer {
    habit: Habit,
    last: Option<Direction>,
    whims: Pcg32,
}

impl SimplePlayer {
    /// A player before its first move. Only [`Habit::Random`] uses `seed`.
    pub fn new(habit: Habit, seed: u64) -> Self {
        Self { habit, last: None, whims: Pcg32::new(seed, STREAM) }
    }

    /// Its move, which it takes as played; `None` if the board is stuck.
    pub fn choose(&mut self, board: &Board) -> Option<Direction> {
        self.choose_by(|direction| board.slide(direction).map(|slide| slide.points))
    }

    /// The rules, for any kind of board: `points` is what a direction scores, `None` if blocked.
    #[inline]
    pub(super) fn choose_by(
        &mut self,
        points: impl Fn(Direction) -> Option<u64>,
    ) -> Option<Direction> {
        let is_legal = |direction: &Direction| points(*direction).is_some();
        let first_legal = |order: [Direction; 4]| order.into_iter().find(is_legal);
        let choice = match self.habit {
            Habit::Random => {
                let mut legal = Direction::ALL.into_iter().filter(is_legal);
                legal.nth(below(&mut self.whims, legal.clone().count() as u32) as usize)
            }
            Habit::Circle => {
                let first = self.last.map_or(0, |last| last as usize + 1);
                first_legal([0, 1, 2, 3].map(|turns| Direction::ALL[(first + turns) % 4]))
            }
            Habit::Corner => first_legal(CORNER_ORDER),
            // Reversed because `max_by_key` keeps the last of equals.
            Habit::Greedy => (CORNER_ORDER.into_iter().rev())
                .max_by_key(|&direction| points(direction))
                .filter(is_legal),
            Habit::Zigzag if self.last == Some(Up) => first_legal([Right, Up, Left, Down]),
            Habit::Zigzag => first_legal([Up, Right, Left, Down]),
        }?;
        self.last = Some(choice);
        Some(choice)
    }
}
