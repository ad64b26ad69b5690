//! One of a day's orders on the tray.

use mulberry_engine::{
    Direction, Game, Link,
    order::{Order, Outcome, TRIES},
};

use crate::{
    address::Address,
    games::{Games, Place},
    saves::{OrderAttempt, is_order_over},
};

/// The state of the order scene. It is created anew whenever the tray changes. The orders feature
/// writes its words, so that their code loads late.
pub(crate) struct OrderScene {
    /// A copy of the attempt, as it was saved when this scene was created.
    pub(crate) attempt: OrderAttempt,
    /// The order that the attempt has got to.
    pub(crate) order: Order,
    /// How many moves of the solution the baker has played, once that has begun.
    pub(crate) solution_step: Option<usize>,
    /// A game that begins on the tray as it stands, for the editor and the watched players.
    pub(crate) game: Game,
    /// Whether this is the player's first try at any order.
    pub(crate) is_first_try_ever: bool,
    pub(crate) title: String,
    pub(crate) line: String,
    /// The day's result, while its card is shown.
    pub(crate) card: Option<OrderCard>,
    pub(crate) is_table_open: bool,
    /// The game that was being played when this began.
    pub(crate) origin: Place,
}

pub(crate) struct OrderCard {
    pub(crate) headline: String,
    pub(crate) summary: String,
}

impl OrderScene {
    pub(crate) fn outcome(&self) -> Outcome {
        self.attempt.last_try().outcome
    }

    /// The moves that lead to the tray as it stands: the player's, or else the baker's.
    pub(crate) fn moves(&self) -> &[Direction] {
        let own = &self.attempt.last_try().moves[..];
        self.solution_step.map_or(own, |step| &self.order.solution()[..step])
    }

    pub(crate) fn moves_left(&self) -> usize {
        self.order.limit().saturating_sub(self.moves().len())
    }

    /// The tries that have not been missed, among them the one on the tray.
    pub(crate) fn tries_left(&self) -> usize {
        let tries = self.attempt.tries_at(self.attempt.grade());
        TRIES - tries.iter().filter(|it| it.outcome == Outcome::Missed).count()
    }

    /// Whether the player has never moved in any order, and is shown the rule.
    pub(crate) fn teaches_rule(&self) -> bool {
        self.is_first_try_ever && !self.attempt.has_begun()
    }

    /// The moves of the try before this one at the same order, while this one is open.
    pub(crate) fn earlier_moves(&self) -> Option<&[Direction]> {
        let earlier = self.attempt.tries_at(self.attempt.grade()).iter().nth_back(1)?;
        (self.outcome() == Outcome::Open).then_some(&earlier.moves)
    }

    /// Whether the last try has been missed, so that the solution may be shown.
    pub(crate) fn is_lost(&self) -> bool {
        self.outcome() == Outcome::Missed
            && is_order_over(self.attempt.tries_at(self.attempt.grade()))
    }

    /// Whether the try has ended, and no card covers it.
    pub(crate) fn can_go_on(&self) -> bool {
        self.outcome() != Outcome::Open && self.card.is_none()
    }

    /// Whether it is today's first attempt.
    pub(crate) fn is_today(&self, games: &Games) -> bool {
        self.attempt.day.date() == games.now().today
    }

    /// The address that opens it again. While the orders are in progress it has their date, so that
    /// a reload after midnight comes back to them.
    pub(super) fn address(&self, games: &Games) -> Address {
        let is_in_progress = self.attempt.has_begun() && !self.attempt.is_finished();
        let date = (is_in_progress || !self.is_today(games)).then(|| self.attempt.day.date());
        Address::from(Link::Orders(date)).with_practice(self.attempt.is_practice())
    }
}
