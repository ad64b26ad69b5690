//! How a board's score becomes its value. A stuck board has the value 0.

use crate::Size;

/// The cap on a value. It keeps the sum at a chance node, at most ten times this for each square,
/// within a `u32`.
const fn max_value(size: Size) -> i32 {
    if size.is_big() { 1 << 22 } else { 1 << 24 }
}

/// On the scale of odds, the value of a sure win.
pub(super) const SURE_WIN: u32 = 1 << MAX_HALVINGS;
/// On the scale of odds, the points of score that halve the chance of losing.
pub(super) const POINTS_PER_HALVING: i32 = 1 << HALVING_BITS;
const HALVING_BITS: u32 = 12;
const MAX_HALVINGS: u32 = 23;

/// A mapping from scores to values. On both scales, a higher score is never worth less.
#[derive(Clone, Copy, Debug)]
pub(super) enum Scale {
    /// The score plus a `reward` for not being stuck, up to `max`.
    Points { reward: i32, max: i32 },
    /// The chance of not losing, which is zero when the score plus this offset is 0. A good board
    /// has little left to gain on this scale, so the search takes no real risk to improve it.
    Odds(i32),
}

impl Scale {
    pub(super) const fn points(reward: i32, size: Size) -> Self {
        Self::Points { reward, max: max_value(size) }
    }

    /// The value of `score`, which is at least 1 however bad the score is.
    #[inline]
    pub(super) fn value(self, score: i32) -> u32 {
        self.value_with(score, 0)
    }

    /// The value of `score + bonus`.
    #[inline]
    pub(super) fn value_with(self, score: i32, bonus: i32) -> u32 {
        let points = |base| score.wrapping_add(base).saturating_add(bonus);
        match self {
            Self::Points { reward, max } => points(reward).min(max).max(1) as u32,
            Self::Odds(base) => SURE_WIN + 1 - halved(points(base)),
        }
    }
}

/// [`SURE_WIN`], halved for each [`POINTS_PER_HALVING`] in `points`, with linear interpolation in
/// between.
#[inline]
fn halved(points: i32) -> u32 {
    let points = points.clamp(0, MAX_HALVINGS as i32 * POINTS_PER_HALVING) as u32;
    let (whole, part) = (points >> HALVING_BITS, points % POINTS_PER_HALVING as u32);
    (SURE_WIN - (part << (MAX_HALVINGS - HALVING_BITS - 1))) >> whole
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sum_at_a_chance_node_fits_on_every_board() {
        for size in Size::ALL {
            let most = Scale::points(0, size).value(i32::MAX) + u32::from(u8::MAX);
            assert!(most.checked_mul(10 * size.area() as u32).is_some(), "{size}");
        }
    }

    #[test]
    fn each_halving_halves_the_chance_of_losing() {
        let loss = |score| SURE_WIN + 1 - Scale::Odds(POINTS_PER_HALVING).value(score);
        let scores = [
            -9 * POINTS_PER_HALVING,
            -POINTS_PER_HALVING,
            -POINTS_PER_HALVING / 2,
            0,
            2 * POINTS_PER_HALVING,
            99 * POINTS_PER_HALVING,
        ];
        assert_eq!(
            scores.map(loss),
            [SURE_WIN, SURE_WIN, SURE_WIN / 4 * 3, SURE_WIN / 2, SURE_WIN / 8, 1]
        );
        assert!(
            (-2 * POINTS_PER_HALVING..24 * POINTS_PER_HALVING)
                .map(loss)
                .is_sorted_by(|worse, better| worse >= better)
        );
    }
}
