//! What friends compare their results on.

use mulberry_engine::{Date, Link, Size, Start};

/// One set of tiles, or one day's orders. Each contest has one table of standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contest {
    Tiles(Start),
    Orders(Date),
}

impl Contest {
    /// A date and that date's seed are the same contest.
    pub(crate) fn of(start: Start) -> Self {
        Self::Tiles(by_date(start))
    }

    pub(crate) fn link(self) -> Link {
        match self {
            Self::Tiles(start) => Link::Game { start, beat: None },
            Self::Orders(date) => Link::Orders(Some(date)),
        }
    }
}

/// `start`, with a date's seed replaced by that date.
pub(crate) fn by_date(start: Start) -> Start {
    date_dealt_by(start).map_or(start, Start::Daily)
}

/// The date of the daily board that has the same tiles as `start`, whether `start` gives the date
/// itself or that date's seed.
pub(crate) fn date_dealt_by(start: Start) -> Option<Date> {
    match start {
        Start::Daily(date) => Some(date),
        Start::Seeded { size: Size::Four, seed } => Date::from_seed(seed),
        _ => None,
    }
}
