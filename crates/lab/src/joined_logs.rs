//! The games of several logs, sorted by board and player, with each game counted once.

use std::{fs::File, mem, path::PathBuf, rc::Rc};

use indexmap::IndexMap;
use mulberry_engine::{Excerpt, Size, Tile};

use crate::{
    error::Error,
    log::{Opening, Row, Rule, Sheet},
    report::{Comparison, Unfinished, Unknown},
    results::{BlockedGame, GameSummary, MoveStore, MovesId, Results, Seeds, Setup},
    text,
};

/// A report has a gap for every pair of players.
const MAX_PLAYERS: usize = 100;

/// Boards and players are in the order in which the logs first name them.
pub(crate) struct JoinedLogs<'a> {
    paths: &'a [PathBuf],
    boards: IndexMap<(Size, Opening), BoardGames>,
    store: Rc<MoveStore>,
}

#[derive(Default)]
struct BoardGames {
    players: IndexMap<String, PlayerGames>,
    /// The stopping rule, and the first row that states it.
    rule: Option<(Rule, Place)>,
    /// The biggest tile of the games that state no rule, and its row.
    biggest_unruled: Option<(Tile, Place)>,
    is_opening_stated: bool,
}

#[derive(Default)]
struct PlayerGames {
    games: Vec<LoggedGame>,
    first_blocked: Option<BlockedGame>,
    /// The furthest that any of its runs was to go.
    last_seed: Option<u64>,
}

struct LoggedGame {
    summary: GameSummary,
    moves: Option<MovesId>,
    place: Place,
}

/// A line of one of the logs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    log: usize,
    line: u64,
}

impl<'a> JoinedLogs<'a> {
    pub(crate) fn read(paths: &'a [PathBuf]) -> Result<Self, Error> {
        let mut logs = Self { paths, boards: IndexMap::new(), store: Rc::new(MoveStore::new()) };
        (0..paths.len()).try_for_each(|log| logs.read_log(log))?;
        Ok(logs)
    }

    fn read_log(&mut self, log: usize) -> Result<(), Error> {
        let path = &self.paths[log];
        let file = File::open(path).map_err(Error::of_file("read", path))?;
        let mut sheet = Sheet::new(file)
            .map_err(|cause| Error::BadInput(format!("{}: {cause}", text::of_path(path))))?;
        loop {
            let has_row = sheet.advance();
            let place = Place { log, line: sheet.line() };
            if !has_row.map_err(|cause| self.bad_line(place, &cause))? {
                return Ok(());
            }
            let cause = match Row::read(&sheet) {
                Ok(row) => {
                    self.add(row, place)?;
                    continue;
                }
                Err(cause) => cause,
            };
            // A run that was killed, or that filled the disk, can end in the middle of a row.
            if !sheet.is_unfinished_last_row() {
                return Err(self.bad_line(place, &cause));
            }
            let line = self.name(place);
            text::print_to_stderr(format_args!(
                "The row on {line} is unfinished, so it is left out."
            ));
        }
    }

    fn add(&mut self, row: Row<'_>, place: Place) -> Result<(), Error> {
        let moves = row.moves.map(|moves| self.store.put(moves)).transpose()?;
        let board = self.boards.entry((row.board.size(), row.opening)).or_default();
        board.is_opening_stated |= row.states_opening;
        let player = board.players.entry(row.player).or_default();
        player.first_blocked = BlockedGame::earlier(player.first_blocked, row.blocked);
        player.last_seed = player.last_seed.max(row.last_seed);
        let biggest = row.game.biggest;
        player.games.push(LoggedGame { summary: row.game, moves, place });
        if board.players.len() > MAX_PLAYERS {
            return Err(
                self.bad_line(place, &format!("a board can have at most {MAX_PLAYERS} players"))
            );
        }
        match (row.rule, board.rule) {
            (None, _) => board.biggest_unruled = board.biggest_unruled.max(Some((biggest, place))),
            (Some(rule), None) => board.rule = Some((rule, place)),
            (Some(rule), Some(first)) if rule != first.0 => {
                return Err(self.mixed_rules(first, &rule.to_string(), place));
            }
            (Some(_), Some(_)) => {}
        }
        Ok(())
    }

    /// One comparison for each size and starting position.
    pub(crate) fn into_comparisons(mut self) -> Result<Vec<Comparison>, Error> {
        let boards = mem::take(&mut self.boards).into_iter();
        boards.map(|((size, opening), games)| self.comparison(size, opening, games)).collect()
    }

    fn comparison(
        &self,
        size: Size,
        opening: Opening,
        games: BoardGames,
    ) -> Result<Comparison, Error> {
        // A game that states no rule ended by itself. It is the same game under any rule whose tile
        // it never made.
        let until = match (games.rule, games.biggest_unruled) {
            (Some(first @ (Rule::Until(tile), _)), Some((biggest, place))) if biggest >= tile => {
                return Err(self.mixed_rules(first, &format!("past {tile}"), place));
            }
            (Some((Rule::Until(tile), _)), _) => Some(tile),
            _ => None,
        };
        let board = if let Opening::Given(board) = opening { Some(board) } else { None };
        let setup = Setup { size, board, until };
        let (mut players, mut unfinished) = (Vec::new(), Vec::new());
        for (name, games) in games.players {
            let last_seed = games.last_seed;
            let results = self.results(&name, setup, games)?;
            unfinished.extend(last_seed.and_then(|seed| Unfinished::after(&results, seed)));
            players.push(results);
        }
        let unknown = [
            (!games.is_opening_stated).then_some(Unknown::Board),
            games.rule.is_none().then_some(Unknown::Until),
        ];
        Ok(Comparison {
            setup,
            seeds: Seeds::union(players.iter().map(|player| &player.seeds)),
            players,
            breakdowns: Vec::new(),
            is_cut_short: !unfinished.is_empty(),
            unfinished,
            unknown: unknown.into_iter().flatten().collect(),
        })
    }

    fn results(&self, name: &str, setup: Setup, mut player: PlayerGames) -> Result<Results, Error> {
        let mut results = Results::new(name, setup, &self.store);
        results.tally.note_blocked(player.first_blocked);
        player.games.sort_unstable_by_key(|game| (game.summary.seed, game.place));
        for copies in player.games.chunk_by(|a, b| a.summary.seed == b.summary.seed) {
            let first = &copies[0];
            if let Some(other) = copies.iter().find(|it| !it.summary.has_result_of(&first.summary))
            {
                return Err(Error::BadInput(format!(
                    "{} has two different games on seed {}: {} and {}. If they are by two versions \
                     of a bot, rename one in its log. If the bot plays by chance, leave one out",
                    Excerpt::of(name),
                    first.summary.seed,
                    self.name(first.place),
                    self.name(other.place),
                )));
            }
            let time = copies.iter().find_map(|it| it.summary.time);
            results
                .add(&GameSummary { time, ..first.summary }, copies.iter().find_map(|it| it.moves));
        }
        Ok(results)
    }

    fn mixed_rules(&self, (rule, first): (Rule, Place), other_rule: &str, other: Place) -> Error {
        Error::BadInput(format!(
            "games with different stopping rules cannot be compared: {} was played {rule}, and {} \
             {other_rule}. Report on them separately",
            self.name(first),
            self.name(other),
        ))
    }

    fn bad_line(&self, place: Place, cause: &str) -> Error {
        Error::BadInput(format!("{}: {cause}", self.name(place)))
    }

    fn name(&self, place: Place) -> String {
        format!("line {} of {}", place.line, text::of_path(&self.paths[place.log]))
    }
}
