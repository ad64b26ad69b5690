//! Chooses the verdict. For a lost game it looks for the root cause, which may be long before the
//! last move.

use super::{
    Exit, Move, TurningPoint, Verdict, candidates::WINDOW, home_preference::HomePreference,
    moves_of,
};
use crate::{Game, packed::Grid, technique::Home};

/// Losing the corner counts as the cause only if the chance was still at least this percentage.
/// Below it, the game was already as good as lost.
const MIN_VIABLE_CHANCE: u8 = 30;
const EVEN_CHANCE: u8 = 50;

/// The verdict on `game`, given the chance from each of its boards.
pub(super) fn find(
    game: &Game,
    preference: HomePreference,
    health: &[u8],
    points: &[TurningPoint],
) -> Verdict {
    let board = game.board();
    match (game.played(), board.is_stuck()) {
        (0, true) => Verdict::Unplayable,
        (0, false) => Verdict::Unplayed,
        // A game judged by exact odds is not faulted for having no corner, because perfect play on
        // 3x3 does not keep one.
        _ if preference == HomePreference::Nowhere && !is_exact(game) => Verdict::NoCorner,
        (_, false) if game.has_goal() => Verdict::Made(board.biggest()),
        (_, false) => Verdict::Open,
        (_, true) => (preference.home().filter(|_| !is_exact(game)))
            .and_then(|home| lost_corner(game, home, health))
            .or_else(|| costliest_turning_point(points))
            .unwrap_or_else(|| Verdict::Faded {
                since: health
                    .iter()
                    .rposition(|&chance| chance >= EVEN_CHANCE)
                    .filter(|&at| at > 0),
            }),
    }
}

fn is_exact(game: &Game) -> bool {
    crate::odds::next_aim(&game.board()).is_some()
}

/// A [`Verdict::LostCorner`] for the last move that began with the biggest tile at `home`. Returns
/// `None` unless that move lost the corner, was recent, and was made while the game could still be
/// saved.
fn lost_corner(game: &Game, home: Home, health: &[u8]) -> Option<Verdict> {
    let last = moves_of(game).filter(|made| home.holds(&made.board)).last()?;
    let Move { moves_before, board, played } = last;
    let slid = board.slid(played).0;
    let is_cause =
        health[moves_before] >= MIN_VIABLE_CHANCE && game.played() - moves_before <= WINDOW;
    if home.holds(&slid) || !is_cause {
        return None;
    }
    let corner = home.corner(board.size());
    let has_left = board.motions(played).iter().any(|it| it.from == corner && it.to != corner);
    let exit = match board.legal_moves().count() {
        _ if !has_left => Exit::Outgrown,
        1 => Exit::OnlyMove(played),
        _ if !board.legal_moves().any(|other| home.holds(&board.slid(other).0)) => Exit::Cornered,
        _ if played.is_vertical() == home.end().is_vertical() => {
            Exit::OpenLine { edge: home.edge(), played }
        }
        _ => Exit::OpenLine { edge: home.end(), played },
    };
    Some(Verdict::LostCorner { number: moves_before + 1, tile: board.biggest(), exit })
}

fn costliest_turning_point(points: &[TurningPoint]) -> Option<Verdict> {
    let point = points.iter().max_by(|a, b| a.cost.gap().total_cmp(&b.cost.gap()))?;
    let (number, better) = (point.moves_before + 1, point.better);
    Some(Verdict::Turned { number, better, merit: point.cost.merit })
}
