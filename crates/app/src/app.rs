//! Holds the state, and lends each feature the parts that it needs for one intent.

use crate::{
    controls::Controls,
    effect::Effect,
    features::{
        advice, backup, editor, game_list, install, menu, morning, orders, play, playback, review,
        school, settings, share, standings,
    },
    games::Games,
    input::{Device, Key, PadPress},
    intent::{Action, Intent, PlayIntent},
    moment::Moment,
    reviews::Reviews,
    saves::{Role, Setting, Settings, Store},
    scene::{Play, Scene},
    ui::Ui,
    view::{
        Clock, ExerciseView, FeatView, OpenDialog, OrderView, Screen, Shop, StandingsView, Viewer,
    },
    words::Words,
};

/// The whole state of the game in one browser tab.
pub struct App {
    games: Games,
    scene: Scene,
    ui: Ui,
    device: Option<Device>,
    // Each of the remaining fields is changed by at most one feature.
    study: advice::Study,
    reviews: Reviews,
    kept_draft: editor::KeptDraft,
    reminder: school::Reminder,
    persistence: backup::Persistence,
    installer: install::Installer,
    morning: morning::Morning,
    site: String,
}

impl App {
    /// Loads the saves, and opens the game that the address's `fragment` asks for. Shared links
    /// will begin with `site`.
    pub fn open(
        words: Words,
        store: Box<dyn Store>,
        site: &str,
        fragment: &str,
        now: Moment,
    ) -> (Self, Vec<Effect>) {
        let mut games = Games::new(store, now);
        games.read_changes();
        games.follow_time_zone();
        let home = games.ensure_game(games.home());
        let mut app = Self {
            scene: Scene::Play(Play::new(&games, home)),
            games,
            ui: Ui::new(words),
            device: None,
            study: advice::Study::default(),
            reviews: Reviews::default(),
            kept_draft: editor::KeptDraft::default(),
            reminder: school::Reminder::default(),
            persistence: backup::Persistence::default(),
            installer: install::Installer::default(),
            morning: morning::Morning::default(),
            site: site.into(),
        };
        app.play_feature().open_first_game(fragment);
        app.load_what_is_shown();
        app.morning.begin_day(&app.games, &app.scene, &mut app.ui);
        let effects = app.save();
        (app, effects)
    }

    /// Carries out `intent` on the newest saves, then any intents that follow from it, and saves
    /// what they changed. The first call also loads the orders of earlier months.
    pub fn handle(&mut self, intent: Intent, now: Moment) -> Vec<Effect> {
        self.run(now, intent.is_from_player(), |app| {
            app.games.load_orders();
            app.play_feature().sync_scene_with_saves();
            app.route(intent);
            while let Some(next) = app.ui.next_intent() {
                app.route(next);
            }
        })
    }

    /// Like [`Self::handle`], but intents that follow come back as [`Effect::Continue`].
    ///
    /// It never calls another feature's `update`, so the page can load that code later.
    pub fn play(&mut self, intent: PlayIntent, now: Moment) -> Vec<Effect> {
        self.run(now, intent.is_from_player(), |app| app.play_feature().update(intent))
    }

    fn route(&mut self, intent: Intent) {
        let Self {
            games, scene, ui, study, reviews, kept_draft, persistence, installer, site, ..
        } = self;
        match intent {
            Intent::Play(it) => play::Feature { games, scene, ui }.update(it),
            Intent::Advice(it) => advice::Feature { study, games, scene, ui }.update(it),
            Intent::Playback(it) => playback::Feature { games, scene, ui }.update(it),
            Intent::Review(it) => review::Feature { reviews, games, scene, ui }.update(it),
            Intent::School(it) => school::Feature { reviews, games, scene, ui }.update(it),
            Intent::Order(it) => orders::Feature { games, scene, ui }.update(it),
            Intent::Editor(it) => editor::Feature { kept_draft, games, scene, ui }.update(it),
            Intent::GameList(it) => game_list::Feature { games, ui }.update(it),
            Intent::Share(it) => share::Feature { site, games, scene, ui }.update(it),
            Intent::Standings(it) => standings::Feature { games, scene, ui }.update(it),
            Intent::Install(it) => install::Feature { installer, games, ui }.update(it),
            Intent::Backup(it) => backup::Feature { persistence, games, ui }.update(it),
            Intent::Settings(it) => settings::Feature { games, scene, ui }.update(it),
            Intent::Menu(it) => menu::Feature { ui }.update(it),
        }
    }

    /// Runs `step` with the work that every intent needs: reading other tabs' changes before it,
    /// and updating the scene and saving after it.
    fn run(&mut self, now: Moment, is_input: bool, step: impl FnOnce(&mut Self)) -> Vec<Effect> {
        self.games.set_time(now);
        self.games.read_changes();
        self.games.follow_time_zone();
        if is_input {
            self.morning.note_input(&mut self.games);
        }
        self.play_feature().sync_scene_with_saves();
        let won_game = self.play_feature().game_under_win_card();
        step(self);
        self.load_what_is_shown();
        self.play_feature().close_win_card_if_left(won_game);
        self.react_to_screen();
        let timed = self.scene.timed_game(&self.games).filter(|_| !self.has_dialog());
        self.games.time(timed, is_input);
        self.save()
    }

    /// Loads the older saves if the screen needs them, as a late start does for its rate of success.
    fn load_what_is_shown(&mut self) {
        self.play_feature().sync_scene_with_saves();
        let role = self.scene.place().map(|place| self.games.saved(place).summary.role);
        if self.ui.overlay.needs_history() || role == Some(Role::Late) {
            self.games.load_history();
        }
        self.play_feature().sync_scene_with_saves();
    }

    /// Stops the game's time, because the page is no longer seen. A player who can see the time
    /// must find it the same after a reload, so for them it is saved at once.
    pub fn hide(&mut self, now: Moment) -> Vec<Effect> {
        self.games.set_time(now);
        self.games.time(None, false);
        if !self.games.is_on(Setting::CLOCK) {
            return Vec::new();
        }
        self.games.read_changes();
        self.games.store_lap();
        self.save()
    }

    /// Runs the automatic steps, which depend on what is now on the screen and not on the intent.
    fn react_to_screen(&mut self) {
        let Self { games, scene, ui, study, reminder, persistence, installer, morning, .. } = self;
        morning.begin_day(games, scene, ui);
        morning::drop_stale_news(games, ui);
        playback::pause_under_dialog(scene, ui);
        orders::refresh_if_stale(games, scene, ui);
        advice::Feature { study, games, scene, ui }.ask_unprompted();
        persistence.ask_browser(games, ui);
        // These notices must interrupt nothing, not even each other.
        let may_notify = |games: &Games, ui: &Ui| scene.is_untouched(games) && ui.is_idle();
        if may_notify(games, ui) {
            reminder.remind(games, ui);
        }
        if may_notify(games, ui) {
            persistence.ask_consent(games, ui);
        }
        installer.offer(games, scene, ui);
        if may_notify(games, ui) {
            settings::offer_sound(games, ui);
        }
    }

    /// Writes what has changed, and returns the effects.
    fn save(&mut self) -> Vec<Effect> {
        let is_saved = self.games.write_changes().is_ok();
        // A write first merges what another tab has just saved, which can change the game.
        self.play_feature().sync_scene_with_saves();
        if let Some(notice) = self.ui.notices.set_saved(is_saved) {
            self.ui.notify(notice);
        }
        self.ui.take_effects()
    }

    fn play_feature(&mut self) -> play::Feature<'_> {
        play::Feature { games: &mut self.games, scene: &mut self.scene, ui: &mut self.ui }
    }

    /// What `action` would do now, if anything.
    pub fn intent_for(&self, action: Action) -> Option<Intent> {
        self.controls().action(action)
    }

    /// What `key` would do now; `None` leaves it to the browser.
    pub fn intent_for_key(&self, key: Key<'_>) -> Option<Intent> {
        self.controls().key(key)
    }

    /// What `press` would do now, if anything.
    pub fn intent_for_pad(&self, press: PadPress) -> Option<Intent> {
        self.controls().pad(press)
    }

    fn controls(&self) -> Controls<'_> {
        Controls { scene: &self.scene, games: &self.games, has_dialog: self.has_dialog() }
    }

    /// Sets the player's input device, so that the instructions can match it. Until this is called,
    /// they mention both swipes and keys.
    pub fn set_device(&mut self, device: Device) {
        self.device = Some(device);
    }

    /// The player's choices.
    pub fn settings(&self) -> &Settings {
        self.games.saves().settings()
    }

    /// The main screen.
    pub fn screen(&self) -> Screen {
        self.viewer().screen()
    }

    /// The fragment that the page's address should have, so that a reload returns to this scene.
    pub fn fragment(&self) -> Option<String> {
        self.scene.fragment(&self.games)
    }

    /// The moves and the time, if the player wants to see them.
    pub fn clock(&self) -> Option<Clock> {
        self.viewer().clock()
    }

    /// Lets the time that [`Self::clock`] shows run on to `uptime`, and changes nothing else.
    pub fn tick(&mut self, uptime: u64) {
        self.games.set_time(Moment { uptime, ..self.games.now() });
    }

    /// What the last move achieved.
    pub fn feats(&self) -> Vec<FeatView> {
        self.viewer().feats()
    }

    /// The player's shelves and window. They count the orders of earlier months only after
    /// [`Self::handle`] has been called.
    pub fn shop(&self) -> Shop {
        self.viewer().shop()
    }

    /// The lesson or puzzle on the tray.
    pub fn exercise(&self) -> Option<ExerciseView> {
        self.viewer().exercise()
    }

    /// The order on the tray.
    pub fn order(&self) -> Option<OrderView> {
        self.viewer().order()
    }

    /// The standings of the game or the orders on the tray, if a friend has a result in them.
    pub fn standings(&self) -> Option<StandingsView> {
        self.viewer().standings()
    }

    /// Whether a dialog is open.
    pub fn has_dialog(&self) -> bool {
        self.ui.overlay.is_open()
    }

    /// The open dialog.
    pub fn dialog(&self) -> Option<OpenDialog<'_>> {
        let view = self.viewer().dialog(&self.ui.overlay)?;
        Some(OpenDialog { view, remark: self.ui.overlay.remark() })
    }

    fn viewer(&self) -> Viewer<'_> {
        let Self { games, scene, ui, reviews, device, .. } = self;
        Viewer { games, scene, notices: &ui.notices, reviews, words: ui.words, device: *device }
    }
}
