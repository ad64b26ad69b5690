//! What the last move achieved, in words for its banner.

use super::Viewer;
use crate::{
    games::Feat,
    words::{BakeName, Phrase, msg},
};

/// One achievement.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FeatView {
    /// What it is.
    pub feat: Feat,
    /// Its words. If they have a line break, the second line is the main one.
    pub text: String,
}

impl Viewer<'_> {
    pub(crate) fn feats(self) -> Vec<FeatView> {
        let view = |&feat| {
            let message: &dyn Phrase = match feat {
                Feat::FirstBake(tile) => &msg::LineFirstBake { name: &BakeName(tile) },
                Feat::BestScore => &msg::LINE_BEST,
                Feat::Star(_) => &msg::LINE_STAR,
            };
            FeatView { feat, text: message.say(self.words) }
        };
        self.scene.play().into_iter().flat_map(|play| &play.feats).map(view).collect()
    }
}
