//! The code that the first move does not need: motion, sound, the dialog, the worker and files.
//!
//! The build moves whatever is reached only through [`load`] into a wasm file of its own. So the
//! rest of the page must call this code through [`Late`], and never directly.
#![allow(unsafe_code, reason = "`wasm_split` declares the imports that join the two files")]

use gloo_timers::callback::Timeout;
use mulberry_app::{
    Animation, App, Effect, Intent, Moment, Words,
    view::{AdviceView, Screen},
};
use mulberry_engine::Tile;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::{
    advice, case,
    demo::DemoPainter,
    dialog::{self, DialogPainter},
    dom::{Node, root},
    exercise::ExercisePainter,
    feat_banner::FeatBanner,
    files, gamepad, install, language, motion,
    order::OrderPainter,
    persistence, share, sound,
    standings::StandingsPainter,
    stopwatch,
    tiles::Change,
    wake_lock, worker,
};

/// The interface to the code that loads late.
pub(crate) trait Late {
    fn handle(&self, app: &mut App, intent: Intent, now: Moment) -> Vec<Effect>;
    /// The intent of a click on `button`, if it is of a kind that only the dialog, the display
    /// case or the standings have.
    fn intent_of(&self, button: &Node) -> Option<Intent>;
    /// Paints the dialog, and what an exercise or an order adds, before the main screen is painted.
    fn paint_dialog(&mut self, app: &App);
    /// Adds the hint, the motion and the other extras after `screen` is painted. `changes` says
    /// what that painting did to the tiles.
    fn decorate(&mut self, app: &App, screen: &Screen, changes: Option<Vec<(Node, Change)>>);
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
        case::preload_art();
        worker::start();
        // The formatter is made now, so that no move waits for it.
        words.number(1000);
    })
    .forget();
    Ok(Box::new(Loaded {
        dialog: DialogPainter::new(words),
        words,
        advice: None,
        biggest_bake: None,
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
    /// The biggest bake in the display case beside the tray.
    biggest_bake: Option<Tile>,
    demo: DemoPainter,
    feat_banner: FeatBanner,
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
            advice::paint(&root().find("#pointers"), self.advice.as_ref());
        }
        if self.biggest_bake.replace(screen.biggest_bake) != Some(screen.biggest_bake) {
            case::paint(&root().find("#case-list"), screen.biggest_bake, self.words);
        }
        self.demo.paint(screen.needs_demo.then_some(screen.board));
        self.feat_banner
            .follow(screen, changes.as_ref().is_some_and(|changes| !changes.is_empty()));
        if let Some(changes) = changes {
            motion::with(|motion| motion.show(changes));
        }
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
