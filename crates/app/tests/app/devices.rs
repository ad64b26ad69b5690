//! Random runs of two devices, with links, lessons, take-overs, imports and changes of date.
//!
//! The model knows each game only by its replay link, and knows nothing of how games are stored.

use std::collections::{BTreeMap, BTreeSet};

use mulberry_app::{
    intent::{Action, GameListIntent, MenuIntent, PlayIntent, PlaybackIntent},
    view::Mode,
};
use mulberry_engine::{Date, Link, players::Habit};
use proptest::prelude::*;

use crate::{
    browser::Browser,
    seeded,
    tab::{CLASSIC, Tab, list},
};

const DAYS: std::ops::RangeInclusive<u32> = 10..=20;

#[derive(Clone, Debug)]
enum Step {
    Play(usize),
    PlayOtherwise(usize),
    Undo,
    /// Undoes a move and makes another, this many times.
    SecondGuess(usize),
    NewGame,
    Link(String),
    Lessons(usize),
    TakeOver,
    Resume(usize),
    End(usize),
    /// Imports the other device's backup. The flag says whether its first attempts win any
    /// conflicts.
    Import(bool),
    /// Changes the date by this many days: forward at midnight, or back after a change of time
    /// zone.
    Days(i32),
}

fn any_step() -> impl Strategy<Value = Step> {
    let boards = ["#size=3", "#size=4", "#daily", "#daily", "#size=3&seed=1&beat=90", "#seed=2"];
    let lengths = || prop::sample::select(&[1, 2, 5, 10_000][..]);
    prop_oneof![
        5 => lengths().prop_map(Step::Play),
        4 => lengths().prop_map(Step::PlayOtherwise),
        2 => Just(Step::Undo),
        2 => prop::sample::select(&[1, 3, 120][..]).prop_map(Step::SecondGuess),
        2 => Just(Step::NewGame),
        4 => prop::sample::select(boards.to_vec()).prop_map(|link| Step::Link(link.into())),
        2 => (12..17).prop_map(|day| Step::Link(format!("#daily=2026-12-{day}&beat=6"))),
        1 => (1..10usize).prop_map(Step::Lessons),
        1 => Just(Step::TakeOver),
        1 => (0..9usize).prop_map(Step::Resume),
        1 => (0..9usize).prop_map(Step::End),
        4 => any::<bool>().prop_map(Step::Import),
        2 => prop::sample::select(&[1, 1, 1, -1][..]).prop_map(Step::Days),
    ]
}

/// What is true of both devices together.
#[derive(Default)]
struct World {
    /// Each state of a game, with the states that a player reached from it.
    next: BTreeMap<String, BTreeSet<String>>,
}

impl World {
    /// Whether `found` has `game`, or a state that a player reached from it.
    fn is_among(&self, game: &str, found: &BTreeSet<String>) -> bool {
        let (mut open, mut seen) = (vec![game], BTreeSet::new());
        while let Some(state) = open.pop() {
            if found.iter().any(|game| goes_through(game, state)) {
                return true;
            }
            let next = self.next.get(state).into_iter().flatten().map(String::as_str);
            open.extend(next.filter(|&state| seen.insert(state)));
        }
        false
    }
}

/// Whether the replay `game` passes through the last board of the replay `state`.
fn goes_through(game: &str, state: &str) -> bool {
    let read = |link: &str| match link.parse() {
        Ok(Link::Replay { start, moves }) => (start, moves.iter().collect::<Vec<_>>()),
        _ => unreachable!(),
    };
    let (game, state) = (read(game), read(state));
    game.0 == state.0 && game.1.starts_with(&state.1)
}

fn is_undone(game: &str) -> bool {
    game.ends_with("&moves=1.0.A")
}

struct Device {
    tab: Tab,
    day: u32,
    is_scratch: bool,
    has_ended_a_game: bool,
    /// The latest state of each game that the player has begun or imported, and not ended.
    games: BTreeSet<String>,
    /// Each final daily result, as it would be shared.
    finals: BTreeMap<u32, String>,
}

/// The date, score, bake and moves of a result.
fn result(tab: &mut Tab) -> String {
    tab.result().split(" undo").next().unwrap().to_owned()
}

/// Every game that a player can get to from the list of games.
fn reachable(browser: &Browser) -> BTreeSet<String> {
    let mut tab = browser.copy().open("#size=5");
    let list = tab.games();
    let mut found: BTreeSet<_> = list.replays.into_iter().map(|game| game.link).collect();
    for game in list.unfinished {
        tab.send(PlayIntent::Resume(game.handle));
        found.insert(tab.replay());
    }
    found
}

fn final_results(browser: &Browser) -> BTreeMap<u32, String> {
    let mut tab = browser.copy().open("#size=5");
    let played = tab.calendar().days.into_iter().filter(|day| day.biggest.is_some());
    let read = |day: mulberry_app::view::CalendarDay| {
        tab.go(&format!("#daily=2026-12-{}", day.day));
        let screen = tab.screen();
        assert_eq!(screen.mode, Mode::Daily, "a played day opens the player's own attempt");
        assert!(day.label.contains(&mulberry_app::Words::english().number(screen.score)));
        screen.line.contains("final").then(|| (day.day, result(&mut tab)))
    };
    played.filter_map(read).collect()
}

impl Device {
    fn new(seed: u64) -> Self {
        let browser = Browser::with_seed(seed);
        browser.set_date("2026-12-13");
        let (games, finals) = Default::default();
        Self {
            tab: browser.open("#daily"),
            day: 13,
            is_scratch: false,
            has_ended_a_game: false,
            games,
            finals,
        }
    }

    /// Lets the player move or undo, and records the game's new state in the model.
    fn act(&mut self, world: &mut World, act: impl FnOnce(&mut Tab)) {
        self.tab.send(PlayIntent::KeepGoing);
        let (before, mode) = (self.tab.replay(), self.tab.screen().mode);
        act(&mut self.tab);
        self.is_scratch |= self.tab.screen().mode != mode;
        let after = self.tab.replay();
        if !self.is_scratch && after != before {
            self.games.remove(&before);
            self.games.insert(after.clone());
            world.next.entry(before).or_default().insert(after);
        }
    }

    fn take(&mut self, step: Step, other: &mut Self, world: &mut World) {
        let tab = &mut self.tab;
        match step {
            Step::Play(moves) => self.act(world, |tab| tab.play(moves)),
            Step::PlayOtherwise(moves) => self.act(world, |tab| tab.play_otherwise(moves)),
            Step::Undo => self.act(world, |tab| drop(tab.send(Action::Undo))),
            Step::SecondGuess(times) => self.act(world, |tab| tab.second_guess(times)),
            Step::NewGame => {
                let has_begun = tab.screen().can_undo || tab.screen().can_redo;
                tab.new_game();
                self.is_scratch |= tab.screen().is_practice && has_begun;
            }
            Step::Link(link) => {
                tab.go(&link);
                self.is_scratch = tab.fragment.contains("&game=");
            }
            Step::Lessons(count) => {
                for seed in 0..count {
                    tab.go(&format!("#board=2,2,0/0,0,0/0,0,0&seed={seed}&game=new"));
                    tab.play(1);
                }
                self.is_scratch = true;
            }
            Step::TakeOver => {
                tab.send(PlaybackIntent::Watch(Some(Habit::Greedy)));
                tab.send(PlayIntent::TakeOver(None));
                self.is_scratch = true;
            }
            Step::Resume(index) => self.resume(index),
            Step::End(index) => self.end(index),
            Step::Import(from_backup) => self.import(other, from_backup),
            Step::Days(days) => {
                self.day = self.day.saturating_add_signed(days).clamp(*DAYS.start(), *DAYS.end());
                tab.browser.set_date(&Date::new(2026, 12, self.day).unwrap().to_string());
                tab.send(PlayIntent::Wake);
            }
        }
        self.is_scratch &= self.tab.screen().is_practice;
    }

    fn resume(&mut self, index: usize) {
        if let Some(game) = self.tab.games().unfinished.get(index) {
            self.tab.send(PlayIntent::Resume(game.handle));
            self.is_scratch = false;
        }
    }

    fn end(&mut self, index: usize) {
        let Some(game) = self.tab.games().unfinished.get(index).cloned() else { return };
        let before = reachable(&self.tab.browser);
        self.has_ended_a_game = true;
        for intent in
            list![GameListIntent::AskToEnd(game.handle), MenuIntent::Confirm, MenuIntent::Close]
        {
            self.tab.send(intent);
        }
        let after = reachable(&self.tab.browser);
        let gone: Vec<_> = before.difference(&after).collect();
        assert!(gone.len() <= 1, "one yes ended {gone:?}");
        // The model's state of the ended game may be an earlier one than the list's.
        let start = |line: &str| line.split("&moves").next().unwrap().to_owned();
        self.games
            .retain(|line| after.contains(line) || gone.iter().all(|it| start(it) != start(line)));
    }

    fn import(&mut self, other: &mut Self, from_backup: bool) {
        let (file, tab) = (other.tab.export(), &mut self.tab);
        let (streaks, screen) = (tab.streaks(), tab.screen());
        let chosen = tab.import(&file, from_backup);
        self.games.extend(other.games.iter().filter(|game| !is_undone(game)).cloned());
        self.finals.retain(|day, _| !from_backup || chosen.iter().all(|date| date.day() != *day));
        let after = tab.streaks();
        assert!(
            after[0] >= streaks[0] && after[1] >= streaks[1],
            "the streak fell from {streaks:?} to {after:?}"
        );
        // Practice can be played on and ended elsewhere, or be chosen as the day's result.
        if !(screen.is_practice && (other.has_ended_a_game || !chosen.is_empty())) {
            assert_eq!((tab.screen().title, tab.screen().mode), (screen.title, screen.mode));
        }

        let stored = tab.browser.contents();
        assert_eq!(tab.import(&file, from_backup), [], "a second import asks nothing");
        assert_eq!(tab.browser.contents(), stored, "a second import changes nothing");
    }

    fn check(&mut self, world: &World) {
        let (browser, screen) = (self.tab.browser.clone(), self.tab.screen());
        let mut found = reachable(&browser);
        // A game that the player undid to its start on this device is rightly in no list.
        found.extend(self.games.iter().filter(|game| is_undone(game)).cloned());
        for game in &self.games {
            assert!(world.is_among(game, &found), "{game} is not among {found:#?}");
        }

        let finals = final_results(&browser);
        for (day, result) in &self.finals {
            assert_eq!(finals.get(day), Some(result), "a final result changed");
        }
        self.finals = finals;

        let again = browser.copy().open(&self.tab.fragment).screen();
        assert_eq!(
            (again.board, again.mode, again.title),
            (screen.board, screen.mode, screen.title)
        );
    }
}

#[test]
fn no_run_loses_a_game_changes_a_result_or_reloads_another_game() {
    proptest!(seeded(300), |(steps in prop::collection::vec((any::<bool>(), any_step()), 1..30))| {
        let (mut first, mut second, mut world) = (Device::new(1), Device::new(2), World::default());
        for (is_first, step) in steps {
            let (device, other) = if is_first { (&mut first, &mut second) } else { (&mut second, &mut first) };
            let is_import = matches!(step, Step::Import(_));
            let before = device.finals.clone();
            device.take(step, other, &mut world);
            device.check(&world);
            for (day, result) in device.finals.iter().filter(|(day, it)| before.get(day) != Some(it)) {
                let is_real = !is_import || other.finals.get(day) == Some(result);
                prop_assert!(is_real, "{result} is the result of no game");
            }
        }
    });
}

/// A game is carried to a second device and played on at both, with any amount of undo.
#[test]
fn no_history_of_undo_makes_an_import_lose_a_game() {
    let play = || {
        prop_oneof![
            (1..6usize).prop_map(Step::Play),
            prop::sample::select(&[1, 20, 101, 130][..]).prop_map(Step::SecondGuess),
            Just(Step::Undo),
        ]
    };
    let turns = prop::collection::vec((any::<bool>(), play()), 2..6);
    proptest!(seeded(40), |(link in "#size=5|#daily", turns in turns, from_backup: bool)| {
        let (mut devices, mut world) = ([Device::new(1), Device::new(2)], World::default());
        let opening = [(true, Step::Link(link.clone())), (true, Step::Play(8)), (false, Step::Import(false)), (false, Step::Link(link))];
        let imports = [true, false].map(|is_first| (is_first, Step::Import(from_backup)));
        for (is_first, step) in opening.into_iter().chain(turns).chain(imports) {
            let [device, other] = devices.get_disjoint_mut([!is_first, is_first].map(usize::from)).unwrap();
            device.take(step, other, &mut world);
            device.check(&world);
        }
    });
}

#[test]
fn the_order_of_imports_does_not_matter() {
    proptest!(seeded(60), |(steps in prop::collection::vec((any::<bool>(), any_step()), 1..25))| {
        let (mut first, mut second, mut world) = (Device::new(1), Device::new(2), World::default());
        let (mut files, mut has_changed_status) = (Vec::new(), false);
        for (is_first, step) in steps {
            let (device, other) = if is_first { (&mut first, &mut second) } else { (&mut second, &mut first) };
            let is_undo = matches!(step, Step::Undo | Step::SecondGuess(_));
            has_changed_status |= matches!(step, Step::End(_)) || is_undo && (device.tab.board().is_stuck() || device.tab.moves() == 1);
            device.take(step, other, &mut world);
            files.push(device.tab.export());
        }
        let merge = |files: &mut dyn Iterator<Item = &String>| {
            let mut tab = Device::new(3).tab;
            let needed_choice = files.flat_map(|file| tab.import(file, false)).count() > 0;
            let lists = tab.games().unfinished.into_iter().map(|game| (game.title, game.detail));
            (needed_choice, lists.collect::<BTreeSet<_>>(), tab.records(), tab.calendar())
        };
        let (forward, backward) = (merge(&mut files.iter().step_by(3)), merge(&mut files.iter().step_by(3).rev()));
        prop_assert_eq!(&forward.2[CLASSIC], &backward.2[CLASSIC]);
        // The order of the files can matter in two cases, which are skipped: a conflict keeps the
        // attempt that was imported first, and so does a game that another file has ended or
        // reopened with no new move.
        if !forward.0 && !backward.0 && !has_changed_status {
            prop_assert_eq!(forward, backward);
        }
    });
}
