//! The intents that must wait until the page has loaded the code for them.

use std::mem::discriminant;

use crate::intent::{Intent, OrderIntent, PlayIntent, SchoolIntent};

/// What the player has asked for that [`App::play`](crate::App::play) cannot do, in order.
///
/// A press is forgotten once the player plays on or is told that loading failed. What a link asked
/// for is kept until the player goes somewhere else, because they cannot simply press it again.
#[derive(Debug, Default)]
pub struct Waiting(Vec<Intent>);

impl Waiting {
    /// Adds `intent`, in place of any earlier press that it repeats or overrules.
    pub fn push(&mut self, intent: Intent) {
        self.0.retain(|it| is_from_link(it) || !replaces(&intent, it));
        self.0.push(intent);
    }

    /// Forgets what the player has moved on from by sending `intent`.
    pub fn cancel_for(&mut self, intent: &PlayIntent) {
        match intent {
            PlayIntent::Wake | PlayIntent::Loading(_) | PlayIntent::DismissNotice => {}
            PlayIntent::Follow(_) | PlayIntent::OpenLink(_) | PlayIntent::GoHome => self.0.clear(),
            _ => self.forget_presses(),
        }
    }

    /// Keeps only what a link asked for.
    pub fn forget_presses(&mut self) {
        self.0.retain(is_from_link);
    }

    /// Whether nothing waits.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a link waits. It must stay in the page's address until it has opened.
    pub fn has_link(&self) -> bool {
        self.0.iter().any(is_from_link)
    }

    /// Removes and returns all that waits.
    pub fn take(&mut self) -> Vec<Intent> {
        std::mem::take(&mut self.0)
    }
}

/// Playback has several controls that can be pressed in turn. With any other feature, such as the
/// menu, only the latest press matters.
fn replaces(later: &Intent, earlier: &Intent) -> bool {
    match (later, earlier) {
        (Intent::Playback(later), Intent::Playback(earlier)) => later == earlier,
        _ => discriminant(later) == discriminant(earlier),
    }
}

/// The play feature opens any other link by itself.
fn is_from_link(intent: &Intent) -> bool {
    matches!(
        intent,
        Intent::School(
            SchoolIntent::OpenLesson(_)
                | SchoolIntent::OpenPuzzle(_)
                | SchoolIntent::DealLateStart(_)
        ) | Intent::Order(OrderIntent::Open { .. })
    )
}
