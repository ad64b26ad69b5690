//! Tells quick play from a pause. Quick moves only glide, and all other motion and all banners wait
//! for a pause, where they delay no key.

use gloo_timers::callback::Timeout;

use crate::with_page;

/// Play has paused once this many milliseconds have passed without a move.
const PAUSE: u32 = 250;

/// Holds the timer of the coming pause, for as long as play is quick.
#[derive(Default)]
pub(crate) struct Pace(Option<Timeout>);

impl Pace {
    pub(crate) fn is_quick(&self) -> bool {
        self.0.is_some()
    }

    /// The next pause will call [`Late::pause`](crate::late::Late::pause).
    pub(crate) fn note_move(&mut self) {
        self.0 = Some(Timeout::new(PAUSE, || {
            with_page(|page| page.late.as_mut().map(|late| late.pause(&page.app)));
        }));
    }

    pub(crate) fn note_pause(&mut self) {
        self.0 = None;
    }
}
