//! A strong simulated player who searches, and keeps no particular corner.

use mulberry_engine::{
    Board, Direction,
    hint::{Advice, Rating, Search},
};
use rand_pcg::{Pcg32, rand_core::Rng};

use super::player::Player;

/// The percentage of boards on which the player takes the second move, if that is rated worse.
const SLIPS: u32 = 12;

/// Searches two rounds with Robert Xiao's weights, which no trial player of the review uses.
pub(crate) struct Keen<'a> {
    search: &'a mut Search,
    rng: Pcg32,
}

impl<'a> Keen<'a> {
    pub(crate) fn new(search: &'a mut Search, seed: u64) -> Self {
        Self { search, rng: Pcg32::new(seed, 1) }
    }
}

impl Player for Keen<'_> {
    fn choose(&mut self, board: &Board) -> Option<Direction> {
        let advice = (self.rng.next_u32() % 100 < SLIPS).then(|| Advice::quick(board)).flatten();
        let is_worse = |&rival: &Direction| advice.unwrap().rating(rival) == Some(Rating::Worse);
        let worse = advice.and_then(|advice| advice.reason.rival()).filter(is_worse);
        worse.or_else(|| self.search.best_move_at_depth(board, 2))
    }
}
