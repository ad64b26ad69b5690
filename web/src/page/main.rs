//! The page: turns browser events into intents, and the app's views and effects into the DOM.

mod baker;
mod board;
mod buttons;
mod clock;
mod dialog;
mod dom;
mod events;
mod files;
mod promise;
mod screen;
mod share;
mod sound;
mod storage;
mod tiles;

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use mulberry_app::{App, Effect, Intent, input::Key};
use wasm_bindgen::JsValue;

use crate::{dialog::DialogPainter, dom::window, screen::ScreenPainter};

/// A fifth the size of the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    static WAITING: RefCell<Vec<Intent>> = const { RefCell::new(Vec::new()) };
}

struct Page {
    app: App,
    screen: ScreenPainter,
    dialog: DialogPainter,
    /// Dropping it cancels it.
    tick: Option<Timeout>,
}

fn main() {
    let address = window().location().href().unwrap_or_default();
    let (app, effects) = App::open(Box::new(storage::Local), &address, clock::now());
    let mut page = Page {
        app,
        screen: ScreenPainter::default(),
        dialog: DialogPainter::default(),
        tick: None,
    };
    page.present(&effects);
    PAGE.set(Some(page));
    events::listen();
    clock::wake_every_minute();
    // The board is playable by now; the rest may take its time.
    Timeout::new(0, dialog::preload).forget();
    Timeout::new(100, || {
        board::preload_art();
        baker::hire();
    })
    .forget();
}

/// Hands `intent` to the app and shows the outcome. Painting can fire events, as `focus` does;
/// their intents wait until it is done.
fn send(intent: Intent) {
    WAITING.with_borrow_mut(|waiting| waiting.insert(0, intent));
    PAGE.with(|page| {
        let Ok(mut page) = page.try_borrow_mut() else { return };
        while let (Some(page), Some(intent)) = (page.as_mut(), WAITING.with_borrow_mut(Vec::pop)) {
            let effects = page.app.handle(intent, clock::now());
            page.present(&effects);
        }
    });
}

fn intent_for(key: Key<'_>) -> Option<Intent> {
    PAGE.with(|page| page.try_borrow().ok()?.as_ref()?.app.intent_for(key))
}

impl Page {
    fn present(&mut self, effects: &[Effect]) {
        let turn = effects.iter().find_map(|effect| match effect {
            Effect::Animate(turn) => Some(turn),
            _ => None,
        });
        // The dialog goes first: while it is open, nothing behind it can take the focus.
        self.dialog.paint(self.app.dialog(), self.app.settings());
        self.screen.paint(self.app.screen(), turn, self.app.settings());
        effects.iter().for_each(|effect| self.perform(effect));
    }

    fn perform(&mut self, effect: &Effect) {
        match effect {
            Effect::Animate(turn) => screen::float_points(turn.points),
            Effect::Nudge(direction) => board::nudge(*direction),
            Effect::Celebrate => screen::celebrate(),
            Effect::Announce(text) => screen::announce(text),
            Effect::Sound(cue) => sound::play(*cue),
            Effect::Vibrate(milliseconds) => sound::vibrate(*milliseconds),
            Effect::Address(fragment) => {
                let history = window().history();
                let _ = history
                    .and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(fragment)));
            }
            Effect::Ask(question) => baker::ask(question.clone()),
            Effect::Wait(delay) => self.tick = Some(Timeout::new(*delay, || send(Intent::Tick))),
            Effect::Share(text) => share::offer(text.clone()),
            Effect::Download { name, text } => files::download(name, text),
            Effect::Reload => drop(window().location().reload()),
        }
    }
}
