//! Chances as a player reads them.

use std::fmt;

/// A chance to the nearest percent. Only the impossible is 0, and only the certain 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Percent(pub(super) u8);

impl Percent {
    pub(super) fn of(chance: f32) -> Self {
        Self(match chance {
            ..=0.0 => 0,
            1.0.. => 100,
            _ => ((100.0 * chance + 0.5) as u8).clamp(1, 99),
        })
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}
