use std::collections::BTreeSet;

use super::{plain::Plain, shows, template};
use crate::{
    Game, Size, Start,
    hint::Search,
    review::{Review, Reviewer, chance::risk},
};

/// The ways that a verdict on a game with moves can be worded.
const WORDINGS: usize = 11;

/// A few moves from a 3x3 board near the end of a game: reckless, careful, or one then the other.
fn late_game(seed: u64, search: &mut Search) -> Game {
    let mut whole = Game::new(Start::Seeded { size: Size::Three, seed });
    while let Some(direction) = search.best_move_at_depth(&whole.board(), 1) {
        whole.play(direction);
    }
    let (back, reckless, most) = [(3, 3, 3), (5, 1, 6), (3, 0, 4)][seed as usize % 3];
    whole.seek(whole.played() - back);
    let mut game = Game::new(Start::Board { board: whole.board(), seed });
    for played in 0..most {
        let board = game.board();
        let direction = if played < reckless {
            board.legal_moves().max_by_key(|&direction| risk(&board, direction))
        } else {
            search.best_move_at_depth(&board, 3)
        };
        let Some(direction) = direction else { break };
        game.play(direction);
    }
    game
}

#[test]
fn every_verdict_is_true_of_its_game() {
    let (mut search, mut seen) = (Search::new(), BTreeSet::new());
    for seed in 0..1000 {
        // Which games need the rarer wordings depends on the hint, so go on until all are met.
        if seed >= 30 && seen.len() == WORDINGS {
            break;
        }
        let game = late_game(seed, &mut search);
        let mut reviewer = Reviewer::new(&game);
        let review =
            std::iter::repeat_with(|| reviewer.advance(&mut search)).flatten().next().unwrap();
        let (words, numbers) = template(&review.verdict.to_string());
        let holds = if game.board().is_stuck() {
            is_true_of_ending(&words, &numbers, &FinalMove::of(&game, &mut search), &review)
        } else {
            is_true_of_open_game(&words, &numbers, Plain::of(&game.board()))
        };
        assert!(holds, "{}: {}", game.replay_link(), review.verdict);
        seen.insert(words);
    }
    assert_eq!(seen.len(), WORDINGS, "{seen:#?}");
}

fn is_true_of_open_game(words: &str, numbers: &[u64], board: Plain) -> bool {
    let (tile, risk) = match words.split_once(". ").unwrap().0 {
        "The N is on the shelf, and you can bake on" => (Some(numbers[0]), numbers.get(1)),
        "This game is still in the oven" => (None, numbers.first()),
        _ => return false,
    };
    tile == Some(board.biggest()).filter(|&biggest| biggest >= 256)
        && words.contains("safe whatever tiles come") == risk.is_none()
        && shows(risk.copied().unwrap_or(0), board.least_risk(3))
}

/// One of the last three moves, with its risk and that of the hint's move.
struct FinalMove {
    number: u64,
    taken: f64,
    needed: f64,
}

impl FinalMove {
    fn of(game: &Game, search: &mut Search) -> Vec<Self> {
        let (end, mut game) = (game.played(), game.clone());
        let final_moves = (end.saturating_sub(3)..end).map(|at| {
            game.seek(at);
            let board = Plain::of(&game.board());
            let (played, hinted) = (game.moves().at(at), search.best_move(&game.board()).unwrap());
            Self { number: at as u64 + 1, taken: board.risk(played), needed: board.risk(hinted) }
        });
        final_moves.collect()
    }
}

fn is_true_of_ending(
    words: &str,
    numbers: &[u64],
    final_moves: &[FinalMove],
    review: &Review,
) -> bool {
    let find = |number| final_moves.iter().find(|it| it.number == number).unwrap();
    // A gamble is five points of extra risk, but rounding can shift that by one either way.
    let riskier_by = |gap| final_moves.iter().filter(|it| it.taken - it.needed >= gap).count();
    let shown = || review.turning_points.iter().map(|point| point.moves_before as u64 + 1);
    let is_shown = |number| shown().any(|shown| shown == number);
    let end = final_moves[final_moves.len() - 1].number;
    let is_clean = riskier_by(0.06) == 0 && !shown().any(|number| (3..8).contains(&(end - number)));
    let lead = words.split_once(". ").unwrap().0;

    match *numbers {
        [number, needed, taken] if words.contains("raised the chance") => {
            let fits = match lead {
                "A slip ended this one, not bad luck" => taken >= 50 && needed <= 30,
                "The board was already in trouble, and a slip made it worse" => needed > 30,
                "Part slip, part bad luck" => taken < 50 && riskier_by(0.7) == 0,
                _ => false,
            };
            let slip = find(number);
            fits && is_shown(number)
                && taken > needed
                && shows(taken, slip.taken)
                && shows(needed, slip.needed)
        }
        [.., number, risk] => {
            let fits = match lead {
                "Bad luck at the end" => is_clean && risk <= 30,
                "No late move is to blame: the shelves were too full" => is_clean && risk > 30,
                "A slip at move N, then bad luck" => {
                    is_shown(numbers[0]) && riskier_by(0.06) == 0 && risk <= 30
                }
                "The trouble followed a slip at move N" => is_shown(numbers[0]),
                _ => false,
            };
            fits && numbers[0] <= number && shows(risk, find(number).taken)
        }
        _ => false,
    }
}
