//! The rule for a feature that shows a game's coming tiles at once: seeing them counts as a hint.
//! A review can fail, so it counts its hint by itself when its findings show.

use mulberry_engine::Start;

use crate::{
    games::Games,
    intent::{Confirmation, Intent, MenuIntent, PlayIntent},
    saves::Role,
    ui::Ui,
};

/// Counts a look at the tiles of `start` as a hint, and returns `true`. If the player must agree
/// first, this opens the question instead and returns `false`. The intent `again` is sent if the
/// player agrees.
pub(super) fn permit_and_count_hint(
    games: &mut Games,
    ui: &mut Ui,
    start: Start,
    again: Intent,
) -> bool {
    if games.must_ask_to_look(start) {
        ui.send(MenuIntent::Ask(Confirmation::Look(
            start,
            vec![PlayIntent::CountLook(start).into(), again],
        )));
        return false;
    }
    games.count_look(start, Role::Scratch);
    true
}
