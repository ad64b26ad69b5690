//! 2048 as one would first write it with care: an array of values, slid cell by cell. It never
//! allocates, knows its size at compile time, and tries no direction that it does not need.

use mulberry_engine::{
    Direction::{self, Down, Left, Right, Up},
    players::Habit,
};
use rand_pcg::{Pcg32, rand_core::Rng};

const DEALER_STREAM: u64 = 2048;
const PLAYER_STREAM: u64 = u64::from_be_bytes(*b"mulberry");

#[derive(Clone, Copy, PartialEq)]
struct Board<const SIDE: usize>([[u32; SIDE]; SIDE]);

/// A legal move: its direction, the board that it leaves, and its points.
type Move<const SIDE: usize> = (Direction, Board<SIDE>, u64);

/// The score and the number of moves of one game.
pub(crate) fn play<const SIDE: usize>(habit: Habit, seed: u64) -> (u64, usize) {
    let mut dealer = Pcg32::new(seed, DEALER_STREAM);
    let mut rng = Pcg32::new(seed, PLAYER_STREAM);
    let mut board = Board([[0; SIDE]; SIDE]);
    board.deal(&mut dealer);
    board.deal(&mut dealer);
    let (mut score, mut moves, mut last) = (0, 0, Left);
    while let Some((direction, slid, points)) = board.choose(habit, last, &mut rng) {
        board = slid;
        board.deal(&mut dealer);
        score += points;
        moves += 1;
        last = direction;
    }
    (score, moves)
}

impl<const SIDE: usize> Board<SIDE> {
    fn choose(&self, habit: Habit, last: Direction, rng: &mut Pcg32) -> Option<Move<SIDE>> {
        let first_legal = |order: [Direction; 4]| order.into_iter().find_map(|way| self.slide(way));
        match habit {
            Habit::Random => {
                let mut blocked = [false; 4];
                while blocked != [true; 4] {
                    let index = random_below(rng, 4);
                    match self.slide(Direction::ALL[index]) {
                        None => blocked[index] = true,
                        legal => return legal,
                    }
                }
                None
            }
            Habit::Circle => {
                first_legal([1, 2, 3, 4].map(|turns| Direction::ALL[(last as usize + turns) % 4]))
            }
            Habit::Corner => first_legal([Down, Left, Right, Up]),
            Habit::Greedy => match (self.slide(Down), self.slide(Left)) {
                (Some(down), Some(left)) => Some(if left.2 > down.2 { left } else { down }),
                (down, left) => {
                    down.or(left).or_else(|| self.slide(Right)).or_else(|| self.slide(Up))
                }
            },
            Habit::Zigzag if last == Up => first_legal([Right, Up, Left, Down]),
            Habit::Zigzag => first_legal([Up, Right, Left, Down]),
        }
    }

    fn slide(&self, direction: Direction) -> Option<Move<SIDE>> {
        let mut slid = Self([[0; SIDE]; SIDE]);
        let mut points = 0;
        for lane in 0..SIDE {
            let square = |step: usize| match direction {
                Up => (step, lane),
                Right => (lane, SIDE - 1 - step),
                Down => (SIDE - 1 - step, lane),
                Left => (lane, step),
            };
            let (mut filled, mut mergeable) = (0, 0);
            for (row, col) in (0..SIDE).map(square) {
                let tile = self.0[row][col];
                if tile == 0 {
                    continue;
                } else if tile == mergeable {
                    let (row, col) = square(filled - 1);
                    slid.0[row][col] = 2 * tile;
                    points += u64::from(2 * tile);
                    mergeable = 0;
                } else {
                    let (row, col) = square(filled);
                    slid.0[row][col] = tile;
                    filled += 1;
                    mergeable = tile;
                }
            }
        }
        (slid != *self).then_some((direction, slid, points))
    }

    fn deal(&mut self, dealer: &mut Pcg32) {
        let cells = self.0.as_flattened_mut();
        let place = random_below(dealer, cells.iter().filter(|&&cell| cell == 0).count());
        let empty = cells.iter_mut().filter(|cell| **cell == 0).nth(place);
        *empty.expect("a slide leaves room") = if random_below(dealer, 10) == 0 { 4 } else { 2 };
    }
}

fn random_below(stream: &mut Pcg32, bound: usize) -> usize {
    ((u64::from(stream.next_u32()) * bound as u64) >> 32) as usize
}
