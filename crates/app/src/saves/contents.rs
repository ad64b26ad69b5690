//! The saves in memory, and the set of keys that have changed since they were last written.

use mulberry_engine::{Date, Link, Size};

use super::{
    BoardKey, DayKind, Handle, Key, Month, OrderAttempt, Orders, Player, Records, Role, SavedGame,
    School, Settings, Status, Streaks, Summary, browser::BrowserState, firsts::Firsts,
    friends::Friends, records::Ticket,
};
use crate::moment::Time;

#[derive(Clone, Default)]
pub(crate) struct Contents {
    /// The games that have their moves, in the order of their numbers.
    pub(super) games: Vec<SavedGame>,
    /// The games whose moves have been dropped, grouped and sorted by month and board.
    pub(super) months: Vec<MonthOfGames>,
    /// For each board size, the number of the player's current game.
    pub(super) boards: Vec<(Size, u32)>,
    pub(super) browser: BrowserState,
    pub(super) records: Records,
    pub(super) settings: Settings,
    pub(super) firsts: Firsts,
    pub(super) school: School,
    pub(super) orders: Orders,
    pub(super) streaks: Streaks,
    pub(super) player: Player,
    pub(super) friends: Friends,
    /// The keys that have unsaved changes.
    pub(super) changed: Vec<Key>,
    /// Whether a game has been added or has finished since the last [`Self::trim`].
    pub(super) needs_trim: bool,
}

/// The games of one month and one board whose moves have been dropped, in the order of ending.
#[derive(Clone)]
pub(super) struct MonthOfGames {
    pub(super) month: Month,
    pub(super) board: BoardKey,
    pub(super) rows: Vec<SavedGame>,
}

impl Contents {
    pub(crate) fn records(&self) -> &Records {
        &self.records
    }

    pub(crate) fn streaks(&self) -> &Streaks {
        &self.streaks
    }

    pub(crate) fn add_day(&mut self, kind: DayKind, date: Date) {
        if self.streaks.add(kind, date, date) {
            self.mark_changed(Key::Streak);
        }
    }

    pub(crate) fn player(&self) -> &Player {
        &self.player
    }

    pub(crate) fn edit_player(&mut self) -> &mut Player {
        self.mark_changed(Key::Player);
        &mut self.player
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn edit_settings(&mut self) -> &mut Settings {
        self.mark_changed(Key::Settings);
        &mut self.settings
    }

    pub(crate) fn school(&self) -> &School {
        &self.school
    }

    pub(crate) fn edit_school(&mut self) -> &mut School {
        self.mark_changed(Key::Lessons);
        self.mark_changed(Key::Puzzles);
        &mut self.school
    }

    pub(crate) fn orders(&self) -> &Orders {
        &self.orders
    }

    /// The orders, of which only those of `date` may be changed.
    pub(crate) fn edit_orders(&mut self, date: Date) -> &mut Orders {
        self.mark_changed(Key::Orders(Month::of(date)));
        &mut self.orders
    }

    pub(crate) fn browser(&self) -> &BrowserState {
        &self.browser
    }

    pub(crate) fn edit_browser(&mut self) -> &mut BrowserState {
        self.mark_changed(Key::Browser);
        &mut self.browser
    }

    /// The link of the player's own board that was last open.
    pub(crate) fn home(&self) -> Option<Link> {
        self.browser.home.parse().ok()
    }

    pub(crate) fn set_home(&mut self, home: &Link) {
        self.edit_browser().home = home.to_string();
    }

    /// The ticket for this browser's next game of `size`.
    pub(crate) fn next_ticket(&mut self, size: Size, entropy: u64) -> Ticket {
        if self.browser.id == 0 {
            // The id has only 48 bits, so a tool that reads JSON numbers as doubles cannot round
            // it.
            self.edit_browser().id = entropy >> 16 | 1;
        }
        self.records.next_ticket(size, self.browser.id)
    }

    pub(super) fn mark_changed(&mut self, key: Key) {
        if let Err(at) = self.changed.binary_search(&key) {
            self.changed.insert(at, key);
        }
    }

    /// The games that have their moves.
    pub(crate) fn games(&self) -> &[SavedGame] {
        &self.games
    }

    pub(super) fn game_index(&self, number: u32) -> Result<usize, usize> {
        self.games.binary_search_by_key(&number, |game| game.number)
    }

    pub(super) fn month_index(&self, month: Month, board: BoardKey) -> Result<usize, usize> {
        self.months.binary_search_by_key(&(month, board), |it| (it.month, it.board))
    }

    /// The game with this handle, if it has its moves.
    pub(crate) fn game(&self, handle: Handle) -> Option<&SavedGame> {
        self.games.get(self.game_index(handle.try_into().ok()?).ok()?)
    }

    /// The game with this handle, if it has its moves or is a first attempt.
    pub(crate) fn find(&self, handle: Handle) -> Option<&SavedGame> {
        self.game(handle).or_else(|| self.daily_games().find(|game| game.handle() == handle))
    }

    /// Every first attempt at a daily board, whether or not it is its day's result.
    pub(crate) fn daily_games(&self) -> impl Iterator<Item = &SavedGame> {
        let months = self.months.iter().filter(|month| month.board == BoardKey::Daily);
        let with_moves = self.games.iter().filter(|game| game.summary.role.is_first_attempt());
        months.flat_map(|month| &month.rows).chain(with_moves)
    }

    /// The games to search for one that is dated `date`: every game that has its moves, and the
    /// summaries of that date's month.
    pub(super) fn games_near(&self, date: Date) -> impl Iterator<Item = &SavedGame> {
        let month = Month::of(date);
        let later = &self.months[self.months.partition_point(|it| it.month < month)..];
        let months = later.iter().take_while(move |it| it.month == month);
        months.flat_map(|month| &month.rows).chain(&self.games)
    }

    /// The attempt that is the result of `date`, or else that date's untouched game.
    pub(crate) fn day(&self, date: Date) -> Option<&SavedGame> {
        self.games_near(date)
            .filter(|it| it.summary.is_daily_of(date))
            .max_by_key(|it| (it.summary.has_begun(), it.summary.rank()))
    }

    /// The summary of every game that has been loaded.
    fn summaries(&self) -> impl Iterator<Item = &Summary> {
        let rows = self.months.iter().flat_map(|month| {
            let is_near = |game: &&SavedGame| Month::of(game.summary.date) == month.month;
            let near = Vec::from_iter(self.games.iter().filter(is_near));
            // A page that closed between two writes can leave a game both under its own key and in
            // its month. The row in the month is then skipped.
            let is_copy = move |row: &SavedGame| {
                near.iter().any(|it| it.is_same_game(row) && it.includes(row))
            };
            month.rows.iter().filter(move |row| !is_copy(row))
        });
        rows.chain(&self.games).map(|game| &game.summary)
    }

    /// The `wanted` games that count in the records.
    pub(crate) fn counted_games(&self, wanted: impl Fn(&Summary) -> bool) -> Vec<&Summary> {
        self.distinct_games(|it| it.counts() && wanted(it))
    }

    /// The `wanted` games. If a game has forked into several versions, only the best version is
    /// returned.
    pub(super) fn distinct_games(&self, wanted: impl Fn(&Summary) -> bool) -> Vec<&Summary> {
        let identity = |it: &&Summary| (it.date, it.id, it.board_key());
        let rank = |it: &Summary| (it.is_won(), it.score);
        let mut games = Vec::new();
        for game in self.summaries().filter(|it| wanted(it)) {
            match games.binary_search_by_key(&identity(&game), identity) {
                Ok(at) if rank(game) > rank(games[at]) => games[at] = game,
                Ok(_) => {}
                Err(at) => games.insert(at, game),
            }
        }
        games
    }

    pub(crate) fn board_number(&self, size: Size) -> Option<u32> {
        self.boards.iter().find(|&&(board, _)| board == size).map(|&(_, number)| number)
    }

    /// The player's current game on the board of `size`.
    pub(crate) fn on_board(&self, size: Size) -> Option<&SavedGame> {
        self.game(self.board_number(size)?.into()).filter(|game| {
            let Summary { role, status, size: its_size, .. } = game.summary;
            (role, its_size) == (Role::Own, size) && status != Status::Ended
        })
    }

    pub(super) fn is_on_board(&self, game: &SavedGame) -> bool {
        self.board_number(game.summary.size) == Some(game.number)
    }

    /// Makes one of the player's own games the current game of its board. If the game that it
    /// replaces is untouched, that game is deleted.
    pub(crate) fn set_board(&mut self, size: Size, handle: Handle) {
        let Ok(number) = handle.try_into() else { return };
        let untouched =
            self.on_board(size).filter(|it| !it.summary.has_begun() && it.number != number);
        if let Some(untouched) = untouched.map(SavedGame::handle) {
            self.remove(untouched);
        }
        self.boards.retain(|&(board, _)| board != size);
        self.boards.insert(self.boards.partition_point(|&(board, _)| board < size), (size, number));
        self.mark_changed(Key::Boards);
    }

    /// The time to record when the game `handle` is played. It is `now`, or later if that is needed
    /// to sort the game after every other game that has begun.
    pub(crate) fn next_play_time(&self, handle: Handle, now: Time) -> Time {
        let others = self.games.iter().filter(|it| it.handle() != handle && it.summary.has_begun());
        others.fold(now, |time, other| time.max(other.summary.time + 1))
    }

    /// Adds a game. If its number is already in use, the game gets the next free number.
    pub(crate) fn insert(&mut self, mut game: SavedGame) -> Handle {
        self.add_to_totals(&game);
        self.needs_trim = true;
        if !game.has_moves() {
            return self.insert_row(game);
        }
        let at = loop {
            match self.game_index(game.number) {
                Ok(_) => game.number = game.number.wrapping_add(1),
                Err(at) => break at,
            }
        };
        self.mark_changed(Key::Game(game.number));
        self.games.insert(at, game);
        self.games[at].handle()
    }

    fn insert_row(&mut self, row: SavedGame) -> Handle {
        let (month, board) = (Month::of(row.summary.date), row.summary.board_key());
        self.mark_changed(Key::Summaries(month, board));
        let at = self.month_index(month, board).unwrap_or_else(|at| {
            self.months.insert(at, MonthOfGames { month, board, rows: Vec::new() });
            at
        });
        let (rows, handle) = (&mut self.months[at].rows, row.handle());
        let order = |it: &SavedGame| (it.summary.time, it.handle());
        rows.insert(rows.partition_point(|other| order(other) <= order(&row)), row);
        handle
    }

    /// Removes and returns the `wanted` games among those that [`Self::games_near`] finds for
    /// `date`.
    pub(super) fn take_games(
        &mut self,
        date: Date,
        wanted: impl Fn(&SavedGame) -> bool,
    ) -> Vec<SavedGame> {
        let months = self.months.iter_mut().filter(|it| it.month == Month::of(date));
        let lists = [&mut self.games].into_iter().chain(months.map(|month| &mut month.rows));
        let taken = Vec::from_iter(lists.flat_map(|list| list.extract_if(.., |it| wanted(it))));
        for game in &taken {
            self.mark_changed(match game.play {
                Some(_) => Key::Game(game.number),
                None => Key::Summaries(Month::of(date), game.summary.board_key()),
            });
        }
        taken
    }

    pub(crate) fn remove(&mut self, handle: Handle) -> Option<SavedGame> {
        let date = self.find(handle)?.summary.date;
        self.take_games(date, |game| game.handle() == handle).pop()
    }

    /// Changes one game, and brings the records and the streaks up to date.
    pub(crate) fn edit<T>(
        &mut self,
        handle: Handle,
        edit: impl FnOnce(&mut SavedGame) -> T,
    ) -> Option<T> {
        let needed_trim = self.needs_trim;
        let mut game = self.remove(handle)?;
        let outcome = edit(&mut game);
        let needs_trim = needed_trim || game.summary.is_over();
        self.insert(game);
        self.needs_trim = needs_trim;
        Some(outcome)
    }

    fn add_to_totals(&mut self, game: &SavedGame) {
        self.add_to_records(game);
        if game.earns_day() {
            self.add_day(DayKind::Played, game.summary.date);
        }
    }

    pub(crate) fn add_orders_to_streak(&mut self, attempt: &OrderAttempt) {
        if !attempt.is_practice() && attempt.is_finished() {
            self.add_day(DayKind::Played, attempt.day.date());
        }
    }

    /// Adds every game and all orders to the records and the streak again. This repairs what an
    /// interrupted save or damage has left incomplete.
    pub(super) fn recount(&mut self) {
        let orders = std::mem::take(&mut self.orders);
        orders.0.iter().for_each(|attempt| self.add_orders_to_streak(attempt));
        self.orders = orders;
        let (games, months) = (std::mem::take(&mut self.games), std::mem::take(&mut self.months));
        months
            .iter()
            .flat_map(|month| &month.rows)
            .chain(&games)
            .for_each(|game| self.add_to_totals(game));
        (self.games, self.months) = (games, months);
    }
}
