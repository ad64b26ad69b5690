//! All that the first move can do without: the dialog, the worker, sharing and files.
//!
//! The build moves whatever is reached only through [`load`] into a wasm file of its own. So the
//! rest of the page must call this code through [`Late`], and never directly.
#![allow(unsafe_code, reason = "`wasm_split` declares the imports that join the two files")]

use gloo_timers::callback::Timeout;
use mulberry_app::{App, Effect, Intent, Moment, Words};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::{
    board,
    dialog::{self, DialogPainter},
    files, share, worker,
};

/// The way into the code that loads late.
pub(crate) trait Late {
    fn handle(&self, app: &mut App, intent: Intent, now: Moment) -> Vec<Effect>;
    fn paint(&mut self, app: &App);
    fn perform(&self, effect: &Effect);
}

#[wasm_split(late, fallible)]
pub(crate) fn load(words: Words) -> Result<Box<dyn Late>, SplitLoaderError> {
    dialog::listen();
    dialog::preload();
    Timeout::new(100, move || {
        board::preload_art(words);
        worker::start();
        // The formatter is made now, so that no move waits for it.
        words.number(1000);
    })
    .forget();
    Ok(Box::new(Loaded(DialogPainter::new(words))))
}

struct Loaded(DialogPainter);

impl Late for Loaded {
    fn handle(&self, app: &mut App, intent: Intent, now: Moment) -> Vec<Effect> {
        app.handle(intent, now)
    }

    fn paint(&mut self, app: &App) {
        self.0.paint(app.open_dialog(), app.settings());
    }

    fn perform(&self, effect: &Effect) {
        match effect {
            Effect::Ask(question) => worker::ask(question.clone()),
            Effect::Share(text) => share::offer(text.clone()),
            Effect::Download { name, text } => files::download(name, text),
            _ => {}
        }
    }
}
