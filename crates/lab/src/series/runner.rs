//! How each kind of player gets through a game.

use std::io::{self, ErrorKind};

use mulberry_engine::{
    Direction, Moves,
    hint::Search,
    players::{GameResult, simulate},
};

use super::{Series, Stop, breakdown::Breakdown, perfect::Perfect, player::Player};
use crate::{
    bot::{Bot, BotCommand},
    referee::{self, Ending, Fault, Record},
    results::simple_moves,
};

/// One thread's copy of a player.
pub(super) struct Runner<'a> {
    name: &'a str,
    player: &'a Player,
    series: &'a Series,
    bot: Option<RunningBot>,
    search: Search,
}

/// A bot is started for the first game and kept for the rest.
struct RunningBot {
    bot: Bot,
    last_seed: u64,
    last_move: usize,
}

/// A game that ended without a breakdown.
pub(super) struct FinishedGame {
    pub(super) result: GameResult,
    /// The move that ended the game by changing nothing.
    pub(super) blocked: Option<Direction>,
    /// The moves, or `None` after a simulation, which is quicker to repeat than to record.
    pub(super) moves: Option<Moves>,
}

impl<'a> Runner<'a> {
    pub(super) fn new(name: &'a str, player: &'a Player, series: &'a Series) -> Self {
        Self { name, player, series, bot: None, search: Search::new() }
    }

    pub(super) fn play(&mut self, seed: u64) -> Result<FinishedGame, Stop> {
        let (start, until) = (self.series.setup.start(seed), self.series.setup.until);
        let record = match self.player {
            Player::Simple(habit) => {
                let result = simulate(*habit, start, until);
                return Ok(FinishedGame { result, blocked: None, moves: None });
            }
            Player::Hint => referee::play(&mut self.search, start, until),
            Player::Perfect => {
                referee::play(&mut Perfect { until, search: &mut self.search }, start, until)
            }
            Player::Bot(command) => self.play_bot(command, seed)?,
        };
        let Record { position, moves, ending } = record;
        let result =
            GameResult { board: position.board(), score: position.score(), moves: moves.len() };
        let blocked =
            if let Ok(Ending::Blocked(direction)) = ending { Some(direction) } else { None };
        Ok(FinishedGame { result, blocked, moves: Some(moves) })
    }

    fn play_bot(&mut self, command: &BotCommand, seed: u64) -> Result<Record, Stop> {
        let mut bot = match self.bot.take() {
            Some(running) => running.bot,
            None => Bot::start(command, self.series.time_limit).map_err(|error| {
                if is_out_of_resources(&error) {
                    self.series.too_many_threads(error)
                } else {
                    Stop::Breakdown(Breakdown::at_launch(self.name, command, seed, &error))
                }
            })?,
        };
        let record =
            referee::play(&mut bot, self.series.setup.start(seed), self.series.setup.until);
        let last_move = match record.ending {
            Ok(Ending::Stuck | Ending::Goal) => record.moves.len(),
            Ok(Ending::Blocked(_)) | Err(_) => record.moves.len() + 1,
        };
        let checked = record.ending.and_then(|ending| bot.finish_game(ending).map(|()| ending));
        let running = RunningBot { bot, last_seed: seed, last_move };
        match checked {
            Ok(ending) => {
                self.bot = Some(running);
                Ok(Record { ending: Ok(ending), ..record })
            }
            Err(fault) => Err(Stop::Breakdown(running.break_down(self.name, &fault))),
        }
    }

    /// The moves of a game that this player has just played.
    pub(super) fn moves_of(&self, seed: u64, game: &FinishedGame) -> Moves {
        let setup = self.series.setup;
        match self.player {
            Player::Simple(habit) => simple_moves(*habit, setup.start(seed), setup.until),
            _ => game.moves.clone().unwrap_or_default(),
        }
    }

    pub(super) fn shut_down(self) -> Result<(), Breakdown> {
        let Some(mut running) = self.bot else { return Ok(()) };
        running.bot.shut_down().map_err(|fault| running.break_down(self.name, &fault))
    }
}

impl RunningBot {
    fn break_down(self, name: &str, fault: &Fault) -> Breakdown {
        Breakdown::in_game(
            name,
            self.last_seed,
            self.last_move,
            fault,
            self.bot.kill_and_diagnose(),
        )
    }
}

/// Whether the system has run out of memory, processes or open files, which is not a bot's fault.
fn is_out_of_resources(error: &io::Error) -> bool {
    #[cfg(unix)]
    if matches!(error.raw_os_error(), Some(libc::EMFILE | libc::ENFILE)) {
        return true;
    }
    matches!(error.kind(), ErrorKind::OutOfMemory | ErrorKind::WouldBlock)
}
