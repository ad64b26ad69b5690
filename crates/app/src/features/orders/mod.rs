//! The orders of a day: opening them, playing them, and the baker's solution.

mod play;
mod wording;

use mulberry_engine::{
    Date, Game, Start,
    order::{Day, Order},
};

use super::table;
use crate::{
    games::{DailyState, Games},
    intent::OrderIntent,
    notices::Notice,
    saves::{OrderAttempt, OrderRole},
    scene::{OrderScene, Scene},
    ui::Ui,
};

pub(crate) struct Feature<'a> {
    pub(crate) games: &'a mut Games,
    pub(crate) scene: &'a mut Scene,
    pub(crate) ui: &'a mut Ui,
}

/// Asks for the order on the screen to be shown afresh, if the saves or the date have changed under
/// it. It goes by way of an intent, since this runs in the first load.
pub(crate) fn refresh_if_stale(games: &Games, scene: &Scene, ui: &mut Ui) {
    if scene.order().is_some_and(|scene| !games.is_current(&scene.attempt)) {
        ui.send(OrderIntent::Refresh);
    }
}

impl Feature<'_> {
    pub(crate) fn update(&mut self, intent: OrderIntent) {
        self.games.load_orders();
        let day_before = self.scene.order().map(|scene| scene.attempt.day);
        self.refresh();
        match intent {
            OrderIntent::Open { date, wants_practice, is_from_friend } => {
                self.open(date, wants_practice);
                if is_from_friend && self.scene.order().is_some() {
                    table::show_after_link(self.games, self.scene, self.ui);
                }
            }
            OrderIntent::Practise(date) => self.practise(date),
            OrderIntent::Choose(date, index) => self.games.choose_orders(date, index),
            // The player has not yet seen the tray of a day that has only just begun.
            _ if self.scene.order().map(|scene| scene.attempt.day) != day_before => {}
            OrderIntent::Slide(direction) => self.slide(direction),
            OrderIntent::GoOn => self.go_on(),
            OrderIntent::ShowSolution => self.begin_solution(),
            OrderIntent::Tick => self.continue_solution(),
            OrderIntent::Refresh => {}
        }
    }

    fn open(&mut self, date: Option<Date>, wants_practice: bool) {
        match Day::new(date.unwrap_or(self.games.now().today)) {
            Err(_) => self.ui.reply(Notice::BeforeOrders),
            Ok(day) if self.games.orders_state(day.date()) == Some(DailyState::Early) => {
                self.ui.reply(Notice::OrdersToCome(day.date()));
            }
            Ok(day) => {
                self.ui.leave_scene();
                self.enter(self.games.open_orders(day, wants_practice));
            }
        }
    }

    /// Goes on with the practice of `date`, or begins it afresh if it is finished.
    fn practise(&mut self, date: Date) {
        let practice = self.games.saves().orders().find(date, OrderRole::Practice);
        if let Some(finished) = practice.filter(|it| it.is_finished()) {
            self.games.store_orders(OrderAttempt::new(finished.day, OrderRole::Practice));
        }
        self.open(Some(date), true);
    }

    /// Brings the scene up to date with the saves. Orders that were still untouched when their day
    /// ended give way to the new day's.
    fn refresh(&mut self) {
        let shown = self.scene.order().map(|scene| &scene.attempt);
        let Some(shown) = shown.filter(|it| !self.games.is_current(it)) else { return };
        let attempt = self.games.open_orders(shown.day, shown.is_practice());
        match Day::new(self.games.now().today) {
            Ok(today) if attempt.is_practice() && !shown.is_practice() && !shown.has_begun() => {
                self.enter(self.games.open_orders(today, false));
                self.ui.notify(Notice::NewOrders);
            }
            _ => self.enter(attempt),
        }
    }

    /// Puts `attempt` on the screen as it stands, and tells a screen reader all about it.
    fn enter(&mut self, attempt: OrderAttempt) {
        let is_finished = attempt.is_finished();
        self.show(attempt, None);
        if is_finished {
            return self.show_card();
        }
        if let Some(scene) = self.scene.order() {
            self.ui.announce(&wording::introduction(scene, self.ui.words));
        }
        self.await_solution();
    }

    /// Makes the scene for `attempt`, with this many moves of the baker's solution if that is shown.
    fn show(&mut self, attempt: OrderAttempt, solution_step: Option<usize>) {
        let order = self.order_of(&attempt);
        let moves =
            solution_step.map_or(&attempt.last_try().moves[..], |it| &order.solution()[..it]);
        let mut scene = OrderScene {
            game: Game::new(Start::Board { board: order.board_after(moves), seed: 0 }),
            is_first_try_ever: self.games.saves().orders().count_tries()
                <= usize::from(attempt.has_begun()),
            title: wording::title(&attempt, self.games.now().today, self.ui.words),
            line: String::new(),
            card: None,
            is_table_open: false,
            origin: self.scene.last_place(),
            attempt,
            order,
            solution_step,
        };
        scene.line = wording::line(&scene, self.ui.words);
        *self.scene = Scene::Order(Box::new(scene));
    }

    /// The order that `attempt` has got to. It is searched for only if it is not on the tray already.
    fn order_of(&self, attempt: &OrderAttempt) -> Order {
        let which = |it: &OrderAttempt| (it.day, it.grade());
        let shown = self.scene.order().filter(|scene| which(&scene.attempt) == which(attempt));
        shown.map_or_else(|| attempt.day.order(attempt.grade()), |scene| scene.order.clone())
    }

    fn show_card(&mut self) {
        let Scene::Order(scene) = self.scene else { return };
        let card = wording::card(&scene.attempt, self.ui.words);
        self.ui.announce(&wording::result(&card, &scene.attempt, self.ui.words));
        scene.card = Some(card);
    }
}
