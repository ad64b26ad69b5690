use crate::{
    Board, Chance, Direction,
    odds::Odds,
    packed::Grid,
    technique::{HORIZON, Home, stuck_chance},
};

/// A move that loses no more than this share of the stake is as good as the best.
pub(crate) const NEGLIGIBLE_LOSS: f32 = 0.005;

/// The value that a search found for each direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Values {
    /// The values clockwise from up, with `None` for a blocked direction.
    pub(super) worth: [Option<u32>; 4],
    /// The value of a healthy board, which getting stuck would lose.
    pub(super) stake: u32,
}

impl Values {
    pub(crate) fn exact(odds: &Odds) -> Self {
        let worth = |to| odds.after(to).map(Chance::millionths);
        Self { worth: Direction::ALL.map(worth), stake: Chance::CERTAIN.millionths() }
    }

    /// These values, with every move blocked that has less than the best of `odds`.
    pub(super) fn among_best_of(&self, odds: &Odds) -> Self {
        self.among(|direction| odds.after(direction) == Some(odds.chance()))
    }

    fn among(&self, is_kept: impl Fn(Direction) -> bool) -> Self {
        let worth = Direction::ALL.map(|to| self.worth[to as usize].filter(|_| is_kept(to)));
        Self { worth, ..*self }
    }

    /// The value of `direction` as a share of the stake, or `None` if it is blocked.
    ///
    /// A sure loss is worth next to nothing. A board that stays as good as the best one in reach
    /// of a single slide is worth about 1, so a drop of 0.1 is as bad as a one-in-ten chance of
    /// losing.
    pub(crate) fn of(&self, direction: Direction) -> Option<f32> {
        Some(self.worth[direction as usize]? as f32 / self.stake as f32)
    }

    /// How far the value of `direction` falls short of that of `best`. Both must be legal.
    pub(crate) fn loss(&self, direction: Direction, best: Direction) -> f32 {
        self.of(best).unwrap_or(0.0) - self.of(direction).unwrap_or(0.0)
    }

    /// How many moves are worth more than `direction`.
    pub(crate) fn rank(&self, direction: Direction) -> usize {
        self.worth.iter().filter(|&&worth| worth > self.worth[direction as usize]).count()
    }

    /// The move to make on `board`: the best, unless it leaves the corner for next to nothing.
    pub(crate) fn choice(&self, board: &Board) -> Option<Direction> {
        let best = self.best()?;
        let Some(home) = Home::of(board) else { return Some(best) };
        let stays = |direction| home.holds(&board.slid(direction).0);
        if stays(best) {
            return Some(best);
        }
        let risk = |direction| stuck_chance(board, direction, HORIZON);
        let is_as_good = |to| self.loss(to, best) <= NEGLIGIBLE_LOSS && risk(to) <= risk(best);
        self.among(|direction| stays(direction) && is_as_good(direction)).best().or(Some(best))
    }

    /// The direction worth most; of equals, the first clockwise from up.
    pub(crate) fn best(&self) -> Option<Direction> {
        let worth = |direction: Direction| self.worth[direction as usize];
        let better = |best, next| if worth(next) > worth(best) { next } else { best };
        Direction::ALL.into_iter().reduce(better).filter(|&best| worth(best).is_some())
    }
}
