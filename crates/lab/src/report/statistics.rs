//! Confidence intervals, significance tests and sample sizes.

use statrs::distribution::{Binomial, ContinuousCDF, DiscreteCDF, StudentsT};

/// Beyond this, Student's t is the normal distribution to four digits.
const MAX_DEGREES_OF_FREEDOM: f64 = 100_000.0;

/// A true mean this many standard errors from 0 is detected with 80% power by a two-sided test at
/// the 5% level: 1.96 + 0.84.
const STANDARD_ERRORS_FOR_POWER: f64 = 2.8;

/// The mean of a sample, with its 95% confidence interval.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    pub(super) mean: f64,
    /// Half the width of the 95% interval; `None` for a sample of one.
    margin: Option<f64>,
    count: f64,
    variance: f64,
}

impl Estimate {
    pub(super) fn of_scores(scores: &[u64]) -> Self {
        Self::of(scores.iter().map(|&score| score as f64))
    }

    /// The mean of the paired differences in score, `ahead` minus `behind` on each seed.
    pub(super) fn of_paired_scores(ahead: &[u64], behind: &[u64]) -> Self {
        Self::of(ahead.iter().zip(behind).map(|(&a, &b)| a as f64 - b as f64))
    }

    /// How much more often `ahead` succeeds than `behind`, as a share of the seeds.
    pub(super) fn of_paired_successes(ahead: &[bool], behind: &[bool]) -> Self {
        Self::of(ahead.iter().zip(behind).map(|(&a, &b)| f64::from(a) - f64::from(b)))
    }

    fn of(sample: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let count = sample.len() as f64;
        let mean = sample.clone().sum::<f64>() / count;
        let squares: f64 = sample.map(|value| (value - mean).powi(2)).sum();
        let degrees = count - 1.0;
        let margin = (StudentsT::new(0.0, 1.0, degrees.min(MAX_DEGREES_OF_FREEDOM)).ok())
            .map(|t| t.inverse_cdf(0.975) * (squares / degrees / count).sqrt());
        Self { mean, margin, count, variance: squares / degrees }
    }

    pub(super) fn interval(self) -> Option<[f64; 2]> {
        self.margin.map(|margin| [self.mean - margin, self.mean + margin])
    }

    pub(super) fn excludes_zero(self) -> bool {
        self.margin.is_some_and(|margin| self.mean.abs() > margin)
    }

    /// The approximate total number of games needed to find a mean of this size significant,
    /// rounded up to two significant digits. Returns `None` if the mean is 0 or the sample has only
    /// one game.
    pub(super) fn games_to_settle(self) -> Option<u64> {
        let games = STANDARD_ERRORS_FOR_POWER.powi(2) * self.variance / self.mean.powi(2);
        // The formula assumes a large sample and underestimates for a small one, so the answer is
        // at least twice the present sample.
        let games = Some(games).filter(|it| it.is_finite())?.max(2.0 * self.count);
        let unit = 10_f64.powi(games.log10() as i32 - 1).max(1.0);
        Some(((games / unit).ceil() * unit) as u64)
    }
}

/// The two-sided p-value of McNemar's exact test. `more` and `fewer` count the seeds on which only
/// one of the two players succeeded.
pub(super) fn mcnemar_p_value(more: usize, fewer: usize) -> f64 {
    let tosses = Binomial::new(0.5, (more + fewer) as u64).expect("a half is a probability");
    (2.0 * tosses.cdf(fewer as u64)).min(1.0)
}

/// The middle score, or halfway between the middle two. It sorts `scores`, which is not empty.
pub(super) fn median(scores: &mut [u64]) -> f64 {
    scores.sort_unstable();
    f64::midpoint(scores[(scores.len() - 1) / 2] as f64, scores[scores.len() / 2] as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn margins_follow_students_t() {
        // Each sample has a standard error of 1, so its margin is the t value in printed tables.
        let margin = |scores: &[u64]| Estimate::of_scores(scores).margin.unwrap();
        assert!((margin(&[4, 6]) - 12.706).abs() < 0.001);
        assert!((margin(&[0, 6].repeat(5)) - 2.262).abs() < 0.001);
        assert!((margin(&[0, 2000].repeat(500_000)) - 1.960).abs() < 0.001);
    }

    #[test]
    fn one_game_settles_nothing() {
        let lead = Estimate::of_paired_scores(&[9000], &[10]);
        assert_eq!((lead.mean, lead.interval(), lead.excludes_zero()), (8990.0, None, false));
    }

    #[test]
    fn pairing_finds_a_steady_lead_under_wide_swings() {
        let behind = [100, 5000, 900, 12_000];
        assert!(Estimate::of_paired_scores(&[110, 5012, 909, 12_011], &behind).excludes_zero());
        assert!(!Estimate::of_paired_scores(&[12_011, 110, 5012, 909], &behind).excludes_zero());
        assert!(!Estimate::of_paired_scores(&behind, &behind).excludes_zero());
    }

    #[test]
    fn a_split_is_as_likely_as_that_many_tosses_of_a_coin() {
        for (more, fewer, chance) in
            [(5, 0, 2.0 / 32.0), (9, 1, 22.0 / 1024.0), (3, 3, 1.0), (0, 0, 1.0)]
        {
            assert!((mcnemar_p_value(more, fewer) - chance).abs() < 1e-9, "{more} to {fewer}");
        }
    }

    #[test]
    fn a_lead_of_a_tenth_of_the_spread_takes_about_790_games() {
        let games = |ahead: &[u64]| {
            Estimate::of_paired_scores(&ahead.repeat(100), &[100; 200]).games_to_settle()
        };
        assert_eq!([games(&[10, 210]), games(&[0, 200])], [Some(790), None]);
    }

    #[test]
    fn the_median_of_an_even_count_lies_between_the_middle_two() {
        assert_eq!(median(&mut [9, 1, 4]), 4.0);
        assert_eq!(median(&mut [9, 1, 4, 5]), 4.5);
    }
}
