use std::fmt;

/// A part of good play that can be practised.
///
/// It displays as an activity, such as `keeping the biggest bake in its corner`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Skill {
    /// Keeping the biggest tile in its corner.
    Corner,
    /// Keeping the edge row locked.
    Row,
    /// Keeping the chain in order.
    Chain,
    /// Not trapping small tiles.
    Traps,
    /// Bringing equal tiles together.
    Merging,
    /// Keeping room to move.
    Room,
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Corner => "keeping the biggest bake in its corner",
            Self::Row => "keeping the edge row full, with no pair",
            Self::Chain => "keeping the big bakes in order",
            Self::Traps => "not trapping small bakes",
            Self::Merging => "bringing matching bakes together",
            Self::Room => "keeping room to move",
        })
    }
}
