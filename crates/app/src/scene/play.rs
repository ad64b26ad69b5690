//! A game that is played by hand, with what is shown about its present board.

use mulberry_engine::{Board, Tile};

use super::{AdviceView, Coaching, Warning};
use crate::{
    games::{Feat, Games, Place},
    saves::Handle,
};

/// The state of the play scene. It is created anew whenever the board changes, which discards the
/// hint and all other state about the previous board.
pub(crate) struct Play {
    place: Place,
    /// The handle and the board of the game at `place` when this scene was created.
    shown: (Handle, Board),
    hint: HintState,
    pub(crate) coaching: Coaching,
    /// What the last move achieved.
    pub(crate) feats: Vec<Feat>,
    is_card_hidden: bool,
    pub(super) is_table_open: bool,
}

pub(crate) enum HintState {
    Idle,
    /// The player is waiting for a hint.
    Asked,
    Shown(AdviceView),
}

impl Play {
    /// `place` must have a game.
    pub(crate) fn new(games: &Games, place: Place) -> Self {
        Self {
            place,
            shown: shown_at(games, place),
            hint: HintState::Idle,
            coaching: Coaching::Silent,
            feats: Vec::new(),
            is_card_hidden: false,
            is_table_open: false,
        }
    }

    /// Whether the scene's place still has the same game, in the same position.
    pub(crate) fn is_current(&self, games: &Games) -> bool {
        games.has_game(self.place) && shown_at(games, self.place) == self.shown
    }

    pub(crate) fn place(&self) -> Place {
        self.place
    }

    pub(crate) fn first_bake(&self) -> Option<Tile> {
        self.feats
            .iter()
            .find_map(|&it| if let Feat::FirstBake(tile) = it { Some(tile) } else { None })
    }

    pub(crate) fn is_card_hidden(&self) -> bool {
        self.is_card_hidden
    }

    pub(crate) fn set_card_hidden(&mut self, is_hidden: bool) {
        self.is_card_hidden = is_hidden;
    }

    pub(crate) fn hint(&self) -> &HintState {
        &self.hint
    }

    pub(crate) fn set_hint(&mut self, hint: HintState) {
        self.hint = hint;
    }

    pub(crate) fn advice(&self) -> Option<&AdviceView> {
        if let HintState::Shown(advice) = &self.hint { Some(advice) } else { None }
    }

    pub(crate) fn awaits_hint(&self) -> bool {
        matches!(self.hint, HintState::Asked)
    }

    /// Drops the hint, whether it is shown or awaited. Returns whether the player had asked for a
    /// hint or could see one.
    pub(crate) fn clear_hint(&mut self) -> bool {
        !matches!(std::mem::replace(&mut self.hint, HintState::Idle), HintState::Idle)
    }

    /// The coach's offer to take back the last move.
    pub(crate) fn warning(&self) -> Option<&Warning> {
        if let Coaching::Offer(warning) = &self.coaching { Some(warning) } else { None }
    }

    /// Drops the coach's offer and returns it, if there is one.
    pub(crate) fn take_warning(&mut self) -> Option<Warning> {
        self.warning()?;
        match std::mem::replace(&mut self.coaching, Coaching::Silent) {
            Coaching::Offer(warning) => Some(warning),
            _ => None,
        }
    }
}

fn shown_at(games: &Games, place: Place) -> (Handle, Board) {
    (games.saved(place).handle(), games.game(place).board())
}
