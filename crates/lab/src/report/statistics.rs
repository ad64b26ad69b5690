//! What a sample of games says about all games.

use statrs::distribution::{ContinuousCDF, StudentsT};

/// Beyond this, Student's t is the normal distribution to four digits.
const MAX_DEGREES_OF_FREEDOM: f64 = 100_000.0;

/// The mean of a sample, and how far off it may be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    pub(super) mean: f64,
    /// Half the width of the 95% interval; `None` for a sample of one.
    margin: Option<f64>,
}

impl Estimate {
    pub(super) fn of_scores(scores: &[u32]) -> Self {
        Self::of(scores.iter().map(|&score| score.into()))
    }

    /// How far `ahead` outscores `behind`, taking the difference on each seed.
    pub(super) fn of_lead(ahead: &[u32], behind: &[u32]) -> Self {
        Self::of(ahead.iter().zip(behind).map(|(&a, &b)| f64::from(a) - f64::from(b)))
    }

    fn of(sample: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let count = sample.len() as f64;
        let mean = sample.clone().sum::<f64>() / count;
        let squares: f64 = sample.map(|value| (value - mean).powi(2)).sum();
        let degrees = count - 1.0;
        let margin = (StudentsT::new(0.0, 1.0, degrees.min(MAX_DEGREES_OF_FREEDOM)).ok())
            .map(|t| t.inverse_cdf(0.975) * (squares / degrees / count).sqrt());
        Self { mean, margin }
    }

    pub(super) fn interval(self) -> Option<[f64; 2]> {
        self.margin.map(|margin| [self.mean - margin, self.mean + margin])
    }

    pub(super) fn excludes_zero(self) -> bool {
        self.margin.is_some_and(|margin| self.mean.abs() > margin)
    }
}

/// The middle score, or halfway between the middle two. It sorts `scores`, which is not empty.
pub(super) fn median(scores: &mut [u32]) -> f64 {
    scores.sort_unstable();
    f64::midpoint(scores[(scores.len() - 1) / 2].into(), scores[scores.len() / 2].into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn margins_follow_students_t() {
        // Each sample has a standard error of 1, so its margin is the t value in printed tables.
        let margin = |scores: &[u32]| Estimate::of_scores(scores).margin.unwrap();
        assert!((margin(&[4, 6]) - 12.706).abs() < 0.001);
        assert!((margin(&[0, 6].repeat(5)) - 2.262).abs() < 0.001);
        assert!((margin(&[0, 2000].repeat(500_000)) - 1.960).abs() < 0.001);
    }

    #[test]
    fn one_game_settles_nothing() {
        let lead = Estimate::of_lead(&[9000], &[10]);
        assert_eq!((lead.mean, lead.interval(), lead.excludes_zero()), (8990.0, None, false));
    }

    #[test]
    fn pairing_finds_a_steady_lead_under_wide_swings() {
        let behind = [100, 5000, 900, 12_000];
        assert!(Estimate::of_lead(&[110, 5012, 909, 12_011], &behind).excludes_zero());
        assert!(!Estimate::of_lead(&[12_011, 110, 5012, 909], &behind).excludes_zero());
        assert!(!Estimate::of_lead(&behind, &behind).excludes_zero());
    }

    #[test]
    fn the_median_of_an_even_count_lies_between_the_middle_two() {
        assert_eq!(median(&mut [9, 1, 4]), 4.0);
        assert_eq!(median(&mut [9, 1, 4, 5]), 4.5);
    }
}
