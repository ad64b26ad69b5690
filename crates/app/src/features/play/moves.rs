//! Moves, undo, the steps through a replay, and the card.

use mulberry_engine::Direction;

use super::Feature;
use crate::{
    effect::{Cue, Effect},
    games::{Feat, Move, Place},
    intent::Seek,
    notices::Notice,
    saves::{Handle, Setting},
    scene::{Coaching, LastMove, Occasion, Play, Scene},
    view::{Card, SceneViewer},
    words::msg,
};

impl Feature<'_> {
    pub(super) fn slide(&mut self, direction: Direction) {
        let Some(play) = self.scene.play_mut() else { return };
        let (place, saved) = (play.place(), self.games.saved(play.place()));
        if saved.is_win_card_pending() {
            return;
        }
        if !saved.has_moves() || self.games.game(place).board().slide(direction).is_none() {
            play.set_card_hidden(false);
            self.ui.push(Effect::Nudge(direction));
            self.cue(Cue::Blocked);
            return self.ui.announce(&msg::SaidBlocked { direction: &direction });
        }
        let occasion = match &play.coaching {
            _ if saved.retried_move().is_some() => Some(Occasion::TurningPoint),
            // A player who makes the same move again has heard the coach, and is left to it.
            Coaching::TakenBack(warning) if warning.played == direction => None,
            Coaching::TakenBack(_) => Some(Occasion::AfterTakeBack),
            _ => self.games.is_coached(place).then_some(Occasion::Coach),
        };
        let (board, place) = (self.games.game(place).board(), self.copy_if_final(place));
        if let Some(made) = self.games.slide(place, direction) {
            let mut play = Play::new(self.games, place);
            play.feats.clone_from(&made.feats);
            if let Some(occasion) = occasion {
                play.coaching = Coaching::Due(LastMove { board, played: direction, occasion });
            }
            *self.scene = Scene::Play(play);
            self.ui.notices.age();
            self.report(place, made);
        }
    }

    /// A final result must not change, so any play after it goes on in a copy, as practice.
    fn copy_if_final(&mut self, place: Place) -> Place {
        if !self.games.is_final(place) {
            return place;
        }
        let practice = self.games.practise_copy(place);
        self.enter(practice);
        practice
    }

    fn report(&mut self, place: Place, Move { turn, made, feats }: Move) {
        let feats = feats.iter().map(|feat| match feat {
            Feat::FirstBake(_) => msg::SAID_FIRST_BAKE,
            Feat::BestScore => msg::LINE_BEST,
            Feat::Star(_) => msg::LINE_STAR,
        });
        self.ui.show_move(turn, &Vec::from_iter(feats), self.games.game(place).score());
        match self.card() {
            Some(card) if card.is_cheered => {
                self.ui.announce(&card);
                self.ui.push(Effect::Celebrate);
                self.cue(Cue::Goal);
            }
            Some(card) => {
                self.ui.announce(&card);
                self.cue(Cue::Over);
            }
            None => self.cue(made.map_or(Cue::Slide, Cue::Merge)),
        }
        self.offer_coach_after_loss(place);
    }

    fn offer_coach_after_loss(&mut self, place: Place) {
        let (settings, game) = (self.games.saves().settings(), self.games.game(place));
        let is_loss = matches!(place, Place::Own(_)) && game.board().is_stuck() && !game.has_goal();
        if is_loss && self.games.allows_coach() && !settings.is_chosen(Setting::COACH) {
            self.ui.notify(Notice::CoachOffered);
        }
    }

    fn cue(&mut self, cue: Cue) {
        self.ui.cue(cue, self.games.saves().settings());
    }

    pub(super) fn undo(&mut self) {
        let Some(place) = self.scene.place().filter(|&it| self.games.can_undo(it)) else { return };
        let warning = self.scene.play_mut().and_then(Play::take_warning);
        let place = self.copy_if_final(place);
        self.games.undo(place);
        self.ui.notices.withdraw(&Notice::CoachOffered);
        self.ui.announce(&msg::SaidUndo { score: &self.games.game(place).score() });
        let mut play = Play::new(self.games, place);
        if let Some(warning) = warning {
            // The coach's words take the notices' place on the screen.
            self.ui.notices.clear();
            self.ui.announce(&warning.task);
            play.coaching = Coaching::TakenBack(warning);
        }
        *self.scene = Scene::Play(play);
    }

    pub(super) fn redo(&mut self) {
        if let Some(direction) = self.scene.place().and_then(|it| self.games.redo_direction(it)) {
            self.slide(direction);
        }
    }

    pub(super) fn seek(&mut self, seek: Seek) {
        let Some(playback) = self.scene.playback_mut() else { return };
        if let Some(turn) = playback.seek(seek) {
            self.ui.push(Effect::Animate(turn.into()));
        }
        self.ui.announce_position(playback.game());
    }

    fn card(&self) -> Option<Card> {
        SceneViewer { games: self.games, scene: self.scene, words: self.ui.words }.card()
    }

    /// The game on the screen, if its win card is shown.
    pub(crate) fn game_under_win_card(&self) -> Option<Handle> {
        let saved = self.games.saved(self.scene.place()?);
        saved.is_win_card_pending().then(|| saved.handle())
    }

    /// `won` is the game that was under its win card before this intent. If the player has left
    /// that game, its card is not shown again.
    pub(crate) fn close_win_card_if_left(&mut self, won: Option<Handle>) {
        if let Some(won) = won.filter(|_| self.game_under_win_card() != won) {
            self.games.dismiss_win_card(won);
        }
    }

    /// Closes the card. The win card is never shown again, but the end card returns when the player
    /// next tries to move.
    pub(super) fn close_card(&mut self) {
        self.scene.set_table_open(false);
        if let Some(won) = self.game_under_win_card() {
            self.games.dismiss_win_card(won);
        }
        self.scene.hide_card();
    }

    pub(super) fn dismiss(&mut self) {
        if !self.scene.play_mut().is_some_and(Play::clear_hint) {
            match self.card() {
                Some(_) => self.close_card(),
                None if self.scene.is_table_open() => self.scene.set_table_open(false),
                None => self.dismiss_notice(),
            }
        }
    }
}
