//! The player's result in a contest, and how it stands among their friends'.

use mulberry_engine::{Game, Start};

use super::Games;
use crate::saves::{
    Contest, Entry, Name, OrderAttempt, OrderRole, Role, SavedGame, SharedResult, TableFull, Tries,
    date_dealt_by,
};

/// The results in one contest that has at least one friend.
pub(crate) struct Standings<'a> {
    pub(crate) friends: Vec<&'a Entry>,
    /// The player's result, unless they have yet to make a move.
    pub(crate) mine: Option<SharedResult>,
}

impl Standings<'_> {
    fn results(&self) -> impl Iterator<Item = &SharedResult> {
        self.friends.iter().map(|entry| &entry.result).chain(&self.mine)
    }

    pub(crate) fn players(&self) -> usize {
        self.results().count()
    }

    /// The place of `result`, from 1. Equal results share a place.
    pub(crate) fn place(&self, result: &SharedResult) -> usize {
        1 + self.results().filter(|other| other.rank() > result.rank()).count()
    }

    /// Whether anyone else has a result equal to `result`, which must be one of these.
    pub(crate) fn is_tied(&self, result: &SharedResult) -> bool {
        self.results().filter(|other| other.rank() == result.rank()).count() > 1
    }

    /// Whether nobody is still playing. Until then nobody has won.
    pub(crate) fn is_final(&self) -> bool {
        self.results().all(|result| result.is_final)
    }

    /// Whether `result` is ahead of all others. Practice has a place, but cannot win.
    pub(crate) fn wins(&self, result: &SharedResult) -> bool {
        self.place(result) == 1 && !self.is_tied(result) && !result.is_practice
    }

    /// The friend whom a game at `score` would pass next.
    pub(crate) fn next_to_beat(&self, score: u64) -> Option<&Entry> {
        let ahead = self.friends.iter().copied().filter(|it| it.result.score >= score);
        ahead.min_by_key(|it| (it.result.score, &it.sender))
    }
}

impl Games {
    pub(crate) fn standings(&self, contest: Contest) -> Option<Standings<'_>> {
        let friends = Vec::from_iter(self.saves().friends_in(contest));
        (!friends.is_empty()).then(|| Standings { friends, mine: self.my_result(contest) })
    }

    /// The result of the player's first try here. If this browser has none, it is the result that
    /// they last shared, such as from another device.
    fn my_result(&self, contest: Contest) -> Option<SharedResult> {
        let played = match contest {
            Contest::Tiles(start) => self.first_try(start).and_then(|game| self.result_of(game)),
            Contest::Orders(date) => {
                let find = |role| self.saves().orders().find(date, role);
                find(OrderRole::First).or(find(OrderRole::Practice)).and_then(result_of_orders)
            }
        };
        let shared = self.saves().own_entries(contest).min_by_key(|it| it.result.is_practice);
        played.or_else(|| shared.map(|entry| entry.result.clone()))
    }

    /// The game that stands for the player on the tiles of `start`: the date's first attempt, their
    /// own game, or else the first of their challenges or scratch games.
    pub(crate) fn first_try(&self, start: Start) -> Option<&SavedGame> {
        if let Some(date) = self.daily_opened_by(start) {
            return self.saves().day(date);
        }
        let contest = Contest::of(start);
        let is_candidate = |game: &&SavedGame| {
            game.contest() == Some(contest)
                && (game.summary.has_begun() || game.summary.role == Role::Own)
        };
        let games = self.saves().games().iter().filter(is_candidate);
        games.min_by_key(|game| (game.summary.role, game.summary.time))
    }

    /// What a link tells of `game`; `None` before its first move.
    pub(crate) fn result_of(&self, game: &SavedGame) -> Option<SharedResult> {
        let (summary, start) = (&game.summary, game.start().filter(|_| game.summary.has_begun())?);
        // Away from the dailies, a first try at a friend's tiles is a fair match for theirs.
        let is_fair_challenge = || {
            date_dealt_by(start).is_none()
                && game.taken_over() == 0
                && self.first_try(start).is_some_and(|first| first.handle() == game.handle())
        };
        Some(SharedResult {
            is_final: summary.is_over(),
            is_helped: summary.is_helped() || game.taken_over() > 0,
            is_practice: summary.role.is_practice() && !is_fair_challenge(),
            ..SharedResult::of(summary.score)
        })
    }

    /// The stored game whose present board `game` has reached by the same moves.
    pub(crate) fn stored_as(&self, game: &Game) -> Option<&SavedGame> {
        let games = self.saves().games().iter().filter(|it| it.summary.moves == game.played());
        games.filter(|it| it.has_moves_of(game)).min_by_key(|it| it.summary.role)
    }

    /// How many of the moves of `game` the player did not make, as far as their games can tell.
    pub(crate) fn moves_by_others(&self, game: &Game) -> usize {
        let games = self.saves().games().iter().filter(|it| it.has_moves_of(game));
        games.map(SavedGame::taken_over).fold(game.played(), usize::min)
    }

    /// Keeps the entry of a link that has been opened.
    pub(crate) fn add_entry(&mut self, contest: Contest, entry: Entry) -> Result<(), TableFull> {
        let is_own_of_version_1 = |game: &SavedGame| {
            entry.sender == Default::default()
                && game.was_shared_with(entry.result.score)
                && game.contest() == Some(contest)
        };
        if self.saves().games().iter().any(is_own_of_version_1) {
            return Ok(());
        }
        let today = self.now.today;
        self.edit_saves().add_entry(contest, entry, today)
    }

    /// The entry with which the player shares `result`. It has a new revision only if it differs
    /// from their last, so sharing one result twice gives one link.
    pub(crate) fn entry_to_share(&mut self, contest: Contest, result: SharedResult) -> Entry {
        let entropy = self.now.entropy;
        let sender = self.edit_saves().edit_player().sender(entropy);
        let mut entry = Entry { revision: 0, result, sender };
        let sent = self.saves().own_entries(contest);
        if let Some(last) =
            sent.filter(|it| it.result.is_practice == entry.result.is_practice).max()
        {
            let is_new = (&last.result, &last.sender) != (&entry.result, &entry.sender);
            entry.revision = last.revision.saturating_add(is_new.into());
        }
        // A table always has room for the player.
        _ = self.add_entry(contest, entry.clone());
        entry
    }

    pub(crate) fn remove_friend(&mut self, contest: Contest, entry: &Entry) {
        self.edit_saves().remove_friend(contest, entry);
    }

    pub(crate) fn set_name(&mut self, name: &str) {
        self.edit_saves().edit_player().name = Some(Name::new(name));
    }
}

/// What a link tells of `attempt`; `None` before its first move.
pub(crate) fn result_of_orders(attempt: &OrderAttempt) -> Option<SharedResult> {
    attempt.has_begun().then(|| SharedResult {
        is_final: attempt.is_finished(),
        tries: Tries::of(attempt),
        is_practice: attempt.is_practice(),
        ..SharedResult::of(attempt.filled() as u64)
    })
}
