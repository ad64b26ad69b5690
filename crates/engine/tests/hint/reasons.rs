//! Reasons, ratings and warnings are true of their boards.

use std::collections::BTreeSet;

use mulberry_engine::{
    Board, Direction, Size, Square, Tile,
    hint::{Advice, Departure, Outcome, Rating, Search},
    technique::Merit,
};

use crate::support::{
    boards::{endings, enlarged, greedy_game, risk, rows},
    oracle::{corners, is_plan_for, kind, stays, tells_apart},
    person::{MIDDLING, Person},
    player::Player,
};

/// This allows for rounding in sums of probabilities.
const TOLERANCE: f64 = 1e-6;

/// Boards of all sizes, tidy and not, with small tiles and huge ones.
fn boards() -> impl Iterator<Item = Board> {
    let greedy = Size::ALL.into_iter().flat_map(|size| {
        let game = greedy_game(size, 1);
        game.into_iter().step_by(size.area() / 8).take(100).chain(endings(size, 15, 6))
    });
    let tidy = (0..8).flat_map(|orientation| {
        let mut game = Person::new(MIDDLING, orientation, 1).play(orientation as u64);
        (0..game.played()).step_by(6).map(move |moves| {
            game.seek(moves);
            game.board()
        })
    });
    greedy.chain(tidy).chain(endings(Size::Four, 5, 6).map(|board| enlarged(&board, 1 << 16)))
}

fn advice_on(text: &str) -> Advice {
    Search::new().advise(&text.parse().unwrap()).unwrap()
}

#[test]
fn every_kind_of_merit_is_true_of_the_move_and_not_of_its_nearest_rival() {
    let mut kinds = BTreeSet::new();
    for board in boards() {
        let advice = Advice::quick(&board).unwrap();
        let (best, reason) = (advice.best, advice.reason);
        assert!(advice.ratings().map(|(direction, _)| direction).eq(board.legal_moves()));
        assert!(advice.ratings().all(|(to, rating)| (rating == Rating::Best) == (to == best)));
        assert!(reason.marks().all(|square| board.get(square).is_some()), "{board}");

        let others = advice.ratings().filter(|&(direction, _)| direction != best);
        let second = others.map(|(_, rating)| rating).min();
        let rivals = reason.rival().and_then(|rival| advice.rating(rival));
        assert!(rivals == second || reason.departure() == Some(Departure::Chosen), "{board}");
        assert_eq!(reason.is_close(), rivals == Some(Rating::JustAsGood));
        assert_eq!(reason.is_close(), reason.to_string().contains("as good"));

        let Some(merit) = reason.merit().map(|merit| merit.to_string()) else { continue };
        assert!(reason.to_string().contains(&merit));
        assert!(tells_apart(&merit, &board, best, reason.rival().unwrap()), "{board}: {reason}");
        kinds.insert(kind(&merit));
    }
    assert_eq!(kinds.len(), 16, "{kinds:#?}");
}

#[test]
fn the_corner_is_left_only_for_a_clear_gain_and_never_without_a_word() {
    let mut departures = 0;
    for board in boards().filter(|board| board.biggest().value() >= 16) {
        // If two corners hold the biggest tile, it is ambiguous which corner is the player's.
        if corners(&rows(&board)).len() != 1 {
            continue;
        }
        let advice = Advice::quick(&board).unwrap();
        let keeps = |direction| stays(&board, &board.slide(direction).unwrap().board);
        let expected = match (keeps(advice.best), board.legal_moves().any(keeps)) {
            (true, _) => None,
            (false, true) => Some(Departure::Chosen),
            (false, false) => Some(Departure::Forced),
        };
        assert_eq!(advice.reason.departure(), expected, "{board}");
        if expected == Some(Departure::Chosen) {
            departures += 1;
            let rival = advice.reason.rival().unwrap();
            let is_safer = risk(&board, advice.best, 3) < risk(&board, rival, 3);
            assert!(keeps(rival) && (is_safer || !advice.reason.is_close()), "{board}");
        }
    }
    assert!(departures >= 10, "only {departures} hints left the corner");

    let reason = advice_on("0,0,0,0/2,2,16,8/8,64,256,8/1024,256,2,16").reason.to_string();
    assert_eq!(
        reason,
        "gives up the corner, but leaves no 2 trapped, unlike down; next, merge two 256s at row 3, column 2"
    );
    let reason = advice_on("0,0,0,0/0,0,0,0/16,8,16,8/512,256,128,64").reason.to_string();
    assert!(reason.starts_with("no other move is possible, so the corner must go;"), "{reason}");
}

#[test]
fn the_marks_are_on_the_tiles_that_the_reason_speaks_of() {
    let mut checked = 0;
    for board in boards() {
        let reason = Advice::quick(&board).unwrap().reason;
        let value = |square: Square| board.get(square).unwrap().value();
        let marked = Vec::from_iter(reason.marks().map(value));
        let worth = |tiles: &[Tile]| tiles.iter().map(|tile| tile.value()).sum::<u32>();
        let expected = match reason.merit() {
            Some(Merit::Merges(tile) | Merit::Pairs(tile) | Merit::Nears(tile)) => {
                worth(&[tile; 2])
            }
            Some(Merit::Links(tile)) => worth(&[tile; 3]),
            Some(Merit::AvoidsTrap(tile) | Merit::TakesCorner(tile)) => worth(&[tile]),
            _ => continue,
        };
        assert_eq!(marked.iter().sum::<u32>(), expected, "{board}: {reason}");
        checked += 1;
    }
    assert!(checked >= 300, "only {checked} boards");
}

#[test]
fn mirror_images_are_just_as_good_and_a_sure_loss_is_dangerous() {
    let even = advice_on("256,32,8,0/32,16,0,0/8,0,0,2/0,0,2,0");
    let ratings = [Direction::Up, Direction::Left].map(|direction| even.rating(direction).unwrap());
    assert!(ratings.contains(&Rating::Best) && ratings.contains(&Rating::JustAsGood), "{even:?}");
    let last = advice_on("128,64,32/8,16,4/16,8,0");
    assert_eq!(last.rating(Direction::Down), Some(Rating::Dangerous));
}

#[test]
fn beside_a_big_tile_there_is_a_plan_that_fits_the_board() {
    let mut plans = 0;
    for board in boards() {
        let Advice { best, reason, .. } = Advice::quick(&board).unwrap();
        let plan = reason.next_tile();
        assert_eq!(plan.is_some(), board.biggest().value() >= 512 && board.size() != Size::Three);
        assert!(
            plan.is_none_or(|it| is_plan_for(&it.to_string(), &board, best)),
            "{board}: {plan:?}"
        );
        plans += usize::from(plan.is_some());
    }
    assert!(plans >= 200, "only {plans} plans");
    for (board, plan) in [
        ("0,0,0,2/0,0,4,8/4,2,16,64/8192,2048,512,256", "build another 64 at row 3, column 3"),
        ("0,0,0,0/0,0,2,0/8,4,0,0/8192,16,2,0", "build another 16 at row 3, column 2"),
        ("0,0,0,0/2,0,128,0/8,4,2,0/8192,1024,128,4", "merge two 128s at row 4, column 3"),
    ] {
        assert!(advice_on(board).reason.to_string().ends_with(plan), "{}", advice_on(board).reason);
    }
}

#[test]
fn with_exact_odds_it_keeps_the_corner_among_equals() {
    let (board, mut search) = ("0,0,4/16,0,0/128,8,2".parse().unwrap(), Search::new());
    while search.study(&board) {}
    let advice = search.advise(&board).unwrap();
    assert_ne!(advice.odds.unwrap().best(), Some(advice.best));
    assert!(stays(&board, &board.slide(advice.best).unwrap().board));
}

#[test]
fn a_task_outweighs_the_search() {
    let board = "0,0,0,0/0,0,2,0/8,4,0,0/128,64,16,0".parse().unwrap();
    let advice = Search::new().advise(&board).unwrap();
    let in_task = advice.for_task(&board, |direction| match direction {
        Direction::Up => Outcome::Passed,
        _ if direction == advice.best => Outcome::Lost,
        _ => Outcome::Open,
    });
    assert_eq!(
        (in_task.best, in_task.rating(advice.best)),
        (Direction::Up, Some(Rating::Dangerous))
    );
    assert_eq!(in_task.ratings().filter(|(_, rating)| rating.is_good()).count(), 1);
}

#[test]
fn a_move_that_is_five_points_riskier_is_dangerous() {
    let mut warnings = 0;
    for board in Size::ALL.into_iter().flat_map(|size| endings(size, 10, 5)) {
        let advice = Advice::quick(&board).unwrap();
        assert!(advice.ratings().map(|(direction, _)| direction).eq(board.legal_moves()));
        for (direction, rating) in advice.ratings() {
            if risk(&board, direction, 3) - risk(&board, advice.best, 3) - 0.05 > TOLERANCE {
                assert_eq!(rating, Rating::Dangerous, "{direction} on {board}");
                warnings += 1;
            }
        }
    }
    assert!(warnings >= 30, "only {warnings} warnings");
}
