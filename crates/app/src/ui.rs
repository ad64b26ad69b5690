//! The ways in which a feature answers: the dialog, notices, effects and further intents.

use std::collections::VecDeque;

use mulberry_engine::{Game, Turn};

use crate::{
    effect::{Animation, Cue, Effect},
    intent::Intent,
    notices::{Notice, Notices},
    overlay::Overlay,
    saves::{Setting, Settings},
    words::{Bake, Label, Phrase, Words, msg},
};

pub(crate) struct Ui {
    pub(crate) words: Words,
    pub(crate) overlay: Overlay,
    pub(crate) notices: Notices,
    /// The effects of the intent that is being handled.
    effects: Vec<Effect>,
    /// The intents to carry out after the current intent, in order.
    intents: VecDeque<Intent>,
}

impl Ui {
    pub(crate) fn new(words: Words) -> Self {
        Self {
            words,
            overlay: Overlay::default(),
            notices: Notices::default(),
            effects: Vec::new(),
            intents: VecDeque::new(),
        }
    }

    /// Queues `intent` to be carried out after the current intent. This is the only way for one
    /// feature to reach another.
    pub(crate) fn send(&mut self, intent: impl Into<Intent>) {
        self.intents.push_back(intent.into());
    }

    pub(crate) fn next_intent(&mut self) -> Option<Intent> {
        self.intents.pop_front()
    }

    pub(crate) fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Announces `phrase` to a screen reader. All announcements of one intent are joined, because a
    /// second announcement would cut off the first.
    pub(crate) fn announce(&mut self, phrase: &dyn Phrase) {
        for effect in &mut self.effects {
            if let Effect::Announce(earlier) = effect {
                *earlier = msg::Sentences { first: earlier, second: phrase }.say(self.words);
                return;
            }
        }
        self.push(Effect::Announce(phrase.say(self.words)));
    }

    /// Tells a screen reader where a paused replay or watched game is.
    pub(crate) fn announce_position(&mut self, game: &Game) {
        self.announce(&msg::SaidPosition { number: &game.played(), score: &game.score() });
    }

    pub(crate) fn announce_merges(&mut self, animation: &Animation) {
        for (_, tile) in animation.merges() {
            self.announce(&msg::SaidMerge { bake: &Bake(tile) });
        }
    }

    /// Animates and announces a move that has brought the game to `score`.
    pub(crate) fn show_move(&mut self, turn: Turn, feats: &[Label], score: u64) {
        let (new, animation) = (turn.new_tile, Animation::from(turn));
        self.announce_merges(&animation);
        for feat in feats {
            self.announce(feat);
        }
        self.announce(&msg::SaidNewTile {
            number: &new.tile,
            row: &(new.square.row + 1),
            column: &(new.square.col + 1),
            score: &score,
        });
        self.push(Effect::Animate(animation));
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

    /// Shows a notice on top of any others.
    pub(crate) fn notify(&mut self, notice: Notice) {
        self.announce(&notice);
        self.notices.push(notice);
    }

    /// Shows a notice under any others, in place of an earlier one of its kind.
    pub(crate) fn notify_last(&mut self, notice: Notice) {
        self.announce(&notice);
        self.notices.push_last(notice);
    }

    /// Answers something that the player just did: in the dialog if one is open, else by a notice.
    pub(crate) fn reply(&mut self, notice: Notice) {
        if self.overlay.is_open() {
            self.overlay.set_remark(notice.say(self.words));
        } else {
            self.notify(notice);
        }
    }

    /// Closes the dialog, and drops the notices about the scene that is being replaced.
    pub(crate) fn leave_scene(&mut self) {
        self.notices.leave_scene();
        self.overlay.close();
    }

    /// Whether a dialog is open, or an intent is still to be carried out.
    pub(crate) fn is_busy(&self) -> bool {
        self.overlay.is_open() || !self.intents.is_empty()
    }

    /// Whether no dialog or notice is shown, or about to be.
    pub(crate) fn is_idle(&self) -> bool {
        !self.is_busy() && self.notices.top().is_none()
    }

    /// Returns the effects, which include any intents that are left.
    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        self.effects.extend(self.intents.drain(..).map(Effect::Continue));
        std::mem::take(&mut self.effects)
    }
}
