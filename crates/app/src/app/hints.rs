//! Asking for a hint, and showing the answer only while it is still about the board.

use mulberry_engine::Direction;

use super::App;
use crate::{
    Effect, Setting,
    baker::{Advice, Question},
};

/// Any change of board makes it `Idle`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HintState {
    Idle,
    Asked,
    Shown { direction: Direction, risky: Vec<Direction>, words: String },
}

impl App {
    pub(crate) fn can_hint(&self) -> bool {
        self.settings().is_on(Setting::HINT)
            && !self.game().board().is_stuck()
            && !self.attempt().awaits_cheer()
    }

    pub(super) fn ask_hint(&mut self) {
        match &self.hint {
            HintState::Idle if self.can_hint() => {
                self.hint = HintState::Asked;
                self.effects.push(Effect::Ask(Question::Hint(self.game().board())));
            }
            HintState::Shown { words, .. } => self.announce(words.clone()),
            HintState::Idle | HintState::Asked => {}
        }
    }

    pub(super) fn show_hint(&mut self, advice: Advice) {
        let Advice { board, direction, worse: risky, words: reason } = advice;
        if self.hint != HintState::Asked || board != self.game().board() {
            return;
        }
        if !self.attempt().closed {
            self.attempt_mut().count_hint();
        }
        let mut words = format!("Slide {direction}: {reason}.");
        for (index, direction) in risky.iter().enumerate() {
            words += if index == 0 { " Risky: " } else { ", " };
            words += direction.name();
        }
        words += if risky.is_empty() { "" } else { "." };
        // The hint's words take the notices' place on the screen.
        self.notices.clear();
        self.announce(words.clone());
        self.hint = HintState::Shown { direction, risky, words };
    }
}
