//! The banner that shows the player's feats, one at a time, once play pauses.

use std::{collections::VecDeque, mem::discriminant};

use gloo_timers::callback::Timeout;
use mulberry_app::view::{Feat, FeatView, LinePicture, Mood};

use crate::{
    board,
    dom::{Node, root},
    with_page,
};

const MILLISECONDS: u32 = 2600;

#[derive(Default)]
pub(crate) struct FeatBanner {
    /// The feats still to show, which are the latest of each kind.
    waiting: VecDeque<FeatView>,
    /// The feat that is up, with its banner and the timer that takes it down.
    shown: Option<(Feat, Node, Timeout)>,
}

impl FeatBanner {
    /// Each feat replaces an earlier one of its kind, whether that is up or waiting.
    pub(crate) fn add(&mut self, feats: Vec<FeatView>) {
        for new in feats {
            let is_alike = |old: &Feat| discriminant(old) == discriminant(&new.feat);
            if self.shown.as_ref().is_some_and(|(old, ..)| is_alike(old)) {
                self.take_down();
            }
            self.waiting.retain(|old| !is_alike(&old.feat));
            self.waiting.push_back(new);
        }
    }

    pub(crate) fn take_down(&mut self) {
        self.shown.take().iter().for_each(|(_, banner, _)| banner.0.remove());
    }

    /// Also forgets the feats that wait.
    pub(crate) fn clear(&mut self) {
        self.waiting.clear();
        self.take_down();
    }

    /// Does nothing while a banner is up.
    pub(crate) fn show_next(&mut self) {
        if self.shown.is_none()
            && let Some(feat) = self.waiting.pop_front()
        {
            let end = || {
                with_page(|page| page.late.as_mut().map(|late| late.end_banner(&page.app)));
            };
            self.shown = Some((feat.feat, paint(&feat), Timeout::new(MILLISECONDS, end)));
        }
    }
}

fn paint(FeatView { feat, text, .. }: &FeatView) -> Node {
    let banner = root().find("#words").append("div");
    // The feat has already been announced to screen readers.
    banner.set("id", "reveal").set("aria-hidden", "true");
    let art = banner.append("i");
    let show = |picture| board::set_picture(art.set("class", "art plate"), Some(picture));
    match *feat {
        Feat::FirstBake(tile) => show(LinePicture::Bake(tile)),
        Feat::BestScore => show(LinePicture::Baker(Mood::Delighted)),
        Feat::Star(count) => board::set_stars(art.set("class", "stars"), Some(count)),
    }
    let (lead, name) = text.split_once('\n').unwrap_or(("", text));
    let words = banner.append("p");
    words.append("small").text(lead);
    words.append("b").text(name);
    banner
}
