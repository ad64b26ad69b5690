use std::fmt;

const MILLION: u32 = 1_000_000;

/// A probability, to the nearest millionth.
///
/// It displays as a percentage with one decimal, except for `0%` and `100%`. Rounding never makes
/// an uncertain event look impossible or certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Chance(u32);

impl Chance {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const CERTAIN: Self = Self(MILLION);

    pub(crate) fn new(probability: f32) -> Self {
        Self((f64::from(probability) * f64::from(MILLION) + 0.5) as u32)
    }

    pub(crate) fn millionths(self) -> u32 {
        self.0
    }

    /// The probability as a number from 0 to 1.
    pub fn probability(self) -> f64 {
        f64::from(self.0) / f64::from(MILLION)
    }

    /// The chance rounded to a number of times out of `whole`, which must be at least 2. The result
    /// is 0 only for an impossible event, and `whole` only for a certain one.
    pub fn times_in(self, whole: u16) -> u16 {
        match self.0 {
            0 => 0,
            MILLION.. => whole,
            _ => ((self.probability() * f64::from(whole) + 0.5) as u16).clamp(1, whole - 1),
        }
    }

    /// How much this chance exceeds `other`, from 0 to 1. The result is 0 if `other` is greater.
    pub(crate) fn above(self, other: Self) -> f32 {
        self.0.saturating_sub(other.0) as f32 / MILLION as f32
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = self.times_in(1000);
        match tenths {
            0 | 1000 => write!(f, "{}%", tenths / 10),
            _ => write!(f, "{}.{}%", tenths / 10, tenths % 10),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_makes_a_chance_impossible_or_certain() {
        let chances = [0.0, 0.0001, 0.4404, 0.4506, 0.9999, 1.0].map(Chance::new);
        assert_eq!(chances.map(|chance| chance.times_in(10)), [0, 1, 4, 5, 9, 10]);
        assert_eq!(
            chances.map(|chance| chance.to_string()),
            ["0%", "0.1%", "44.0%", "45.1%", "99.9%", "100%"]
        );
    }
}
