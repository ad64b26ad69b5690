//! What importing a backup would do, so that the player knows before saying yes.

use mulberry_engine::Date;

use super::{Backup, Contents, Handle, OrderRole, SavedGame, Summary};

pub(crate) struct Preview {
    /// How many games this browser has no version of.
    pub(crate) new_games: u64,
    pub(crate) changes: Vec<Change>,
    pub(crate) conflicts: Vec<Conflict>,
    /// How many days have orders in the backup that are new here or further on.
    pub(crate) order_days: u64,
    /// The dates whose orders had different first attempts here and in the backup, each with whether
    /// the backup's becomes the result.
    pub(crate) order_conflicts: Vec<(Date, bool)>,
}

/// What happens to a game that is here already.
pub(crate) enum Change {
    /// Our version is replaced by the backup's later version, which has this summary.
    Replaced(SavedGame, Box<Summary>),
    /// The game was continued differently here and in the backup, so both versions are kept.
    Forked(SavedGame),
}

/// Two first attempts at one date, of which only one can be its result.
pub(crate) struct Conflict {
    pub(crate) ours: Summary,
    pub(crate) theirs: Summary,
    /// Whether the backup's attempt is to be the result.
    pub(crate) takes_theirs: bool,
}

impl Contents {
    /// Works out what importing `backup` would do. The history must have been loaded.
    pub(crate) fn preview(&self, backup: &Backup) -> Preview {
        let mut merged = self.clone();
        merged.merge(backup.contents.clone());
        let conflict = |(_, handles): (Date, [Handle; 2])| {
            let [ours, theirs] = handles.map(|it| Some(merged.find(it)?.summary.clone()));
            let (ours, theirs) = ours.zip(theirs)?;
            Some(Conflict { takes_theirs: theirs.rank() > ours.rank(), ours, theirs })
        };
        let conflicts = merged.conflicts_with(backup).into_iter().filter_map(conflict).collect();
        let order_dates = backup.contents.orders.0.iter().map(|attempt| attempt.day.date());
        let mut dates =
            Vec::from_iter(order_dates.filter(|&it| merged.orders.on(it) != self.orders.on(it)));
        dates.dedup();
        let order_days = dates.len() as u64;
        let first_attempts = |saves: &Self, date| {
            saves.orders.on(date).iter().filter(|it| !it.is_practice()).count()
        };
        dates.retain(|&date| first_attempts(&merged, date) > first_attempts(self, date).max(1));
        let is_replaced = |date| {
            let [before, after] = [self, &merged].map(|it| it.orders.find(date, OrderRole::First));
            before.zip(after).is_some_and(|(before, after)| !after.includes(before))
        };
        let mut preview = Preview {
            new_games: 0,
            changes: Vec::new(),
            conflicts,
            order_days,
            order_conflicts: dates.into_iter().map(|date| (date, is_replaced(date))).collect(),
        };
        let rows = backup.contents.months.iter().flat_map(|month| &month.rows);
        for theirs in backup.contents.games.iter().chain(rows) {
            if !theirs.summary.has_begun() || self.has_state(theirs) || !merged.has_state(theirs) {
                continue;
            }
            let replaced = self.versions_of(theirs).find(|ours| !merged.has_state(ours));
            match (replaced, self.versions_of(theirs).next()) {
                (Some(ours), _) => preview
                    .changes
                    .push(Change::Replaced(ours.clone(), theirs.summary.clone().into())),
                (None, Some(ours)) => preview.changes.push(Change::Forked(ours.clone())),
                (None, None) => preview.new_games += 1,
            }
        }
        preview
    }

    fn versions_of<'a>(&'a self, game: &'a SavedGame) -> impl Iterator<Item = &'a SavedGame> {
        self.games_near(game.summary.date)
            .filter(|it| it.summary.has_begun() && it.is_same_game(game))
    }

    /// Whether these contents have a version of `game` in the same state: with the same score, and
    /// either over like `game` or on the same board.
    fn has_state(&self, game: &SavedGame) -> bool {
        let state = |it: &Summary| (it.score, it.is_over());
        self.versions_of(game).any(|it| {
            state(&it.summary) == state(&game.summary)
                && (it.summary.is_over() || it.summary.has_same_board(&game.summary))
        })
    }

    /// For each date that has two results after merging `backup`, the handles of our attempt and of
    /// the backup's, in that order.
    pub(super) fn conflicts_with(&self, backup: &Backup) -> Vec<(Date, [Handle; 2])> {
        let pair = |date| {
            let original = backup.contents.day(date)?;
            let results = || self.games_near(date).filter(|it| it.summary.is_daily_of(date));
            let is_theirs = |it: &&SavedGame| {
                it.is_same_game(original) && it.fingerprint() == original.fingerprint()
            };
            let theirs =
                results().filter(is_theirs).max_by_key(|it| it.includes(original))?.handle();
            Some((date, [results().map(SavedGame::handle).find(|&it| it != theirs)?, theirs]))
        };
        let mut dates = self.conflicting_dates();
        dates.sort_unstable();
        dates.into_iter().filter_map(pair).collect()
    }
}
