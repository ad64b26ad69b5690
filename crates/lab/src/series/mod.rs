//! One player's games, shared out among threads.

mod breakdown;
mod log;
mod perfect;
mod player;
mod queue;
mod results;
mod runner;
mod tally;

use std::{
    io,
    ops::Range,
    thread,
    time::{Duration, Instant},
};

use indicatif::ProgressBar;
use mulberry_engine::{Board, Size, Start, Tile};

pub(crate) use self::{
    breakdown::Breakdown, log::Log, player::Player, results::Results, tally::BlockedGame,
};
use self::{log::RowFormatter, queue::Queue, results::Batch, runner::Runner};

/// The games that every player plays.
#[derive(Clone, Debug)]
pub(crate) struct Series {
    pub(crate) size: Size,
    /// The position that every game starts from, if it is not dealt.
    pub(crate) board: Option<Board>,
    pub(crate) first_seed: u64,
    /// The number of games, at least one.
    pub(crate) games: usize,
    pub(crate) until: Option<Tile>,
    pub(crate) time_limit: Duration,
    pub(crate) threads: usize,
}

/// Why a series stopped short.
pub(crate) enum Stop {
    Breakdown(Breakdown),
    Io(io::Error),
}

impl Series {
    /// The start of game number `index`, counted from 0.
    pub(crate) fn start(&self, index: usize) -> Start {
        let (size, seed) = (self.size, self.first_seed + index as u64);
        self.board.map_or(Start::Seeded { size, seed }, |board| Start::Board { board, seed })
    }

    /// Plays every game, or stops at the breakdown with the lowest seed. After a breakdown, the log
    /// still has the games with lower seeds.
    pub(crate) fn play(
        &self,
        name: &str,
        player: &Player,
        mut log: Option<&mut Log>,
        progress: &ProgressBar,
    ) -> Result<Results, Stop> {
        let mut results = Results::new(name, player, self);
        let rows = log.as_ref().map(|log| log.rows_of(name));
        let (size, batches) = (player.batch_size(), self.games.div_ceil(player.batch_size()));
        let queue = Queue::new(batches, |batch: Result<Batch, Breakdown>| {
            let batch = batch.map_err(Stop::Breakdown)?;
            progress.inc(batch.scores.len() as u64);
            log.as_mut().map_or(Ok(()), |log| log.write(&batch.rows)).map_err(Stop::Io)?;
            results.add(batch).map_err(Stop::Io)
        });
        let work = || {
            let mut runner = Runner::new(name, player, self.until, self.time_limit);
            while let Some(number) = queue.take() {
                let games = number * size..self.games.min((number + 1) * size);
                let batch = self.play_batch(&mut runner, games, rows.as_ref());
                if batch.is_err() {
                    queue.close();
                }
                queue.submit(number, batch);
            }
        };
        thread::scope(|scope| (0..self.threads.min(batches)).for_each(|_| drop(scope.spawn(work))));
        queue.finish()?;
        Ok(results)
    }

    fn play_batch(
        &self,
        runner: &mut Runner<'_>,
        games: Range<usize>,
        rows: Option<&RowFormatter>,
    ) -> Result<Batch, Breakdown> {
        let began = Instant::now();
        let mut played = Vec::with_capacity(games.len());
        for index in games {
            played.push(runner.play(self.start(index))?);
        }
        let mut batch = Batch::of(&played, self.until, began.elapsed());
        if let Some(rows) = rows {
            batch.rows = rows.write(&played, self.until, |game| runner.moves_of(game));
        }
        Ok(batch)
    }
}
