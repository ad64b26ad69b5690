//! What is kept of a player's games: enough to pair them by seed, and to replay any of them.

use std::{
    fmt::Write as _,
    io::{self, BufRead, BufReader, Seek, Write},
    time::Duration,
};

use mulberry_engine::{Game, Tile};
use tempfile::SpooledTempFile;

use super::{
    Player, Series,
    runner::simple_moves,
    tally::{FinishedGame, Tally},
};

/// Past this many bytes, a player's moves go to a temporary file.
const MOVES_IN_MEMORY: usize = 1 << 20;

/// A player's finished series.
#[derive(Debug)]
pub(crate) struct Results {
    pub(crate) name: String,
    /// The scores in the order of the seeds. These and `made` are the only memory that grows with a
    /// series.
    pub(crate) scores: Vec<u64>,
    /// Whether each game made the `--until` tile. The list is empty without that option.
    pub(crate) made: Vec<bool>,
    pub(crate) tally: Tally,
    player: Player,
    series: Series,
    /// A line of moves for each game, since a bot may not play a seed the same way twice.
    moves: SpooledTempFile,
}

/// The results of some consecutive games, ready to be added to [`Results`].
#[derive(Default)]
pub(super) struct Batch {
    pub(super) scores: Vec<u64>,
    made: Vec<bool>,
    tally: Tally,
    moves: String,
    /// The log's rows for these games.
    pub(super) rows: Vec<u8>,
}

impl Batch {
    pub(super) fn of(games: &[FinishedGame], until: Option<Tile>, time: Duration) -> Self {
        let mut batch = Self::default();
        batch.tally.time = time;
        for game in games {
            batch.scores.push(game.result.score);
            batch.made.extend(until.map(|tile| game.result.board.biggest() >= tile));
            batch.tally.add(game);
            game.moves.iter().for_each(|moves| _ = writeln!(batch.moves, "{moves}"));
        }
        batch
    }
}

impl Results {
    pub(super) fn new(name: &str, player: &Player, series: &Series) -> Self {
        Self {
            name: name.to_owned(),
            scores: Vec::with_capacity(series.games),
            made: Vec::new(),
            tally: Tally::default(),
            player: player.clone(),
            series: series.clone(),
            moves: SpooledTempFile::new(MOVES_IN_MEMORY),
        }
    }

    pub(super) fn add(&mut self, batch: Batch) -> io::Result<()> {
        self.scores.extend(batch.scores);
        self.made.extend(batch.made);
        self.tally.merge(&batch.tally);
        self.moves.write_all(batch.moves.as_bytes())
    }

    /// Whether game number `index` failed to make the `--until` tile. Without that option, every
    /// game counts as lost.
    pub(crate) fn is_lost(&self, index: usize) -> bool {
        self.made.get(index) != Some(&true)
    }

    /// Game number `index`, as it was played.
    pub(crate) fn game(&mut self, index: usize) -> io::Result<Game> {
        let start = self.series.start(index);
        let moves = if let Player::Simple(habit) = self.player {
            simple_moves(habit, start, self.series.until)
        } else {
            self.moves.rewind()?;
            let line = BufReader::new(&mut self.moves).lines().nth(index);
            line.ok_or(io::ErrorKind::UnexpectedEof)??.parse().map_err(io::Error::other)?
        };
        Game::replay(start, moves).map_err(io::Error::other)
    }
}
