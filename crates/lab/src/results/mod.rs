//! What is kept of finished games, whether they were just played or are read from a log: enough to
//! pair them by seed, and to replay any of them.

mod move_store;
mod seeds;
mod tally;

use std::{io, rc::Rc};

use mulberry_engine::{
    Board, Game, Moves, Size, Start, Tile,
    players::{Habit, SimplePlayer},
};

pub(crate) use self::{
    move_store::{MoveStore, MovesId},
    seeds::Seeds,
    tally::{BlockedGame, GameSummary, Tally},
};
use crate::referee;

/// How games begin and when they stop. Only games with the same setup can be compared.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setup {
    pub(crate) size: Size,
    /// The position that every game starts from, if it is not dealt.
    pub(crate) board: Option<Board>,
    pub(crate) until: Option<Tile>,
}

impl Setup {
    pub(crate) fn start(&self, seed: u64) -> Start {
        let size = self.size;
        self.board.map_or(Start::Seeded { size, seed }, |board| Start::Board { board, seed })
    }

    /// Whether `game` made the `--until` tile, or `None` without that option.
    pub(crate) fn is_goal_made(&self, game: &GameSummary) -> Option<bool> {
        self.until.map(|tile| game.biggest >= tile)
    }
}

/// One player's games, in the order of their seeds. The three lists are all the memory that grows
/// with the games.
#[derive(Debug)]
pub(crate) struct Results {
    pub(crate) name: String,
    pub(crate) seeds: Seeds,
    pub(crate) scores: Vec<u64>,
    /// Whether each game made the `--until` tile. The list is empty without that option.
    made: Vec<bool>,
    /// The list ends at the last game whose moves were kept.
    moves: Vec<Option<MovesId>>,
    pub(crate) tally: Tally,
    setup: Setup,
    store: Rc<MoveStore>,
}

impl Results {
    pub(crate) fn new(name: &str, setup: Setup, store: &Rc<MoveStore>) -> Self {
        Self {
            name: name.to_owned(),
            seeds: Seeds::default(),
            scores: Vec::new(),
            made: Vec::new(),
            moves: Vec::new(),
            tally: Tally::default(),
            setup,
            store: Rc::clone(store),
        }
    }

    /// Adds a game with a higher seed than all before it.
    pub(crate) fn add(&mut self, game: &GameSummary, moves: Option<MovesId>) {
        if moves.is_some() {
            self.moves.resize(self.scores.len(), None);
            self.moves.push(moves);
        }
        self.seeds.add(game.seed, game.seed);
        self.scores.push(game.score);
        self.made.extend(self.setup.is_goal_made(game));
        self.tally.add(game);
    }

    /// Whether game number `index` failed to make the `--until` tile. Without that option, every
    /// game counts as lost.
    pub(crate) fn is_lost(&self, index: usize) -> bool {
        self.made.get(index) != Some(&true)
    }

    /// Game number `index` as it was played, or `None` if its moves are not known.
    ///
    /// The moves of a simple player are quicker to make again than to keep. A log may have lost
    /// part of a link, or give such a name to a bot, so the replay must reach the game's score.
    pub(crate) fn game(&self, index: usize) -> io::Result<Option<Game>> {
        let (start, score) = (self.setup.start(self.seeds.at(index)), self.scores[index]);
        let moves = match self.moves.get(index).copied().flatten() {
            Some(id) => self.store.get(id)?.parse().ok(),
            None => (Habit::ALL.into_iter().find(|habit| habit.name() == self.name))
                .map(|habit| simple_moves(habit, start, self.setup.until)),
        };
        let game = moves.and_then(|moves| Game::replay(start, moves).ok());
        Ok(game.filter(|game| game.score() == score))
    }
}

/// Plays a simple player's game again to get its moves, which a simulation does not record.
pub(crate) fn simple_moves(habit: Habit, start: Start, until: Option<Tile>) -> Moves {
    referee::play(&mut SimplePlayer::new(habit, start.seed()), start, until).moves
}
