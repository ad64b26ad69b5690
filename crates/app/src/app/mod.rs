//! Routes each intent to the parts that it concerns.
//!
//! The parts own their state and know nothing of `App`. The modules here hold only the steps that
//! span several parts.

mod advice;
mod backups;
mod controls;
mod dialogs;
mod exercises;
mod navigation;
mod play;
mod playback;
mod positions;
mod school;
mod storage;

use mulberry_engine::Date;

use self::storage::Persistence;
use crate::{
    Control, Effect, Intent, Moment, Setting, Settings, Store, Words,
    baker::{Answer, Reply},
    games::{Games, Place},
    input::Device,
    notices::{Notice, Notices},
    outbox::Outbox,
    overlay::{Confirmation, Dialog, Overlay, Viewing},
    reviews::Reviews,
    scene::{Play, Scene},
    view::{ExerciseView, OpenDialog, Screen, Viewer},
};

/// The game, as one tab has it.
pub struct App {
    games: Games,
    scene: Scene,
    overlay: Overlay,
    notices: Notices,
    reviews: Reviews,
    outbox: Outbox,
    words: Words,
    device: Option<Device>,
    are_dialogs_ready: bool,
    /// Whether the worker owes an answer about exact odds.
    is_studying: bool,
    persistence: Persistence,
    /// The day on which this tab last spoke of the puzzles that wait.
    reminded: Option<Date>,
    /// The page's address without its query or fragment, for links.
    site: String,
}

impl App {
    /// Loads the saves and opens the game that `address`, the page's whole URL, asks for.
    pub fn open(
        words: Words,
        store: Box<dyn Store>,
        address: &str,
        now: Moment,
    ) -> (Self, Vec<Effect>) {
        let mut app = Self {
            games: Games::new(store, now),
            scene: Scene::Play(Play::new(Place::CLASSIC, None)),
            overlay: Overlay::default(),
            notices: Notices::default(),
            reviews: Reviews::default(),
            outbox: Outbox::new(words),
            words,
            device: None,
            are_dialogs_ready: true,
            is_studying: false,
            persistence: Persistence::NotAsked,
            reminded: None,
            site: address.split(['#', '?']).next().unwrap_or_default().into(),
        };
        app.games.pull();
        app.go_home();
        app.follow(address.find('#').map_or("", |start| &address[start..]));
        app.save();
        let effects = app.take_effects();
        (app, effects)
    }

    /// Carries out `intent` on the newest saves, and saves what it changed.
    pub fn handle(&mut self, intent: Intent, now: Moment) -> Vec<Effect> {
        self.run(Self::route, intent, now);
        self.take_effects()
    }

    /// Like [`Self::handle`], but it ignores any intent that is not [basic](Intent::is_basic).
    ///
    /// A page that calls only this needs far less code, and can load the rest later.
    pub fn handle_basic(&mut self, intent: Intent, now: Moment) -> Vec<Effect> {
        self.run(Self::route_basic, intent, now);
        self.take_effects()
    }

    /// Says whether the page can show a dialog yet, as it can by default. Until it can, keys work
    /// under an open dialog, and any play closes it.
    pub fn set_dialogs_ready(&mut self, are_ready: bool) {
        self.are_dialogs_ready = are_ready;
    }

    /// Says what the player plays with, so that the words can fit. By default they name every way.
    pub fn set_device(&mut self, device: Device) {
        self.device = Some(device);
    }

    /// The player's choices.
    pub fn settings(&self) -> &Settings {
        self.games.saves().settings()
    }

    /// The main screen as it stands.
    pub fn screen(&self) -> Screen {
        self.viewer().screen()
    }

    /// The lesson or puzzle on the tray.
    pub fn exercise(&self) -> Option<ExerciseView> {
        self.viewer().exercise()
    }

    /// Whether a dialog is open.
    pub fn has_dialog(&self) -> bool {
        self.overlay.is_open()
    }

    /// The open dialog.
    pub fn dialog(&self) -> Option<OpenDialog<'_>> {
        let view = self.viewer().dialog(&self.overlay)?;
        Some(OpenDialog { view, remark: self.overlay.remark() })
    }

    fn run(&mut self, route: fn(&mut Self, Intent), intent: Intent, now: Moment) {
        self.games.set_time(now);
        self.follow_saves(if matches!(intent, Intent::Wake) {
            Games::pull_all
        } else {
            Games::pull
        });
        if intent.is_play() && !self.are_dialogs_ready {
            self.overlay.close();
        }
        let won = self.game_awaiting_cheer();
        route(self, intent);
        // Leaving a game under its win card answers that card.
        if let Some(won) = won.filter(|_| self.game_awaiting_cheer() != won) {
            self.games.cheer(won);
        }
        self.save();
    }

    fn route_basic(&mut self, intent: Intent) {
        match intent {
            Intent::Slide(_) | Intent::Undo | Intent::Redo if self.overlay.is_open() => {}
            Intent::Slide(direction) => self.steer(direction),
            Intent::Undo => self.undo(),
            Intent::Redo => self.redo(),
            Intent::KeepGoing => self.put_card_away(),
            Intent::Control(control) if intent.is_basic() => self.control(control),
            Intent::Follow(fragment) => self.follow(&fragment),
            Intent::OpenLink(text) => self.open_pasted(&text),
            Intent::GoHome => self.go_home(),
            Intent::Dismiss => self.dismiss(),
            Intent::DismissNotice => self.dismiss_notice(),
            Intent::UpdateReady => self.notify(Notice::UpdateReady),
            Intent::PanelsMissing => {
                self.overlay.close();
                self.notify(Notice::NotLoaded);
            }
            _ => {}
        }
    }

    fn route(&mut self, intent: Intent) {
        let is_play = intent.is_play();
        if let Some(intent) = self.route_exercise(intent) {
            self.route_game(intent);
        }
        self.open_linked_lesson();
        self.look_ahead();
        if self.overlay.needs_history() {
            self.follow_saves(Games::load_history);
        }
        self.ask_to_persist();
        if !is_play {
            self.remind_of_puzzles();
            self.offer_persistence();
        }
    }

    fn route_game(&mut self, intent: Intent) {
        match intent {
            Intent::Hint if self.overlay.is_open() => {}
            Intent::Hint => self.ask_hint(),
            Intent::Set(setting, choice) if setting == Setting::LANGUAGE => {
                self.change_language(&choice);
            }
            Intent::Set(setting, choice) => self.set(setting, &choice),
            Intent::NewGame => self.ask_new_game(),
            Intent::TakeBack => self.take_back(),
            Intent::Resume(handle) => self.resume(handle),
            Intent::End(handle) => self.ask_to_end(handle),
            Intent::MakeResult(handle) => self.show(Dialog::Ask(Confirmation::MakeResult(handle))),
            Intent::ShowAll(list) => self.overlay.show_all(list),
            Intent::TryAgain => self.try_again(),
            Intent::TryFrom(moves) => self.try_from(moves),

            Intent::Control(Control::PlayPause) => self.play_or_pause(),
            Intent::Tick => self.tick(),
            Intent::Replay => self.view_shown_game(Viewing::Replay),
            Intent::Review => self.view_shown_game(Viewing::Review),
            Intent::Watch(habit) => self.view_shown_game(Viewing::Watch(habit)),
            Intent::Answer(Answer(reply)) => match reply {
                Reply::Hint(board, advice) => self.take_advice(board, &advice),
                Reply::Studying => self.study(),
                Reply::Studied(board, advice) => self.end_study(board, advice.as_ref()),
                Reply::Review(number, step) => self.review_on(number, step),
            },

            Intent::LearnFromReview => self.learn_from_review(),
            Intent::LearnFromMistakes => self.learn_from_mistakes(),
            Intent::Next => self.next_exercise(),
            Intent::ShowProgress(series) => self.show(Dialog::Progress(series)),

            Intent::Paste(text) => self.open_paste(&text),
            Intent::OpenEditor => self.open_editor(),
            Intent::Edit(edit) => self.overlay.edit(edit),
            Intent::OpenDraft => self.open_draft(),

            Intent::Open(panel) => self.show(Dialog::Panel(panel)),
            Intent::OpenBake(tile) => self.show(Dialog::Bake(tile.bake_tile())),
            Intent::Close => self.overlay.close(),
            Intent::Confirm => self.confirm(),
            Intent::Cancel => self.cancel(),
            Intent::TurnCalendar(months) => self.overlay.turn_calendar(months),
            Intent::AcceptOffer => self.accept_offer(),
            Intent::Share(form) => self.share(form, Effect::Share),
            Intent::Copy(form) => self.share(form, Effect::Copy),
            Intent::Copied => self.tell_copied(),
            Intent::NotShared(text) => self.show(Dialog::Text(text)),

            Intent::Export => self.export(),
            Intent::CopyBackup => self.export_with(Effect::Copy),
            Intent::ReadBackup(text) => self.read_backup(&text),
            Intent::RefuseBackup(cause) => self.refuse_backup(cause),
            Intent::ChooseResult { date, from_backup } => self.overlay.choose(date, from_backup),
            Intent::Import => self.import(),
            Intent::Erase => self.show(Dialog::Ask(Confirmation::Erase)),
            Intent::PersistenceNeedsConsent => self.persistence = Persistence::NeedsConsent,
            Intent::Persist => self.outbox.push(Effect::Persist { may_prompt: true }),
            basic => self.route_basic(basic),
        }
    }

    fn viewer(&self) -> Viewer<'_> {
        let Self { games, scene, notices, reviews, words, .. } = self;
        Viewer { games, scene, notices, reviews, words: *words, device: self.device }
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        self.outbox.take(self.scene.fragment(&self.games))
    }
}
