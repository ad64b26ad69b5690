//! Confidence intervals, significance tests and sample sizes.

use statrs::distribution::{Binomial, ContinuousCDF, DiscreteCDF, StudentsT};

/// Beyond this, Student's t is the normal distribution to four digits.
const MAX_DEGREES_OF_FREEDOM: f64 = 100_000.0;

/// A true mean this many standard errors from 0 is detected with 80% power by a two-sided test at
/// the 5% level: 1.96 + 0.84.
const STANDARD_ERRORS_FOR_POWER: f64 = 2.8;

/// Two equal players favour the same one on five seeds in a row once in 16 tries, so fewer than six
/// show nothing at the 5% level, however alike the leads are.
const MIN_GAMES: usize = 6;

/// The mean of a sample, with its 95% confidence interval.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    pub(super) mean: f64,
    pub(super) count: usize,
    /// How many of the values are not 0.
    pub(super) nonzero: usize,
    /// Half the width of the 95% interval. It is `None` if the sample is too small to show any
    /// spread.
    margin: Option<f64>,
    variance: f64,
}

impl Estimate {
    pub(super) fn of(sample: impl Iterator<Item = f64> + Clone) -> Self {
        let (count, nonzero, sum) =
            sample.clone().fold((0, 0, 0.0), |(count, nonzero, sum), value| {
                (count + 1, nonzero + usize::from(value != 0.0), sum + value)
            });
        let (mean, degrees) = (sum / count as f64, count as f64 - 1.0);
        let variance = sample.map(|value| (value - mean).powi(2)).sum::<f64>() / degrees;
        let margin = (StudentsT::new(0.0, 1.0, degrees.min(MAX_DEGREES_OF_FREEDOM)).ok())
            .filter(|_| variance > 0.0 || count >= MIN_GAMES)
            .map(|t| t.inverse_cdf(0.975) * (variance / count as f64).sqrt());
        Self { mean, count, nonzero, margin, variance }
    }

    /// That of a sample, with n - 1 as the divisor. It is `None` for a single value.
    pub(super) fn standard_deviation(self) -> Option<f64> {
        (self.count > 1).then(|| self.variance.sqrt())
    }

    pub(super) fn interval(self) -> Option<[f64; 2]> {
        self.margin.map(|margin| [self.mean - margin, self.mean + margin])
    }

    /// Whether these differences between two players are too few to judge.
    pub(super) fn has_too_few_games(self) -> bool {
        self.nonzero < MIN_GAMES
    }

    pub(super) fn is_more_than_noise(self) -> bool {
        !self.has_too_few_games() && self.margin.is_some_and(|margin| self.mean.abs() > margin)
    }

    /// The approximate total number of games needed to find a mean of this size significant,
    /// rounded up to two significant digits. Returns `None` if the mean is 0 or the sample has only
    /// one game.
    pub(super) fn games_to_settle(self) -> Option<u64> {
        let games = STANDARD_ERRORS_FOR_POWER.powi(2) * self.variance / self.mean.powi(2);
        // The formula assumes a large sample and underestimates for a small one, so the answer is
        // at least twice the present sample, and enough to be judged.
        let games =
            Some(games).filter(|it| it.is_finite())?.max((2 * self.count).max(MIN_GAMES) as f64);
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

/// The value that lies `percent` of the way along `sorted`, which may be between two of its scores.
pub(super) fn percentile(sorted: &[u64], percent: u8) -> f64 {
    let place = (sorted.len() - 1) as f64 * f64::from(percent) / 100.0;
    let [below, above] = [place.floor(), place.ceil()].map(|at| sorted[at as usize] as f64);
    below + (above - below) * place.fract()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(sample: &[i32]) -> Estimate {
        Estimate::of(sample.iter().copied().map(f64::from))
    }

    #[test]
    fn margins_follow_students_t() {
        // Each sample has a standard error of 1, so its margin is the t value in printed tables.
        let margin = |scores: &[i32]| of(scores).margin.unwrap();
        assert!((margin(&[4, 6]) - 12.706).abs() < 0.001);
        assert!((margin(&[0, 6].repeat(5)) - 2.262).abs() < 0.001);
        assert!((margin(&[0, 2000].repeat(500_000)) - 1.960).abs() < 0.001);
    }

    #[test]
    fn a_lead_on_fewer_than_six_seeds_settles_nothing() {
        let among_ties = [vec![0; 995], vec![40; 5]].concat();
        for leads in [&[8990][..], &[148, 148], &[100, 101, 102, 103, 104], &among_ties] {
            assert!(!of(leads).is_more_than_noise(), "{leads:?}");
        }
        assert_eq!([of(&[8990]).interval(), of(&[148, 148]).interval()], [None, None]);
        assert!(of(&[100, 101, 102, 103, 104, 105]).is_more_than_noise());
        assert!(!of(&[100, -101, 102, -103, 104, 105]).is_more_than_noise());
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
        let games = |leads: &[i32]| of(&leads.repeat(100)).games_to_settle();
        assert_eq!([games(&[-90, 110]), games(&[-100, 100])], [Some(790), None]);
    }

    #[test]
    fn a_percentile_lies_between_its_two_nearest_scores() {
        assert_eq!([percentile(&[1, 4, 9], 50), percentile(&[1, 4, 5, 9], 50)], [4.0, 4.5]);
        assert_eq!([percentile(&[1, 4, 5, 9], 25), percentile(&[7], 95)], [3.25, 7.0]);
    }
}
