//! Random runs of two tabs over storage that fails, checked after every step against what a
//! fresh page would load.

use std::collections::HashSet;

use mulberry_app::{
    Effect,
    intent::{Action, BackupIntent, MenuIntent, PlayIntent, PlaybackIntent, ShareForm},
};
use mulberry_engine::{Date, Direction, players::Habit};
use proptest::prelude::*;

use crate::{
    browser::Browser,
    seeded,
    tab::{CLASSIC, DAILY, Input, TIGHT, Tab, list},
};

#[derive(Clone, Debug)]
enum Step {
    Send(Input),
    Restart,
    Reload,
    /// The page is closed during the intent, after this many of its writes.
    CloseDuring(Input, usize),
    /// Storage takes this many more writes.
    Fill(usize),
    Deny,
    Repair,
    Midnight,
    ImportOwnBackup,
}

fn any_intent() -> impl Strategy<Value = Input> {
    let links =
        ["#size=3", "#size=3", "#size=4", "#daily", "#size=3&seed=1", "#size=9", "#stretch=8192"];
    let others = list![
        Action::Undo,
        Action::Redo,
        PlayIntent::KeepGoing,
        Action::NewGame,
        MenuIntent::Confirm,
        PlayIntent::TakeBack,
        PlayIntent::GoHome,
        Action::Dismiss,
        PlayIntent::Wake,
        PlaybackIntent::Watch(Some(Habit::Greedy)),
        PlayIntent::TakeOver(None),
    ];
    prop_oneof![
        5 => prop::sample::select(&Direction::ALL[..]).prop_map(|it| Action::Slide(it).into()),
        1 => prop::sample::select(links.to_vec()).prop_map(|link| PlayIntent::OpenLink(link.into()).into()),
        3 => prop::sample::select(others.to_vec()),
    ]
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        24 => any_intent().prop_map(Step::Send),
        2 => Just(Step::Restart),
        2 => Just(Step::Reload),
        3 => (any_intent(), 0..3usize).prop_map(|(intent, writes)| Step::CloseDuring(intent, writes)),
        1 => (0..4usize).prop_map(Step::Fill),
        1 => prop_oneof![Just(Step::Deny), Just(Step::Midnight), Just(Step::ImportOwnBackup)],
        3 => Just(Step::Repair),
    ]
}

/// What the players have really done, by each game's link.
#[derive(Clone, Default)]
struct Truth {
    begun: HashSet<String>,
    won: HashSet<String>,
    /// The begun and won games that were played while storage worked, which must be counted
    /// whatever fails later.
    saved_begun: HashSet<String>,
    saved_won: HashSet<String>,
    /// Whether a write has been refused, so that the saves may lag behind.
    has_failed: bool,
}

impl Truth {
    fn send(&mut self, tab: &mut Tab, intent: Input) {
        let is_working = tab.browser.is_working();
        let has_moved = tab.send(intent).iter().any(|effect| matches!(effect, Effect::Animate(_)));
        let screen = tab.screen();
        if has_moved && !screen.is_practice {
            // Sharing also saves, so writes are blocked here. Otherwise it would complete a save
            // that the test had interrupted.
            let writes = std::mem::take(&mut tab.browser.0.borrow_mut().writes_left);
            let link = tab.shared(ShareForm::Challenge).split("&beat").next().unwrap().to_owned();
            let is_first_move = tab.moves() == 1 && tab.help()[0] == 0;
            tab.browser.allow_writes(writes);
            if screen.board.biggest() >= screen.board.size().goal() {
                self.won.insert(link.clone());
                self.saved_won.extend(is_working.then(|| link.clone()));
            }
            self.saved_begun.extend(is_working.then(|| link.clone()));
            // A tab that cannot see the saves begins the day's board as a game of its own.
            let is_another = self.has_failed && is_first_move && link.contains("#daily");
            if !self.begun.insert(link) && is_another {
                self.begun.insert(format!("another daily {}", self.begun.len()));
            }
        }
    }
}

/// A browser whose 3x3 game is one move from its goal, and what was played to get there.
fn nearly_won() -> (Browser, Truth) {
    let (mut tab, mut truth) = (Browser::new().open("#size=3"), Truth::default());
    loop {
        let before = (tab.browser.copy(), truth.clone());
        let hint = mulberry_engine::hint::Advice::quick(&tab.board());
        truth.send(&mut tab, hint.map_or(Action::NewGame, |hint| Action::Slide(hint.best)).into());
        if tab.board().biggest().value() == 256 {
            return before;
        }
    }
}

fn take(step: Step, tab: &mut Tab, truth: &mut Truth) {
    let browser = tab.browser.clone();
    match step {
        Step::Send(intent) => truth.send(tab, intent),
        Step::Restart => tab.new_game(),
        Step::Reload => tab.reload(),
        Step::CloseDuring(intent, writes) => {
            browser.allow_writes(writes);
            truth.send(tab, intent);
            browser.allow_writes(usize::MAX);
            tab.reload();
            truth.has_failed = true;
        }
        Step::Fill(writes) => {
            browser.allow_writes(writes);
            truth.has_failed = true;
        }
        Step::Deny => (browser.0.borrow_mut().is_denied, truth.has_failed) = (true, true),
        Step::Repair => {
            browser.0.borrow_mut().is_denied = false;
            browser.allow_writes(usize::MAX);
        }
        Step::Midnight => {
            let today: Date = browser.0.borrow().today.parse().unwrap();
            browser.set_date(&today.next().unwrap().to_string());
        }
        Step::ImportOwnBackup => {
            let file = tab.export();
            for intent in list![BackupIntent::Read(file), BackupIntent::Import, MenuIntent::Close] {
                tab.send(intent);
            }
        }
    }
}

/// Checks what a fresh page would load, and returns its records.
fn check_saves(browser: &Browser, truth: &Truth, earlier: &[[u64; 4]]) -> Vec<[u64; 4]> {
    let mut fresh = browser.copy().open("#size=3");
    assert_eq!(fresh.notice(), "", "the saves load");
    assert!(fresh.screen().best >= fresh.screen().score, "the records hold the games");
    let records = fresh.records();
    let mut figures = earlier.iter().flatten().zip(records.iter().flatten());
    assert!(figures.all(|(earlier, now)| earlier <= now), "{earlier:?} fell to {records:?}");
    assert!(records[DAILY][2] <= records[CLASSIC][2], "a daily counts as a 4x4");

    let counted = [2, 3].map(|figure| (records[CLASSIC][figure] + records[TIGHT][figure]) as usize);
    let real = [truth.begun.len(), truth.won.len()];
    assert!(counted[0] <= real[0] && counted[1] <= real[1], "{counted:?} counted of {real:?}");
    assert!(truth.has_failed || counted == real, "{counted:?} counted of {real:?}");
    let saved = [truth.saved_begun.len(), truth.saved_won.len()];
    assert!(
        counted[0] >= saved[0] && counted[1] >= saved[1],
        "{counted:?} counted of {saved:?} saved"
    );
    records
}

#[test]
fn no_run_loses_a_game_lowers_a_record_or_counts_a_game_twice() {
    let (start, truth) = nearly_won();
    proptest!(seeded(2000), |(steps in prop::collection::vec((0..2usize, any_step()), 1..40))| {
        let (browser, mut truth) = (start.copy(), truth.clone());
        let mut tabs = [browser.open(""), browser.open("")];
        let mut records = Vec::new();
        for (index, step) in steps {
            let tab = &mut tabs[index];
            let saves = match step {
                // An action that means nothing in this scene never reaches the app.
                Step::Send(Input::Action(action)) => tab.app.intent_for(action).is_some(),
                _ => matches!(step, Step::Send(_) | Step::Restart),
            };
            take(step, tab, &mut truth);
            records = check_saves(&browser, &truth, &records);

            if saves && browser.is_working() && tab.screen().transport.is_none() {
                let mut again = browser.copy().open(&tab.fragment);
                prop_assert_eq!(again.board(), tab.board(), "the game on the screen is saved");
                prop_assert_eq!(again.records(), records.clone());
            }
        }
    });
}
