//! The player's attempts at each day's orders.

use std::{fmt, ops::Range};

use mulberry_engine::{
    Date, Direction,
    order::{Day, Grade, Outcome, TRIES},
};
use strum::{EnumString, IntoStaticStr};

use super::Month;

/// The sign after a stored try's moves, if the try has ended.
const SIGNS: [(Outcome, &str); 3] =
    [(Outcome::Missed, "-"), (Outcome::Filled, "+"), (Outcome::AtPar, "*")];

/// One try at an order. Its outcome is stored, since working it out again needs the order, which
/// takes a search to find.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Try {
    pub(crate) moves: Vec<Direction>,
    pub(crate) outcome: Outcome,
}

impl Try {
    const NEW: Self = Self { moves: Vec::new(), outcome: Outcome::Open };

    fn read(text: &str) -> Option<Self> {
        let ended = |(outcome, sign)| Some((text.strip_suffix(sign)?, outcome));
        let (letters, outcome) = SIGNS.into_iter().find_map(ended).unwrap_or((text, Outcome::Open));
        let moves = (0..letters.len()).map(|at| letters.get(at..=at)?.parse().ok());
        let moves: Vec<_> = moves.collect::<Option<_>>()?;
        (outcome == Outcome::Open || !moves.is_empty()).then_some(Self { moves, outcome })
    }
}

/// Writes the first letter of each move, and then the sign of the outcome.
impl fmt::Display for Try {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|direction| f.write_str(&direction.name()[..1]))?;
        f.write_str(SIGNS.iter().find(|it| it.0 == self.outcome).map_or("", |it| it.1))
    }
}

/// Whether `tries`, which are all at one order, have filled it or are used up.
pub(crate) fn is_order_over(tries: &[Try]) -> bool {
    tries.last().is_some_and(|last| ends_order(last.outcome, tries.len()))
}

/// Whether the try of this `number`, from 1, is the last at its order.
pub(super) fn ends_order(outcome: Outcome, number: usize) -> bool {
    outcome.is_filled() || outcome == Outcome::Missed && number == TRIES
}

/// What an attempt is to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum OrderRole {
    /// The first attempt, which is the day's result.
    First,
    /// A first attempt from another device, where this day already has one.
    Unchosen,
    Practice,
}

/// The play of one day's three orders.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OrderAttempt {
    pub(crate) day: Day,
    pub(crate) role: OrderRole,
    /// Every try, from the first order to the last. There is at least one, and the last is the one
    /// on the tray: an ended try stays there until the player goes on.
    tries: Vec<Try>,
}

impl OrderAttempt {
    pub(crate) fn new(day: Day, role: OrderRole) -> Self {
        Self { day, role, tries: vec![Try::NEW] }
    }

    /// Reads a row: the date, the role and the tries. `None` if play cannot have led to it.
    pub(super) fn read(row: &[String]) -> Option<Self> {
        let [date, role, first, later @ ..] = row else { return None };
        let (day, role) = (Day::new(date.parse().ok()?).ok()?, role.parse().ok()?);
        let mut attempt = Self { day, role, tries: vec![Try::read(first)?] };
        for text in later {
            attempt.tries.push(Try::read(text).filter(|_| attempt.can_go_on())?);
        }
        Some(attempt)
    }

    pub(super) fn row(&self) -> Vec<String> {
        let head = [self.day.date().to_string(), <&str>::from(self.role).into()];
        head.into_iter().chain(self.tries.iter().map(Try::to_string)).collect()
    }

    pub(super) fn month(&self) -> Month {
        Month::of(self.day.date())
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.role == OrderRole::Practice
    }

    /// The tries at the order of `grade`, which are none until its customer has come.
    pub(crate) fn tries_at(&self, grade: Grade) -> &[Try] {
        let (mut order, mut rest) = (&self.tries[..0], &self.tries[..]);
        for _ in 0..=grade as usize {
            let end = (1..rest.len()).find(|&end| is_order_over(&rest[..end]));
            (order, rest) = rest.split_at(end.unwrap_or(rest.len()));
        }
        order
    }

    /// The order that is on the tray.
    pub(crate) fn grade(&self) -> Grade {
        let has_come = |&grade: &Grade| !self.tries_at(grade).is_empty();
        Grade::ALL.into_iter().rfind(has_come).unwrap_or(Grade::Easy)
    }

    /// The try that is on the tray.
    pub(crate) fn last_try(&self) -> &Try {
        &self.tries[self.tries.len() - 1]
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.tries[0].moves.is_empty()
    }

    pub(crate) fn is_finished(&self) -> bool {
        is_order_over(self.tries_at(Grade::Hard))
    }

    /// How many orders have been filled.
    pub(crate) fn filled(&self) -> usize {
        self.tries.iter().filter(|it| it.outcome.is_filled()).count()
    }

    /// Adds a move to the open try, after which it stands at `outcome`.
    pub(crate) fn play(&mut self, direction: Direction, outcome: Outcome) {
        if let Some(last) = self.tries.last_mut() {
            last.moves.push(direction);
            last.outcome = outcome;
        }
    }

    fn can_go_on(&self) -> bool {
        self.last_try().outcome != Outcome::Open && !self.is_finished()
    }

    /// Begins the next try or the next order, if the last try has ended and there is another.
    pub(crate) fn go_on(&mut self) {
        if self.can_go_on() {
            self.tries.push(Try::NEW);
        }
    }

    /// Whether this is `other`, or `other` played further.
    pub(super) fn includes(&self, other: &Self) -> bool {
        let last = other.tries.len() - 1;
        self.is_practice() == other.is_practice()
            && self.tries.starts_with(&other.tries[..last])
            && self.tries.get(last).is_some_and(|it| it.moves.starts_with(&other.last_try().moves))
    }

    /// Sorts attempts by how far they have got.
    fn progress(&self) -> (bool, usize, usize) {
        (self.is_finished(), self.grade() as usize, self.tries.len())
    }
}

/// Every attempt that has been loaded, in the order of their days.
#[derive(Clone, Debug, Default)]
pub(crate) struct Orders(pub(super) Vec<OrderAttempt>);

impl Orders {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn count_tries(&self) -> usize {
        self.0.iter().map(|attempt| attempt.tries.len()).sum()
    }

    /// Each day's first attempt.
    pub(crate) fn results(&self) -> impl Iterator<Item = &OrderAttempt> {
        self.0.iter().filter(|it| it.role == OrderRole::First)
    }

    pub(super) fn in_month(&self, month: Month) -> impl Iterator<Item = &OrderAttempt> {
        self.0.iter().filter(move |it| it.month() == month)
    }

    /// Replaces the attempts of `month` with `stored`, which must all be of that month.
    pub(super) fn replace_month(&mut self, month: Month, stored: Self) {
        self.0.retain(|it| it.month() != month);
        stored.0.into_iter().for_each(|attempt| _ = self.merge(attempt));
    }

    fn range_of(&self, date: Date) -> Range<usize> {
        self.0.partition_point(|it| it.day.date() < date)
            ..self.0.partition_point(|it| it.day.date() <= date)
    }

    /// Every attempt at the orders of `date`.
    pub(crate) fn on(&self, date: Date) -> &[OrderAttempt] {
        &self.0[self.range_of(date)]
    }

    /// The attempt of `role` at the orders of `date`. A date has at most one result and one practice.
    pub(crate) fn find(&self, date: Date, role: OrderRole) -> Option<&OrderAttempt> {
        self.on(date).iter().find(|it| it.role == role)
    }

    /// Stores `attempt` in place of the one that [`Self::find`] gives for its date and role.
    pub(crate) fn store(&mut self, attempt: OrderAttempt) {
        let range = self.range_of(attempt.day.date());
        match self.0[range.clone()].iter_mut().find(|it| it.role == attempt.role) {
            Some(stored) => *stored = attempt,
            None => self.0.insert(range.end, attempt),
        }
    }

    /// Adds `theirs`, unless it is here already, and returns whether anything changed.
    ///
    /// If a day then has two first attempts, ours stays its result, unless it is unfinished and
    /// theirs has got further. Of two different practices, only ours is kept.
    pub(super) fn merge(&mut self, mut theirs: OrderAttempt) -> bool {
        let range = self.range_of(theirs.day.date());
        let ours = &mut self.0[range.clone()];
        if ours.iter().any(|it| it.includes(&theirs)) {
            return false;
        }
        if let Some(earlier) = ours.iter_mut().find(|it| theirs.includes(it)) {
            earlier.tries = theirs.tries;
            return true;
        }
        match ours.iter_mut().find(|it| it.role == theirs.role && it.role != OrderRole::Unchosen) {
            Some(ours) if ours.is_practice() => return false,
            Some(ours) if !ours.is_finished() && theirs.progress() > ours.progress() => {
                ours.role = OrderRole::Unchosen;
            }
            Some(_) => theirs.role = OrderRole::Unchosen,
            None => {}
        }
        self.0.insert(range.end, theirs);
        true
    }

    /// Makes the unchosen attempt at `index` in [`Self::on`] the result of `date`.
    pub(crate) fn choose(&mut self, date: Date, index: usize) {
        let range = self.range_of(date);
        let attempts = &mut self.0[range];
        if attempts.get(index).is_some_and(|it| it.role == OrderRole::Unchosen) {
            for (at, attempt) in attempts.iter_mut().enumerate().filter(|(_, it)| !it.is_practice())
            {
                attempt.role = if at == index { OrderRole::First } else { OrderRole::Unchosen };
            }
        }
    }
}
