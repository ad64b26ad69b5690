use super::{Grade, Order, generator};
use crate::{Date, Tile};

/// A date that has orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

/// A date from before there were orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} has no orders: the first day is {first}", first = Day::FIRST.date())]
pub struct BeforeFirstDay(Date);

impl Day {
    /// Day 1, which is 25 December 2026.
    pub const FIRST: Self = Self(Date::known(2026, 12, 25));

    /// The day of `date`.
    ///
    /// # Errors
    /// Refuses a date before [`Self::FIRST`].
    pub fn new(date: Date) -> Result<Self, BeforeFirstDay> {
        if date < Self::FIRST.0 { Err(BeforeFirstDay(date)) } else { Ok(Self(date)) }
    }

    /// Its date.
    pub const fn date(self) -> Date {
        self.0
    }

    /// Its number, from 1.
    pub fn number(self) -> u32 {
        self.0.day_number() - Self::FIRST.0.day_number() + 1
    }

    /// What the customer of `grade` wants. Unlike the order itself, this needs no search.
    pub fn bake(self, grade: Grade) -> Tile {
        let bakes = grade.rules().bakes;
        Tile::known(bakes[(self.number() as usize - 1) % bakes.len()])
    }

    /// The order of `grade`, which takes some milliseconds to find. It is a public format, and
    /// never changes.
    pub fn order(self, grade: Grade) -> Order {
        generator::generate(self, grade)
    }
}
