//! The table of friends on the game that is on the screen.

use std::cmp::Reverse;

use mulberry_engine::order::Outcome;

use super::Viewer;
use crate::{
    games::Standings,
    saves::{Contest, Entry, SharedResult},
    words::{Phrase, Words, msg, remarks},
};

/// The standings of a game or a day's orders in which a friend has a result.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StandingsView {
    /// The player's place, in a sentence.
    pub verdict: String,
    /// How many friends there are.
    pub friends: usize,
    /// Where the table is shown.
    pub place: TablePlace,
    /// The rows from the first place down; empty while the table is not shown.
    pub rows: Vec<StandingsRow>,
}

/// Where the table is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TablePlace {
    /// Nowhere, until the player asks for it.
    Closed,
    /// On the card.
    Card,
    /// By itself, over the tray.
    Tray,
}

/// One person in the standings.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StandingsRow {
    /// The place, from 1. Equal results share one.
    pub place: usize,
    /// The person's name, or what stands for it. No two friends have the same.
    pub name: String,
    /// Whether the result is tied, unfinished, helped or practice, in words; may be empty.
    pub remarks: String,
    /// The result in words.
    pub result: String,
    /// The tries at each of a day's orders, if they are known. They are shown in place of the words.
    pub tries: Option<[Vec<Outcome>; 3]>,
    /// The key by which a friend is [removed](crate::intent::StandingsIntent::Remove), and the name
    /// of the button that does it. The player's own row has none.
    pub removal: Option<(String, String)>,
}

pub(crate) fn row_key(entry: &Entry) -> String {
    let (mark, name, score) = entry.person();
    format!("{mark} {score} {name}")
}

impl Viewer<'_> {
    pub(crate) fn standings(self) -> Option<StandingsView> {
        let contest = self.scene.contest(self.games)?;
        let (standings, words) = (self.games.standings(contest)?, self.words);
        let place = match (self.scene_viewer().card(), self.scene.is_table_open()) {
            (Some(_), _) => TablePlace::Card,
            (None, true) => TablePlace::Tray,
            (None, false) => TablePlace::Closed,
        };
        let table = Table { standings: &standings, contest, words };
        Some(StandingsView {
            verdict: self.scene_viewer().verdict(&standings),
            friends: standings.friends.len(),
            place,
            rows: if place == TablePlace::Closed { Vec::new() } else { table.rows() },
        })
    }
}

struct Table<'a> {
    standings: &'a Standings<'a>,
    contest: Contest,
    words: Words,
}

impl Table<'_> {
    fn rows(&self) -> Vec<StandingsRow> {
        let Self { standings, words, .. } = *self;
        let mine = standings.mine.iter().map(|it| self.row(it, msg::STANDING_YOU.say(words)));
        let mut friends = standings.friends.clone();
        friends.sort_unstable_by_key(|entry| (&entry.sender, Reverse(entry.result.score)));
        let theirs = friends.iter().map(|entry| {
            let name = self.name(entry, &friends);
            let removal = Some((row_key(entry), msg::StandingRemove { name: &name }.say(words)));
            StandingsRow { removal, ..self.row(&entry.result, name) }
        });
        let mut rows = Vec::from_iter(mine.chain(theirs));
        rows.sort_by_key(|row| row.place);
        rows
    }

    /// Friends with the same name, or with none, are numbered in the order of `friends`.
    fn name(&self, entry: &Entry, friends: &[&Entry]) -> String {
        let name = &entry.sender.name;
        let namesakes = Vec::from_iter(friends.iter().filter(|it| it.sender.name == *name));
        let number = &(namesakes.iter().take_while(|it| ***it != entry).count() + 1);
        let message: &dyn Phrase = match (namesakes.len(), name.is_empty()) {
            (1, _) => name,
            (_, true) => &msg::StandingNameless { number },
            (_, false) => &msg::StandingNamesake { name, number },
        };
        message.say(self.words)
    }

    fn row(&self, result: &SharedResult, name: String) -> StandingsRow {
        let Self { standings, contest, words } = *self;
        let tie = standings.is_tied(result).then(|| msg::STANDING_TIED.say(words));
        let is_orders = matches!(contest, Contest::Orders(_));
        let has_tries = is_orders && !result.tries.as_str().is_empty();
        let tries = has_tries.then(|| result.tries.by_order());
        StandingsRow {
            place: standings.place(result),
            name,
            remarks: words.list(tie.into_iter().chain(remarks(result, words))),
            result: match (&tries, is_orders) {
                (Some(orders), _) => words.list(orders.iter().flatten().map(|it| it.say(words))),
                (None, true) => msg::StandingFilled { filled: &result.score }.say(words),
                (None, false) => words.number(result.score),
            },
            tries,
            removal: None,
        }
    }
}
