//! Parsing a key's rows into the contents, and writing the contents back as rows.

use serde_json::value::RawValue;

use super::{
    BoardKey, Contents, Handle, Key, Month, OrderAttempt, Player, Puzzle, SavedGame, Summary,
    contents::MonthOfGames,
    format::{Damage, read, read_rows, write},
    player,
    records::Tally,
};

impl Contents {
    /// Adds the `rows` of `key`, which must not have been read before.
    pub(super) fn read(&mut self, key: Key, rows: &[&RawValue], damage: &mut Vec<Damage>) {
        match key {
            Key::Game(number) => self.read_game(number, rows, damage),
            Key::Summaries(month, board) => {
                let mut games = Vec::with_capacity(rows.len());
                read_rows(key, rows, damage, |row| {
                    let is_valid = |it: &Summary| {
                        (Month::of(it.date), it.board_key()) == (month, board) && it.has_begun()
                    };
                    games.push(SavedGame::without_moves(read(row).filter(is_valid)?));
                    Some(())
                });
                match self.month_index(month, board) {
                    Ok(at) => self.months[at].rows.extend(games),
                    Err(at) => self.months.insert(at, MonthOfGames { month, board, rows: games }),
                }
            }
            _ => read_rows(key, rows, damage, |row| self.read_row(key, row)),
        }
    }

    fn read_row(&mut self, key: Key, row: &RawValue) -> Option<()> {
        match key {
            Key::Boards => {
                let (BoardKey::Size(size), number) = read(row)? else { return None };
                self.boards.push((size, number));
            }
            Key::Browser => self.browser = read(row)?,
            Key::Bests => _ = read(row).map(|(board, marks)| self.records.raise(board, marks))?,
            Key::Tallies => {
                let (board, device, played, won) = read(row)?;
                self.records.merge_tally(&Tally { board, device, played, won });
            }
            Key::Settings => self.settings.add(read(row)?),
            Key::Firsts => self.firsts.insert(read(row)?),
            Key::Streak => {
                let run = read(row).filter(|(_, first, last): &(String, _, _)| first <= last)?;
                self.streaks.add(run.0.parse().ok()?, run.1, run.2);
            }
            Key::Player => self.player = Player::from(read::<player::Row>(row)?),
            Key::Friends => _ = self.friends.insert(read(row)?),
            Key::Lessons => self.school.pass(&read::<String>(row)?),
            Key::Puzzles => self.school.insert_puzzle(read(row).filter(Puzzle::is_playable)?),
            Key::Orders(month) => {
                let attempt = OrderAttempt::read(&read::<Vec<String>>(row)?)?;
                self.orders.merge(Some(attempt).filter(|it| it.month() == month)?);
            }
            Key::Game(_) | Key::Summaries(..) | Key::Old(_) => return None,
        }
        Some(())
    }

    /// A game's two rows are its summary and its play.
    fn read_game(&mut self, number: u32, rows: &[&RawValue], damage: &mut Vec<Damage>) {
        let summary = rows.first().and_then(|row| read::<Summary>(row));
        let play = rows.get(1).and_then(|row| read(row));
        let game = summary.clone().zip(play);
        match game.and_then(|(summary, play)| SavedGame::with_moves(number, summary, play)) {
            Some(game) => self.games.insert(self.game_index(number).unwrap_or_else(|at| at), game),
            None => {
                let rows = Vec::from_iter(rows.iter().map(|row| row.get()));
                damage.push(Damage::of_key(Key::Game(number), &rows.join(",")));
                if let Some(summary) = summary {
                    self.salvage_summary(summary);
                }
            }
        }
    }

    /// Removes a game whose moves cannot be replayed from its start, and returns its text as
    /// damage.
    pub(super) fn discard_unplayable(&mut self, handle: Handle) -> Option<Damage> {
        let key = Key::Game(self.game(handle)?.number);
        let damage = Damage::of_key(key, &self.data(key).unwrap_or_default());
        let game = self.remove(handle)?;
        self.salvage_summary(game.summary);
        Some(damage)
    }

    /// Keeps the summary of a game whose moves are damaged, if the game is over. An unfinished game
    /// is dropped completely, so that importing a backup can restore it.
    fn salvage_summary(&mut self, summary: Summary) {
        if summary.is_over() {
            self.insert(SavedGame::without_moves(Summary { lines: Vec::new(), ..summary }));
        }
    }

    /// The list of rows for `key`; `None` if there is nothing to store.
    pub(super) fn data(&self, key: Key) -> Option<String> {
        let rows = match key {
            Key::Game(number) => {
                let game = self.game(number.into()).filter(|game| !game.is_blank())?;
                vec![write(&game.summary), write(game.play.as_deref()?)]
            }
            Key::Summaries(month, board) => {
                let rows = &self.months[self.month_index(month, board).ok()?].rows;
                rows.iter().map(|row| write(&row.summary)).collect()
            }
            Key::Boards => {
                let rows = self.boards.iter().map(|&(size, number)| (BoardKey::Size(size), number));
                rows.map(|row| write(&row)).collect()
            }
            Key::Browser => vec![write(&self.browser)],
            Key::Bests => self.records.bests.iter().map(write).collect(),
            Key::Tallies => {
                let rows =
                    self.records.tallies.iter().map(|it| (it.board, it.device, it.played, &it.won));
                rows.map(|row| write(&row)).collect()
            }
            Key::Settings => self.settings.entries().iter().map(write).collect(),
            Key::Firsts => self.firsts.0.iter().map(write).collect(),
            Key::Streak => self.streaks.rows().map(|row| write(&row)).collect(),
            Key::Player => self.player.row().iter().map(write).collect(),
            Key::Friends => self.friends.0.iter().map(write).collect(),
            Key::Lessons => self.school.passed.iter().map(write).collect(),
            Key::Puzzles => self.school.puzzles.iter().map(write).collect(),
            Key::Orders(month) => {
                self.orders.in_month(month).map(|attempt| write(&attempt.row())).collect()
            }
            Key::Old(_) => return None,
        };
        (!rows.is_empty()).then(|| format!("[{}]", rows.join(",")))
    }

    /// Replaces our data for `key` with the data in `stored`, which must hold data for that key
    /// only.
    pub(super) fn replace(&mut self, key: Key, stored: Self) {
        match key {
            Key::Game(number) => {
                let at = self.game_index(number).inspect(|&at| _ = self.games.remove(at));
                let at = at.unwrap_or_else(|at| at);
                stored.games.into_iter().for_each(|game| self.games.insert(at, game));
            }
            Key::Summaries(month, board) => {
                let at = self.month_index(month, board).inspect(|&at| _ = self.months.remove(at));
                let at = at.unwrap_or_else(|at| at);
                stored.months.into_iter().for_each(|month| self.months.insert(at, month));
            }
            Key::Boards => self.boards = stored.boards,
            Key::Browser => self.browser = stored.browser,
            Key::Bests => self.records.bests = stored.records.bests,
            Key::Tallies => self.records.tallies = stored.records.tallies,
            Key::Settings => self.settings = stored.settings,
            Key::Firsts => self.firsts = stored.firsts,
            Key::Streak => self.streaks = stored.streaks,
            Key::Player => self.player = stored.player,
            Key::Friends => self.friends = stored.friends,
            Key::Lessons => self.school.passed = stored.school.passed,
            Key::Puzzles => self.school.puzzles = stored.school.puzzles,
            Key::Orders(month) => self.orders.replace_month(month, stored.orders),
            Key::Old(_) => {}
        }
        self.changed.retain(|&other| other != key);
    }
}
