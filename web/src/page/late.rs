//! The code that the first move does not need: motion, sound, the dialog, the worker and files.
//!
//! The build moves whatever is reached only through [`load`] into a wasm file of its own. So the
//! rest of the page must call this code through [`Late`], and never directly.
#![allow(unsafe_code, reason = "`wasm_split` declares the imports that join the two files")]

use gloo_timers::callback::Timeout;
use mulberry_app::{
    Animation, App, Effect, Intent, Moment, Words,
    view::{AdviceView, Screen, Shop},
};
use mulberry_engine::Tile;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::{
    advice, board,
    demo::DemoPainter,
    dialog::{self, DialogPainter},
    dom::{Node, root},
    exercise::ExercisePainter,
    feat_banner::FeatBanner,
    files, gamepad, install, language, motion,
    order::OrderPainter,
    pace::Pace,
    persistence, share, shop, sound,
    standings::StandingsPainter,
    stopwatch,
    tiles::Change,
    wake_lock, warm_up, worker,
};

/// The interface to the code that loads late.
pub(crate) trait Late {
    fn handle(&self, app: &mut App, intent: Intent, now: Moment) -> Vec<Effect>;
    /// The intent of a click on `button`, if it is of a kind that only the dialog or the
    /// standings have.
    fn intent_of(&self, button: &Node) -> Option<Intent>;
    /// Paints the dialog, and what an exercise or an order adds, before the main screen is painted.
    fn paint_dialog(&mut self, app: &App);
    /// Adds the hint, the motion and the other extras after `screen` is painted. `changes` says
    /// what that painting did to the tiles.
    fn decorate(&mut self, app: &App, screen: &Screen, changes: Option<Vec<(Node, Change)>>);
    /// Paints what has waited for a pause in the play.
    fn pause(&mut self, app: &App);
    /// Takes down the banner of a feat, whose time is up.
    fn end_banner(&mut self, app: &App);
    fn perform(&mut self, effect: Effect);
}

#[wasm_split(late, fallible)]
pub(crate) fn load(words: Words) -> Result<Box<dyn Late>, SplitLoaderError> {
    dialog::listen();
    sound::listen();
    gamepad::listen();
    stopwatch::listen();
    Timeout::new(100, move || {
        install::listen();
        preload_art();
        worker::start();
        // The formatter is made now, so that no move waits for it.
        words.number(1000);
        warm_up::run(words);
    })
    .forget();
    Ok(Box::new(Loaded {
        dialog: DialogPainter::new(words),
        words,
        advice: None,
        shop: None,
        pace: Pace::default(),
        is_line_busy: false,
        demo: DemoPainter::default(),
        feat_banner: FeatBanner::default(),
        exercise: ExercisePainter::new(),
        order: OrderPainter::new(),
        standings: StandingsPainter::new(words),
    }))
}

struct Loaded {
    dialog: DialogPainter,
    exercise: ExercisePainter,
    order: OrderPainter,
    standings: StandingsPainter,
    words: Words,
    /// The advice that is painted over the tray.
    advice: Option<AdviceView>,
    /// What the shelves on the main screen show.
    shop: Option<Shop>,
    pace: Pace,
    /// Whether a banner would cover something that the player should read, or would not be seen.
    is_line_busy: bool,
    demo: DemoPainter,
    feat_banner: FeatBanner,
}

impl Loaded {
    /// Paints what must not delay a move: the next banner, and the shelves.
    fn paint_if_paused(&mut self, app: &App) {
        if self.pace.is_quick() {
            return;
        }
        if !self.is_line_busy {
            self.feat_banner.show_next();
        }
        let now = app.shop();
        if self.shop.as_ref() != Some(&now) {
            shop::paint(&root().find("#shelves"), self.shop.insert(now));
        }
    }
}

/// Preloads every bake's picture, so that none is missing when the bake is first made.
fn preload_art() {
    let pantry = root().find("#pantry");
    Tile::bakes().for_each(|tile| board::set_bake(&pantry.append("li"), tile));
}

impl Late for Loaded {
    fn handle(&self, app: &mut App, intent: Intent, now: Moment) -> Vec<Effect> {
        app.handle(intent, now)
    }

    fn intent_of(&self, button: &Node) -> Option<Intent> {
        dialog::buttons::intent(button)
    }

    fn paint_dialog(&mut self, app: &App) {
        self.dialog.paint(app.dialog(), app.settings());
        self.exercise.paint(app.exercise());
        self.order.paint(app.order());
        motion::with(|motion| motion.set_pace(app.settings()));
    }

    fn decorate(&mut self, app: &App, screen: &Screen, changes: Option<Vec<(Node, Change)>>) {
        self.standings.paint(app.standings(), screen);
        stopwatch::paint(app);
        wake_lock::hold(screen.transport.as_ref().is_some_and(|it| it.is_playing));
        if self.advice != screen.advice {
            self.advice.clone_from(&screen.advice);
            advice::paint(self.advice.as_ref());
        }
        self.demo.paint(screen.needs_demo.then_some(screen.board));
        if let Some(changes) = changes {
            let is_move = !changes.is_empty();
            motion::with(|motion| motion.show(changes, self.pace.is_quick()));
            if is_move {
                self.pace.note_move();
                self.feat_banner.add(app.feats());
            } else {
                // After an undo or a change of game, a feat may no longer be true.
                self.feat_banner.clear();
            }
        }
        self.is_line_busy = screen.is_news || screen.notice.is_some() || app.has_dialog();
        if screen.card.is_some() {
            self.feat_banner.clear();
        } else if self.is_line_busy {
            self.feat_banner.take_down();
        }
        self.paint_if_paused(app);
    }

    fn pause(&mut self, app: &App) {
        self.pace.note_pause();
        self.paint_if_paused(app);
    }

    fn end_banner(&mut self, app: &App) {
        self.feat_banner.take_down();
        self.paint_if_paused(app);
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Animate(Animation { points: points @ 1.., .. }) => {
                let text = format!("+{}", self.words.number(points));
                motion::with(|motion| motion.set_points(text));
            }
            Effect::Nudge(direction) => motion::with(|motion| motion.nudge(direction)),
            Effect::Celebrate => motion::with(|motion| motion.celebrate()),
            Effect::Sound(cue) => sound::play(cue),
            Effect::Vibrate(milliseconds) => sound::vibrate(milliseconds),
            Effect::Ask(question) => worker::ask(question),
            Effect::Share(text) => share::offer(text),
            Effect::Copy(text) => share::copy(text),
            Effect::Persist { may_prompt } => persistence::request(may_prompt),
            Effect::PromptToInstall => install::prompt(),
            Effect::Download { name, text } => files::download(&name, &text),
            Effect::SwitchLanguage { previous } => language::switch(previous),
            _ => {}
        }
    }
}
