//! One player's games, shared out among threads.

mod breakdown;
mod perfect;
mod player;
mod queue;
mod runner;

use std::{
    io,
    ops::Range,
    rc::Rc,
    time::{Duration, Instant},
};

use indicatif::ProgressBar;

pub(crate) use self::{breakdown::Breakdown, player::Player};
use self::{
    queue::{Queue, Worker},
    runner::Runner,
};
use crate::{
    error::Error,
    log::{Log, RowFormatter},
    results::{BlockedGame, GameSummary, MoveStore, Results, Seeds, Setup},
    signals,
};

/// The games that every player plays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Series {
    pub(crate) setup: Setup,
    pub(crate) first_seed: u64,
    /// The number of games, at least one.
    pub(crate) games: usize,
    pub(crate) time_limit: Duration,
    pub(crate) threads: usize,
}

/// Why a series stopped short.
pub(crate) enum Stop {
    /// The player's fault.
    Breakdown(Breakdown),
    /// The fault of the lab or the machine, after which no player can go on.
    Error(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

/// The games of some consecutive seeds.
#[derive(Default)]
struct Batch {
    /// Each game, with the text of its moves unless it was simulated.
    games: Vec<(GameSummary, Option<String>)>,
    first_blocked: Option<BlockedGame>,
    /// The log's rows for these games.
    rows: Vec<u8>,
}

impl Series {
    pub(crate) fn seeds(&self) -> Seeds {
        let mut seeds = Seeds::default();
        seeds.add(self.first_seed, self.last_seed());
        seeds
    }

    pub(crate) fn last_seed(&self) -> u64 {
        self.first_seed + (self.games as u64 - 1)
    }

    /// Plays every game, unless it is interrupted or stops. The results and the log then have the
    /// games that were finished, up to the seed of any stop.
    pub(crate) fn play(
        self,
        name: &str,
        player: &Player,
        mut log: Option<&mut Log>,
        progress: &ProgressBar,
    ) -> (Results, Option<Stop>) {
        let store = Rc::new(MoveStore::new());
        let mut results = Results::new(name, self.setup, &store);
        let rows = log.as_ref().map(|log| log.rows_of(name, self.setup, self.last_seed()));
        let (name, player) = (name.to_owned(), player.clone());
        let batches = self.games.div_ceil(player.batch_size());
        let work = move |worker: &Worker<_>| self.work(worker, &name, &player, rows.as_ref());
        let mut queue = match Queue::start(batches, self.threads.min(batches), work) {
            Ok(queue) => queue,
            Err(cause) => return (results, Some(self.too_many_threads(cause))),
        };
        let played = queue.try_for_each(|batch| match batch {
            // An interrupt kills the bots, which is not their fault.
            Err(_) if signals::is_interrupted() => Ok(()),
            Err(stop) => Err(stop),
            Ok(Batch { games, first_blocked, rows }) => {
                progress.inc(games.len() as u64);
                for (game, moves) in games {
                    let moves = moves.map(|moves| store.put(&moves)).transpose();
                    results.add(&game, moves.map_err(Error::from)?);
                }
                results.tally.note_blocked(first_blocked);
                Ok(log.as_mut().map_or(Ok(()), |log| log.write(&rows))?)
            }
        });
        queue.abandon();
        (results, played.err())
    }

    /// What each thread does.
    fn work(
        &self,
        worker: &Worker<Result<Batch, Stop>>,
        name: &str,
        player: &Player,
        rows: Option<&RowFormatter>,
    ) {
        let (mut runner, size) = (Runner::new(name, player, self), player.batch_size());
        while let Some(number) = worker.take() {
            let games = number * size..self.games.min((number + 1) * size);
            let batch = self.play_batch(&mut runner, games, rows);
            if batch.is_err() {
                worker.close();
            }
            worker.submit(number, batch);
        }
        if let Err(breakdown) = runner.shut_down() {
            worker.submit_last(Err(Stop::Breakdown(breakdown)));
        }
    }

    fn play_batch(
        &self,
        runner: &mut Runner<'_>,
        indices: Range<usize>,
        rows: Option<&RowFormatter>,
    ) -> Result<Batch, Stop> {
        let mut batch = Batch { games: Vec::with_capacity(indices.len()), ..Batch::default() };
        for index in indices {
            let (seed, began) = (self.first_seed + index as u64, Instant::now());
            let game = runner.play(seed)?;
            let (board, moves) = (game.result.board, game.result.moves as u64);
            let summary = GameSummary {
                seed,
                score: game.result.score,
                moves,
                biggest: board.biggest(),
                is_blocked: game.blocked.is_some(),
                time: Some(began.elapsed()),
            };
            if let Some(rows) = rows {
                let moves = || runner.moves_of(seed, &game);
                rows.write(&mut batch.rows, &summary, &board, game.blocked, moves);
            }
            let blocked = summary.blocked_at(board, game.blocked);
            batch.first_blocked = BlockedGame::earlier(batch.first_blocked, blocked);
            batch.games.push((summary, game.moves.map(|moves| moves.to_string())));
        }
        Ok(batch)
    }

    fn too_many_threads(&self, cause: io::Error) -> Stop {
        Error::TooManyThreads { threads: self.threads, cause }.into()
    }
}
