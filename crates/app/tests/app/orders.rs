//! Playing a day's orders.

use mulberry_app::{
    Effect, Intent, Panel,
    input::{Key, PadPress},
    intent::{Action, MenuIntent, OrderIntent, PlayIntent, ShareForm},
    view::{CardButton, DailyState, DayView, DialogView, Face, Mode, MoveSlot, OrderView},
};
use mulberry_engine::{
    Direction,
    order::{Day, Grade, Order, Outcome},
};

use crate::{
    browser::Browser,
    tab::{SITE, Tab, announced},
};

pub(crate) fn order_of(date: &str, grade: Grade) -> Order {
    Day::new(date.parse().unwrap()).unwrap().order(grade)
}

/// The shortest list of moves that leaves a try at `outcome`.
pub(crate) fn moves_to(order: &Order, outcome: Outcome) -> Vec<Direction> {
    let mut open = std::collections::VecDeque::from([Vec::new()]);
    loop {
        let moves = open.pop_front().unwrap();
        for direction in order.board_after(&moves).legal_moves() {
            let moves = [&moves[..], &[direction]].concat();
            match order.judge(&moves) {
                found if found == outcome => return moves,
                Outcome::Open => open.push_back(moves),
                _ => {}
            }
        }
    }
}

impl Tab {
    pub(crate) fn order(&self) -> OrderView {
        self.app.order().unwrap()
    }

    pub(crate) fn slide_all(&mut self, moves: &[Direction]) -> Vec<Effect> {
        moves.iter().map(|&it| self.send(Action::Slide(it))).last().unwrap()
    }

    /// Plays the try on the tray, which is of `date`, to `outcome`.
    pub(crate) fn end_try(&mut self, date: &str, outcome: Outcome) -> Vec<Effect> {
        let order = order_of(date, self.order().grade);
        match outcome {
            Outcome::AtPar => self.slide_all(order.solution()),
            _ => self.slide_all(&moves_to(&order, outcome)),
        }
    }

    /// Plays a try to each of `outcomes`, and goes on from each, past any solution.
    pub(crate) fn serve(&mut self, date: &str, outcomes: &[Outcome]) {
        for &outcome in outcomes {
            self.end_try(date, outcome);
            self.send(OrderIntent::GoOn);
            if self.order().shows_solution {
                self.send(OrderIntent::GoOn);
            }
        }
    }

    /// The moves left and the tries left.
    pub(crate) fn slates(&self) -> [u64; 2] {
        [self.screen().score, self.screen().best]
    }

    /// The marks of each order, as they are shared.
    pub(crate) fn marks(&mut self) -> Vec<String> {
        let text = self.shared(ShareForm::Result);
        text.lines().skip(1).take(3).map(|line| line.split_once(' ').unwrap().1.into()).collect()
    }

    pub(crate) fn day(&mut self, date: &str) -> DayView {
        self.send(MenuIntent::OpenDay(date.parse().unwrap()));
        let Some(DialogView::Day(day)) = self.dialog() else { unreachable!() };
        self.send(MenuIntent::Close);
        day
    }

    fn key(&self, key: &str, is_repeat: bool) -> Option<Intent> {
        self.app.intent_for_key(Key { key, is_repeat, ..Key::default() })
    }
}

pub(crate) const FIRST: &str = "2026-12-25";
pub(crate) const PERFECT: [Outcome; 3] = [Outcome::AtPar; 3];

fn waits(effects: &[Effect]) -> bool {
    effects.iter().any(|it| matches!(it, Effect::Wait(_, Intent::Order(OrderIntent::Tick))))
}

#[test]
fn a_first_visit_opens_on_classic_and_a_link_opens_the_order_with_its_rule() {
    let browser = Browser::new();
    assert_eq!(browser.open("").screen().title, "Classic 4×4");
    let (mut tab, order) = (browser.open("#order"), order_of(FIRST, Grade::Easy));
    let screen = tab.screen();
    assert_eq!(
        (screen.mode, screen.board, screen.is_practice),
        (Mode::Order, order.board(), false)
    );
    assert_eq!((screen.card, screen.notice, tab.dialog()), (None, None, None));
    assert_eq!(screen.title, "Day 1 · Order 1 of 3, easy");
    assert_eq!(screen.line, "Slide them all into one Pretzel (32). No new bakes will arrive.");
    assert!(screen.needs_demo);
    assert_eq!(tab.order().rule.iter().map(|it| it.value()).sum::<u32>(), 32);
    assert_eq!(tab.slates(), [order.par() as u64 + 2, 3]);

    tab.slide_all(&order.solution()[..1]);
    assert_eq!(tab.board(), order.board().slide(order.solution()[0]).unwrap().board);
    assert!(tab.screen().line.ends_with("A try ends as soon as it cannot succeed."));
    assert_eq!((tab.order().rule, tab.screen().needs_demo), (vec![], false));
    tab.slide_all(&order.solution()[1..]);
    tab.send(OrderIntent::GoOn);
    assert_eq!(tab.screen().line, "Mulberry pie (512), please!\nDo it in 7 moves for a star.");

    browser.set_date("2027-03-01");
    assert_eq!(browser.open("#order").order().rule, []);
}

#[test]
fn a_day_ends_with_a_row_for_each_order_and_shares_no_move() {
    use Outcome::{AtPar, Filled, Missed};

    let mut tab = Browser::new().open("#order");
    tab.serve(FIRST, &[AtPar, Missed]);
    assert_eq!(tab.marks(), ["🟩⭐", "🟥⬜", "⬜"]);
    tab.serve(FIRST, &[Filled, Missed, Missed, Missed]);
    let card = tab.screen().card.unwrap();
    assert_eq!((card.headline.as_str(), card.main), ("Two glad customers", CardButton::Share));
    assert_eq!(
        tab.order().rows.map(|row| row.customer.face),
        [Face::Glad, Face::Glad, Face::Sorry]
    );
    assert_eq!(tab.order().rows[1].label, "Mulberry pie (512): missed, filled.");
    let lines = "Mulberry Lane Bakery · Orders, day 1\n🥨 🟩⭐\n🥧 🟥🟩\n🎂 🟥🟥🟥";
    let link = format!("{SITE}#order=2026-12-25&beat=2&tries=pmfmmm");
    assert_eq!(tab.result(), format!("{lines}\nPlayed by me\n{link}"));

    tab.send(Action::Dismiss);
    assert_eq!(tab.screen().card, None);
    tab.reload();
    assert_eq!((tab.screen().card, tab.fragment.as_str()), (Some(card), "#order"));
    assert_eq!(tab.records().concat().iter().sum::<u64>(), 0);
}

#[test]
fn only_three_filled_orders_are_celebrated() {
    let mut tab = Browser::new().open("#order");
    tab.serve(FIRST, &PERFECT[..2]);
    tab.end_try(FIRST, Outcome::AtPar);
    let effects = tab.send(OrderIntent::GoOn);
    assert!(effects.contains(&Effect::Celebrate));
    assert!(announced(&effects).starts_with("A perfect day! Pretzel (32): filled at par."));

    let mut tab = Browser::new().open("#order");
    tab.serve(FIRST, &[Outcome::Missed; 3]);
    tab.serve(FIRST, &PERFECT[..1]);
    tab.end_try(FIRST, Outcome::AtPar);
    assert!(!tab.send(OrderIntent::GoOn).contains(&Effect::Celebrate));
}

#[test]
fn a_missed_try_shows_the_move_that_lost_it_and_the_next_try_remembers_it() {
    let (mut tab, order) = (Browser::new().open("#order"), order_of(FIRST, Grade::Easy));
    let moves = moves_to(&order, Outcome::Missed);
    let (&last, safe) = moves.split_last().unwrap();
    let said = announced(&tab.slide_all(&moves));
    let needed = order.moves_needed(&moves).unwrap();
    let cause = format!("Sliding {last} lost this try: you would need {needed} more moves.");
    assert!(said.ends_with(&format!("{cause} 2 tries left.")), "{said}");
    assert!(needed as u64 > tab.slates()[0]);
    assert_eq!((tab.order().outcome, tab.order().customer.face), (Outcome::Missed, Face::Sorry));
    assert_eq!((tab.order().slots[safe.len()], tab.slates()[1]), (MoveSlot::Lost(last), 2));

    let board = tab.board();
    tab.play(1);
    tab.reload();
    assert_eq!((tab.board(), tab.order().outcome, tab.slates()[1]), (board, Outcome::Missed, 2));

    assert!(announced(&tab.send(OrderIntent::GoOn)).ends_with(&format!(" {last}.")));
    assert_eq!((tab.board(), tab.slates()), (order.board(), [order.limit() as u64, 2]));
    assert_eq!(
        tab.order().slots[safe.len()],
        MoveSlot::Earlier { direction: last, has_lost: true }
    );
    tab.slide_all(&[order.board().legal_moves().find(|&it| it != moves[0]).unwrap()]);
    assert!(tab.order().slots[1..].iter().all(|&slot| slot == MoveSlot::Empty));
}

#[test]
fn after_the_last_try_the_baker_plays_the_solution_and_the_result_stays_missed() {
    let (mut tab, order) = (Browser::new().open("#order"), order_of(FIRST, Grade::Easy));
    assert!(!waits(&tab.end_try(FIRST, Outcome::Missed)));
    tab.send(OrderIntent::ShowSolution);
    tab.send(OrderIntent::Tick);
    assert!(!tab.order().shows_solution);
    tab.send(OrderIntent::GoOn);
    tab.serve(FIRST, &[Outcome::Missed]);
    assert!(waits(&tab.end_try(FIRST, Outcome::Missed)));

    assert!(announced(&tab.send(OrderIntent::Tick)).starts_with("The baker's solution: "));
    tab.send(MenuIntent::Open(Panel::Menu));
    assert!(waits(&tab.send(OrderIntent::Tick)));
    tab.send(MenuIntent::Close);
    for step in 0..order.par() {
        assert_eq!(tab.board(), order.board_after(&order.solution()[..step]));
        assert!(waits(&tab.send(OrderIntent::Tick)));
    }
    assert!(!waits(&tab.send(OrderIntent::Tick)));
    assert_eq!((tab.board().tiles().count(), tab.order().outcome), (1, Outcome::Missed));
    assert_eq!(tab.marks()[0], "🟥🟥🟥");

    // A reload has not seen it, so going on shows it first.
    tab.reload();
    tab.send(OrderIntent::GoOn);
    assert_eq!((tab.order().grade, tab.order().shows_solution), (Grade::Easy, true));
    tab.send(OrderIntent::GoOn);
    tab.send(OrderIntent::Tick);
    assert_eq!((tab.board(), tab.slates()[1]), (order_of(FIRST, Grade::Middle).board(), 3));
}

#[test]
fn there_is_no_undo_no_hint_and_no_way_to_start_again() {
    let mut tab = Browser::new().open("#order");
    tab.set("coach", "on");
    let effects = tab.slide_all(&order_of(FIRST, Grade::Easy).solution()[..2]);
    assert!(!effects.iter().any(|it| matches!(it, Effect::Ask(_))));
    assert!(announced(&effects).ends_with("5 moves left."));
    let before = tab.screen();
    for action in [Action::Undo, Action::Redo, Action::Hint, Action::NewGame, Action::TryAgain] {
        tab.send(action);
    }
    tab.send(OrderIntent::GoOn);
    tab.go("#order=2026-12-25&practice=1");
    assert_eq!(tab.screen(), before);
    let DialogView::Sharing(forms) = tab.panel(Panel::Sharing) else { unreachable!() };
    assert_eq!(
        [forms.orders.is_none(), forms.board.is_some(), forms.has_position, forms.has_replay],
        [false; 4]
    );
}

#[test]
fn enter_and_the_gamepad_go_on_from_an_ended_try_and_a_held_key_does_nothing() {
    let mut tab = Browser::new().open("#order");
    assert_eq!((tab.key("Enter", false), tab.app.intent_for_pad(PadPress::Accept)), (None, None));
    assert_eq!(tab.key("ArrowUp", false), Some(OrderIntent::Slide(Direction::Up).into()));
    assert_eq!(tab.key("ArrowUp", true), None);
    tab.end_try(FIRST, Outcome::Filled);
    assert_eq!(tab.key("Enter", false), Some(OrderIntent::GoOn.into()));
    assert_eq!(tab.app.intent_for_pad(PadPress::Accept), Some(OrderIntent::GoOn.into()));
    assert_eq!(tab.key("Enter", true), None);
}

#[test]
fn a_link_opens_a_date_once_it_has_begun_somewhere_and_says_why_not() {
    let browser = Browser::new();
    let mut tab = browser.open("#order=2026-12-26");
    assert_eq!((tab.screen().is_practice, tab.screen().is_today), (false, false));
    tab.serve("2026-12-26", &PERFECT[..1]);
    for (link, cause) in [
        ("#order=2026-12-27", "The orders of 27 Dec 2026 are not in yet."),
        ("#order=2026-12-24", "That day has no orders. The first are those of 25 Dec 2026."),
        ("#order=2027-02-29", "That link cannot be opened: \"2027-02-29\" is not a date"),
    ] {
        let tab = browser.open(link);
        assert!(tab.notice().starts_with(cause), "{}", tab.notice());
        assert_eq!(tab.screen().mode, Mode::Own);
    }
    browser.set_date("2026-12-26");
    assert_eq!(browser.open("#order").order().grade, Grade::Middle);
}

#[test]
fn today_shows_what_is_done_and_leads_to_both() {
    let mut tab = Browser::new().open("#size=4");
    assert_eq!(tab.screen().today_label, ", orders: still to play, daily board: still to play");
    let DialogView::Day(today) = tab.panel(Panel::Today) else { unreachable!() };
    tab.send(PlayIntent::OpenLink(today.orders.unwrap().button.unwrap().1));
    tab.serve(FIRST, &PERFECT[..1]);
    assert_eq!((tab.screen().orders, tab.screen().is_today), (Some(DailyState::Open), true));
    tab.serve(FIRST, &PERFECT[1..]);
    tab.send(PlayIntent::GoHome);
    assert_eq!(tab.screen().title, "Classic 4×4");
    tab.send(PlayIntent::OpenLink(today.board.link));
    tab.play(1);
    assert_eq!(tab.screen().today_label, ", orders: done, daily board: in progress, 1-day streak");

    tab.browser.set_date("2026-12-24");
    let DialogView::Day(before) = tab.panel(Panel::Today) else { unreachable!() };
    assert_eq!((before.orders, tab.screen().orders), (None, None));
}

#[test]
fn a_past_day_is_practice_which_never_changes_its_result() {
    let browser = Browser::new();
    let mut tab = browser.open("#order");
    tab.serve(FIRST, &[Outcome::Missed, Outcome::AtPar, Outcome::AtPar, Outcome::AtPar]);
    assert!(!tab.screen().card.unwrap().buttons().any(|it| it == CardButton::TryAgain));
    browser.set_date("2027-01-02");
    tab.go("#order=2026-12-25");
    let card = tab.screen().card.unwrap();
    assert_eq!(
        (card.verdict.as_str(), card.buttons().any(|it| it == CardButton::Orders)),
        ("", true)
    );

    for _ in 0..2 {
        tab.send(Action::TryAgain);
        tab.serve(FIRST, &PERFECT[..1]);
        tab.reload();
        assert_eq!(tab.screen().title, "Practice · Day 1 · Order 2 of 3, middle");
        tab.serve(FIRST, &PERFECT[1..]);
        assert!(tab.shared(ShareForm::Result).contains("Practice · Orders, day 1\n🥨 🟩⭐"));
    }
    assert_eq!(browser.open("#order=2026-12-25").marks()[0], "🟥🟩⭐");

    tab.go("#order=2026-12-26");
    tab.serve("2026-12-26", &PERFECT);
    assert!(tab.screen().is_practice);
    let missed = tab.day("2026-12-26").orders.unwrap();
    assert_eq!(
        (missed.state, missed.button, missed.can_practise),
        (DailyState::Missed, None, true)
    );
}

#[test]
fn the_calendar_marks_the_orders_and_a_days_page_leads_back_to_its_month() {
    let browser = Browser::new();
    browser.open("#order").serve(FIRST, &PERFECT[..2]);
    browser.set_date("2027-01-02");
    let mut tab = browser.open("");
    let days = tab.calendar().days;
    assert_eq!([days[1].page.is_some(), days[2].page.is_some()], [true, false]);
    tab.send(MenuIntent::Open(Panel::Calendar));
    tab.send(MenuIntent::TurnCalendar(-1));
    tab.send(MenuIntent::OpenDay(FIRST.parse().unwrap()));
    tab.send(MenuIntent::Open(Panel::Calendar));
    let Some(DialogView::Calendar(month)) = tab.dialog() else { unreachable!() };
    assert_eq!(month.days[24].label, "25 Dec 2026, orders filled: 2 of 3, still open");
    assert_eq!((month.days[23].page, month.days[23].link.is_some()), (None, true));
}
