//! A game that is played by hand, with what is shown about its present board.

use mulberry_engine::Tile;

use crate::{baker::Advice, games::Place};

/// Every change of board makes a new one, which drops all that was about the board before.
pub(crate) struct Play {
    place: Place,
    hint: HintState,
    /// What the last move made for the first time ever.
    first_bake: Option<Tile>,
    is_card_hidden: bool,
}

enum HintState {
    Idle,
    Asked,
    Shown(Advice),
}

impl Play {
    pub(crate) fn new(place: Place, first_bake: Option<Tile>) -> Self {
        Self { place, hint: HintState::Idle, first_bake, is_card_hidden: false }
    }

    pub(crate) fn place(&self) -> Place {
        self.place
    }

    pub(crate) fn first_bake(&self) -> Option<Tile> {
        self.first_bake
    }

    pub(crate) fn is_card_hidden(&self) -> bool {
        self.is_card_hidden
    }

    pub(crate) fn set_card_hidden(&mut self, is_hidden: bool) {
        self.is_card_hidden = is_hidden;
    }

    pub(crate) fn hint(&self) -> Option<&Advice> {
        if let HintState::Shown(advice) = &self.hint { Some(advice) } else { None }
    }

    pub(crate) fn awaits_hint(&self) -> bool {
        matches!(self.hint, HintState::Asked)
    }

    /// Starts waiting for a hint; `false` if one is already awaited or shown.
    pub(crate) fn await_hint(&mut self) -> bool {
        let is_idle = matches!(self.hint, HintState::Idle);
        if is_idle {
            self.hint = HintState::Asked;
        }
        is_idle
    }

    /// Shows `advice`; `false` if no hint was awaited.
    pub(crate) fn show_hint(&mut self, advice: Advice) -> bool {
        let is_awaited = matches!(self.hint, HintState::Asked);
        if is_awaited {
            self.hint = HintState::Shown(advice);
        }
        is_awaited
    }

    /// Drops the hint, whether shown or awaited; `false` if there was none.
    pub(crate) fn clear_hint(&mut self) -> bool {
        !matches!(std::mem::replace(&mut self.hint, HintState::Idle), HintState::Idle)
    }
}
