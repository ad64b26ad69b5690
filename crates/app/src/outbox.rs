//! The effects of one intent, gathered for the page.

use crate::{
    Cue, Effect, Setting, Settings,
    words::{Phrase, Words, msg},
};

pub(crate) struct Outbox {
    words: Words,
    effects: Vec<Effect>,
    /// The fragment that the page has, as far as the app knows.
    fragment: String,
}

impl Outbox {
    pub(crate) fn new(words: Words) -> Self {
        Self { words, effects: Vec::new(), fragment: String::new() }
    }

    pub(crate) fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(crate) fn extend(&mut self, effects: impl IntoIterator<Item = Effect>) {
        self.effects.extend(effects);
    }

    /// Joins all that one intent has to say, since a later announcement would cut off an earlier.
    pub(crate) fn announce(&mut self, phrase: &dyn Phrase) {
        for effect in &mut self.effects {
            if let Effect::Announce(earlier) = effect {
                *earlier = msg::Sentences { first: earlier, second: phrase }.say(self.words);
                return;
            }
        }
        self.push(Effect::Announce(phrase.say(self.words)));
    }

    /// Sounds and vibrates, as far as `settings` allow.
    pub(crate) fn cue(&mut self, cue: Cue, settings: &Settings) {
        if settings.is_on(Setting::SOUND) {
            self.push(Effect::Sound(cue));
        }
        let milliseconds = match cue {
            Cue::Slide | Cue::Blocked => return,
            Cue::Merge(_) => 8,
            Cue::Goal | Cue::Over => 60,
        };
        if settings.is_on(Setting::VIBRATION) {
            self.push(Effect::Vibrate(milliseconds));
        }
    }

    /// Notes that the page's address has changed by itself.
    pub(crate) fn note_fragment(&mut self, fragment: &str) {
        fragment.clone_into(&mut self.fragment);
    }

    /// Hands over the effects, with one for the address if `fragment` is new.
    pub(crate) fn take(&mut self, fragment: Option<String>) -> Vec<Effect> {
        if let Some(fragment) = fragment.filter(|it| *it != self.fragment) {
            self.note_fragment(&fragment);
            self.push(Effect::Address(fragment));
        }
        std::mem::take(&mut self.effects)
    }
}
