//! How often simulated players fill an order at their first try, worked out exactly.

use super::graph::Graph;

/// A chance is counted in these parts of a move, which one to four equal choices all divide.
const PARTS: u64 = 12;

/// A player who looks `depth` slides ahead and goes for the fewest tiles, choosing at random among
/// equally good moves. At depth 0 that is any legal move.
#[derive(Clone, Copy)]
pub(super) struct Player {
    pub(super) depth: u8,
}

impl Player {
    /// The chance that the first tray is filled within `limit` moves, in whole percent, rounded up.
    /// `limit` must be at most 15.
    pub(super) fn chance(self, graph: &Graph, limit: usize) -> u64 {
        let (nodes, outlooks) = (&graph.nodes, self.outlooks(graph));
        let (mut weights, mut filled, mut whole) = (vec![0; nodes.len()], 0, 1);
        weights[0] = 1;
        for moves_left in (0..limit).rev() {
            let before = std::mem::replace(&mut weights, vec![0; nodes.len()]);
            (filled, whole) = (filled * PARTS, whole * PARTS);
            for (node, weight) in nodes.iter().zip(before).filter(|&(_, weight)| weight > 0) {
                let best = node.moves().map(|next| outlooks[next]).min();
                let choices = node.moves().filter(|&next| Some(outlooks[next]) == best);
                let share = weight * PARTS / choices.clone().count() as u64;
                for next in choices.filter(|&next| nodes[next].can_be_filled_in(moves_left)) {
                    *if nodes[next].is_filled() { &mut filled } else { &mut weights[next] } +=
                        share;
                }
            }
        }
        (filled * 100).div_ceil(whole)
    }

    /// What the player thinks of a move that leads to each tray; less is better. It is the fewest
    /// tiles in sight, and among filled trays the sooner the better.
    fn outlooks(self, graph: &Graph) -> Vec<(u8, u8)> {
        let first = graph.nodes.iter().map(|node| (if self.depth > 0 { node.tiles } else { 0 }, 0));
        (1..self.depth).fold(first.collect(), |outlooks: Vec<_>, _| {
            let further = graph.nodes.iter().map(|node| {
                let best = node.moves().map(|next| outlooks[next]).min();
                best.map_or((node.tiles, 0), |(tiles, wait)| (tiles, wait + u8::from(tiles == 1)))
            });
            further.collect()
        })
    }
}
