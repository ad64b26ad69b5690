//! Finding why a game ended: the cause, and not its last symptom.

use super::{Exit, Finding, Move, TurningPoint, housing::Housing, moves_of, suspects::WINDOW};
use crate::{Game, packed::Grid, technique::Home};

/// A corner that went when the chance was under this percentage went because the game was lost.
const ALIVE: u8 = 30;
const EVEN: u8 = 50;

/// The finding about `game`, given the chance from each of its boards.
pub(super) fn find(
    game: &Game,
    housing: Housing,
    health: &[u8],
    points: &[TurningPoint],
) -> Finding {
    let board = game.board();
    match (game.played(), board.is_stuck()) {
        (0, true) => Finding::Unplayable,
        (0, false) => Finding::Unplayed,
        // Perfect play on the small board keeps no corner either.
        _ if housing == Housing::Nowhere && !is_exact(game) => Finding::NoCorner,
        (_, false) if game.has_goal() => Finding::Made(board.biggest()),
        (_, false) => Finding::Open,
        (_, true) => (housing.home().filter(|_| !is_exact(game)))
            .and_then(|home| lost_corner(game, home, health))
            .or_else(|| turned(points))
            .unwrap_or_else(|| Finding::Faded {
                since: health.iter().rposition(|&chance| chance >= EVEN).filter(|&at| at > 0),
            }),
    }
}

fn is_exact(game: &Game) -> bool {
    crate::odds::next_aim(&game.board()).is_some()
}

/// The last move that began with the biggest tile at `home`, if the game never recovered from it.
fn lost_corner(game: &Game, home: Home, health: &[u8]) -> Option<Finding> {
    let last = moves_of(game).filter(|made| home.holds(&made.board)).last()?;
    let Move { moves_before, board, played } = last;
    let slid = board.slid(played).0;
    let is_cause = health[moves_before] >= ALIVE && game.played() - moves_before <= WINDOW;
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
    Some(Finding::LostCorner { number: moves_before + 1, tile: board.biggest(), exit })
}

fn turned(points: &[TurningPoint]) -> Option<Finding> {
    let point = points.iter().max_by(|a, b| a.cost.gap().total_cmp(&b.cost.gap()))?;
    let (number, better) = (point.moves_before + 1, point.better);
    Some(Finding::Turned { number, better, merit: point.cost.merit })
}
