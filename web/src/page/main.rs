//! The page: turns browser events into intents, and the app's views and effects into the DOM.
//!
//! The build splits this program into two wasm files. *Late code* is the second, which is fetched
//! once the board is playable; [`late`] describes it.

mod address;
mod advice;
mod board;
mod buttons;
mod clock;
mod demo;
mod dialog;
mod dom;
mod events;
mod exercise;
mod feat_banner;
mod files;
mod gamepad;
mod install;
mod language;
mod late;
mod loader;
mod motion;
mod order;
mod order_rows;
mod pace;
mod pad_focus;
mod persistence;
mod pointers;
mod screen;
mod share;
mod shop;
mod sound;
mod standings;
mod stopwatch;
mod storage;
mod tiles;
mod wake_lock;
mod warm_up;
mod week;
mod worker;

use std::{cell::RefCell, collections::VecDeque, mem};

use gloo_timers::callback::Timeout;
use mulberry_app::{
    Action, App, Effect, Intent, Waiting, Words,
    input::Device,
    intent::{LoadEvent, PlayIntent},
};
use wasm_bindgen_futures::spawn_local;

use crate::{dom::window, late::Late, screen::ScreenPainter};

/// This allocator is smaller than the standard one, and the first move waits for every byte.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    static QUEUE: RefCell<VecDeque<Intent>> = const { RefCell::new(VecDeque::new()) };
}

struct Page {
    app: App,
    screen: ScreenPainter,
    words: Words,
    late: Option<Box<dyn Late>>,
    is_loading: bool,
    /// The intents that need the late code, until that has loaded.
    waiting_intents: Waiting,
    /// The effects that are waiting for the late code. Only those that will still matter after it
    /// loads are kept, and only the latest of each kind.
    waiting_effects: Vec<Effect>,
    /// The timer of [`Effect::Wait`], which is cancelled when it is dropped.
    timer: Option<Timeout>,
}

fn main() {
    let (words, store) = (language::words(), Box::new(storage::LocalStore));
    let (mut app, effects) =
        App::open(words, store, &address::site(), &address::fragment(), clock::now());
    app.set_device(device());
    let mut page = Page {
        app,
        screen: ScreenPainter::new(words),
        words,
        late: None,
        is_loading: false,
        waiting_intents: Waiting::default(),
        waiting_effects: Vec::new(),
        timer: None,
    };
    page.present(effects);
    PAGE.set(Some(page));
    events::listen();
    pointers::listen();
    address::listen();
    clock::wake_every_minute();
    dom::on(&window(), "latefiles", |_| _ = with_page(Page::load_late));
    with_page(Page::handle_queue);
    // The board is playable by now, so the rest may take its time.
    Timeout::new(0, loader::prepare).forget();
}

fn device() -> Device {
    if dom::media("(pointer: coarse)").matches() { Device::Touch } else { Device::Keys }
}

/// Hands `intent` to the app and shows the outcome. Painting can fire events, as `focus` does,
/// and their intents wait in the queue until it is done.
fn send(intent: impl Into<Intent>) {
    dom::request_frame();
    QUEUE.with_borrow_mut(|queue| queue.push_back(intent.into()));
    with_page(Page::handle_queue);
}

/// What `action` means in the present scene.
fn intent_for(action: Action) -> Option<Intent> {
    read_app(|app| app.intent_for(action))?
}

/// Returns `None` while the page is busy with an intent.
fn with_page<T>(visit: impl FnOnce(&mut Page) -> T) -> Option<T> {
    PAGE.with(|page| Some(visit(page.try_borrow_mut().ok()?.as_mut()?)))
}

fn read_app<T>(read: impl FnOnce(&App) -> T) -> Option<T> {
    with_page(|page| read(&page.app))
}

impl Page {
    fn handle_queue(&mut self) {
        while let Some(intent) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
            self.handle(intent);
        }
        self.screen.show_loading(self.is_loading && !self.waiting_intents.is_empty());
        if let Some(fragment) = self.app.fragment().filter(|_| !self.waiting_intents.has_link()) {
            address::show(&fragment);
        }
    }

    fn handle(&mut self, intent: Intent) {
        let effects = match (intent, &self.late) {
            (Intent::Play(intent), _) => {
                self.waiting_intents.cancel_for(&intent);
                self.app.play(intent, clock::now())
            }
            (intent, Some(late)) => late.handle(&mut self.app, intent, clock::now()),
            (intent, None) => {
                self.waiting_intents.push(intent);
                return self.load_late();
            }
        };
        self.present(effects);
    }

    fn load_late(&mut self) {
        if self.late.is_some() || mem::replace(&mut self.is_loading, true) {
            return;
        }
        let words = self.words;
        spawn_local(async move {
            let late = late::load(words).await.ok();
            with_page(|page| page.finish_loading(late));
        });
    }

    /// Does what was waiting for the late code, or tells the player that it did not load.
    fn finish_loading(&mut self, late: Option<Box<dyn Late>>) {
        (self.late, self.is_loading) = (late, false);
        if let Some(late) = &self.late {
            // By way of the late code, the app also loads the old orders that the shelves count.
            let done = PlayIntent::Loading(LoadEvent::Done).into();
            let effects = late.handle(&mut self.app, done, clock::now());
            self.present(effects);
            self.waiting_intents.take().into_iter().for_each(send);
            mem::take(&mut self.waiting_effects).into_iter().for_each(|it| self.perform(it));
        } else if !self.waiting_intents.is_empty() {
            self.waiting_intents.forget_presses();
            send(PlayIntent::Loading(LoadEvent::Failed));
        }
        self.handle_queue();
    }

    fn present(&mut self, effects: Vec<Effect>) {
        let animation = effects.iter().find_map(|effect| match effect {
            Effect::Animate(animation) => Some(animation),
            _ => None,
        });
        // The dialog goes first, because nothing behind an open one can take the focus.
        if let Some(late) = &mut self.late {
            late.paint_dialog(&self.app);
        }
        let screen = self.app.screen();
        let changes = self.screen.paint(&screen, animation, self.app.settings());
        if let Some(late) = &mut self.late {
            late.decorate(&self.app, &screen, changes);
        }
        effects.into_iter().for_each(|effect| self.perform(effect));
    }

    fn perform(&mut self, effect: Effect) {
        match (effect, &mut self.late) {
            (Effect::Announce(text), _) => self.screen.announce(&text),
            (Effect::Continue(intent), _) => send(intent),
            (Effect::Wait(delay, intent), _) => {
                self.timer = Some(Timeout::new(delay, || send(intent)));
            }
            (Effect::Reload, _) => address::reload(),
            (effect, Some(late)) => late.perform(effect),
            (effect @ (Effect::Ask(_) | Effect::Persist { .. }), None) => {
                let kind = mem::discriminant(&effect);
                self.waiting_effects.retain(|earlier| mem::discriminant(earlier) != kind);
                self.waiting_effects.push(effect);
            }
            // Motion and sound would be pointless after a delay, so they are dropped.
            (_, None) => {}
        }
    }
}
