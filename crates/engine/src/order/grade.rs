//! What makes an order easy, middle or hard.

use std::ops::RangeInclusive;

use super::{
    SPARE_MOVES,
    graph::{Graph, Node},
    players::Player,
};
use crate::Direction::{self, Down, Left, Right, Up};

/// How hard an order is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// The day's first order.
    Easy = 0,
    /// Its second.
    Middle = 1,
    /// Its last.
    Hard = 2,
}

impl Grade {
    /// In the order in which the customers come.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Middle, Self::Hard];

    /// `easy`, `middle` or `hard`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Middle => "middle",
            Self::Hard => "hard",
        }
    }

    pub(super) const fn rules(self) -> &'static Rules {
        &RULES[self as usize]
    }
}

/// These decide every day's orders, so they never change.
pub(super) struct Rules {
    /// The exponents of the bakes that are ordered, one day after another.
    pub(super) bakes: &'static [u8],
    pub(super) tiles: RangeInclusive<u32>,
    par: RangeInclusive<usize>,
    /// For each depth of a [`Player`] from 0, the percent of first tries that may succeed.
    chances: [RangeInclusive<u64>; 4],
    /// Whether a habit must fail: the solution passes a tempting merge that loses, and two
    /// directions alone cannot fill the order.
    defeats_habits: bool,
    /// Whether every shortest way must have a slide that merges nothing.
    needs_quiet_move: bool,
}

static RULES: [Rules; 3] = [
    Rules {
        bakes: &[5, 7, 6],
        tiles: 6..=7,
        par: 4..=5,
        chances: [0..=15, 0..=100, 50..=100, 0..=100],
        defeats_habits: false,
        needs_quiet_move: false,
    },
    Rules {
        bakes: &[9, 8, 10],
        tiles: 8..=9,
        par: 6..=7,
        chances: [0..=3, 0..=20, 0..=100, 50..=100],
        defeats_habits: true,
        needs_quiet_move: false,
    },
    Rules {
        bakes: &[11, 13, 15, 12, 14],
        tiles: 9..=10,
        par: 7..=9,
        chances: [0..=1, 0..=10, 0..=20, 25..=100],
        defeats_habits: true,
        needs_quiet_move: true,
    },
];

impl Rules {
    /// Whether the first tray of `graph` is an order of this grade.
    pub(super) fn admit(&self, graph: &Graph) -> bool {
        let Some(par) = graph.par().filter(|par| self.par.contains(par)) else { return false };
        let limit = par + SPARE_MOVES;
        let fares_as_asked = |(depth, allowed): (u8, &RangeInclusive<u64>)| {
            allowed.contains(&Player { depth }.chance(graph, limit))
        };
        (!self.needs_quiet_move || !merges_all_the_way(graph, &graph.nodes[0]))
            && (!self.defeats_habits || has_trap(graph, limit) && !yields_to_a_corner(graph, limit))
            && (0..).zip(&self.chances).all(fares_as_asked)
    }
}

/// Whether, somewhere along the solution, a move loses although no other move merges more.
fn has_trap(graph: &Graph, limit: usize) -> bool {
    graph.solution().into_iter().zip((0..limit).rev()).any(|((node, _), moves_left)| {
        let mut moves = node.moves().map(|next| &graph.nodes[next]);
        let fewest = moves.clone().map(|next| next.tiles).min();
        moves.any(|next| {
            Some(next.tiles) == fewest
                && next.tiles < node.tiles
                && !next.can_be_filled_in(moves_left)
        })
    })
}

/// Whether some shortest way from `node` merges at every move.
fn merges_all_the_way(graph: &Graph, node: &Node) -> bool {
    let mut merges = graph.shortest_moves(node).filter(|(_, next)| next.tiles < node.tiles);
    node.is_filled() || merges.any(|(_, next)| merges_all_the_way(graph, next))
}

/// Whether sliding only toward one corner can fill the order, as many players do by habit.
fn yields_to_a_corner(graph: &Graph, limit: usize) -> bool {
    fn fills(graph: &Graph, node: &Node, ways: [Direction; 2], moves: usize) -> bool {
        let mut next = ways.into_iter().filter_map(|way| graph.after(node, way));
        node.is_filled()
            || node.can_be_filled_in(moves) && next.any(|it| fills(graph, it, ways, moves - 1))
    }
    let corners = [[Up, Left], [Up, Right], [Down, Left], [Down, Right]];
    corners.into_iter().any(|ways| fills(graph, &graph.nodes[0], ways, limit))
}
