//! The options of `compare`, and their limits.

use std::{num::NonZeroUsize, ops::RangeInclusive, path::PathBuf, thread, time::Duration};

use clap::Args;
use mulberry_engine::{Board, Size, Tile, players::Habit};

use crate::{
    arguments::whole_number,
    bot::BotCommand,
    error::Error,
    output,
    results::Setup,
    series::{Player, Series},
};

const MAX_GAMES: usize = 10_000_000;
const MAX_PLAYERS: usize = 32;
const MAX_THREADS: usize = 256;
const SECONDS: RangeInclusive<f64> = 0.001..=86_400.0;

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// Squares along an edge: 3 to 8. Several sizes give a report each [default: 4]
    #[arg(long = "size", value_name = "N", num_args = 1.., value_delimiter = ',')]
    sizes: Vec<Size>,
    /// Start every game from this position, such as 2,0,0/0,4,0/0,0,0
    #[arg(long, allow_hyphen_values = true)]
    board: Option<Board>,
    /// Games for each player, at most 10000000
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(allow_negative_numbers = true, value_parser = whole_number(1..=MAX_GAMES))]
    games: usize,
    /// The seed of the first game; the others count up from it
    #[arg(long, value_name = "FIRST", default_value_t = 1)]
    #[arg(allow_negative_numbers = true, value_parser = whole_number(0..=u64::MAX))]
    seed: u64,
    /// Built-in players: random, circle, corner, greedy, zigzag; hint, which searches and is far
    /// slower; or perfect, on 3x3 [default without --bot: the first five]
    #[arg(long = "player", value_name = "NAME", num_args = 1.., value_delimiter = ',')]
    #[arg(value_parser = Player::built_in)]
    built_in: Vec<Player>,
    /// Programs that speak the bot protocol, each command in quotes; run without a shell. To give
    /// one a short name, write 'NAME=COMMAND'
    #[arg(long = "bot", value_name = "COMMAND", num_args = 1..)]
    bots: Vec<BotCommand>,
    /// Stop each game at this tile, such as 512 [default on 6x6 and bigger: the goal]
    #[arg(long, value_name = "TILE", value_parser = tile)]
    until: Option<Tile>,
    /// Stop each game at the board's goal: 256 on 3x3, 2048 on 4x4, and twice as much for each
    /// size above
    #[arg(long, conflicts_with = "until")]
    until_goal: bool,
    /// How long a bot may take over one move, from 0.001 to 86400
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    #[arg(allow_negative_numbers = true, value_parser = seconds)]
    time_limit: Duration,
    /// Games played at once, at most 256 [default: one for each core]
    #[arg(long, value_name = "N")]
    #[arg(allow_negative_numbers = true, value_parser = whole_number(1..=MAX_THREADS))]
    threads: Option<usize>,
    /// Also write a row for every game to this file, which `bakery report` reads. An old file is
    /// kept as FILE.csv.1
    #[arg(long, value_name = "FILE.csv")]
    pub(super) log: Option<PathBuf>,
    /// Leave the log's links blank, which is much quicker for the simple players
    #[arg(long, requires = "log")]
    pub(super) no_links: bool,
    #[command(flatten)]
    pub(super) output: output::Options,
}

impl Options {
    /// One series for each size.
    pub(super) fn series(&self) -> Result<Vec<Series>, Error> {
        if self.seed.checked_add(self.games as u64 - 1).is_none() {
            let (games, seed, last) = (self.games, self.seed, u64::MAX);
            let message = format!("{games} games from seed {seed} run past the last seed, {last}");
            return Err(Error::BadInput(message));
        }
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let series = Vec::from_iter(self.sizes().into_iter().map(|size| Series {
            setup: Setup {
                size,
                board: self.board,
                until: self.until.or((self.until_goal || size.is_big()).then(|| size.goal())),
            },
            first_seed: self.seed,
            games: self.games,
            time_limit: self.time_limit,
            threads: self.threads.unwrap_or_else(cores).min(MAX_THREADS),
        }));
        series.iter().try_for_each(|it| check_board(it.setup)).map_err(Error::BadInput)?;
        Ok(series)
    }

    /// The sizes in the order given, each once.
    fn sizes(&self) -> Vec<Size> {
        let is_new = |&(at, size): &(usize, &Size)| !self.sizes[..at].contains(size);
        match self.sizes[..] {
            [] => vec![self.board.map_or(Size::Four, |board| board.size())],
            _ => self.sizes.iter().enumerate().filter(is_new).map(|(_, &size)| size).collect(),
        }
    }

    /// The built-in players and then the bots, each with a unique name.
    pub(super) fn players(&self) -> Result<Vec<(String, Player)>, Error> {
        let mut players = self.built_in.clone();
        players.extend(self.bots.iter().cloned().map(Player::Bot));
        if players.is_empty() {
            players.extend(Habit::ALL.map(Player::Simple));
        } else if players.len() > MAX_PLAYERS {
            let message = format!("compare at most {MAX_PLAYERS} players, not {}", players.len());
            return Err(Error::BadInput(message));
        }
        if let Some(size) = self.sizes().into_iter().find(|&size| size != Size::Three)
            && players.iter().any(|it| matches!(it, Player::Perfect))
        {
            let message = format!("perfect cannot play on {size}: use --size 3, and no other");
            return Err(Error::BadInput(message));
        }
        let mut names: Vec<String> = Vec::new();
        for player in &players {
            let numbered = (2..).map(|number| format!("{player} ({number})"));
            names.extend(
                [player.to_string()].into_iter().chain(numbered).find(|it| !names.contains(it)),
            );
        }
        Ok(names.into_iter().zip(players).collect())
    }
}

fn check_board(setup: Setup) -> Result<(), String> {
    let Some(board) = setup.board else { return Ok(()) };
    if board.size() != setup.size {
        Err(format!("--size asks for {}, but the board is {}", setup.size, board.size()))
    } else if board.is_stuck() {
        Err("the board has no move left".into())
    } else if let Some(tile) = setup.until.filter(|&tile| board.biggest() >= tile) {
        Err(format!(
            "games stop at {tile}, and the board already has {}: give a bigger --until",
            board.biggest()
        ))
    } else {
        Ok(())
    }
}

/// Parses `--until`. It refuses a 2 or a 4, which could end a game before its first move.
fn tile(text: &str) -> Result<Tile, &'static str> {
    (text.trim().parse().ok().and_then(Tile::from_value))
        .filter(|&tile| tile > Tile::FOUR)
        .ok_or("use a power of two from 8 to 2147483648")
}

fn seconds(text: &str) -> Result<Duration, String> {
    (text.trim().parse().ok().filter(|seconds| SECONDS.contains(seconds)))
        .map(Duration::from_secs_f64)
        .ok_or_else(|| format!("use seconds from {} to {}", SECONDS.start(), SECONDS.end()))
}
