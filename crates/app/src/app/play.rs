//! Playing by hand: moves, undo, the cards and New game.

use mulberry_engine::{Direction, Game, Tile, Turn};

use super::{App, Check, Dialog, Offer, Place};
use crate::{
    Cue, Effect, Setting,
    saves::{Attempt, Kind, Ticket},
    words::{Bake, Number},
};

impl App {
    pub(super) fn slide(&mut self, direction: Direction) {
        if self.attempt().awaits_cheer() {
            return;
        }
        if self.game().board().slide(direction).is_none() {
            return self.blocked(direction);
        }
        let finest = self.saves.records.finest_bake();
        self.leave_closed_attempt();
        self.issue_ticket();
        let is_daily = self.place == Place::Daily;
        let attempt = self.attempt_mut();
        let Some(turn) = attempt.play(direction) else { return };
        attempt.closed = is_daily && attempt.game.board().is_stuck();
        let counts = attempt.ticket.is_some();

        self.board_changed();
        self.age_notices();
        let made = turn.merges().map(|(_, tile)| tile).max();
        self.first_bake =
            made.filter(|&made| counts && made > finest && made.bake() != finest.bake());
        self.report(turn, made);
    }

    fn blocked(&mut self, direction: Direction) {
        self.is_card_hidden = false;
        self.effects.push(Effect::Nudge(direction));
        self.cue(Cue::Blocked);
        self.announce(format!("Cannot slide {direction}."));
    }

    /// What follows a final daily result is practice.
    fn leave_closed_attempt(&mut self) {
        if self.attempt().closed {
            self.practise(self.attempt().clone());
        }
    }

    /// A game counts as played from its first move.
    fn issue_ticket(&mut self) {
        if self.attempt().ticket.is_some() || self.place.kind() == Kind::Practice {
            return;
        }
        if self.saves.device.id == 0 {
            // 48 bits, so that no tool that reads numbers as doubles rounds it.
            self.saves.device.edit().id = self.now.entropy >> 16 | 1;
        }
        let device = self.saves.device.id;
        let number = self.saves.records.next_ticket(self.game().start().size(), device);
        self.attempt_mut().ticket = Some(Ticket { device, number, date: self.now.today });
    }

    fn report(&mut self, turn: Turn, made: Option<Tile>) {
        let mut said = String::new();
        for (_, tile) in turn.merges() {
            said += &format!("Merged {}. ", Bake(tile));
        }
        if self.first_bake.is_some() {
            said += "A first for your display case! ";
        }
        let (new, score) = (turn.new_tile, Number(self.game().score()));
        let (row, col) = (new.square.row + 1, new.square.col + 1);
        said += &format!("New {} at row {row}, column {col}. Score {score}.", new.tile);
        self.effects.push(Effect::Animate(turn));

        let card = self.card();
        if let Some(card) = &card {
            said += &format!(" {} {}", card.heading, card.verdict);
        }
        self.announce(said);
        match card {
            Some(card) if card.is_win => {
                self.effects.push(Effect::Celebrate);
                self.cue(Cue::Goal);
            }
            Some(_) => self.cue(Cue::Over),
            None => self.cue(made.map_or(Cue::Slide, Cue::Merge)),
        }
    }

    fn cue(&mut self, cue: Cue) {
        if self.settings().is_on(Setting::SOUND) {
            self.effects.push(Effect::Sound(cue));
        }
        let milliseconds = match cue {
            Cue::Slide | Cue::Blocked => return,
            Cue::Merge(_) => 8,
            Cue::Goal | Cue::Over => 60,
        };
        if self.settings().is_on(Setting::VIBRATION) {
            self.effects.push(Effect::Vibrate(milliseconds));
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.settings().is_on(Setting::UNDO) && self.game().played() > 0
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.settings().is_on(Setting::UNDO) && self.game().can_redo()
    }

    pub(super) fn undo(&mut self) {
        if self.can_undo() {
            self.leave_closed_attempt();
            self.attempt_mut().undo();
            self.board_changed();
            self.announce(format!("Move undone. Score {}.", Number(self.game().score())));
        }
    }

    pub(super) fn redo(&mut self) {
        let next = self.game().moves().get(self.game().played());
        if let Some(direction) = next.filter(|_| self.can_redo()) {
            self.slide(direction);
        }
    }

    /// The win card goes for good; the end card comes back at the next try to move.
    pub(super) fn put_card_away(&mut self) {
        if !self.attempt().awaits_cheer() {
            self.is_card_hidden = true;
            return;
        }
        self.attempt_mut().cheered = true;
        if let Some(card) = self.card() {
            self.announce(format!("{} {}", card.heading, card.verdict));
        }
    }

    pub(super) fn ask_new_game(&mut self) {
        if self.playback.is_some() {
            self.go_home();
        }
        if self.attempt().is_in_progress() {
            self.show(Dialog::Check(Check::NewGame));
        } else {
            self.new_game();
        }
    }

    /// The player's own board is dealt afresh; a daily or a linked game starts over as it began.
    pub(super) fn new_game(&mut self) {
        let old = self.attempt().clone();
        match self.place {
            Place::Own(size) => self.deal(size),
            Place::Daily if !old.has_begun() => {}
            Place::Daily | Place::Practice(_) => {
                if self.place == Place::Daily {
                    self.attempt_mut().closed = true;
                    self.practise(old.clone());
                }
                self.practise(Attempt { beat: old.beat, ..Attempt::new(Game::new(old.start())) });
            }
        }
        self.enter(self.place);
        if old.is_in_progress() {
            self.notify("New game started.".into(), Some(Offer::TakeBack));
        } else {
            self.announce("New game.".into());
        }
    }

    /// Where the game that New game put away is in the rack.
    pub(crate) fn put_away_game(&self) -> Option<usize> {
        let mut behind =
            self.saves.rack(self.place.kind()).0.iter().enumerate().skip(self.place_index() + 1);
        let found = behind.find(|(_, attempt)| match self.place {
            Place::Own(_) => true,
            Place::Daily => false,
            Place::Practice(start) => attempt.start() == start,
        });
        found.map(|(index, _)| index)
    }

    pub(super) fn take_back(&mut self) {
        let Some(index) = self.put_away_game() else { return };
        let kind = self.place.kind();
        self.saves.edit_rack(kind).bring_forward(index, kind);
        self.enter(self.place);
        self.announce(format!("Back in the previous game. Score {}.", Number(self.game().score())));
    }
}
