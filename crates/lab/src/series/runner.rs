//! How each kind of player gets through a game.

use std::time::Duration;

use mulberry_engine::{
    Board, Direction, Moves, Start, Tile,
    hint::Search,
    players::{GameResult, Habit, SimplePlayer, simulate},
};

use super::{breakdown::Breakdown, perfect::Perfect, player::Player, tally::FinishedGame};
use crate::{
    bot::{Bot, BotCommand},
    referee::{self, Agent, Ending, Fault, Record},
};

/// One thread's copy of a player.
pub(super) struct Runner<'a> {
    name: &'a str,
    player: &'a Player,
    until: Option<Tile>,
    time_limit: Duration,
    /// The bot is started for the first game and kept for the rest.
    bot: Option<Bot>,
    search: Search,
}

impl<'a> Runner<'a> {
    pub(super) fn new(
        name: &'a str,
        player: &'a Player,
        until: Option<Tile>,
        time_limit: Duration,
    ) -> Self {
        Self { name, player, until, time_limit, bot: None, search: Search::new() }
    }

    pub(super) fn play(&mut self, start: Start) -> Result<FinishedGame, Breakdown> {
        let until = self.until;
        match self.player {
            Player::Simple(habit) => {
                let result = simulate(*habit, start, until);
                Ok(FinishedGame { start, result, blocked: None, moves: None })
            }
            Player::Hint => Ok(finished_game(start, referee::play(&mut self.search, start, until))),
            Player::Perfect => {
                let mut player = Perfect { until, search: &mut self.search };
                Ok(finished_game(start, referee::play(&mut player, start, until)))
            }
            Player::Bot(command) => self.play_bot(command, start),
        }
    }

    fn play_bot(&mut self, command: &BotCommand, start: Start) -> Result<FinishedGame, Breakdown> {
        let (name, seed) = (self.name, start.seed());
        let mut bot = (self.bot.take())
            .map_or_else(|| Bot::start(command, self.time_limit), Ok)
            .map_err(|error| Breakdown::at_launch(name, seed, &error))?;
        let record = referee::play(&mut bot, start, self.until);
        let Err(fault) = &record.ending else {
            self.bot = Some(bot);
            return Ok(finished_game(start, record));
        };
        Err(Breakdown::in_game(name, seed, record.moves.len() + 1, fault, bot.kill_and_diagnose()))
    }

    /// The moves of a game that this player has just played.
    pub(super) fn moves_of(&self, game: &FinishedGame) -> Moves {
        match self.player {
            Player::Simple(habit) => simple_moves(*habit, game.start, self.until),
            _ => game.moves.clone().unwrap_or_default(),
        }
    }
}

/// Plays a simple player's game again to get its moves, which a simulation does not record.
pub(super) fn simple_moves(habit: Habit, start: Start, until: Option<Tile>) -> Moves {
    referee::play(&mut SimplePlayer::new(habit, start.seed()), start, until).moves
}

impl Drop for Runner<'_> {
    fn drop(&mut self) {
        if let Some(bot) = self.bot.take() {
            bot.shut_down();
        }
    }
}

fn finished_game(start: Start, Record { position, moves, ending }: Record) -> FinishedGame {
    let result =
        GameResult { board: position.board(), score: position.score(), moves: moves.len() };
    let blocked = if let Ok(Ending::Blocked(direction)) = ending { Some(direction) } else { None };
    FinishedGame { start, result, blocked, moves: Some(moves) }
}

impl Agent for SimplePlayer {
    fn ask(&mut self, board: &Board) -> Result<Direction, Fault> {
        self.choose(board).ok_or(Fault::Disconnected)
    }
}

impl Agent for Search {
    fn ask(&mut self, board: &Board) -> Result<Direction, Fault> {
        self.best_move(board).ok_or(Fault::Disconnected)
    }
}
