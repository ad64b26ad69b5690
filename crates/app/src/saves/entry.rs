//! What a link tells of its sender.

use std::{cmp::Reverse, num::NonZero};

use mulberry_engine::order::{Grade, Outcome};

use super::{Name, OrderAttempt, orders::ends_order};

/// The letter of each try that has ended.
const LETTERS: [(Outcome, char); 3] =
    [(Outcome::Missed, 'm'), (Outcome::Filled, 'f'), (Outcome::AtPar, 'p')];

/// One person's result in one contest.
///
/// Of two entries from one person, the greater is the later. The fields are in that order, so that
/// links give the same rows in whatever order they are opened.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry {
    /// How many different entries the sender had shared before this one.
    pub(crate) revision: u32,
    pub(crate) result: SharedResult,
    pub(crate) sender: Sender,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SharedResult {
    pub(crate) is_final: bool,
    /// The points of a game, or the number of orders filled.
    pub(crate) score: u64,
    pub(crate) tries: Tries,
    pub(crate) is_helped: bool,
    /// Whether it is not the sender's first try, or was not played on its date.
    pub(crate) is_practice: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sender {
    pub(crate) name: Name,
    /// A random number that is the same in all of one player's links.
    pub(crate) mark: Option<NonZero<u32>>,
}

impl Entry {
    /// What tells this sender from the others: the mark, or else the name. Links that have neither
    /// are taken to be from different people if their scores differ.
    pub(crate) fn person(&self) -> (u32, &str, u64) {
        match (self.sender.mark, self.sender.name.as_str()) {
            (Some(mark), _) => (mark.get(), "", 0),
            (None, "") => (0, "", self.result.score),
            (None, name) => (0, name, 0),
        }
    }
}

impl SharedResult {
    /// The result of a link that gives only a score.
    pub(crate) fn of(score: u64) -> Self {
        Self { is_final: true, score, ..Self::default() }
    }

    /// The greater rank takes the higher place. Among equal numbers of filled orders, fewer misses
    /// come first and then more stars.
    pub(crate) fn rank(&self) -> impl Ord {
        let count = |outcome| self.tries.outcomes().filter(|&it| it == outcome).count();
        let is_known = !self.tries.0.is_empty();
        (self.score, is_known, Reverse(count(Outcome::Missed)), count(Outcome::AtPar))
    }
}

/// The outcomes of the tries at a day's orders, a letter each. It is empty for a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tries(String);

impl Tries {
    pub(crate) fn of(attempt: &OrderAttempt) -> Self {
        let tries = Grade::ALL.into_iter().flat_map(|grade| attempt.tries_at(grade));
        let letter = |outcome| LETTERS.iter().find(|it| it.0 == outcome).map(|it| it.1);
        Self(tries.filter_map(|it| letter(it.outcome)).collect())
    }

    /// Reads the letters. They are left out unless play can have led to them with `filled` orders.
    pub(crate) fn read(text: &str, filled: u64) -> Self {
        let tries = Self(text.into());
        let is_possible = tries.by_order().iter().map(Vec::len).sum::<usize>() == text.len()
            && tries.outcomes().filter(|it| it.is_filled()).count() as u64 == filled;
        if is_possible { tries } else { Self::default() }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        self.0.chars().filter_map(|letter| LETTERS.iter().find(|it| it.1 == letter)).map(|it| it.0)
    }

    /// The tries at each of the three orders.
    pub(crate) fn by_order(&self) -> [Vec<Outcome>; 3] {
        let (mut orders, mut at) = (<[Vec<_>; 3]>::default(), 0);
        for outcome in self.outcomes() {
            let Some(order) = orders.get_mut(at) else { break };
            order.push(outcome);
            at += usize::from(ends_order(outcome, order.len()));
        }
        orders
    }
}
