//! The review means something: better play scores higher, and real mistakes are the ones shown.
//!
//! The ignored test makes the same checks on whole games and prints the figures in
//! `docs/review.md`.

use mulberry_engine::{
    Board, Direction, Game, Size, Start,
    hint::Search,
    players::{Habit, SimplePlayer},
    review::{Review, Reviewer},
};

fn from_board(text: &str) -> Game {
    Game::new(Start::Board { board: text.parse().unwrap(), seed: 0 })
}

fn seeded(size: Size, seed: u64) -> Game {
    Game::new(Start::Seeded { size, seed })
}

/// `game` after at most `moves` more.
fn play_on(
    mut game: Game,
    moves: usize,
    mut choose: impl FnMut(&Board) -> Option<Direction>,
) -> Game {
    for _ in 0..moves {
        let Some(direction) = choose(&game.board()) else { break };
        game.play(direction).unwrap();
    }
    game
}

fn by_habit(game: Game, habit: Habit, moves: usize) -> Game {
    let mut player = SimplePlayer::new(habit, game.start().seed());
    play_on(game, moves, |board| player.choose(board))
}

fn by_hint(game: Game, moves: usize, search: &mut Search) -> Game {
    play_on(game, moves, |board| search.best_move(board))
}

/// Reviews `game`, and checks what must hold of every review.
fn review(game: &Game, search: &mut Search) -> Review {
    let mut reviewer = Reviewer::new(game);
    let mut progress = vec![reviewer.percent_done()];
    let review = loop {
        let review = reviewer.advance(search);
        progress.push(reviewer.percent_done());
        if let Some(review) = review {
            break review;
        }
    };
    assert!(progress.is_sorted() && matches!(progress[..], [0, 100] | [0, .., ..100, 100]));
    assert_eq!(reviewer.advance(search).as_ref(), Some(&review));

    assert_eq!(review.health.len(), game.played() + 1);
    assert!(review.accuracy <= 100 && review.health.iter().all(|&health| health <= 100));
    assert_eq!(review.health.ends_with(&[0]), game.board().is_stuck());

    let (points, min_distance) = (&review.turning_points, game.board().size().area());
    assert!(points.len() <= 3);
    assert!(points.is_sorted_by(|a, b| a.moves_before + min_distance <= b.moves_before));
    for point in points {
        let mut game = game.clone();
        game.seek(point.moves_before);
        assert_eq!(point.board, game.board());
        assert_eq!(Some(point.played), game.moves().get(point.moves_before));
        assert_eq!(Some(point.better), search.best_move(&point.board));
        assert_ne!(point.played, point.better);
    }
    review
}

/// Follows the hint from `game`, except that it plays the first move that the hint warns against.
/// Gives the game and the number of moves before that blunder.
fn with_blunder(mut game: Game, moves_after: usize, search: &mut Search) -> Option<(Game, usize)> {
    loop {
        let (hint, moves_before) = (search.hint(&game.board())?, game.played());
        game.play(*hint.risky.first().unwrap_or(&hint.direction));
        if !hint.risky.is_empty() {
            return Some((by_hint(game, moves_after, search), moves_before));
        }
    }
}

fn turning_moves(review: &Review) -> Vec<usize> {
    review.turning_points.iter().map(|point| point.moves_before).collect()
}

/// A tidy middle game on each size, where moves matter from the start.
const MIDDLE_GAMES: [&str; 3] = [
    "64,32,8/4,8,2/2,0,0",
    "512,256,64,16/8,16,32,4/4,2,0,0/2,0,0,0",
    "2048,1024,256,128,32/8,16,32,64,16/16,8,4,2,0/2,4,0,0,0/0,2,0,0,0",
];

#[test]
fn the_hint_beats_greedy_which_beats_random() {
    let search = &mut Search::new();
    for board in MIDDLE_GAMES {
        let hint = review(&by_hint(from_board(board), 20, search), search);
        assert!(hint.accuracy >= 95 && hint.turning_points.is_empty(), "{hint:?}");
    }
    let [greedy, random] = [Habit::Greedy, Habit::Random].map(|habit| {
        let games = (0..3).map(|seed| by_habit(seeded(Size::Three, seed), habit, usize::MAX));
        games.map(|game| u32::from(review(&game, search).accuracy)).sum::<u32>() / 3
    });
    assert!(95 > greedy && greedy > random, "greedy {greedy}, random {random}");
}

#[test]
fn a_planted_gamble_is_the_only_turning_point() {
    let search = &mut Search::new();
    for seed in 0..3 {
        let start = Start::Board { board: MIDDLE_GAMES[0].parse().unwrap(), seed };
        let (game, blunder) = with_blunder(Game::new(start), 10, search).unwrap();
        assert_eq!(turning_moves(&review(&game, search)), [blunder], "seed {seed}");
    }
}

#[test]
fn giving_up_the_corner_is_found_and_named() {
    let search = &mut Search::new();
    let mut game = from_board("1024,512,256,64/0,4,16,32/0,0,2,8/4,0,0,2");
    game.play(Direction::Down);
    let review = review(&by_hint(game, 10, search), search);
    assert_eq!(turning_moves(&review), [0]);
    let cost = review.turning_points[0].cost.to_string();
    assert!(cost.starts_with("Sliding down pulled the 1024 out of its corner."), "{cost}");
}

#[test]
fn a_move_nearly_as_good_as_the_best_is_no_mistake() {
    let search = &mut Search::new();
    // Only the 2 keeps this board from being its own mirror image along the diagonal.
    for direction in [Direction::Up, Direction::Left] {
        let mut game = from_board("256,32,8,0/32,16,0,0/8,0,0,2/0,0,0,0");
        game.play(direction).unwrap();
        let review = review(&game, search);
        assert!(review.accuracy >= 95 && review.turning_points.is_empty(), "{review:?}");
    }
}

#[test]
fn a_forced_move_earns_no_credit() {
    let search = &mut Search::new();
    let mut game = from_board("0,0,0,0/0,0,0,0/16,8,16,8/512,256,128,64");
    assert_eq!(game.board().legal_moves().count(), 1);
    game.play(Direction::Up);
    let mut accuracy = |game: &Game| review(game, search).accuracy;
    let accuracies = Vec::from_iter(game.board().legal_moves().map(|direction| {
        let (mut after_forced, mut alone) = (game.clone(), from_board(&game.board().to_string()));
        after_forced.play(direction);
        alone.play(direction);
        assert_eq!(accuracy(&after_forced), accuracy(&alone));
        accuracy(&alone)
    }));
    assert!(accuracies.contains(&0) && accuracies.contains(&100), "{accuracies:?}");
}

#[test]
fn health_follows_the_room_on_the_board_and_not_the_size_of_its_tiles() {
    let health = |board| review(&from_board(board), &mut Search::new()).health[0];
    let roomy = health("2048,1024,0,0/4,2,0,0/2,0,0,0/0,0,0,0");
    assert_eq!(health("131072,65536,0,0/4,2,0,0/2,0,0,0/0,0,0,0"), roomy);
    assert!(roomy >= 80, "{roomy}");
    assert!(health("2,64,4,32/128,8,256,2/4,32,16,64/16,2,0,8") <= 20);
}

#[test]
fn health_falls_smoothly_as_a_game_goes_wrong() {
    let game = by_habit(seeded(Size::Four, 0), Habit::Corner, usize::MAX);
    let health = review(&game, &mut Search::new()).health;
    let alive = &health[..game.played()];
    assert!(alive[0] >= 95 && alive[alive.len() - 1] <= 70, "{health:?}");
    assert!(alive.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 10), "{health:?}");
}

#[test]
fn a_game_without_moves_has_nothing_to_fault() {
    for (game, verdict) in [
        (seeded(Size::Five, 0), "Nothing is in the oven yet: no move has been made."),
        (from_board("2,4,2/4,2,4/2,4,2"), "This board was stuck before the first move."),
    ] {
        let review = review(&game, &mut Search::new());
        assert_eq!(review.verdict.to_string(), verdict);
        assert_eq!((review.accuracy, review.turning_points.len()), (100, 0));
    }
}

#[test]
fn tiles_past_32768_merge_and_are_named() {
    let mut game = from_board("65536,65536,0,0/0,0,0,0/0,0,0,0/2,0,0,0");
    game.play(Direction::Left);
    let verdict = review(&game, &mut Search::new()).verdict.to_string();
    assert!(verdict.starts_with("The 131072 is on the shelf"), "{verdict}");
}

#[test]
fn undone_moves_and_earlier_searches_change_nothing() {
    let search = &mut Search::new();
    let mut longer = by_habit(seeded(Size::Three, 0), Habit::Greedy, usize::MAX);
    review(&longer, search);
    longer.seek(15);
    let shorter = by_habit(seeded(Size::Three, 0), Habit::Greedy, 15);
    assert_eq!(review(&longer, search), review(&shorter, &mut Search::new()));
}

#[test]
#[ignore = "takes minutes"]
fn figures() {
    let search = &mut Search::new();
    for (size, games, hint_moves) in
        [(Size::Three, 10, 1000), (Size::Four, 5, 1000), (Size::Five, 2, 500)]
    {
        let means = [None, Some(Habit::Greedy), Some(Habit::Random)].map(|habit| {
            let scores = Vec::from_iter((0..games).map(|seed| {
                let game = match habit {
                    Some(habit) => by_habit(seeded(size, seed), habit, usize::MAX),
                    None => by_hint(seeded(size, seed), hint_moves, search),
                };
                let review = review(&game, search);
                assert!(
                    habit.is_some() || review.accuracy >= 95 && review.turning_points.is_empty()
                );
                review.accuracy
            }));
            let mean = scores.iter().copied().map(f64::from).sum::<f64>() / games as f64;
            println!("{size} {}: mean {mean:.0} of {scores:?}", habit.map_or("hint", Habit::name));
            mean
        });
        assert!(means.is_sorted_by(|better, worse| better > worse));
    }
    for (size, games) in [(Size::Three, 20), (Size::Four, 5)] {
        let is_found = |&seed: &u64| {
            let (game, blunder) = with_blunder(seeded(size, seed), 30, search).unwrap();
            turning_moves(&review(&game, search)) == [blunder]
        };
        let found = (0..games).filter(is_found).count() as u64;
        println!("{size}: {found} of {games} planted blunders found");
        assert_eq!(found, games);
    }
}
