//! What the page shows, ready to paint: every choice made and every sentence written.

mod calendar;
mod card;
mod dialog;
mod line;
mod review;
mod screen;

pub use calendar::{Calendar, CalendarDay};
pub use card::Card;
pub use dialog::{Backup, DialogView, Listing, Menu, RecordCard};
pub use review::{ReviewView, TurningPoint};
pub use screen::{Screen, Transport};

/// A number with its thousands marked: `12,345`.
pub fn number(value: u64) -> String {
    crate::words::Number(value).to_string()
}
