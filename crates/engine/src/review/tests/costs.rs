use std::collections::BTreeMap;

use rand_pcg::Pcg32;

use super::{plain::Plain, shows, template};
use crate::{
    Board, Direction, Game, Size, Start,
    dealer::random_below,
    hint::Search,
    players::{Habit, SimplePlayer},
    review::Cost,
};

/// The ways that a cost can be worded.
const WORDINGS: usize = 16;

/// Boards from all through the games of every simple player, on every size.
fn boards() -> Vec<Board> {
    let mut boards = Vec::new();
    for (size, seeds, stride) in [(Size::Three, 6, 3), (Size::Four, 2, 5), (Size::Five, 1, 250)] {
        for (habit, seed) in Habit::ALL.into_iter().flat_map(|h| (0..seeds).map(move |s| (h, s))) {
            let mut game = Game::new(Start::Seeded { size, seed });
            let mut player = SimplePlayer::new(habit, seed);
            while let Some(direction) = player.choose(&game.board()) {
                boards.extend((game.played() % stride == stride - 1).then(|| game.board()));
                game.play(direction);
            }
        }
    }
    boards
}

#[test]
fn every_cost_is_true_of_its_board() {
    let (mut search, mut seen) = (Search::new(), BTreeMap::new());
    for board in boards() {
        // A cost must be true of any two moves, so a search of depth 0 is enough to pick the better
        // one.
        let better = search.best_move_at_depth(&board, 0).unwrap();
        for played in board.legal_moves().filter(|&played| played != better) {
            let text = Cost::new(&board, played, better).to_string();
            let named = text.replace(&format!("liding {played}"), "liding P");
            let (words, numbers) =
                template(&named.replace(&format!("liding {better}"), "liding B"));
            let count: &mut u32 = seen.entry(words.clone()).or_default();
            *count += 1;
            // Replaying trial games is slow, so only the first few are checked.
            if *count <= 20 || !words.contains("trial") {
                let holds = is_true(&words, &numbers, Plain::of(&board), played, better);
                assert!(holds, "{board}: {text}");
            }
        }
    }
    println!("{seen:#?}");
    assert_eq!(seen.len(), WORDINGS);
}

fn is_true(
    words: &str,
    numbers: &[u64],
    board: Plain,
    played: Direction,
    better: Direction,
) -> bool {
    let (worse_board, better_board) = (board.slide(played), board.slide(better));
    let walls = |tile| [None, Some(played), Some(better)].map(|slide| board.walls(tile, slide));
    let runs = |run: &[u64]| [board, worse_board, better_board].map(|board| board.has_run(run));
    let says = |phrase| words.contains(phrase);
    let pair = || [numbers[0], numbers[numbers.len() - 1]];

    match *numbers {
        [taken, needed] if says("P put the chance of being stuck within three moves at N%") => {
            shows(taken, board.risk(played)) && shows(needed, board.risk(better)) && taken > needed
        }
        [tile] if says("P pulled the N out of its corner") => walls(tile) == [2, 1, 2],
        [tile] if says("P pulled the N away from the edge") => walls(tile) == [1, 0, 1],
        [tile] if says("B would have tucked it into a corner") => {
            matches!(walls(tile), [..2, ..2, 2])
        }
        [tile] if says("P stranded the N in the middle") => walls(tile) == [0, 0, 1],
        [tile] if says("B would have baked two Ns into one") => {
            board.merges(better, tile) && !board.merges(played, tile)
        }
        [caught, high, ..] if says("P trapped a little N between") => {
            runs(&[high, caught, pair()[1]]) == [false, true, false] && pair()[1] >= 8 * caught
        }
        _ if says("P parted") => runs(&pair()) == [true, false, true],
        _ if says("B would have set") => runs(&pair()) == [false, false, true],
        [tile, chance] if says("P, the chance that the next move had to pull the N out") => {
            shows(chance, chance_of_leaving_corner(worse_board, tile))
                && chance_of_leaving_corner(better_board, better_board.biggest()) == 0.0
        }
        [more, fewer] if says("B would have given you N free squares instead of N") => {
            (more, fewer) == (better_board.count(0), worse_board.count(0)) && more > fewer
        }
        [stuck, moves, could_be] if says("P made the board less forgiving") => {
            let [worse, best] = [worse_board, better_board].map(|slid| hasty_risk(slid, moves));
            worse > best && worse.abs_diff(stuck) <= 12 && best.abs_diff(could_be) <= 12
        }
        // This wording reports the search's own opinion, and claims nothing about the board.
        [] => says("better boards after sliding B than after sliding P"),
        _ => false,
    }
}

/// The chance that, after the new tile, every move takes `tile` out of the corners.
fn chance_of_leaving_corner(slid: Plain, tile: u64) -> f64 {
    assert_eq!(slid.walls(tile, None), 2);
    let must_leave_corner = |board: Plain| {
        board.legal().count() > 0 && board.legal().all(|next| board.walls(tile, Some(next)) < 2)
    };
    slid.deals().filter(|&(board, _)| must_leave_corner(board)).map(|(_, odds)| odds).sum()
}

/// The percentage of hasty games that are stuck within `moves` moves, the first being made.
fn hasty_risk(slid: Plain, moves: u64) -> u64 {
    let mut random = Pcg32::new(1, 1);
    let mut gets_stuck = || {
        let survivor = (0..moves).try_fold(slid, |slid, _| {
            let square = random_below(&mut random, slid.count(0) as u32);
            let deal = 2 * square + u32::from(random_below(&mut random, 10) == 0);
            let (board, _) = slid.deals().nth(deal as usize).unwrap();
            let slides = board.legal().map(|direction| board.slide(direction));
            slides.max_by_key(|slid| (slid.count(0), random_below(&mut random, 1000)))
        });
        survivor.is_none()
    };
    (0..500).filter(|_| gets_stuck()).count() as u64 / 5
}
