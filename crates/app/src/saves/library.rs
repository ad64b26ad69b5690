//! Every game of the player's that can still be played, and the latest that are over.
//!
//! The racks hold the games in use, and each is copied here at every full save. A game that drops
//! off its rack, here or in a tab of an older build, is therefore never lost.

use std::cmp::{Ordering, Reverse};

use mulberry_engine::{Date, Start};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Attempt, Kind, Role,
    format::{UnknownFields, keep_unknown},
    read_json,
    slot::Document,
    stored,
};

/// How many games that are not in progress are kept. No game in progress is ever dropped.
const FINISHED_GAMES: usize = 30;

/// A game with the facts that find it. It is played through only when it is needed, which keeps
/// start-up quick however many there are.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    /// It stays JSON, so that a role from a later build is kept, though not shown.
    role: Value,
    #[serde(with = "stored::start")]
    start: Start,
    #[serde(default)]
    date: Option<Date>,
    unfinished: bool,
    attempt: Value,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl Entry {
    fn new(role: Role, attempt: &Attempt) -> Self {
        Self {
            role: json(&role),
            start: attempt.start(),
            date: match attempt.start() {
                Start::Daily(date) if role == Role::Daily => Some(date),
                _ => attempt.date(),
            },
            unfinished: attempt.is_in_progress(),
            attempt: json(attempt),
            unknown: UnknownFields::new(),
        }
    }

    fn role(&self) -> Option<Role> {
        serde_json::from_value(self.role.clone()).ok()
    }

    fn is(&self, role: Role, start: Start) -> bool {
        self.start == start && self.role() == Some(role)
    }

    /// `None` if the entry is damaged or has an unknown role. It then stays as it is.
    fn game(&self) -> Option<(Role, Attempt)> {
        let (role, attempt) = (self.role()?, serde_json::from_value(self.attempt.clone()).ok()?);
        let is_valid = Kind::of(role, self.start).admits(&attempt) && attempt.start() == self.start;
        is_valid.then_some((role, attempt))
    }
}

fn json(value: &impl Serialize) -> Value {
    serde_json::to_string(value).and_then(|text| read_json(&text)).unwrap_or_default()
}

/// What the library already had of a game that was put in.
pub(super) enum Put {
    /// It had nothing further on, and now has this state.
    Kept,
    /// It has the same game further on.
    Behind(Box<Attempt>),
    /// It has another first attempt at the same date, so this one is kept as a challenge.
    Demoted,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Library(Vec<Entry>);

impl Library {
    /// Every game with its role, the latest first.
    pub(crate) fn games(&self) -> impl Iterator<Item = (Role, Attempt)> {
        self.0.iter().filter_map(Entry::game)
    }

    /// The games of `role` from `start`.
    pub(crate) fn find(&self, role: Role, start: Start) -> impl Iterator<Item = Attempt> {
        let entries = self.0.iter().filter(move |entry| entry.is(role, start));
        entries.filter_map(|entry| Some(entry.game()?.1))
    }

    /// The starts of the games of `role` that are in progress.
    pub(crate) fn unfinished(&self, role: Role) -> impl Iterator<Item = Start> {
        let entries = self.0.iter().filter(move |it| it.unfinished && it.role() == Some(role));
        entries.map(|entry| entry.start)
    }

    /// Whether it has exactly this state of the game.
    pub(super) fn has(&self, role: Role, attempt: &Attempt) -> bool {
        let text = json(attempt);
        self.0.iter().any(|entry| entry.is(role, attempt.start()) && entry.attempt == text)
    }

    /// Keeps `attempt` in place of its own earlier states.
    pub(super) fn put(&mut self, role: Role, attempt: &Attempt) -> Put {
        let mut attempt = attempt.clone();
        let mut earlier = Vec::new();
        for (index, entry) in self.0.iter().enumerate() {
            let Some((_, kept)) = entry.is(role, attempt.start()).then(|| entry.game()).flatten()
            else {
                continue;
            };
            match attempt.progress_beside(&kept) {
                Some(Ordering::Less) => return Put::Behind(Box::new(kept)),
                Some(_) => {
                    attempt.keep_friend_of(&kept);
                    earlier.push(index);
                }
                None if role == Role::Daily => {
                    self.put(Role::Challenge, &attempt.as_practice());
                    return Put::Demoted;
                }
                None => {}
            }
        }
        let mut new = Entry::new(role, &attempt);
        for index in earlier.into_iter().rev() {
            keep_unknown(&mut new.unknown, self.0.remove(index).unknown);
        }
        // The order depends only on the games, so that merging in any order gives the same list.
        let order = |entry: &Entry| {
            let number = entry.attempt["ticket"]["number"].as_u64();
            (Reverse((entry.date, number)), entry.start.seed())
        };
        let is_before = |entry: &Entry| match order(entry).cmp(&order(&new)) {
            Ordering::Equal => entry.attempt["game"][1].as_str() < new.attempt["game"][1].as_str(),
            unequal => unequal.is_lt(),
        };
        self.0.insert(self.0.partition_point(is_before), new);
        Put::Kept
    }

    pub(super) fn remove(
        &mut self,
        role: Role,
        start: Start,
        is_removed: &dyn Fn(&Attempt) -> bool,
    ) {
        self.0.retain(|entry| {
            !entry.is(role, start) || !entry.game().is_some_and(|(_, kept)| is_removed(&kept))
        });
    }

    /// Drops the oldest of the games that are over.
    pub(super) fn trim(&mut self) {
        let mut finished = 0;
        self.0.retain(|entry| {
            finished += usize::from(!entry.unfinished);
            entry.unfinished || finished <= FINISHED_GAMES
        });
    }
}

impl Document for Library {
    /// Where two first attempts at a date meet, the stored one stands.
    fn merge(&mut self, stored: Self) {
        for (role, attempt) in std::mem::replace(self, stored).games() {
            self.put(role, &attempt);
        }
    }
}
