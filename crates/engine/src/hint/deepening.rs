//! The top of the tree: search deeper and deeper until the budget runs out.

use super::{
    expectimax::Expectimax,
    memory::Memory,
    plan::Plan,
    scorer::{BLOCKED, Scorer},
    values::Values,
};
use crate::{Board, Direction, packed::Grid};

/// Values the four directions of `board` by `plan`.
pub(super) fn search<S: Scorer>(
    scorer: S,
    memory: impl Memory,
    plan: &Plan,
    board: &Board,
) -> Values {
    let slides = scorer.slides(S::Grid::pack(board));
    let alive = plan.alive(slides.top_score());
    let mut tree = Expectimax { scorer, memory, pruning: plan.pruning, alive, nodes: 0 };
    let mut values = Values([None; 4]);
    let mut last = 0;
    for depth in plan.depths.clone() {
        let before = tree.nodes;
        for direction in Direction::ALL {
            let (grid, score) =
                (slides.grids[direction as usize], slides.scores[direction as usize]);
            if score != BLOCKED {
                let value = if depth == 0 {
                    tree.worth(score) as f32
                } else {
                    tree.value(grid, depth, 1.0)
                };
                values.0[direction as usize] = Some(value / plan.stake as f32);
            }
        }
        let used = tree.nodes - before;
        let growth = used.checked_div(last).unwrap_or(8);
        if tree.nodes.saturating_add(used.saturating_mul(growth)) > plan.nodes {
            break;
        }
        last = used;
    }
    values
}
