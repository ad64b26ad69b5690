//! The page: turns browser events into intents, and the app's views and effects into the DOM.

mod address;
mod advice;
mod board;
mod buttons;
mod case;
mod clock;
mod demo;
mod dialog;
mod dom;
mod events;
mod exercise;
mod files;
mod gamepad;
mod language;
mod late;
mod loader;
mod motion;
mod persistence;
mod pointers;
mod reveal;
mod screen;
mod share;
mod sound;
mod storage;
mod tiles;
mod wake_lock;
mod week;
mod worker;

use std::{cell::RefCell, collections::VecDeque, mem};

use gloo_timers::callback::Timeout;
use mulberry_app::{App, Effect, Intent, Words, input::Device};
use wasm_bindgen_futures::spawn_local;

use crate::{dom::window, late::Late, screen::ScreenPainter};

/// This allocator is smaller than the standard one, and the first move waits for every byte.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    static WAITING: RefCell<VecDeque<Intent>> = const { RefCell::new(VecDeque::new()) };
}

struct Page {
    app: App,
    screen: ScreenPainter,
    words: Words,
    late: Option<Box<dyn Late>>,
    is_loading: bool,
    /// The latest intent that needs the late code, while that is on its way.
    deferred: Option<Intent>,
    /// The timer of the next tick, which is cancelled when it is dropped.
    tick: Option<Timeout>,
}

fn main() {
    let (words, address) = (language::words(), window().location().href().unwrap_or_default());
    let (mut app, effects) = App::open(words, Box::new(storage::Local), &address, clock::now());
    app.set_device(device());
    let mut page = Page {
        app,
        screen: ScreenPainter::new(words),
        words,
        late: None,
        is_loading: false,
        deferred: None,
        tick: None,
    };
    page.present(&effects);
    PAGE.set(Some(page));
    events::listen();
    pointers::listen();
    address::listen();
    clock::wake_every_minute();
    // The board is playable by now, so the rest may take its time.
    Timeout::new(0, || _ = with_page(Page::load_late)).forget();
}

fn device() -> Device {
    if dom::media("(pointer: coarse)").matches() { Device::Touch } else { Device::Keys }
}

/// Hands `intent` to the app and shows the outcome. Painting can fire events, as `focus` does,
/// and their intents wait until it is done.
fn send(intent: Intent) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(intent));
    with_page(|page| {
        while let Some(intent) = WAITING.with_borrow_mut(VecDeque::pop_front) {
            page.handle(intent);
        }
    });
}

/// Gives `None` while the page is busy with an intent.
fn with_page<T>(visit: impl FnOnce(&mut Page) -> T) -> Option<T> {
    PAGE.with(|page| Some(visit(page.try_borrow_mut().ok()?.as_mut()?)))
}

fn read_app<T>(read: impl FnOnce(&App) -> T) -> Option<T> {
    with_page(|page| read(&page.app))
}

impl Page {
    fn handle(&mut self, intent: Intent) {
        self.app.set_dialogs_ready(self.has_dialogs());
        if matches!(intent, Intent::Wake) {
            self.load_late();
        } else if intent.is_play() || matches!(intent, Intent::Dismiss) {
            self.deferred = None;
        }
        let effects = match &self.late {
            Some(late) => late.handle(&mut self.app, intent, clock::now()),
            None if intent.is_basic() => self.app.handle_basic(intent, clock::now()),
            None => {
                self.deferred = Some(intent);
                self.screen.show_loading(true);
                return self.load_late();
            }
        };
        self.present(&effects);
    }

    fn has_dialogs(&self) -> bool {
        self.late.as_ref().is_some_and(|late| late.has_dialogs())
    }

    /// Fetches whatever is neither here nor on its way, and then does what waited for the code.
    fn load_late(&mut self) {
        loader::prepare();
        if self.late.is_some() || mem::replace(&mut self.is_loading, true) {
            return;
        }
        let words = self.words;
        spawn_local(async move {
            let late = late::load(words).await.ok();
            let next = with_page(|page| {
                (page.late, page.is_loading) = (late, false);
                let waiting =
                    page.deferred.take().or(page.app.has_dialog().then_some(Intent::Wake));
                // With nothing waiting, the coach may still have a word about the board.
                if page.late.is_some() {
                    waiting.or(Some(Intent::Wake))
                } else {
                    waiting.map(|_| Intent::PanelsMissing)
                }
            });
            next.flatten().into_iter().for_each(send);
        });
    }

    fn present(&mut self, effects: &[Effect]) {
        let turn = effects.iter().find_map(|effect| match effect {
            Effect::Animate(turn) => Some(turn),
            _ => None,
        });
        // The dialog goes first, because nothing behind an open one can take the focus.
        match &mut self.late {
            Some(late) => late.paint(&self.app),
            None if self.app.has_dialog() => self.load_late(),
            None => {}
        }
        let is_waiting = self.deferred.is_some() || self.app.has_dialog() && !self.has_dialogs();
        self.screen.show_loading(is_waiting);
        let screen = self.app.screen();
        let changes = self.screen.paint(&screen, turn, self.app.settings());
        if let Some(late) = &mut self.late {
            late.follow(&screen, changes);
        }
        effects.iter().for_each(|effect| self.perform(effect));
    }

    fn perform(&mut self, effect: &Effect) {
        match effect {
            Effect::Announce(text) => self.screen.announce(text),
            Effect::Address(fragment) => address::replace(fragment),
            Effect::Wait(delay) => self.tick = Some(Timeout::new(*delay, || send(Intent::Tick))),
            Effect::Reload => drop(window().location().reload()),
            _ => self.late.iter_mut().for_each(|late| late.perform(effect)),
        }
    }
}
