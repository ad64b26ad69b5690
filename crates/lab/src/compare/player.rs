//! The kinds of player, and how each gets through a game.

use std::fmt;

use mulberry_engine::{
    Board, Direction, Excerpt, Moves, Start,
    players::{Habit, Outcome, SimplePlayer, simulate},
};
use serde::Serialize;

use super::{Series, tally::Played};
use crate::{
    bot::{Bot, BotCommand},
    protocol::Reason,
    referee::{self, Fault, Record, Seat},
};

/// Someone to compare.
#[derive(Clone, Debug)]
pub(super) enum Player {
    Simple(Habit),
    Bot(BotCommand),
}

impl Player {
    /// The built-in player of this name, in any case.
    pub(super) fn built_in(name: &str) -> Result<Self, String> {
        let all = || Habit::ALL.map(Self::Simple).into_iter();
        all().find(|player| player.to_string().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let names = all().map(|player| player.to_string()).collect::<Vec<_>>().join(", ");
            format!("{} is not one of {names}; for a program use --bot", Excerpt::of(name))
        })
    }

    /// How many games a thread takes at a time: a simple player's last only microseconds.
    pub(super) fn batch(&self) -> usize {
        if matches!(self, Self::Simple(_)) { 128 } else { 1 }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Simple(habit) => habit.fmt(f),
            Self::Bot(command) => command.fmt(f),
        }
    }
}

/// A bot that could not finish a game.
#[derive(Debug, Serialize)]
pub(crate) struct Breakdown {
    pub(crate) name: String,
    pub(crate) seed: u64,
    /// The move that it owed, from 1.
    #[serde(rename = "move")]
    move_number: usize,
    cause: String,
    stderr: Vec<String>,
}

impl fmt::Display for Breakdown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, seed, move_number, cause, stderr } = self;
        write!(f, "`{name}` broke down on seed {seed}, move {move_number}: {cause}")?;
        if !stderr.is_empty() {
            write!(f, "\n  The end of its standard error:")?;
        }
        stderr.iter().try_for_each(|line| write!(f, "\n  | {line}"))
    }
}

/// One thread's copy of a player.
pub(super) struct Table<'a> {
    series: &'a Series,
    name: &'a str,
    player: &'a Player,
    /// Started for the first game, and kept for the rest.
    bot: Option<Bot>,
}

impl<'a> Table<'a> {
    pub(super) fn new(series: &'a Series, name: &'a str, player: &'a Player) -> Self {
        Self { series, name, player, bot: None }
    }

    pub(super) fn play(&mut self, start: Start) -> Result<Played, Breakdown> {
        let until = self.series.until;
        match self.player {
            Player::Simple(habit) => {
                let outcome = simulate(*habit, start, until);
                Ok(Played { start, outcome, blocked: false, moves: None })
            }
            Player::Bot(command) => self.play_bot(command, start),
        }
    }

    fn play_bot(&mut self, command: &BotCommand, start: Start) -> Result<Played, Breakdown> {
        let breakdown = |move_number, cause, stderr| Breakdown {
            name: self.name.to_owned(),
            seed: start.seed(),
            move_number,
            cause,
            stderr,
        };
        let mut bot = (self.bot.take())
            .map_or_else(|| Bot::start(command, self.series.time_limit), Ok)
            .map_err(|error| breakdown(1, format!("it could not be started: {error}"), vec![]))?;
        let record = referee::play(&mut bot, start, self.series.until);
        let Err(fault) = &record.ending else {
            self.bot = Some(bot);
            return Ok(played(start, record));
        };
        let remains = bot.examine();
        let cause = match (fault, remains.status) {
            (Fault::Gone, Some(status)) => format!("it exited ({status})"),
            _ => fault.to_string(),
        };
        Err(breakdown(record.moves.len() + 1, cause, remains.stderr))
    }

    /// The moves of a game that this player has played, which a simulation does not stop to note.
    pub(super) fn moves_of(&self, game: Played) -> Moves {
        match self.player {
            Player::Simple(habit) => {
                let mut player = SimplePlayer::new(*habit, game.start.seed());
                referee::play(&mut player, game.start, self.series.until).moves
            }
            _ => game.moves.unwrap_or_default(),
        }
    }
}

impl Drop for Table<'_> {
    fn drop(&mut self) {
        if let Some(bot) = self.bot.take() {
            bot.dismiss();
        }
    }
}

fn played(start: Start, Record { position, moves, ending }: Record) -> Played {
    let outcome = Outcome { board: position.board(), score: position.score(), moves: moves.len() };
    Played { start, outcome, blocked: matches!(ending, Ok(Reason::Blocked)), moves: Some(moves) }
}

impl Seat for SimplePlayer {
    fn ask(&mut self, board: &Board) -> Result<Direction, Fault> {
        self.choose(board).ok_or(Fault::Gone)
    }
}
