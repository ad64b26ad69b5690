//! A tab of the simulated browser, with the steps and the readings that the tests share.

use std::{collections::BTreeMap, sync::Mutex};

use mulberry_app::{
    App, BoardKey, Effect, ListKind, Moment, Panel, Setting, Words,
    baker::{Answer, Baker, Question},
    intent::{
        Action, BackupIntent, EditorIntent, GameListIntent, InstallIntent, Intent, MenuIntent,
        OrderIntent, PlayIntent, PlaybackIntent, ReviewIntent, SchoolIntent, SettingsIntent,
        ShareForm, ShareIntent, StandingsIntent,
    },
    view::{Calendar, DialogView, GameList, ProgressView, Screen, StandingsRow},
};
use mulberry_engine::{Board, Date, Direction, Link, Tile, hint::Advice, odds};

use crate::browser::Browser;

pub(crate) const SITE: &str = "https://example.org/bakery/";
/// The indices of the rows that [`Tab::records`] gives.
pub(crate) const CLASSIC: usize = 0;
pub(crate) const DAILY: usize = 1;
pub(crate) const TIGHT: usize = 2;

impl Browser {
    pub(crate) fn open(&self, fragment: &str) -> Tab {
        self.open_in(Words::english(), fragment)
    }

    pub(crate) fn open_in(&self, words: Words, fragment: &str) -> Tab {
        let now = self.now();
        let (app, effects) = App::open(words, Box::new(self.clone()), SITE, fragment, now);
        let mut tab = Tab { app, browser: self.clone(), fragment: fragment.into() };
        tab.finish(effects, now);
        tab
    }
}

/// What a test does in a tab.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "an input is never stored")]
pub(crate) enum Input {
    Action(Action),
    Intent(Intent),
}

macro_rules! inputs {
    ($variant:ident: $($type:ty),+) => {$(
        impl From<$type> for Input {
            fn from(input: $type) -> Self {
                Self::$variant(input.into())
            }
        }
    )+};
}

inputs!(Action: Action);
inputs!(Intent: Intent, BackupIntent, EditorIntent, GameListIntent, MenuIntent, PlayIntent);
inputs!(Intent: OrderIntent, PlaybackIntent, ReviewIntent, SchoolIntent, SettingsIntent, ShareIntent);
inputs!(Intent: InstallIntent, StandingsIntent);

/// An array of [`Input`]s, from actions and intents of any kinds.
macro_rules! list {
    ($($input:expr),+ $(,)?) => { [$($crate::tab::Input::from($input)),+] };
}

pub(crate) use list;

pub(crate) struct Tab {
    pub(crate) app: App,
    pub(crate) browser: Browser,
    pub(crate) fragment: String,
}

impl Tab {
    /// Sends `input` as the page would, and returns its effects and those of what follows from it.
    pub(crate) fn send(&mut self, input: impl Into<Input>) -> Vec<Effect> {
        let intent = match input.into() {
            Input::Action(action) => self.app.intent_for(action),
            Input::Intent(intent) => Some(intent),
        };
        let now = self.browser.now();
        intent.map(|intent| self.handle(intent, now)).unwrap_or_default()
    }

    fn handle(&mut self, intent: Intent, now: Moment) -> Vec<Effect> {
        let effects = match intent {
            Intent::Play(intent) => self.app.play(intent, now),
            intent => self.app.handle(intent, now),
        };
        self.finish(effects, now)
    }

    fn finish(&mut self, effects: Vec<Effect>, now: Moment) -> Vec<Effect> {
        let carry_out = |effect| match effect {
            Effect::Continue(intent) => self.handle(intent, now),
            effect => vec![effect],
        };
        let effects = effects.into_iter().flat_map(carry_out).collect();
        if let Some(fragment) = self.app.fragment() {
            self.fragment = fragment;
        }
        effects
    }

    pub(crate) fn reload(&mut self) {
        *self = self.browser.open(&self.fragment);
    }

    pub(crate) fn go(&mut self, fragment: &str) {
        self.fragment = fragment.into();
        self.send(PlayIntent::Follow(fragment.into()));
    }

    pub(crate) fn set(&mut self, setting: &str, choice: &str) {
        self.send(SettingsIntent::Set(Setting::named(setting).unwrap(), choice.into()));
    }

    pub(crate) fn screen(&self) -> Screen {
        self.app.screen()
    }

    pub(crate) fn board(&self) -> Board {
        self.screen().board
    }

    pub(crate) fn biggest_bake(&self) -> Tile {
        self.app.shop().stock.pop().unwrap()
    }

    pub(crate) fn feats(&self) -> Vec<String> {
        self.app.feats().into_iter().map(|feat| feat.text).collect()
    }

    pub(crate) fn first_line(&self) -> String {
        self.screen().line.lines().next().unwrap().into()
    }

    pub(crate) fn notice(&self) -> String {
        self.screen().notice.map(|notice| notice.text).unwrap_or_default()
    }

    pub(crate) fn dialog(&self) -> Option<DialogView> {
        self.app.dialog().map(|open| open.view)
    }

    pub(crate) fn is_asking(&self) -> bool {
        matches!(self.dialog(), Some(DialogView::Confirm(_)))
    }

    pub(crate) fn panel(&mut self, panel: Panel) -> DialogView {
        self.send(MenuIntent::Open(panel));
        let view = self.dialog().unwrap();
        self.send(MenuIntent::Close);
        view
    }

    /// Best score, best unaided score, games played and games won, on Classic, Daily, Tight and
    /// Roomy. They are 0 for a board that the page leaves out.
    pub(crate) fn records(&mut self) -> Vec<[u64; 4]> {
        let DialogView::Records(cards) = self.panel(Panel::Records) else { unreachable!() };
        let figures = |name| {
            let card = cards.iter().find(|card| card.name.starts_with(name));
            card.map_or([0; 4], |card| [card.best, card.unaided, card.played, card.won])
        };
        ["Classic", "Daily", "Tight", "Roomy"].map(figures).into()
    }

    pub(crate) fn calendar(&mut self) -> Calendar {
        let DialogView::Calendar(calendar) = self.panel(Panel::Calendar) else { unreachable!() };
        calendar
    }

    /// The current streak and the longest.
    pub(crate) fn streaks(&mut self) -> [u64; 2] {
        let calendar = self.calendar();
        [calendar.current_streak, calendar.longest_streak]
    }

    /// The page of games, with every list shown whole.
    pub(crate) fn games(&mut self) -> GameList {
        self.send(MenuIntent::Open(Panel::Games));
        for list in [ListKind::Unfinished, ListKind::Recent, ListKind::Dailies] {
            self.send(GameListIntent::ShowAll(list));
        }
        let Some(DialogView::Games(games)) = self.app.dialog().map(|open| open.view) else {
            unreachable!()
        };
        self.send(MenuIntent::Close);
        games
    }

    pub(crate) fn progress(&mut self, board: BoardKey) -> ProgressView {
        self.send(MenuIntent::ShowProgress(board));
        let Some(DialogView::Progress(progress)) = self.dialog() else { unreachable!() };
        self.send(MenuIntent::Close);
        progress
    }

    /// How many games the progress page counts.
    pub(crate) fn results(&mut self, board: BoardKey) -> u64 {
        self.progress(board).endings.iter().map(|ending| ending.games).sum()
    }

    pub(crate) fn remark(&self) -> String {
        self.app.dialog().unwrap().remark.into()
    }

    /// Imports `file`. `from_backup` says whether the file's attempt wins each conflict between
    /// first attempts. Returns the dates that had a conflict.
    pub(crate) fn import(&mut self, file: &str, from_backup: bool) -> Vec<Date> {
        self.send(BackupIntent::Read(file.into()));
        let Some(DialogView::Backup(page)) = self.dialog() else { panic!("no backup page") };
        let dates: Vec<_> = page.choices.iter().map(|choice| choice.date).collect();
        for &date in &dates {
            self.send(BackupIntent::ChooseResult { date, from_backup });
        }
        self.send(BackupIntent::Import);
        self.send(MenuIntent::Close);
        dates
    }

    /// Resumes the unfinished game at `index` in the list.
    pub(crate) fn resume(&mut self, index: usize) {
        let handle = self.games().unfinished[index].handle;
        self.send(PlayIntent::Resume(handle));
    }

    /// The title and the detail of each unfinished game.
    pub(crate) fn unfinished(&mut self) -> Vec<String> {
        let games = self.games().unfinished;
        games.iter().map(|game| format!("{}: {}", game.title, game.detail)).collect()
    }

    /// Takes a move back and makes another, `times` times, with a move forward after each.
    pub(crate) fn second_guess(&mut self, times: usize) {
        for _ in 0..times {
            self.play(1);
            self.send(Action::Undo);
            self.play_otherwise(1);
        }
    }

    /// Ends the latest unfinished game, from the list.
    pub(crate) fn end_game(&mut self) {
        let handle = self.games().unfinished[0].handle;
        for intent in
            list![GameListIntent::AskToEnd(handle), MenuIntent::Confirm, MenuIntent::Close]
        {
            self.send(intent);
        }
    }

    /// Makes the last legal move, `moves` times or until there is none.
    pub(crate) fn play_otherwise(&mut self, moves: usize) {
        for _ in 0..moves {
            let Some(direction) = self.board().legal_moves().last() else { return };
            self.send(Action::Slide(direction));
        }
    }

    pub(crate) fn shared(&mut self, form: ShareForm) -> String {
        let mut effects = self.send(ShareIntent::Share(form));
        if self.dialog() == Some(DialogView::Name) {
            effects = self.send(ShareIntent::GiveName(String::new()));
        }
        let Some(Effect::Share(text)) =
            effects.into_iter().find(|it| matches!(it, Effect::Share(_)))
        else {
            panic!("nothing was shared")
        };
        text
    }

    /// The fragment of the replay on the screen, without its sender.
    pub(crate) fn replay(&mut self) -> String {
        self.shared(ShareForm::Replay).parse::<Link>().unwrap().to_string()
    }

    /// Lets the clock run from a minute before the end of this day to a minute after it.
    pub(crate) fn play_past_midnight(&mut self) {
        let today: Date = self.browser.0.borrow().today.parse().unwrap();
        self.browser.set_time(&today.to_string(), 24 * 60 - 1);
        self.send(MenuIntent::Close);
        self.browser.set_time(&today.next().unwrap().to_string(), 1);
        self.send(PlayIntent::Wake);
    }

    /// The table of the game on the screen, a line for each row; empty if there is none.
    pub(crate) fn table(&mut self) -> Vec<String> {
        self.send(StandingsIntent::Show);
        let rows = self.app.standings().map(|table| table.rows).unwrap_or_default();
        let line = |row: StandingsRow| {
            let remarks = (!row.remarks.is_empty()).then(|| format!(" ({})", row.remarks));
            format!("{} {} {}{}", row.place, row.name, row.result, remarks.unwrap_or_default())
        };
        rows.into_iter().map(line).collect()
    }

    pub(crate) fn verdict(&self) -> String {
        self.screen().card.unwrap().verdict
    }

    /// The numbers of undos and hints that the shared result reports.
    pub(crate) fn help(&mut self) -> [u64; 2] {
        let text = self.shared(ShareForm::Result);
        let used = text.lines().find_map(|line| line.strip_prefix("With ")).unwrap_or_default();
        ["undo", "hint"].map(|kind| {
            let part = used.split(", ").find(|part| part.contains(kind));
            part.map_or(0, |part| part.split(' ').next().unwrap().parse().unwrap())
        })
    }

    /// The moves that lead to the board on the screen.
    pub(crate) fn moves(&mut self) -> usize {
        match self.shared(ShareForm::Replay).parse() {
            Ok(Link::Replay { moves, .. }) => moves.len(),
            _ => 0,
        }
    }

    /// The shared result without its streak and its sender, which differ between days and browsers.
    pub(crate) fn result(&mut self) -> String {
        let text = self.shared(ShareForm::Result);
        let text = text.split("&mark=").next().unwrap().split("&rev=").next().unwrap();
        Vec::from_iter(text.lines().filter(|line| !line.contains("streak"))).join("\n")
    }

    pub(crate) fn export(&mut self) -> String {
        let effects = self.send(BackupIntent::Export);
        let Some(Effect::Download { text, .. }) =
            effects.into_iter().find(|it| matches!(it, Effect::Download { .. }))
        else {
            panic!("no file")
        };
        text
    }

    /// Makes the first legal move, `moves` times or until there is none.
    pub(crate) fn play(&mut self, moves: usize) {
        for _ in 0..moves {
            let Some(direction) = self.board().legal_moves().next() else { return };
            self.send(Action::Slide(direction));
        }
    }

    pub(crate) fn lose(&mut self) {
        self.play(10_000);
        assert!(self.board().is_stuck());
    }

    /// Plays well until the board has `tile`, starting over after a loss. Returns the last move.
    pub(crate) fn make(&mut self, tile: u32) -> Direction {
        loop {
            let Some(Advice { best: direction, .. }) = Advice::quick(&self.board()) else {
                self.send(Action::NewGame);
                continue;
            };
            self.send(Action::Slide(direction));
            if self.board().biggest().value() >= tile {
                return direction;
            }
        }
    }

    pub(crate) fn new_game(&mut self) {
        self.send(Action::NewGame);
        self.send(MenuIntent::Confirm);
    }

    /// Sends `intent`, and lets a real baker answer every question that follows from it.
    pub(crate) fn with_baker(&mut self, intent: impl Into<Input>) -> Vec<Effect> {
        let mut baker = Baker::default();
        let mut effects = self.send(intent);
        while let Some(question) = question(&effects) {
            let answer = match question {
                Question::Study(board) => studied(board),
                _ => ask(&mut baker, question),
            };
            let Some(answer) = answer else { break };
            effects = self.send(answer);
        }
        effects
    }
}

fn question(effects: &[Effect]) -> Option<&Question> {
    effects.iter().find_map(|effect| if let Effect::Ask(it) = effect { Some(it) } else { None })
}

/// Whether `effects` put a question to the worker.
pub(crate) fn asks(effects: &[Effect]) -> bool {
    question(effects).is_some()
}

fn ask(baker: &mut Baker, question: &Question) -> Option<Intent> {
    Answer::read(&baker.answer(&question.to_string())?).map(Intent::from)
}

/// The baker's answer to the question among `effects`.
pub(crate) fn answer(baker: &mut Baker, effects: &[Effect]) -> Option<Intent> {
    ask(baker, question(effects)?)
}

/// The next step toward the exact odds on `board`. They take seconds to work out and never differ,
/// so all tests share one baker for each aim.
fn studied(board: &Board) -> Option<Intent> {
    static BAKERS: Mutex<BTreeMap<Option<Tile>, Baker>> = Mutex::new(BTreeMap::new());
    ask(BAKERS.lock().unwrap().entry(odds::next_aim(board)).or_default(), &Question::Study(*board))
}

pub(crate) fn announced(effects: &[Effect]) -> String {
    let said = effects.iter().filter_map(|effect| match effect {
        Effect::Announce(text) => Some(text.as_str()),
        _ => None,
    });
    said.collect()
}
