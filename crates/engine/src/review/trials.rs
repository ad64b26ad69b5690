//! Quick trial games by a hasty player, who frees as many squares as it can and looks no further.
//!
//! Playing a board out, rather than scoring it, makes the size of its tiles irrelevant: what
//! counts is the room that they leave and how readily they merge.

use rand_pcg::{Pcg32, rand_core::Rng};

use crate::{
    Board, Direction, Size,
    dealer::Dealer,
    packed::{Grid, Narrow3, Narrow4, Narrow5},
};

/// The random stream that breaks ties between moves. It differs from the one that deals tiles.
const STREAM: u64 = u64::from_be_bytes(*b"in haste");

/// A batch of trial games. Their tiles come from fixed seeds, never from the game under review.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trials {
    pub(super) count: u32,
    /// A trial that makes this many moves is stopped.
    pub(super) length: u32,
    /// A legal move that every trial starts with.
    pub(super) opening: Option<Direction>,
}

impl Trials {
    /// How many moves each trial makes from `board`.
    pub(super) fn run(self, board: &Board) -> impl Iterator<Item = u32> {
        // Each move adds at most a 4.
        let fits = board.sum() + 4 * u64::from(self.length) < Narrow4::SUM_LIMIT;
        let play = match board.size() {
            Size::Three if fits => Self::play::<Narrow3>,
            Size::Four if fits => Self::play::<Narrow4>,
            Size::Five if fits => Self::play::<Narrow5>,
            _ => Self::play::<Board>,
        };
        (0..self.count).map(move |number| play(self, board, number))
    }

    fn play<G: Grid>(self, board: &Board, number: u32) -> u32 {
        let (mut grid, mut dealer) = (G::pack(board), Dealer::new(number.into()));
        let mut rng = Pcg32::new(number.into(), STREAM);
        for made in 0..self.length {
            let slid = match self.opening {
                Some(direction) if made == 0 => Some(grid.slid(direction).0),
                _ => slide_with_most_empties(grid, &mut rng),
            };
            let Some(slid) = slid else { return made };
            let (place, tile) = dealer.draw(slid.empties());
            grid = slid.with_tile(place, tile);
        }
        self.length
    }
}

/// Ties are broken at random, so that no corner is favoured.
fn slide_with_most_empties<G: Grid>(grid: G, rng: &mut Pcg32) -> Option<G> {
    let slides = Direction::ALL.map(|direction| grid.slid(direction).0);
    let choices = slides.into_iter().zip(rng.next_u32().to_le_bytes());
    let moves = choices.filter(|&(slid, _)| slid != grid);
    moves.max_by_key(|&(slid, tie_break)| (slid.empties(), tie_break)).map(|(slid, _)| slid)
}
