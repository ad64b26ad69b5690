//! The card over the tray, at the goal and at the end.

use mulberry_engine::{Tile, order::Grade};
use strum::IntoStaticStr;

use super::{DailyState, SceneViewer};
use crate::games::{GameFigures, Place};
use crate::scene::{OrderCard, OrderScene};
use crate::words::{Label, LateRate, Phrase, Words, msg};

/// A result.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// What it is the result of, which decides its look and its one big thing.
    pub kind: CardKind,
    /// Whether it is celebrated: a win, a best score, or a day whose orders were all filled.
    pub is_cheered: bool,
    /// What happened.
    pub headline: String,
    /// The day's stars, if it is a first attempt.
    pub stars: Option<u8>,
    /// The biggest bake.
    pub biggest: Tile,
    /// The score in words, or the day of the orders.
    pub summary: String,
    /// The player's place among friends, or what the result means; may be empty.
    pub verdict: String,
    /// The main action.
    pub main: CardButton,
    /// The lesser actions.
    pub lesser: [Option<CardButton>; 2],
}

/// The kinds of result. Each converts to its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum CardKind {
    /// The goal has just been made.
    Win,
    /// A game has ended with the best score on its board.
    Best,
    /// Any other game has ended.
    Loss,
    /// A first attempt at a daily board is final.
    Daily,
    /// A day's orders are over.
    Orders,
}

/// A button of the card. It converts to its name, such as `new-game`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named by its label")]
pub enum CardButton {
    KeepGoing,
    NewGame,
    Today,
    Orders,
    Classic,
    TryAgain,
    Review,
    Share,
}

impl Card {
    /// Its buttons, with the main one first.
    pub fn buttons(&self) -> impl Iterator<Item = CardButton> {
        [self.main].into_iter().chain(self.lesser.into_iter().flatten())
    }
}

/// What a screen reader hears when the card appears.
impl Phrase for Card {
    fn say(&self, words: Words) -> String {
        words.sentences([self.headline.clone(), self.verdict.clone()])
    }
}

impl SceneViewer<'_> {
    pub(crate) fn card(self) -> Option<Card> {
        if let Some(order) = self.scene.order() {
            return self.order_card(order);
        }
        let play = self.scene.play()?;
        let (place, saved) = (play.place(), self.games.saved(play.place()));
        let is_over = saved.board().is_some_and(|it| it.is_stuck()) || self.games.is_final(place);
        let kind = match () {
            () if saved.is_win_card_pending() => CardKind::Win,
            () if play.is_card_hidden() || !is_over => return None,
            () if saved.summary.is_final() => CardKind::Daily,
            () if self.games.is_best(place) => CardKind::Best,
            () => CardKind::Loss,
        };
        let is_win_or_best = matches!(kind, CardKind::Win | CardKind::Best);
        let is_best_daily = kind == CardKind::Daily && self.games.holds_record(place);
        let headline = match kind {
            CardKind::Win => msg::CARD_WIN,
            CardKind::Best => msg::CARD_BEST,
            CardKind::Daily if is_best_daily => msg::CARD_BEST_DAILY,
            CardKind::Daily => msg::CARD_DAY,
            _ if saved.is_unplayable() => msg::LINE_STUCK,
            _ if saved.summary.is_missed_late_start() => msg::CARD_MISSED,
            _ => msg::CARD_OVER,
        };
        // The headline of a win or a best does not say that the game has ended.
        let ending = (is_over && is_win_or_best).then(|| msg::CARD_NO_MOVES.say(self.words));
        let GameFigures { score, biggest } = GameFigures::of_saved(saved);
        let standing = self.standing();
        let (main, lesser) = self.card_buttons(place, is_over, standing.is_some());
        let meaning = standing.or_else(|| self.meaning(place));
        Some(Card {
            kind,
            is_cheered: is_win_or_best || is_best_daily,
            headline: headline.say(self.words),
            stars: self.stars(),
            biggest,
            summary: msg::Points { count: score }.say(self.words),
            verdict: self.words.sentences(ending.into_iter().chain(meaning)),
            main,
            lesser,
        })
    }

    /// What the result at `place` means to a player who has no friend to compare it with.
    fn meaning(self, place: Place) -> Option<String> {
        let saved = self.games.saved(place);
        Some(match saved.summary.dealt_late_start() {
            Some(start) => LateRate(self.games.saves().late_start_rate(start)).say(self.words),
            None if saved.summary.is_final() => self.daily_verdict(),
            None if self.games.holds_record(place) => {
                msg::CardOldBest { score: &saved.record() }.say(self.words)
            }
            None => return None,
        })
    }

    /// The card of a day's orders. It leads on to whatever is still to play today.
    fn order_card(self, order: &OrderScene) -> Option<Card> {
        use CardButton::{Orders, Share, Today, TryAgain};

        let (OrderCard { headline, summary }, attempt) = (order.card.as_ref()?, &order.attempt);
        let are_orders_due = matches!(
            self.games.orders_state(self.games.now().today),
            Some(DailyState::Fresh | DailyState::Open)
        );
        let next = if are_orders_due { Some(Orders) } else { self.is_today_due().then_some(Today) };
        let again = self.games.can_practise_orders(attempt.day.date()).then_some(TryAgain);
        let today = order
            .is_today(self.games)
            .then(|| self.words.sentences(self.with_streak(msg::ORDER_CARD_MIDNIGHT)));
        Some(Card {
            kind: CardKind::Orders,
            is_cheered: attempt.filled() == Grade::ALL.len(),
            headline: headline.clone(),
            stars: None,
            biggest: order.game.board().biggest(),
            summary: summary.clone(),
            verdict: self.standing().or(today).unwrap_or_default(),
            main: Share,
            lesser: [next, again],
        })
    }

    fn is_today_due(self) -> bool {
        self.games.daily_state(self.games.now().today) != DailyState::Closed
    }

    /// The main action and the lesser ones. A daily's card leads on to today's board or to the
    /// classic one, and never to the same tiles.
    fn card_buttons(
        self,
        place: Place,
        is_over: bool,
        has_friends: bool,
    ) -> (CardButton, [Option<CardButton>; 2]) {
        use CardButton::{Classic, KeepGoing, NewGame, Review, Share, Today};

        let review = (!self.games.game(place).moves().is_empty()).then_some(Review);
        let is_own_board = !matches!(place, Place::Daily(_) | Place::Finished(_));
        let another = if is_own_board { NewGame } else { Classic };
        match () {
            () if !is_over => (KeepGoing, [Some(Share), Some(another)]),
            () if place.is_daily() && self.is_today_due() => (Today, [review, Some(Share)]),
            () if is_own_board && !has_friends => (NewGame, [review, Some(Share)]),
            () => (Share, [review, Some(another)]),
        }
    }

    fn daily_verdict(self) -> String {
        let today = self.games.now().today;
        let has_orders = self.games.orders_state(today).is_some();
        let lines = self.with_streak(match self.games.daily_state(today) {
            DailyState::Fresh => msg::CARD_NEW_DAILY,
            DailyState::Open => msg::CARD_TODAY_OPEN,
            _ if has_orders && !self.games.counts_for_streak(today) => msg::CARD_NOT_COUNTED,
            _ => msg::CARD_MIDNIGHT,
        });
        Vec::from_iter(lines).join("\n")
    }

    /// The streak, if there is one, and then `next`.
    fn with_streak(self, next: Label) -> impl Iterator<Item = String> {
        let count = self.games.streak().days;
        let streak = (count > 0).then(|| msg::CardStreak { count }.say(self.words));
        streak.into_iter().chain([next.say(self.words)])
    }

    fn standing(self) -> Option<String> {
        Some(self.verdict(&self.games.standings(self.scene.contest(self.games)?)?))
    }
}
