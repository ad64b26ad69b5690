//! The moves that a review looks at. A game on a big board can be of any length, so a long one is
//! reviewed by a sample of its moves, as if they were the whole game.

use super::{Move, Review, Verdict};
use crate::{Game, Position};

/// How many moves count as near the end of a lost game.
const LAST_MOVES: usize = 80;
/// A sample has this many of the last moves, and as many again spread evenly over the rest.
const SAMPLED_ENDING: usize = 300;

/// For each selected move, the number of the game's moves before it. The game's length comes last.
#[derive(Clone, Debug)]
pub(super) struct Selection(Vec<usize>);

impl Selection {
    /// Selects among the moves that lead to the present board of `game`.
    pub(super) fn of(game: &Game) -> Self {
        let played = game.played();
        if !game.start().size().is_big() || played <= 2 * SAMPLED_ENDING {
            return Self((0..=played).collect());
        }
        let ending = played - SAMPLED_ENDING;
        let spread = |index| (index as u64 * ending as u64 / SAMPLED_ENDING as u64) as usize;
        Self((0..SAMPLED_ENDING).map(spread).chain(ending..=played).collect())
    }

    /// The selected moves of `game`, numbered by their places in the selection.
    pub(super) fn moves(&self, game: &Game) -> Vec<Move> {
        let (mut position, is_lost) = (Position::new(game.start()), game.board().is_stuck());
        let mut moves = Vec::new();
        for (at, played) in game.moves().iter().take(game.played()).enumerate() {
            if self.0[moves.len()] == at {
                let (board, is_near_loss) =
                    (position.board(), is_lost && at + LAST_MOVES >= game.played());
                moves.push(Move {
                    moves_before: moves.len(),
                    board,
                    played,
                    odds: None,
                    is_near_loss,
                });
            }
            position.play(played);
        }
        moves
    }

    /// Gives the moves in a `review` of the selection their numbers in the game. A board that was
    /// left out gets the chance of the last one before it.
    pub(super) fn renumber(&self, mut review: Review) -> Review {
        let Self(before) = self;
        let boards = before.windows(2).map(|pair| pair[1] - pair[0]).chain([1]);
        let chances = review.health.iter().zip(boards);
        review.health =
            chances.flat_map(|(&chance, count)| std::iter::repeat_n(chance, count)).collect();
        review.turning_points.iter_mut().for_each(|it| it.moves_before = before[it.moves_before]);
        let in_game = |number: usize| before[number - 1] + 1;
        match &mut review.verdict {
            Verdict::Turned { number, .. } => *number = in_game(*number),
            Verdict::Slid { first, last } => (*first, *last) = (in_game(*first), in_game(*last)),
            _ => {}
        }
        review
    }
}
