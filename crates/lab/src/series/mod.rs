//! One player's games, shared out among threads.

mod breakdown;
mod perfect;
mod player;
mod runner;
mod tally;

use std::{
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use indicatif::ProgressBar;
use mulberry_engine::{Link, Size, Start, Tile};

pub(crate) use self::{breakdown::Breakdown, player::Player, tally::BlockedGame};
use self::{runner::Runner, tally::Tally};

/// The games that every player plays.
#[derive(Debug)]
pub(crate) struct Series {
    pub(crate) size: Size,
    pub(crate) first_seed: u64,
    /// The number of games, at least one.
    pub(crate) games: usize,
    pub(crate) until: Option<Tile>,
    pub(crate) time_limit: Duration,
    pub(crate) threads: usize,
}

/// A player's finished series.
#[derive(Debug)]
pub(crate) struct Results {
    pub(crate) name: String,
    /// The scores in the order of the seeds. These four bytes a game are the only memory that grows
    /// with a series.
    pub(crate) scores: Vec<u32>,
    pub(crate) tally: Tally,
    pub(crate) best_game: Link,
}

impl Series {
    /// Plays every game, or stops at a breakdown and gives the one on the lowest seed.
    pub(crate) fn play(
        &self,
        name: &str,
        player: &Player,
        progress: &ProgressBar,
    ) -> Result<Results, Breakdown> {
        let mut scores = vec![0; self.games];
        let batches = scores.chunks_mut(player.batch());
        let threads = self.threads.min(batches.len());
        let seeds = (self.first_seed..=u64::MAX).step_by(player.batch());
        let queue = Queue(Mutex::new(Some(seeds.zip(batches))));
        let new_runner = || Runner::new(name, player, self.until, self.time_limit);

        let mut thread_results: Vec<_> = thread::scope(|scope| {
            let work = || self.work(new_runner(), &queue, progress);
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
            workers.into_iter().map(|worker| worker.join().expect("no worker panics")).collect()
        });
        thread_results.sort_by_key(|result| result.as_ref().err().map(|breakdown| breakdown.seed));
        let mut tally = Tally::default();
        for result in thread_results {
            tally.merge(result?);
        }

        let best = tally.best.take().expect("a series has a game");
        let (start, moves) = (best.start, new_runner().moves_of(best));
        Ok(Results {
            name: name.to_owned(),
            scores,
            tally,
            best_game: Link::Replay { start, moves },
        })
    }

    /// Plays batches, each a first seed and the room for its scores, until none is left.
    fn work<'a>(
        &self,
        mut runner: Runner<'_>,
        queue: &Queue<impl Iterator<Item = (u64, &'a mut [u32])>>,
        progress: &ProgressBar,
    ) -> Result<Tally, Breakdown> {
        let mut tally = Tally::default();
        while let Some((first_seed, scores)) = queue.next() {
            let began = Instant::now();
            for (score, seed) in scores.iter_mut().zip(first_seed..=u64::MAX) {
                let start = Start::Seeded { size: self.size, seed };
                let game = runner.play(start).inspect_err(|_| queue.close())?;
                *score = game.outcome.score.try_into().expect("no dealt game scores 2^32");
                tally.add(game);
            }
            tally.time += began.elapsed();
            progress.inc(scores.len() as u64);
        }
        Ok(tally)
    }
}

/// A queue that hands out batches in order. When a breakdown closes it, every lower seed has
/// therefore been taken.
struct Queue<I>(Mutex<Option<I>>);

impl<I: Iterator> Queue<I> {
    fn next(&self) -> Option<I::Item> {
        self.0.lock().ok()?.as_mut()?.next()
    }

    fn close(&self) {
        if let Ok(mut batches) = self.0.lock() {
            *batches = None;
        }
    }
}
