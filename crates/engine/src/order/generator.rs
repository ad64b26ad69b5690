//! Finds a day's order: draws trays from the day's seed until one has the grade.

use rand_pcg::Pcg32;

use super::{
    Day, Grade, Order, SPARE_MOVES,
    graph::Graph,
    patterns::{ORIENTATIONS, Pattern},
};
use crate::{Board, Size, Tile, dealer::random_below};

/// A search looks through this many trays for one in which no first move loses. Such a loss ends a
/// try before the player can see why.
const DRAWS_FOR_BEST: usize = 400;

/// A search that has found no tray of its grade by then goes on, for at most this many in all.
const MAX_DRAWS: usize = 4000;

/// No tile is smaller than the ordered bake halved this many times.
const MAX_HALVINGS: u8 = 5;

/// If the day's own search should find nothing, the first day's tray serves, for this day's bake.
pub(super) fn generate(day: Day, grade: Grade) -> Order {
    let bake = day.bake(grade);
    search(day, grade, bake)
        .or_else(|| search(Day::FIRST, grade, bake))
        .expect("the first day's search succeeds for every bake")
}

fn search(day: Day, grade: Grade, bake: Tile) -> Option<Order> {
    let patterns = Pattern::of_day(day.number(), &grade.rules().tiles);
    let mut stream = Pcg32::new(day.date().seed(), grade as u64);
    let (mut best, mut fewest_losses) = (None, usize::MAX);
    for draws in 0..MAX_DRAWS {
        if fewest_losses == 0 || best.is_some() && draws >= DRAWS_FOR_BEST {
            break;
        }
        let board = draw(&mut stream, &patterns, bake);
        let graph = Graph::new(&board);
        let losses = losing_first_moves(&graph);
        if losses < fewest_losses && grade.rules().admit(&graph) {
            let solution = graph.solution().into_iter().map(|(_, direction)| direction).collect();
            (best, fewest_losses) = (Some(Order { board, solution }), losses);
        }
    }
    best
}

fn losing_first_moves(graph: &Graph) -> usize {
    let moves_left = graph.par().map_or(0, |par| par + SPARE_MOVES - 1);
    graph.nodes[0].moves().filter(|&next| !graph.nodes[next].can_be_filled_in(moves_left)).count()
}

fn pick(stream: &mut Pcg32, count: usize) -> usize {
    random_below(stream, count as u32) as usize
}

/// Cuts `bake` in halves at random, and scatters the pieces on one of `patterns`.
fn draw(stream: &mut Pcg32, patterns: &[Pattern], bake: Tile) -> Board {
    let pattern = patterns[pick(stream, patterns.len())];
    let pattern = pattern.oriented(random_below(stream, ORIENTATIONS));
    let smallest = bake.exponent().saturating_sub(MAX_HALVINGS).max(1);
    let mut pieces = vec![bake.exponent()];
    for _ in 1..pattern.squares().count() {
        // The pieces stay sorted, so those that can be halved come first.
        let can_be_halved = pieces.partition_point(|&piece| piece > smallest);
        let half = pieces.remove(pick(stream, can_be_halved)) - 1;
        let at = pieces.partition_point(|&piece| piece > half);
        pieces.splice(at..at, [half, half]);
    }
    pattern.squares().fold(Board::empty(Size::Four), |board, square| {
        board.with(square, Tile::known(pieces.remove(pick(stream, pieces.len()))))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_days_search_succeeds_for_every_bake() {
        for grade in Grade::ALL {
            for bake in grade.rules().bakes.iter().copied().map(Tile::known) {
                let order = search(Day::FIRST, grade, bake).unwrap();
                assert_eq!(order.board().sum(), u64::from(bake.value()));
            }
        }
    }
}
