//! A pretend browser: shared storage, a date, and tabs.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use mulberry_app::{
    App, Effect, Intent, Moment, Panel, Refused, ShareForm, Store, Words,
    baker::{Answer, Baker},
    view::{Calendar, DialogView, GameList, ListKind, ProgressView, Screen, Series},
};
use mulberry_engine::{Board, Date, Direction, hint::Advice};

pub(crate) const SITE: &str = "https://example.org/bakery/";
/// The rows of the records page.
pub(crate) const CLASSIC: usize = 0;
pub(crate) const DAILY: usize = 1;
pub(crate) const TIGHT: usize = 2;

#[derive(Clone)]
pub(crate) struct State {
    pub(crate) keys: BTreeMap<String, String>,
    pub(crate) is_denied: bool,
    /// Writes and deletions that will still succeed.
    pub(crate) writes_left: usize,
    /// The most characters that the keys and their texts may have together.
    pub(crate) quota: usize,
    pub(crate) bytes_moved: usize,
    pub(crate) today: String,
    pub(crate) minutes_left: u32,
    pub(crate) entropy: u64,
}

impl State {
    fn count_write(&mut self) -> Result<(), Refused> {
        self.writes_left =
            self.writes_left.checked_sub(1).filter(|_| !self.is_denied).ok_or(Refused)?;
        Ok(())
    }
}

#[derive(Clone)]
pub(crate) struct Browser(pub(crate) Rc<RefCell<State>>);

impl Store for Browser {
    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        let mut state = self.0.borrow_mut();
        let text = state.keys.get(key).cloned();
        state.bytes_moved += text.as_ref().map_or(0, String::len);
        if state.is_denied { Err(Refused) } else { Ok(text) }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        let (quota, replaced) = {
            let state = self.0.borrow();
            (state.quota, state.keys.get(key).map_or(0, |old| key.len() + old.len()))
        };
        if quota < usize::MAX && self.used() - replaced + key.len() + text.len() > quota {
            return Err(Refused);
        }
        let mut state = self.0.borrow_mut();
        state.count_write()?;
        state.bytes_moved += text.len();
        state.keys.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Refused> {
        let mut state = self.0.borrow_mut();
        state.count_write()?;
        state.keys.remove(key);
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys.keys().cloned().collect()
    }
}

impl Browser {
    pub(crate) fn new() -> Self {
        Self::with_luck(0)
    }

    /// Browsers with different luck deal different games, and are different devices.
    pub(crate) fn with_luck(luck: u64) -> Self {
        Self(Rc::new(RefCell::new(State {
            keys: BTreeMap::new(),
            is_denied: false,
            writes_left: usize::MAX,
            quota: usize::MAX,
            bytes_moved: 0,
            today: "2026-12-25".into(),
            minutes_left: 125,
            entropy: luck << 32,
        })))
    }

    /// A browser that holds the keys of a fixture.
    pub(crate) fn holding(saves: &str) -> Self {
        let browser = Self::with_luck(7);
        browser.0.borrow_mut().keys = serde_json::from_str(saves).unwrap();
        browser
    }

    /// A working browser that has this one's storage and date, and leaves it alone.
    pub(crate) fn copy(&self) -> Self {
        let state = State {
            is_denied: false,
            writes_left: usize::MAX,
            quota: usize::MAX,
            ..self.0.borrow().clone()
        };
        Self(Rc::new(RefCell::new(state)))
    }

    pub(crate) fn contents(&self) -> BTreeMap<String, String> {
        self.0.borrow().keys.clone()
    }

    pub(crate) fn put(&self, key: &str, text: &str) {
        self.0.borrow_mut().keys.insert(key.into(), text.into());
    }

    pub(crate) fn set_date(&self, date: &str) {
        self.0.borrow_mut().today = date.into();
    }

    pub(crate) fn allow_writes(&self, writes: usize) {
        self.0.borrow_mut().writes_left = writes;
    }

    /// The characters that count against the quota.
    pub(crate) fn used(&self) -> usize {
        self.0.borrow().keys.iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    /// Fills the store up to the last `room` characters, or lifts the quota.
    pub(crate) fn leave_room(&self, room: Option<usize>) {
        self.0.borrow_mut().quota = room.map_or(usize::MAX, |room| self.used() + room);
    }

    pub(crate) fn is_sound(&self) -> bool {
        let state = self.0.borrow();
        !state.is_denied && state.writes_left > 100 && state.quota == usize::MAX
    }

    pub(crate) fn now(&self) -> Moment {
        let mut state = self.0.borrow_mut();
        state.entropy += 1;
        let entropy = state.entropy.wrapping_mul(0xD134_2543_DE82_EF95);
        Moment { today: state.today.parse().unwrap(), minutes_left: state.minutes_left, entropy }
    }

    pub(crate) fn open(&self, fragment: &str) -> Tab {
        let (app, effects) = App::open(
            Words::english(),
            Box::new(self.clone()),
            &format!("{SITE}{fragment}"),
            self.now(),
        );
        let mut tab = Tab { app, browser: self.clone(), fragment: fragment.into() };
        tab.follow_address(&effects);
        tab
    }
}

pub(crate) struct Tab {
    pub(crate) app: App,
    pub(crate) browser: Browser,
    pub(crate) fragment: String,
}

impl Tab {
    pub(crate) fn send(&mut self, intent: Intent) -> Vec<Effect> {
        let effects = self.app.handle(intent, self.browser.now());
        self.follow_address(&effects);
        effects
    }

    fn follow_address(&mut self, effects: &[Effect]) {
        for effect in effects {
            if let Effect::Address(fragment) = effect {
                self.fragment.clone_from(fragment);
            }
        }
    }

    pub(crate) fn reload(&mut self) {
        *self = self.browser.open(&self.fragment);
    }

    pub(crate) fn go(&mut self, fragment: &str) {
        self.fragment = fragment.into();
        self.send(Intent::Follow(fragment.into()));
    }

    pub(crate) fn screen(&self) -> Screen {
        self.app.screen()
    }

    pub(crate) fn board(&self) -> Board {
        self.screen().board
    }

    pub(crate) fn first_line(&self) -> String {
        self.screen().line.lines().next().unwrap().into()
    }

    pub(crate) fn notice(&self) -> String {
        self.screen().banner.map(|notice| notice.text).unwrap_or_default()
    }

    pub(crate) fn dialog(&self) -> Option<DialogView> {
        self.app.dialog().map(|open| open.view)
    }

    pub(crate) fn is_asking(&self) -> bool {
        matches!(self.dialog(), Some(DialogView::Confirm(_)))
    }

    pub(crate) fn panel(&mut self, panel: Panel) -> DialogView {
        self.send(Intent::Open(panel));
        let view = self.dialog().unwrap();
        self.send(Intent::Close);
        view
    }

    /// Best score, best unaided score, games played and games won, for each row.
    pub(crate) fn records(&mut self) -> Vec<[u64; 4]> {
        let DialogView::Records(cards) = self.panel(Panel::Records) else { unreachable!() };
        cards.into_iter().map(|card| [card.best, card.unaided, card.played, card.won]).collect()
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
        self.send(Intent::Open(Panel::Replays));
        for list in [ListKind::Unfinished, ListKind::Recent, ListKind::Dailies] {
            self.send(Intent::ShowAll(list));
        }
        let Some(DialogView::Games(games)) = self.app.dialog().map(|open| open.view) else {
            unreachable!()
        };
        self.send(Intent::Close);
        games
    }

    pub(crate) fn progress(&mut self, series: Series) -> ProgressView {
        self.send(Intent::ShowProgress(series));
        let Some(DialogView::Progress(progress)) = self.dialog() else { unreachable!() };
        self.send(Intent::Close);
        progress
    }

    /// How many games the progress page counts.
    pub(crate) fn results(&mut self, series: Series) -> u64 {
        self.progress(series).endings.iter().map(|ending| ending.games).sum()
    }

    pub(crate) fn remark(&self) -> String {
        self.app.dialog().unwrap().remark.into()
    }

    /// Imports `file`, choosing its first attempts or not. Gives the dates that needed the choice.
    pub(crate) fn import(&mut self, file: &str, from_backup: bool) -> Vec<Date> {
        self.send(Intent::ReadBackup(file.into()));
        let Some(DialogView::Backup(page)) = self.dialog() else { panic!("no backup page") };
        let dates: Vec<_> = page.choices.iter().map(|choice| choice.date).collect();
        for &date in &dates {
            self.send(Intent::ChooseResult { date, from_backup });
        }
        self.send(Intent::Import);
        self.send(Intent::Close);
        dates
    }

    /// Resumes the unfinished game at `index` in the list.
    pub(crate) fn resume(&mut self, index: usize) {
        let handle = self.games().unfinished[index].handle;
        self.send(Intent::Resume(handle));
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
            self.send(Intent::Undo);
            self.play_otherwise(1);
        }
    }

    /// Ends the latest unfinished game, from the list.
    pub(crate) fn end_game(&mut self) {
        let handle = self.games().unfinished[0].handle;
        for intent in [Intent::End(handle), Intent::Confirm, Intent::Close] {
            self.send(intent);
        }
    }

    /// Makes the last legal move, `moves` times or until there is none.
    pub(crate) fn play_otherwise(&mut self, moves: usize) {
        for _ in 0..moves {
            let Some(direction) = self.board().legal_moves().last() else { return };
            self.send(Intent::Slide(direction));
        }
    }

    pub(crate) fn shared(&mut self, form: ShareForm) -> String {
        let effects = self.send(Intent::Share(form));
        let Some(Effect::Share(text)) =
            effects.into_iter().find(|it| matches!(it, Effect::Share(_)))
        else {
            panic!("nothing was shared")
        };
        text
    }

    /// The undos and the hints that the shared result owns up to.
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
            Ok(mulberry_engine::Link::Replay { moves, .. }) => moves.len(),
            _ => 0,
        }
    }

    /// The shared result without its streak, which other days can change.
    pub(crate) fn result(&mut self) -> String {
        let text = self.shared(ShareForm::Result);
        Vec::from_iter(text.lines().filter(|line| !line.contains("streak"))).join("\n")
    }

    pub(crate) fn export(&mut self) -> String {
        let effects = self.send(Intent::Export);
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
            self.send(Intent::Slide(direction));
        }
    }

    pub(crate) fn lose(&mut self) {
        self.play(10_000);
        assert!(self.board().is_stuck());
    }

    /// Plays well until the board has `tile`, starting over after a loss. Gives the last move.
    pub(crate) fn make(&mut self, tile: u32) -> Direction {
        loop {
            let Some(Advice { best: direction, .. }) = Advice::quick(&self.board()) else {
                self.send(Intent::NewGame);
                continue;
            };
            self.send(Intent::Slide(direction));
            if self.board().biggest().value() >= tile {
                return direction;
            }
        }
    }

    pub(crate) fn new_game(&mut self) {
        self.send(Intent::NewGame);
        self.send(Intent::Confirm);
    }

    /// Sends `intent`, and lets a real baker answer every question that follows from it.
    pub(crate) fn with_baker(&mut self, intent: Intent) -> Vec<Effect> {
        let mut baker = Baker::default();
        let mut effects = self.send(intent);
        while let Some(answer) = answer(&mut baker, &effects) {
            effects = self.send(answer);
        }
        effects
    }
}

/// The baker's answer to the question among `effects`.
pub(crate) fn answer(baker: &mut Baker, effects: &[Effect]) -> Option<Intent> {
    effects.iter().find_map(|effect| match effect {
        Effect::Ask(question) => {
            Answer::read(&baker.answer(&question.to_string())?).map(Intent::Answer)
        }
        _ => None,
    })
}

pub(crate) fn announced(effects: &[Effect]) -> String {
    let said = effects.iter().filter_map(|effect| match effect {
        Effect::Announce(text) => Some(text.as_str()),
        _ => None,
    });
    said.collect()
}
