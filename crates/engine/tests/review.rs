//! The review means something: better play scores higher, and real mistakes are the ones shown.

mod support;

use mulberry_engine::{
    Board, Direction, Game, Link, Size, Start,
    hint::{Rating, Search},
    players::{Habit, SimplePlayer},
    review::{Measure, Review, Reviewer, Verdict},
    technique::{Home, Skill},
};
use support::{
    boards::{board, oriented, risk, rows},
    oracle::tells_apart,
    person::{MIDDLING, Person, STRONG, WEAK},
    player::Player,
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

    let points = &review.turning_points;
    assert!(points.len() <= 3 && points.is_sorted_by(|a, b| a.moves_before < b.moves_before));
    check_story(&review, game);
    for point in points {
        let mut game = game.clone();
        game.seek(point.moves_before);
        assert_eq!(point.board, game.board());
        assert_eq!(Some(point.played), game.moves().get(point.moves_before));
        while search.study(&point.board) {}
        let advice = search.advise(&point.board).unwrap();
        assert_eq!(point.better, advice.best);
        assert!(advice.rating(point.played) >= Some(Rating::Worse));
        let merit = point.cost.merit().map(|merit| merit.to_string());
        assert!(merit.is_none_or(|it| tells_apart(&it, &point.board, point.better, point.played)));
        assert!(point.cost.after_better() > point.cost.after_played());
    }
    review
}

/// Checks that the verdict, the graph and the turning points agree.
fn check_story(review: &Review, game: &Game) {
    let Review { health, turning_points, verdict, .. } = review;
    let peak_after = |at: usize| f64::from(*health[at + 1..].iter().max().unwrap());
    for point in turning_points {
        let [before, after] = [point.cost.after_better(), point.cost.after_played()]
            .map(|chance| 100.0 * chance.probability());
        assert!((f64::from(health[point.moves_before]) - before).abs() <= 1.0, "{point:?}");
        let regained = (peak_after(point.moves_before) - after) / (before - after);
        assert!(if point.is_recovered { regained > 0.7 } else { regained < 0.8 }, "{point:?}");
    }
    let is_sound = |at: usize| {
        let mut game = game.clone();
        game.seek(at);
        let mut search = Search::new();
        while search.study(&game.board()) {}
        search
            .advise(&game.board())
            .unwrap()
            .rating(game.moves().get(at).unwrap())
            .unwrap()
            .is_good()
    };
    match *verdict {
        Verdict::Turned { number, played } => {
            let point = turning_points.iter().find(|it| it.moves_before + 1 == number).unwrap();
            assert!(point.played == played && !point.is_recovered);
        }
        Verdict::Slid { first, last } => {
            assert!(first < last);
            assert!(last == game.played() && f64::from(health[first - 1]) > peak_after(first - 1));
        }
        Verdict::UnluckyTile => {
            let falls = |&at: &usize| f64::from(health[at]) - peak_after(at) >= 30.0;
            assert!((0..game.played()).filter(falls).any(is_sound));
        }
        Verdict::UnluckyRun => assert!(is_sound(game.played() - 1)),
        _ => assert!(!game.board().is_stuck() || game.played() == 0),
    }
}

/// Follows the hint from `game`, except that it plays the first move that is five points riskier.
/// Gives the game and the number of moves before that blunder.
fn with_blunder(mut game: Game, moves_after: usize, search: &mut Search) -> Option<(Game, usize)> {
    loop {
        let (board, moves_before) = (game.board(), game.played());
        let advice = search.advise(&board)?;
        let mut dangerous = advice.ratings().filter(|&(_, rating)| rating == Rating::Dangerous);
        let blunder = dangerous
            .find(|&(other, _)| risk(&board, other, 3) >= risk(&board, advice.best, 3) + 0.05);
        game.play(blunder.map_or(advice.best, |(direction, _)| direction));
        if blunder.is_some() {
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
    // The game stops here, since the hint would go on to make another corner the player's own.
    let review = review(&game, search);
    assert_eq!(turning_moves(&review), [0]);
    let cost = review.turning_points[0].cost.to_string();
    assert!(
        cost.starts_with("Sliding up keeps the 1024 in its corner, and sliding down does not."),
        "{cost}"
    );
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
    assert!(health("131072,65536,0,0/4,2,0,0/2,0,0,0/0,0,0,0").abs_diff(roomy) <= 2);
    assert!(roomy >= 80, "{roomy}");
    assert!(health("2,64,4,32/128,8,256,2/4,32,16,64/16,2,0,8") <= 20);
}

#[test]
fn health_moves_smoothly_between_turning_points_and_an_unfinished_game_ends_high() {
    let game = by_hint(seeded(Size::Four, 0), 100, &mut Search::new());
    let health = review(&game, &mut Search::new()).health;
    assert!(health[0] >= 95 && health[100] >= 80, "{health:?}");
    assert!(health.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 10), "{health:?}");
}

#[test]
fn the_corner_and_edge_are_found_in_all_eight_orientations() {
    let search = &mut Search::new();
    let tidy = rows(&MIDDLE_GAMES[1].parse().unwrap());
    let homes = (0..8).map(|orientation| {
        let start = Start::Board { board: board(&oriented(&tidy, orientation)), seed: 1 };
        let mut person = Person::new(STRONG, orientation, 1);
        let home =
            review(&play_on(Game::new(start), 20, |it| person.choose(it)), search).home.unwrap();
        format!("{home} along {}", home.edge())
    });
    assert_eq!(
        Vec::from_iter(homes),
        [
            "top left along up",
            "top right along up",
            "bottom left along down",
            "bottom right along down",
            "top left along left",
            "top right along right",
            "bottom left along left",
            "bottom right along right",
        ]
    );
}

#[test]
fn a_player_with_no_corner_is_given_none_and_one_who_lost_it_still_has_one() {
    let search = &mut Search::new();
    for habit in [Habit::Random, Habit::Circle] {
        let review = review(&by_habit(seeded(Size::Four, 1), habit, usize::MAX), search);
        assert_eq!(review.home, None);
    }
    for seed in 0..8 {
        let review = review(&Person::new(WEAK, seed as usize, seed).play(seed), search);
        assert!(review.home.is_some(), "seed {seed}");
    }
}

#[test]
fn a_move_that_was_recovered_from_is_not_the_cause() {
    use Direction::{Down, Left, Right, Up};

    let mut turns = [[Left, Down, Right, Up], [Down, Left, Right, Up]].into_iter().cycle();
    let alternate = |board: &Board| turns.next()?.into_iter().find(|&to| board.slide(to).is_some());
    let review = review(&play_on(seeded(Size::Four, 9), usize::MAX, alternate), &mut Search::new());
    assert!(matches!(review.verdict, Verdict::Turned { number: 124, .. }), "{review:?}");
}

#[test]
fn a_fatal_last_move_is_named_unless_it_was_sound() {
    let link = "#daily=2026-12-29&moves=1.251.7q7v7t7e7u7u7u7u7-7n7v7u7t7u3utu7m7m7u7u7u7u7qbu7u7ur\
        t3u7u3u7u5q7u7u7u7u3u7-_u7t3u7NB";
    let Ok(Link::Replay { start, moves }) = link.parse() else { panic!() };
    let search = &mut Search::new();
    let fatal = review(&Game::replay(start, moves).unwrap(), search);
    assert!(matches!(fatal.verdict, Verdict::Turned { number: 251, .. }), "{fatal:?}");

    let board = "2,8,16,0/8,16,32,64/16,32,64,128/32,64,128,512".parse().unwrap();
    let games = (0..).map(|seed| by_hint(Game::new(Start::Board { board, seed }), 1, search));
    let unlucky = games.take(99).find(|game| game.board().is_stuck()).unwrap();
    let review = review(&unlucky, &mut Search::new());
    assert!(review.verdict.to_string().starts_with("Bad luck") && review.turning_points.is_empty());
}

#[test]
fn a_slim_chance_that_one_mistake_ends_is_no_gradual_decline() {
    let Ok(Link::Replay { start, moves }) = "#board=128,64,32/8,16,4/16,8,0&moves=1.1.CD".parse()
    else {
        panic!()
    };
    let review = review(&Game::replay(start, moves).unwrap(), &mut Search::new());
    assert_eq!(review.verdict, Verdict::Turned { number: 1, played: Direction::Down });
}

#[test]
fn a_game_that_the_hint_played_has_no_fault() {
    let search = &mut Search::new();
    let review = review(&by_hint(seeded(Size::Four, 7), 1000, search), search);
    assert_eq!((review.good_moves, review.to_work_on), (Some(100), None));
    assert!(review.turning_points.is_empty());
}

#[test]
fn the_graph_of_a_strong_player_is_high_where_they_lasted() {
    let search = &mut Search::new();
    let game = by_hint(from_board("8192,2048,1024,256/4,8,16,128/2,0,0,0/0,0,0,0"), 500, search);
    let health = review(&game, search).health;
    let mean = health.iter().map(|&it| usize::from(it)).sum::<usize>() / health.len();
    assert!(game.played() == 500 && mean >= 75 && health.iter().all(|&it| it >= 30), "{health:?}");
}

#[test]
fn a_planted_habit_is_the_one_to_work_on() {
    let search = &mut Search::new();
    let mut moves = 0;
    let careless = |board: &Board| {
        moves += 1;
        let advice = search.advise(board)?;
        let leaves = |&(to, _): &(Direction, Rating)| {
            Home::of(board).is_some_and(|home| !home.holds(&board.slide(to).unwrap().board))
        };
        let slip =
            advice.ratings().filter(leaves).find(|&(_, it)| it >= Rating::Worse && moves % 8 == 0);
        Some(slip.map_or(advice.best, |(direction, _)| direction))
    };
    let game = play_on(from_board(MIDDLE_GAMES[1]), 200, careless);
    let review = review(&game, search);
    let (weak, strong) = (review.to_work_on.unwrap(), review.done_well.unwrap());
    assert_eq!(weak.skill, Skill::Corner);
    assert!(strong.skill != Skill::Corner && 4 * strong.misses <= strong.occasions, "{strong}");
}

#[test]
fn the_turning_points_of_a_corner_player_help_that_player() {
    let search = &mut Search::new();
    let (mut points, mut gain) = (0, 0);
    for (orientation, seed) in [(1, 1), (6, 2), (4, 3)] {
        let review = review(&Person::new(MIDDLING, orientation, seed).play(seed), search);
        for point in review.turning_points {
            let lasts = |opening, seed| {
                Person::new(MIDDLING, orientation, seed).lasts(point.board, opening, seed)
            };
            gain += (0..20)
                .map(|seed| {
                    i32::from(lasts(point.better, seed)) - i32::from(lasts(point.played, seed))
                })
                .sum::<i32>();
            points += 1;
        }
    }
    assert!(points >= 4 && gain >= 2 * points, "{gain} more games in {points} times 20");
}

#[test]
fn the_small_board_is_judged_by_the_exact_odds_of_its_next_bake() {
    let search = &mut Search::new();
    let start = "128,64,32/4,16,32/2,4,8";
    let game = by_habit(by_hint(from_board(start), 6, search), Habit::Greedy, usize::MAX);
    let review = review(&game, search);
    let aims = review.measures.iter().map(|&(_, measure)| match measure {
        Measure::Making(tile) => tile.value(),
        _ => 0,
    });
    assert_eq!(Vec::from_iter(aims), [256, 512]);
    let point = &review.turning_points[0];
    let odds = search.advise(&point.board).unwrap().odds.unwrap();
    assert_eq!(Some(point.cost.after_played()), odds.after(point.played));
    assert_eq!(point.cost.after_better(), odds.chance());
    assert_eq!(u16::from(review.health[point.moves_before]), odds.chance().times_in(100));
}

#[test]
fn a_game_without_moves_has_nothing_to_fault() {
    for (game, verdict) in [
        (seeded(Size::Five, 0), "Nothing to review: no move has been made."),
        (from_board("2,4,2/4,2,4/2,4,2"), "This board was stuck before the first move."),
    ] {
        let review = review(&game, &mut Search::new());
        assert_eq!(review.verdict.to_string(), verdict);
        assert_eq!((review.accuracy, review.turning_points.len()), (100, 0));
        assert_eq!((review.good_moves, review.to_work_on, review.done_well), (None, None, None));
    }
}

#[test]
fn tiles_past_32768_merge_and_are_named() {
    let mut game = from_board("65536,65536,0,0/0,0,0,0/0,0,0,0/2,0,0,0");
    game.play(Direction::Left);
    let verdict = review(&game, &mut Search::new()).verdict.to_string();
    assert!(verdict.starts_with("You have made 131072"), "{verdict}");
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
fn a_long_game_on_a_big_board_is_reviewed_by_a_sample_with_its_true_move_numbers() {
    let (mut search, mut points) = (Search::new(), 0);
    for (size, seed) in [(Size::Six, 1), (Size::Six, 2), (Size::Seven, 1)] {
        let game = by_habit(seeded(size, seed), Habit::Corner, usize::MAX);
        let review = review(&game, &mut search);
        assert!(game.played() > 1_000 && review.judged_moves == 600);
        assert_eq!(review.health[game.played() / 100], 100);
        points += review.turning_points.len();
    }
    assert!(points > 0);
    let short = by_habit(seeded(Size::Eight, 1), Habit::Corner, 50);
    assert_eq!(review(&short, &mut search).judged_moves, 50);
}

#[test]
fn a_tile_that_a_game_began_with_was_not_made_in_it() {
    let verdict =
        |board| review(&by_habit(from_board(board), Habit::Corner, 1), &mut Search::new()).verdict;
    assert_eq!(verdict("0,0,0,0/0,0,0,0/0,0,0,0/0,0,2048,1024"), Verdict::Open);
    assert!(matches!(verdict("0,0,0,0/0,0,0,0/0,0,0,0/0,0,2048,2048"), Verdict::Made(_)));
}

#[test]
fn a_turning_point_never_gives_one_figure_for_both_moves() {
    let link = "#board=0,0,0,4/2,0,2,8/0,0,16,4/0,32,256,1024&seed=14354046726016876513&moves=1.30.bu5mbbsdutm";
    let Ok(mulberry_engine::Link::Replay { start, moves }) = link.parse() else { unreachable!() };
    let review = review(&Game::replay(start, moves).unwrap(), &mut Search::new());
    let times = Vec::from_iter(review.turning_points.iter().map(|point| point.cost.times()));
    assert!(times.iter().all(|[better, played, _]| better > played), "{times:?}");
    assert_eq!(Vec::from_iter(times.iter().map(|times| times[2])), [10, 100]);
}
