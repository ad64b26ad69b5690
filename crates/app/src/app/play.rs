//! Playing by hand: moves, undo and the card.

use mulberry_engine::{Direction, Turn};

use super::App;
use crate::{
    Cue, Effect, Setting,
    games::{Feat, Move, Place},
    notices::Notice,
    saves::Handle,
    scene::{HintState, Play, Scene},
    words::{Bake, msg},
};

impl App {
    pub(super) fn slide(&mut self, direction: Direction) {
        let Some(play) = self.scene.play_mut() else { return };
        let (place, saved) = (play.place(), self.games.saved(play.place()));
        if saved.awaits_cheer() {
            return;
        }
        if !saved.has_moves() || self.games.game(place).board().slide(direction).is_none() {
            play.set_card_hidden(false);
            self.outbox.push(Effect::Nudge(direction));
            self.cue(Cue::Blocked);
            return self.outbox.announce(&msg::SaidBlocked { direction: &direction });
        }
        let place = self.leave_final_result(place);
        if let Some(made) = self.games.slide(place, direction) {
            self.scene = Scene::Play(Play::new(place, made.feat));
            self.notices.age();
            self.report(made);
        }
    }

    /// Any play after a final daily result goes on in a copy, as practice.
    fn leave_final_result(&mut self, place: Place) -> Place {
        if !self.games.saved(place).summary.is_final() {
            return place;
        }
        let practice = self.games.practise_copy(place);
        self.enter(practice);
        practice
    }

    /// Shows and speaks a move that has been made.
    pub(super) fn announce_turn(&mut self, turn: Turn) {
        for (_, tile) in turn.merges() {
            self.outbox.announce(&msg::SaidMerge { bake: &Bake(tile) });
        }
        if let Some(feat) = self.scene.play().and_then(Play::feat) {
            self.outbox.announce(&match feat {
                Feat::FirstBake(_) => msg::SAID_FIRST_BAKE,
                Feat::BestScore => msg::LINE_BEST,
                Feat::Star(_) => msg::LINE_STAR,
            });
        }
        let new = turn.new_tile;
        self.outbox.announce(&msg::SaidNewTile {
            number: &new.tile,
            row: &(new.square.row + 1),
            column: &(new.square.col + 1),
            score: &self.scene.game(&self.games).score(),
        });
        self.outbox.push(Effect::Animate(turn));
    }

    fn report(&mut self, Move { turn, made, .. }: Move) {
        self.announce_turn(turn);
        match self.viewer().card() {
            Some(card) if card.is_win || card.is_best => {
                self.outbox.announce(&card);
                self.outbox.push(Effect::Celebrate);
                self.cue(Cue::Goal);
            }
            Some(card) => {
                self.outbox.announce(&card);
                self.cue(Cue::Over);
            }
            None => self.cue(made.map_or(Cue::Slide, Cue::Merge)),
        }
        self.offer_coach();
    }

    fn offer_coach(&mut self) {
        let settings = self.games.saves().settings();
        let game = self.scene.game(&self.games);
        let is_loss = matches!(self.scene.place(), Some(Place::Own(_)))
            && game.board().is_stuck()
            && !game.has_goal();
        if is_loss && settings.is_on(Setting::HINT) && !settings.is_chosen(Setting::COACH) {
            self.notify(Notice::CoachOffered);
        }
    }

    pub(super) fn cue(&mut self, cue: Cue) {
        self.outbox.cue(cue, self.games.saves().settings());
    }

    pub(super) fn undo(&mut self) {
        let Some(place) = self.scene.place().filter(|&it| self.games.can_undo(it)) else { return };
        let place = self.leave_final_result(place);
        self.games.undo(place);
        self.notices.withdraw(&Notice::CoachOffered);
        self.scene = Scene::Play(Play::new(place, None));
        self.outbox.announce(&msg::SaidUndo { score: &self.scene.game(&self.games).score() });
    }

    pub(super) fn redo(&mut self) {
        if let Some(direction) = self.scene.place().and_then(|it| self.games.redo_direction(it)) {
            self.slide(direction);
        }
    }

    /// The game on the screen, if it is under its win card.
    pub(super) fn game_awaiting_cheer(&self) -> Option<Handle> {
        let saved = self.games.saved(self.scene.place()?);
        saved.awaits_cheer().then(|| saved.handle())
    }

    /// The win card goes for good. The end card comes back at the next try to move.
    pub(super) fn put_card_away(&mut self) {
        let Some(won) = self.game_awaiting_cheer() else {
            return self.scene.play_mut().into_iter().for_each(|play| play.set_card_hidden(true));
        };
        self.games.cheer(won);
        if let Some(card) = self.viewer().card() {
            self.outbox.announce(&card);
        }
    }

    pub(super) fn set(&mut self, setting: Setting, choice: &str) {
        self.games.set(setting, choice);
        self.notices.withdraw(&Notice::CoachOffered);
        match &mut self.scene {
            Scene::Play(play) if setting == Setting::COACH => play.set_hint(HintState::Fresh),
            Scene::Play(play) => drop(play.clear_hint()),
            Scene::Replay(replay) if setting == Setting::HINT => replay.hide_ratings(),
            Scene::Exercise(exercise) => exercise.advice = None,
            Scene::Replay(_) | Scene::Watch(_) => {}
        }
    }
}
