//! The moves of a try, going on from one, and the solution after the last.

use mulberry_engine::{
    Direction,
    order::{Grade, Outcome},
};

use super::Feature;
use crate::{
    effect::{Animation, Cue, Effect},
    intent::OrderIntent,
    words::{Phrase, msg},
};

/// The milliseconds for which the move that lost the last try shows before the solution begins.
const PAUSE_BEFORE_SOLUTION: u32 = 3500;
/// The milliseconds between the moves of the solution.
const PAUSE_BETWEEN_MOVES: u32 = 900;

impl Feature<'_> {
    pub(super) fn slide(&mut self, direction: Direction) {
        let Some(scene) = self.scene.order() else { return };
        let board = scene.game.board();
        if scene.outcome() != Outcome::Open || board.slide(direction).is_none() {
            self.ui.push(Effect::Nudge(direction));
            self.ui.cue(Cue::Blocked, self.games.saves().settings());
            return match scene.outcome() {
                Outcome::Open => self.ui.announce(&msg::SaidBlocked { direction: &direction }),
                _ => self.ui.announce(&scene.line),
            };
        }
        let outcome = scene.order.judge(&[scene.moves(), &[direction]].concat());
        let mut attempt = scene.attempt.clone();
        attempt.play(direction, outcome);
        self.games.store_orders(attempt.clone());
        self.show(attempt, None);
        self.ui.notices.age();
        self.report(Animation::of_slide(board, direction));
        self.await_solution();
    }

    fn report(&mut self, animation: Animation) {
        let Some(scene) = self.scene.order() else { return };
        let biggest_made = animation.merges().map(|(_, tile)| tile).max();
        self.ui.announce_merges(&animation);
        self.ui.push(Effect::Animate(animation));
        let moves_left = msg::OrderMovesLeft { count: scene.moves_left() as u64 };
        let tries_left = msg::OrderTriesLeft { count: scene.tries_left() as u64 };
        let (said, cue): (&dyn Phrase, _) = match scene.outcome() {
            Outcome::Open => (&moves_left, biggest_made.map_or(Cue::Slide, Cue::Merge)),
            Outcome::Missed => {
                (&msg::Sentences { first: &scene.line, second: &tries_left }, Cue::Over)
            }
            Outcome::Filled | Outcome::AtPar => (&scene.line, Cue::Goal),
        };
        self.ui.announce(said);
        self.ui.cue(cue, self.games.saves().settings());
    }

    /// Goes to the next try, the next order or the result. A solution is never skipped unseen.
    pub(super) fn go_on(&mut self) {
        let Some(scene) = self.scene.order().filter(|scene| scene.can_go_on()) else { return };
        let mut attempt = scene.attempt.clone();
        if scene.is_lost() && scene.solution_step.is_none() {
            self.begin_solution();
        } else if attempt.is_finished() {
            self.show_card();
            if attempt.filled() == Grade::ALL.len() {
                self.ui.push(Effect::Celebrate);
            }
        } else {
            attempt.go_on();
            self.games.store_orders(attempt.clone());
            self.enter(attempt);
        }
    }

    pub(super) fn await_solution(&mut self) {
        if self.scene.order().is_some_and(|scene| scene.is_lost()) {
            self.ui.push(Effect::Wait(PAUSE_BEFORE_SOLUTION, OrderIntent::Tick.into()));
        }
    }

    /// Sets the tray up again for the baker, and tells a screen reader the whole solution at once.
    pub(super) fn begin_solution(&mut self) {
        let Some(scene) = self.scene.order().filter(|scene| scene.is_lost()) else { return };
        self.ui.announce(&msg::OrderSolutionSaid { moves: &scene.order.solution() });
        self.show(scene.attempt.clone(), Some(0));
        self.wait_for_next_move();
    }

    pub(super) fn continue_solution(&mut self) {
        let scene = self.scene.order().filter(|scene| scene.is_lost() && scene.card.is_none());
        let Some(scene) = scene else { return };
        if self.ui.overlay.is_open() {
            return self.wait_for_next_move();
        }
        let Some(step) = scene.solution_step else { return self.begin_solution() };
        if let Some(&direction) = scene.order.solution().get(step) {
            self.ui.push(Effect::Animate(Animation::of_slide(scene.game.board(), direction)));
            self.show(scene.attempt.clone(), Some(step + 1));
            self.wait_for_next_move();
        }
    }

    fn wait_for_next_move(&mut self) {
        self.ui.push(Effect::Wait(PAUSE_BETWEEN_MOVES, OrderIntent::Tick.into()));
    }
}
