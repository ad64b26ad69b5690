//! The state of the whole game, and the route of an intent through it.

mod backups;
mod daily;
mod dialogs;
mod hints;
mod notices;
mod places;
mod play;
mod playback;
mod reviews;
mod saving;
mod sharing;

use mulberry_engine::{Game, Tile};

pub(crate) use daily::Standing;
pub(crate) use dialogs::{Check, Dialog};
pub(crate) use hints::HintState;
pub(crate) use notices::{Notice, Offer};
pub(crate) use places::Place;
pub(crate) use playback::{Playback, Source};
pub(crate) use reviews::{ReviewState, Reviewing};

use crate::{
    Effect, Intent, Moment, Setting, Settings, Store,
    baker::{Answer, Reply},
    input::Key,
    saves::{Attempt, Saves},
};

/// The game, as one tab has it.
pub struct App {
    store: Box<dyn Store>,
    pub(crate) saves: Saves,
    pub(crate) is_saving: bool,
    pub(crate) now: Moment,
    /// The page's address without its fragment, for links.
    site: String,
    /// The fragment that the page is taken to have.
    address: String,
    pub(crate) place: Place,
    /// A replay or a watched game, shown in front of the place's game.
    pub(crate) playback: Option<Playback>,
    pub(crate) hint: HintState,
    /// What the last move made for the first time ever.
    pub(crate) first_bake: Option<Tile>,
    pub(crate) is_card_hidden: bool,
    pub(crate) notices: Vec<Notice>,
    pub(crate) dialog: Option<Dialog>,
    /// A notice inside the dialog.
    pub(crate) remark: String,
    /// The calendar's month, counted from this one.
    pub(crate) month: i32,
    pub(crate) reviewing: Option<Reviewing>,
    /// A backup that has been read but not yet imported.
    pub(crate) backup: Option<Box<Saves>>,
    /// Set while an intent that the player has confirmed runs again.
    may_peek: bool,
    effects: Vec<Effect>,
}

impl App {
    /// Loads the saves and opens the game that `address`, the page's whole URL, asks for.
    pub fn open(store: Box<dyn Store>, address: &str, now: Moment) -> (Self, Vec<Effect>) {
        let fragment = address.find(['#']).and_then(|at| address.get(at..)).unwrap_or_default();
        let mut app = Self {
            store,
            saves: Saves::new(),
            is_saving: true,
            now,
            site: address.split(['#', '?']).next().unwrap_or_default().into(),
            address: String::new(),
            place: Place::CLASSIC,
            playback: None,
            hint: HintState::Idle,
            first_bake: None,
            is_card_hidden: false,
            notices: Vec::new(),
            dialog: None,
            remark: String::new(),
            month: 0,
            reviewing: None,
            backup: None,
            may_peek: false,
            effects: Vec::new(),
        };
        app.pull(None);
        app.go_home();
        app.follow(fragment);
        let effects = app.finish(false);
        (app, effects)
    }

    /// Carries out `intent` on the newest saves, and saves what it changed.
    pub fn handle(&mut self, intent: Intent, now: Moment) -> Vec<Effect> {
        self.now = now;
        let shown = self.game().board();
        let is_routine = self.catch_up_for(&intent);
        if self.game().board() != shown {
            self.board_changed();
        }
        self.apply(intent);
        self.finish(is_routine && (self.playback.is_some() || self.attempt().is_in_progress()))
    }

    /// What `key` would do now; `None` leaves it to the browser.
    pub fn intent_for(&self, key: Key<'_>) -> Option<Intent> {
        if key.is_taken || self.dialog.is_some() && key.key != "Escape" {
            return None;
        }
        let in_playback = || self.playback.as_ref().and_then(|_| key.in_playback());
        key.in_game(self.settings().is_on(Setting::LETTERS)).or_else(in_playback)
    }

    /// The player's choices.
    pub fn settings(&self) -> &Settings {
        &self.saves.settings
    }

    /// The game that is played by hand here.
    pub(crate) fn attempt(&self) -> &Attempt {
        &self.saves.rack(self.place.kind()).0[self.place_index()]
    }

    fn attempt_mut(&mut self) -> &mut Attempt {
        let index = self.place_index();
        &mut self.saves.edit_rack(self.place.kind()).0[index]
    }

    /// The game on the screen.
    pub(crate) fn game(&self) -> &Game {
        self.playback.as_ref().map_or_else(|| &self.attempt().game, |playback| &playback.game)
    }

    fn apply(&mut self, intent: Intent) {
        match intent {
            Intent::Slide(_) | Intent::Undo | Intent::Redo | Intent::Hint
                if self.dialog.is_some() => {}
            Intent::Slide(direction) if self.playback.is_some() => self.steer(direction),
            Intent::Undo | Intent::Redo | Intent::Hint if self.playback.is_some() => {}
            Intent::Slide(direction) => self.slide(direction),
            Intent::Undo => self.undo(),
            Intent::Redo => self.redo(),
            Intent::Hint => self.ask_hint(),
            Intent::KeepGoing => self.put_card_away(),
            Intent::NewGame => self.ask_new_game(),
            Intent::TakeBack => self.take_back(),
            Intent::Dismiss => self.dismiss(),
            Intent::Open(panel) => self.show(Dialog::Panel(panel)),
            Intent::Close => self.close(),
            Intent::Confirm => self.confirm(),
            Intent::AcceptOffer => self.accept_offer(),
            Intent::DismissNotice => drop(self.notices.pop()),
            Intent::Set(setting, choice) => self.set(setting, &choice),
            Intent::Follow(fragment) => self.follow(&fragment),
            Intent::OpenLink(text) => self.open_pasted(&text),
            Intent::GoHome => self.go_home(),
            Intent::TurnCalendar(months) => {
                self.month = self.month.saturating_add(months).clamp(-1200, 0);
            }
            Intent::Share(form) => self.share(form),
            Intent::Copied => self.tell("Copied. Paste it to a friend.".into()),
            Intent::NotShared(text) => self.show(Dialog::Text(text)),
            Intent::Replay => self.replay_shown(),
            Intent::Review => self.review(),
            Intent::TryFrom(moves) => self.try_from(moves),
            Intent::Watch(habit) => self.watch(habit),
            Intent::Control(control) => self.control(control),
            Intent::Tick => self.tick(),
            Intent::Answer(Answer(reply)) => self.hear(reply),
            Intent::Export => self.export(),
            Intent::ReadBackup(file) => self.read_backup(&file),
            Intent::Import { replace } => self.import(replace),
            Intent::Erase => self.show(Dialog::Check(Check::Erase)),
            Intent::Wake => {}
            Intent::UpdateReady => {
                self.notify("A new version is ready.".into(), Some(Offer::Reload));
            }
            Intent::PanelsMissing => {
                self.close();
                self.tell(
                    "The menu could not be loaded. Check the connection and try again.".into(),
                );
            }
        }
    }

    fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Hint(advice) if self.playback.is_some() => self.play_advice(&advice),
            Reply::Hint(advice) => self.show_hint(advice),
            Reply::Review(progress) => self.review_goes(progress),
        }
    }

    fn set(&mut self, setting: Setting, choice: &str) {
        self.saves.settings.edit().set(setting, choice);
        self.hint = HintState::Idle;
    }

    /// Drops all that was about the board before.
    fn board_changed(&mut self) {
        (self.hint, self.first_bake, self.is_card_hidden) = (HintState::Idle, None, false);
    }

    /// Joins all that one intent has to say, since a later announcement would cut off an earlier.
    fn announce(&mut self, text: String) {
        for effect in &mut self.effects {
            if let Effect::Announce(earlier) = effect {
                return earlier.extend([" ", &text]);
            }
        }
        self.effects.push(Effect::Announce(text));
    }

    /// Saves, and hands over the effects.
    fn finish(&mut self, is_routine: bool) -> Vec<Effect> {
        self.save(is_routine);
        let fragment = self.fragment();
        if fragment != self.address {
            self.address.clone_from(&fragment);
            self.effects.push(Effect::Address(fragment));
        }
        std::mem::take(&mut self.effects)
    }
}
