use std::hint::select_unpredictable;

use rand_pcg::Pcg32;

use super::Habit;
use crate::{
    Board,
    Direction::{self, Down, Left, Right, Up},
    dealer::random_below,
    packed::Grid,
};

const CORNER_ORDER: [Direction; 4] = [Down, Left, Right, Up];
/// This differs from the dealer's stream, so that the random player's moves are independent of the
/// new tiles even though both use the game's seed.
const STREAM: u64 = u64::from_be_bytes(*b"mulberry");

/// A player that follows one [`Habit`] through one game. It remembers its last move.
#[derive(Clone, Debug)]
pub struct SimplePlayer {
    habit: Habit,
    last: Option<Direction>,
    rng: Pcg32,
}

impl SimplePlayer {
    /// A player before its first move. Only [`Habit::Random`] uses `seed`.
    pub fn new(habit: Habit, seed: u64) -> Self {
        Self { habit, last: None, rng: Pcg32::new(seed, STREAM) }
    }

    /// Chooses a move and remembers it as played. Gives `None` if the board is stuck.
    pub fn choose(&mut self, board: &Board) -> Option<Direction> {
        self.choose_on(*board).map(|choice| choice.direction)
    }

    /// Does the work of [`Self::choose`] on any kind of [`Grid`].
    #[inline(always)]
    pub(super) fn choose_on<G: Grid>(&mut self, grid: G) -> Option<Choice<G>> {
        let choice = match self.habit {
            Habit::Random => any_legal(grid, &mut self.rng),
            Habit::Circle => match self.last {
                None | Some(Left) => first_legal(grid, [Up, Right, Down, Left]),
                Some(Up) => first_legal(grid, [Right, Down, Left, Up]),
                Some(Right) => first_legal(grid, [Down, Left, Up, Right]),
                Some(Down) => first_legal(grid, [Left, Up, Right, Down]),
            },
            Habit::Corner => first_legal(grid, CORNER_ORDER),
            Habit::Greedy => most_points(grid),
            Habit::Zigzag if self.last == Some(Up) => first_legal(grid, [Right, Up, Left, Down]),
            Habit::Zigzag => first_legal(grid, [Up, Right, Left, Down]),
        }?;
        self.last = Some(choice.direction);
        Some(choice)
    }
}

/// A legal move, with the slide that was worked out to choose it.
#[derive(Clone, Copy)]
pub(super) struct Choice<G> {
    pub(super) direction: Direction,
    pub(super) slid: G,
    pub(super) points: u64,
}

#[inline(always)]
fn attempt<G: Grid>(grid: G, direction: Direction) -> Option<Choice<G>> {
    let (slid, points) = grid.slid(direction);
    (slid != grid).then_some(Choice { direction, slid, points })
}

/// The loop is unrolled by hand, so that each slide is compiled for its one direction.
#[inline(always)]
fn first_legal<G: Grid>(
    grid: G,
    [first, second, third, fourth]: [Direction; 4],
) -> Option<Choice<G>> {
    if let legal @ Some(_) = attempt(grid, first) {
        legal
    } else if let legal @ Some(_) = attempt(grid, second) {
        legal
    } else if let legal @ Some(_) = attempt(grid, third) {
        legal
    } else {
        attempt(grid, fourth)
    }
}

/// Draws directions until one is legal. Every legal one is equally likely, and one draw is usually
/// enough.
#[inline(always)]
fn any_legal<G: Grid>(grid: G, rng: &mut Pcg32) -> Option<Choice<G>> {
    let mut blocked = 0_u8;
    while blocked != 0b1111 {
        let index = random_below(rng, 4);
        if let Some(choice) = attempt(grid, Direction::ALL[index as usize]) {
            return Some(choice);
        }
        blocked |= 1 << index;
    }
    None
}

/// Opposite directions score the same and a merge unblocks both, so only down and left compete.
#[inline(always)]
fn most_points<G: Grid>(grid: G) -> Option<Choice<G>> {
    match (attempt(grid, Down), attempt(grid, Left)) {
        (Some(down), Some(left)) => {
            Some(select_unpredictable(left.points > down.points, left, down))
        }
        (Some(only), None) | (None, Some(only)) => Some(only),
        (None, None) => first_legal(grid, [Right, Up, Down, Left]),
    }
}
