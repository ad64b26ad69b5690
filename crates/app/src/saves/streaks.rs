//! Stars, and the runs of days that count toward a streak.

use std::ops::Range;

use mulberry_engine::{Date, Tile};

/// Each of these tiles earns a daily one star. The first star also makes the day count toward the
/// streak.
const STAR_TILES: [u32; 3] = [512, 1024, 2048];

/// The stars of a day whose biggest tile is `biggest`.
pub(crate) fn stars(biggest: Tile) -> u8 {
    STAR_TILES.into_iter().filter(|&value| biggest.value() >= value).count() as u8
}

/// The tile that would earn the next star after `biggest`.
pub(crate) fn next_star(biggest: Tile) -> Option<Tile> {
    Tile::from_value(STAR_TILES.into_iter().find(|&value| biggest.value() < value)?)
}

/// The runs of consecutive days, as sorted ranges of day numbers. They are worked out from the
/// games and never stored. Caching them saves going through every day on each move.
#[derive(Clone, Debug, Default)]
pub(crate) struct Streaks(Vec<Range<u32>>);

impl Streaks {
    pub(super) fn add(&mut self, date: Date) {
        let day = date.day_number();
        let touching = self.touching(day);
        let join = |run: Range<u32>, it: Range<u32>| run.start.min(it.start)..run.end.max(it.end);
        let joined = self.0.drain(touching.clone()).fold(day..day + 1, join);
        self.0.insert(touching.start, joined);
    }

    /// The indices of the runs that contain `day`, the day before it or the day after it.
    fn touching(&self, day: u32) -> Range<usize> {
        self.0.partition_point(|run| run.end < day)
            ..self.0.partition_point(|run| run.start <= day + 1)
    }

    /// The length of the run that contains or adjoins `today`. Days after `today` count too, since
    /// the clock may have been set back or the player may have changed time zone.
    pub(crate) fn current(&self, today: Date) -> u64 {
        longest(&self.0[self.touching(today.day_number())])
    }

    pub(crate) fn longest(&self) -> u64 {
        longest(&self.0)
    }

    /// The length of the streak at the end of `date`.
    pub(crate) fn on(&self, date: Date) -> u64 {
        let day = date.day_number();
        let run = self.0.iter().find(|run| run.contains(&day));
        run.map_or(0, |run| (day + 1 - run.start).into())
    }
}

fn longest(runs: &[Range<u32>]) -> u64 {
    runs.iter().map(|run| (run.end - run.start).into()).max().unwrap_or(0)
}
