//! The card over the tray, at the goal and at the end.

use mulberry_engine::{Tile, order::Grade};

use super::{DailyState, SceneViewer};
use crate::games::{GameFigures, Place};
use crate::scene::{OrderCard, OrderScene};
use crate::words::{Bake, BakeName, Label, LateRate, Phrase, Words, msg};

/// The win card, or the card at the end.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// Whether it is the win card.
    pub is_win: bool,
    /// Whether it tells of a game that has ended with the best score on its board, or of a day
    /// whose orders were all filled.
    pub is_best: bool,
    /// What was achieved.
    pub headline: String,
    /// What happened.
    pub heading: &'static str,
    /// The day's stars, if it is a first attempt.
    pub stars: Option<u8>,
    /// The biggest bake.
    pub biggest: Tile,
    /// The score and that bake in words.
    pub summary: String,
    /// The player's place among friends, or what the result means; may be empty.
    pub verdict: String,
    /// The buttons that it has.
    pub buttons: Vec<CardButton>,
    /// The button that is highlighted as the main action.
    pub main: CardButton,
}

/// A button of the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named by its label")]
pub enum CardButton {
    KeepGoing,
    NewGame,
    Today,
    Orders,
    Classic,
    TryAgain,
    Undo,
    Review,
    Share,
    SeeBoard,
    Picture,
}

/// What a screen reader hears when the card appears.
impl Phrase for Card {
    fn say(&self, words: Words) -> String {
        let end = (!self.is_win).then(|| self.heading.to_owned());
        words.sentences(end.into_iter().chain([self.headline.clone(), self.verdict.clone()]))
    }
}

impl SceneViewer<'_> {
    pub(crate) fn card(self) -> Option<Card> {
        if let Some(order) = self.scene.order() {
            return self.order_card(order);
        }
        let play = self.scene.play()?;
        let saved = self.games.saved(play.place());
        let is_stuck = saved.board().is_some_and(|board| board.is_stuck());
        let GameFigures { score, biggest } = GameFigures::of_saved(saved);
        let is_win = saved.is_win_card_pending();
        let heading = match () {
            () if is_win => msg::CARD_WIN,
            () if play.is_card_hidden() => return None,
            () if is_stuck || matches!(play.place(), Place::Finished(_)) => msg::CARD_OVER,
            () if saved.summary.is_final() => msg::CARD_DAY,
            () => return None,
        };
        let is_best = !is_win && self.games.is_best(play.place());
        let headline: &dyn Phrase = match () {
            () if is_win => &heading,
            () if saved.is_unplayable() => &msg::LINE_STUCK,
            () if is_best => &msg::CARD_BEST,
            () if saved.summary.is_missed_late_start() => &msg::CARD_MISSED,
            () => &msg::CardBaked { name: &BakeName(biggest) },
        };
        let standing = self.standing();
        let (buttons, main) = self.card_buttons(play.place(), is_win, standing.is_some());
        let rate = saved
            .summary
            .dealt_late_start()
            .map(|it| LateRate(self.games.saves().late_start_rate(it)));
        let verdict = match standing.or(rate.map(|rate| rate.say(self.words))) {
            Some(verdict) => verdict,
            None if saved.summary.is_final() => self.daily_verdict(),
            None if self.games.holds_record(play.place()) => {
                msg::CardOldBest { score: &saved.record() }.say(self.words)
            }
            None if is_win => String::new(),
            None => msg::CARD_NO_MOVES.say(self.words),
        };
        let points = &msg::Points { count: score };
        let summary: &dyn Phrase = if is_win || is_best {
            &msg::CardSummary { points, bake: &Bake(biggest) }
        } else {
            points
        };
        Some(Card {
            is_win,
            is_best,
            headline: headline.say(self.words),
            heading: self.words.label(heading),
            stars: self.stars(),
            biggest,
            summary: summary.say(self.words),
            verdict,
            buttons,
            main,
        })
    }

    /// The card of a day's orders. It leads on to whatever is still to play today.
    fn order_card(self, order: &OrderScene) -> Option<Card> {
        use CardButton::{Orders, SeeBoard, Share, Today, TryAgain};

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
            is_win: false,
            is_best: attempt.filled() == Grade::ALL.len(),
            headline: headline.clone(),
            heading: self.words.label(msg::CARD_DAY),
            stars: None,
            biggest: order.game.board().biggest(),
            summary: summary.clone(),
            verdict: self.standing().or(today).unwrap_or_default(),
            buttons: [Some(Share), Some(SeeBoard), next, again].into_iter().flatten().collect(),
            main: Share,
        })
    }

    fn is_today_due(self) -> bool {
        self.games.daily_state(self.games.now().today) != DailyState::Closed
    }

    /// The card's buttons, and its main one. A daily's card leads on to today's board or to the
    /// classic one, and never to the same tiles by default.
    fn card_buttons(
        self,
        place: Place,
        is_win: bool,
        has_friends: bool,
    ) -> (Vec<CardButton>, CardButton) {
        use CardButton::{
            Classic, KeepGoing, NewGame, Picture, Review, SeeBoard, Share, Today, TryAgain, Undo,
        };

        let (mut buttons, main) = match (place.is_daily(), is_win) {
            _ if matches!(place, Place::Finished(_)) => (vec![TryAgain, SeeBoard], Share),
            (false, true) => (vec![KeepGoing, NewGame], KeepGoing),
            (true, true) => (vec![KeepGoing, Classic], KeepGoing),
            (false, false) => {
                (vec![NewGame, Undo, SeeBoard], if has_friends { Share } else { NewGame })
            }
            (true, false) if self.is_today_due() => (vec![Today, TryAgain, SeeBoard], Today),
            (true, false) => (vec![Classic, TryAgain, SeeBoard], Share),
        };
        buttons.extend((!self.games.game(place).moves().is_empty()).then_some(Review));
        buttons.extend(self.games.saved(place).board().map(|_| Picture));
        buttons.push(Share);
        (buttons, main)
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
