//! Shows the moves and the time, and stops the time while the page is hidden.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use mulberry_app::App;

use crate::{
    clock,
    dom::{Node, on, root, window},
    with_page,
};

thread_local! {
    static PLACES: [Node; 2] = ["#clock", "#card-clock"].map(|place| root().find(place));
    /// The timer of the next second, which is cancelled when it is dropped.
    static NEXT_SECOND: Cell<Option<Timeout>> = const { Cell::new(None) };
}

pub(crate) fn listen() {
    on(&window(), "pagehide", |_| hide());
    on(&window(), "visibilitychange", |_| {
        if gloo_utils::document().hidden() {
            hide();
        }
    });
}

fn hide() {
    with_page(|page| {
        let effects = page.app.hide(clock::now());
        page.present(effects);
    });
}

pub(crate) fn paint(app: &App) {
    let clock = app.clock();
    let text = clock.as_ref().map_or("", |clock| &clock.text);
    PLACES.with(|places| places.iter().for_each(|it| _ = it.show(clock.is_some()).text(text)));
    NEXT_SECOND.set(clock.and_then(|it| it.next_second).map(|delay| Timeout::new(delay, tick)));
}

fn tick() {
    with_page(|page| {
        page.app.tick(clock::uptime());
        paint(&page.app);
    });
}
