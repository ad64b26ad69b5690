//! The banner that shows a feat. The line above the tray mentions a feat for only one move, so a
//! quick player would miss it there.

use gloo_timers::callback::Timeout;
use mulberry_app::view::{Mode, Screen};

use crate::{
    board,
    dom::{Node, root},
};

const MILLISECONDS: u32 = 2600;

/// The banner that is up, with the timer that takes it down.
#[derive(Default)]
pub(crate) struct FeatBanner(Option<(Node, Timeout)>);

impl FeatBanner {
    /// Shows or removes the banner. Call this after each paint. `has_moved` says whether a move has
    /// just changed the board.
    pub(crate) fn follow(&mut self, screen: &Screen, has_moved: bool) {
        let is_new = screen.is_feat && has_moved;
        let is_in_the_way = screen.advice.is_some()
            || screen.notice.is_some()
            || screen.card.is_some()
            || !matches!(screen.mode, Mode::Own | Mode::Daily);
        if let Some((banner, _)) = self.0.take_if(|_| is_new || is_in_the_way) {
            banner.0.remove();
        }
        if is_new && !is_in_the_way {
            let banner = add(screen);
            let element = banner.0.clone();
            self.0 = Some((banner, Timeout::new(MILLISECONDS, move || element.remove())));
        }
    }
}

fn add(screen: &Screen) -> Node {
    let banner = root().find("#words").append("div");
    // The feat has already been announced to screen readers.
    banner.set("id", "reveal").set("aria-hidden", "true");
    board::set_picture(banner.append("i").set("class", "art plate"), screen.picture);
    let (lead, name) = screen.line.split_once('\n').unwrap_or(("", &screen.line));
    let text = banner.append("p");
    text.append("small").text(lead);
    text.append("b").text(name);
    banner
}
