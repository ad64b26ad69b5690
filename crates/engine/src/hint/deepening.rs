//! Iterative deepening: repeats the search at greater depths while the node budget lasts.

use super::{
    expectimax::Expectimax,
    plan::Plan,
    scorer::{BLOCKED, Scorer},
    transposition::Cache,
    values::Values,
};
use crate::{Board, packed::Grid};

/// Values every legal direction of `board`, all to the same depth.
pub(super) fn search<S: Scorer>(
    scorer: S,
    cache: impl Cache,
    plan: &Plan,
    board: &Board,
) -> Values {
    let slides = scorer.slides(S::Grid::pack(board));
    let scale = plan.scale(board.size(), slides.top_score());
    let mut tree = Expectimax { scorer, cache, pruning: plan.pruning, scale, nodes: 0 };

    // The tree's growth is estimated from the cost of the previous pass. The first pass has none,
    // so it is compared with a cost of 4, one for each first move.
    let (mut depth, mut last_cost) = (plan.first_depth, 4);
    loop {
        let spent = tree.nodes;
        let mut values = Values { by_direction: [None; 4], stake: plan.stake() };
        for (index, value) in values.by_direction.iter_mut().enumerate() {
            *value = match slides.scores[index] {
                BLOCKED => None,
                score if depth == 0 => Some(tree.static_value(score)),
                _ => Some(tree.expected_value(slides.grids[index], depth, 1.0)),
            };
        }

        // A pass is never interrupted, so the next pass starts only if its estimated cost fits the
        // budget. The estimate assumes that the tree grows by the same factor as last time.
        let cost = (tree.nodes - spent).max(1);
        let next_cost = cost.saturating_mul(cost.max(last_cost)) / last_cost;
        depth += plan.depth_step;
        if depth > plan.last_depth || tree.nodes + next_cost > plan.budget(&values) {
            return values;
        }
        last_cost = cost;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Direction, Position, Size, Start, Tile,
        hint::{
            expectimax::Pruning, incremental::SlideTable, lookup::RowScores, scale::Scale,
            scorer::PlainScorer, transposition::TranspositionTable, tuning::Tuning,
            weights::Weights,
        },
    };

    /// A game on a big board may never end.
    const MAX_MOVES: usize = 20_000;

    /// The textbook recursion on the plain board, with a 4 using two rounds of depth.
    fn plain_value(plain: &PlainScorer, scale: Scale, slid: Board, depth: u8) -> u32 {
        if depth == 0 {
            return scale.value(plain.score(slid));
        }
        let mut total = 0;
        for square in slid.empty_squares() {
            for (tile, odds_in_tenths, used) in [(Tile::TWO, 9, 1), (Tile::FOUR, 1, 2)] {
                let dealt = slid.with(square, tile);
                let slides = Direction::ALL.into_iter().filter_map(|to| dealt.slide(to));
                let values = slides.map(|slide| {
                    plain_value(plain, scale, slide.board, depth.saturating_sub(used))
                });
                total += odds_in_tenths * values.max().unwrap_or(0);
            }
        }
        total.div_ceil(10 * slid.empties()) + 1
    }

    /// Checks that `scorer` gives the textbook values, with no pruning, on the last boards of a
    /// game that always plays its first legal move.
    fn assert_plain_values(scorer: impl Scorer, size: Size, depth: u8) {
        let mut position = Position::new(Start::Seeded { size, seed: 1 });
        let mut boards = vec![position.board()];
        while boards.len() < MAX_MOVES
            && Direction::ALL.into_iter().any(|it| position.play(it).is_some())
        {
            boards.push(position.board());
        }

        let mut table = TranspositionTable::new();
        // Neither margin prunes a move, but one selects `batched_round` and the other
        // `pruned_round`.
        let margins = [Pruning::NONE.margin, Pruning::NONE.margin - 1];
        for (board, margin) in
            boards.iter().rev().take(8).flat_map(|it| margins.map(|margin| (it, margin)))
        {
            let mut plan = Plan::full(board);
            (plan.first_depth, plan.last_depth, plan.pruning.margin) = (depth, depth, margin);
            let plain = &PlainScorer::new(plan.weights);
            let scale = plan.scale(size, plain.slides(*board).top_score());
            let expected = Direction::ALL
                .map(|to| Some(plain_value(plain, scale, board.slide(to)?.board, depth)));
            table.clear();
            assert_eq!(search(scorer, &mut table, &plan, board).by_direction, expected, "{board}");
        }
    }

    fn weights(size: Size) -> &'static Weights {
        &Tuning::of(size).weights
    }

    #[test]
    fn every_narrow_scorer_gives_the_values_of_a_plain_expectimax() {
        assert_plain_values(SlideTable::<3>::new(weights(Size::Three)).scorer(), Size::Three, 4);
        assert_plain_values(SlideTable::<4>::new(weights(Size::Four)).scorer(), Size::Four, 3);
        assert_plain_values(RowScores::new(weights(Size::Five)).scorer(), Size::Five, 3);
    }

    #[test]
    fn the_wide_scorer_gives_the_values_of_a_plain_expectimax() {
        for size in Size::ALL {
            assert_plain_values(
                &PlainScorer::new(weights(size)),
                size,
                if size.is_big() { 2 } else { 3 },
            );
        }
    }
}
