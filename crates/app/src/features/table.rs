//! The rule for every feature that opens a friend's link.

use crate::{games::Games, notices::Notice, scene::Scene, ui::Ui};

/// Shows the table of the game that the link has opened. A player who has yet to move is left to
/// play, unless they must make room in the table.
pub(super) fn show_after_link(games: &Games, scene: &mut Scene, ui: &mut Ui) {
    let Some(standings) = scene.contest(games).and_then(|it| games.standings(it)) else { return };
    ui.announce(&standings);
    scene.set_table_open(standings.mine.is_some() || ui.notices.top() == Some(&Notice::TableFull));
}
