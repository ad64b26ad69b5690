use std::fmt;

/// How a legal move compares with the hinted one. It displays as `best`, `just as good`, `worse` or
/// `dangerous`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Rating {
    /// The hinted move.
    Best,
    /// The move is worse than the hinted one by too little to matter.
    JustAsGood,
    /// The move is clearly worse than the hinted one.
    Worse,
    /// The move puts the game at risk.
    Dangerous,
}

impl Rating {
    /// Whether the rating is `Best` or `JustAsGood`.
    pub const fn is_good(self) -> bool {
        matches!(self, Self::Best | Self::JustAsGood)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Best => "best",
            Self::JustAsGood => "just as good",
            Self::Worse => "worse",
            Self::Dangerous => "dangerous",
        })
    }
}
