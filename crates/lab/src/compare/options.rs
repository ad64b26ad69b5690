//! The options of `compare`, and their limits.

use std::{num::NonZeroUsize, ops::RangeInclusive, path::PathBuf, thread, time::Duration};

use clap::Args;
use mulberry_engine::{Size, Tile, players::Habit};

use crate::{
    arguments::whole_number,
    bot::BotCommand,
    error::Error,
    report::Format,
    series::{Player, Series},
};

const MAX_GAMES: usize = 10_000_000;
const MAX_PLAYERS: usize = 32;
const MAX_THREADS: usize = 256;
const SECONDS: RangeInclusive<f64> = 0.001..=86_400.0;

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// Squares along an edge: 3, 4 or 5
    #[arg(long, value_name = "N", default_value = "4")]
    size: Size,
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
    /// Programs that speak the bot protocol, each command in quotes; run without a shell
    #[arg(long = "bot", value_name = "COMMAND", num_args = 1..)]
    bots: Vec<BotCommand>,
    /// Stop each game at this tile, such as 512
    #[arg(long, value_name = "TILE", value_parser = tile)]
    until: Option<Tile>,
    /// Stop each game at the board's goal: 256, 2048 or 4096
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
    /// How to write the results
    #[arg(long, default_value = "table", ignore_case = true)]
    pub(super) format: Format,
    /// Also draw the results in this file
    #[arg(long, value_name = "FILE.svg")]
    pub(super) chart: Option<PathBuf>,
}

impl Options {
    pub(super) fn series(&self) -> Result<Series, Error> {
        if self.seed.checked_add(self.games as u64 - 1).is_none() {
            let (games, seed, last) = (self.games, self.seed, u64::MAX);
            let message = format!("{games} games from seed {seed} run past the last seed, {last}");
            return Err(Error::BadInput(message));
        }
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Ok(Series {
            size: self.size,
            first_seed: self.seed,
            games: self.games,
            until: self.until.or(self.until_goal.then(|| self.size.goal())),
            time_limit: self.time_limit,
            threads: self.threads.unwrap_or_else(cores).min(MAX_THREADS),
        })
    }

    /// The built-in players and then the bots, each under a name of its own.
    pub(super) fn players(&self) -> Result<Vec<(String, Player)>, Error> {
        let mut players = self.built_in.clone();
        players.extend(self.bots.iter().cloned().map(Player::Bot));
        if players.is_empty() {
            players.extend(Habit::ALL.map(Player::Simple));
        } else if players.len() > MAX_PLAYERS {
            let message = format!("compare at most {MAX_PLAYERS} players, not {}", players.len());
            return Err(Error::BadInput(message));
        }
        if self.size != Size::Three && players.iter().any(|it| matches!(it, Player::Perfect)) {
            let message = format!("perfect cannot play on {}: add --size 3", self.size);
            return Err(Error::BadInput(message));
        }
        let mut names: Vec<_> = players.iter().map(Player::to_string).collect();
        for index in (0..names.len()).rev() {
            let duplicates = names[..index].iter().filter(|&name| *name == names[index]).count();
            if duplicates > 0 {
                names[index] += &format!(" ({})", duplicates + 1);
            }
        }
        Ok(names.into_iter().zip(players).collect())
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
