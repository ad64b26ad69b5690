//! The simple players follow their rules, and a simulation is the game that they would play.

use mulberry_engine::{
    Board,
    Direction::{self, Down, Left, Right, Up},
    Game, Size, Start, Tile,
    players::{GameResult, Habit, SimplePlayer, simulate},
};

const OPEN: &str = "0,0,0/0,2,0/0,0,0";
const TOP_RIGHT: &str = "0,0,2/0,0,0/0,0,0";
const BOTTOM_LEFT: &str = "0,0,0/0,0,0/2,0,0";
const TOP_ROW: &str = "2,4,2/0,0,0/0,0,0";
const BOTTOM_ROW: &str = "0,0,0/0,0,0/2,4,2";
const RIGHT_COLUMN: &str = "0,0,2/0,0,4/0,0,2";

/// What one player chooses on these boards in turn.
fn choices(habit: Habit, boards: &[&str]) -> Vec<Direction> {
    let mut player = SimplePlayer::new(habit, 1);
    boards.iter().map(|board| player.choose(&board.parse().unwrap()).unwrap()).collect()
}

#[test]
fn circle_turns_clockwise_past_blocked_directions() {
    assert_eq!(choices(Habit::Circle, &[OPEN; 5]), [Up, Right, Down, Left, Up]);
    assert_eq!(choices(Habit::Circle, &[TOP_RIGHT, OPEN, TOP_ROW]), [Down, Left, Down]);
}

#[test]
fn corner_prefers_down_then_left_then_right() {
    let boards = [OPEN, RIGHT_COLUMN, BOTTOM_LEFT, BOTTOM_ROW];
    assert_eq!(choices(Habit::Corner, &boards), [Down, Left, Right, Up]);
}

#[test]
fn greedy_takes_the_most_points_and_breaks_ties_as_corner_does() {
    let boards = ["2,0,0/2,0,0/4,4,0", "8,0,0/8,0,0/4,4,0", OPEN, BOTTOM_LEFT, BOTTOM_ROW];
    assert_eq!(choices(Habit::Greedy, &boards), [Left, Down, Down, Right, Up]);
}

#[test]
fn zigzag_alternates_up_and_right_while_it_can() {
    assert_eq!(choices(Habit::Zigzag, &[OPEN; 3]), [Up, Right, Up]);
    let boards = [OPEN, BOTTOM_ROW, TOP_RIGHT, TOP_ROW, OPEN];
    assert_eq!(choices(Habit::Zigzag, &boards), [Up, Up, Left, Down, Up]);
}

#[test]
fn random_picks_evenly_among_the_legal_moves() {
    let picks = choices(Habit::Random, &["0,2,0/0,0,0/0,0,0"; 3000]);
    let times = |direction| picks.iter().filter(|&&pick| pick == direction).count();
    assert_eq!(times(Up), 0);
    for direction in [Right, Down, Left] {
        // The bound is four standard deviations either side of 1,000.
        assert!(times(direction).abs_diff(1000) < 104, "{direction}: {}", times(direction));
    }
}

#[test]
fn no_player_moves_on_a_stuck_board() {
    let stuck = "2,4,2/4,2,4/2,4,2".parse().unwrap();
    for habit in Habit::ALL {
        assert_eq!(SimplePlayer::new(habit, 1).choose(&stuck), None, "{habit}");
    }
}

/// Checks every habit's simulation against a real game, and gives the outcomes.
fn check_simulations(start: Start, until: Option<Tile>) -> [GameResult; 5] {
    Habit::ALL.map(|habit| {
        let mut player = SimplePlayer::new(habit, start.seed());
        let mut game = Game::new(start);
        while until.is_none_or(|tile| game.board().biggest() < tile)
            && let Some(direction) = player.choose(&game.board())
        {
            game.play(direction).expect("a legal move");
        }
        let outcome = GameResult { board: game.board(), score: game.score(), moves: game.played() };
        assert_eq!(simulate(habit, start, until), outcome, "{habit} from {start:?}");
        outcome
    })
}

#[test]
fn a_simulation_is_the_real_game_on_every_size() {
    for size in Size::ALL {
        // A game on a big board may never end.
        let (games, until) = if size.is_big() { (1, Some(size.goal())) } else { (15, None) };
        for seed in (0..games).chain([u64::MAX]) {
            let outcomes = check_simulations(Start::Seeded { size, seed }, until);
            let is_over = |board: Board| board.is_stuck() || Some(board.biggest()) == until;
            assert!(outcomes.iter().all(|outcome| is_over(outcome.board)));
        }
    }
    check_simulations(Start::Daily("2026-12-25".parse().unwrap()), None);
}

#[test]
fn a_simulation_stops_at_the_move_that_makes_the_tile() {
    for (seed, value) in (0..40).zip([2, 4, 8, 64].into_iter().cycle()) {
        let until = Tile::from_value(value).unwrap();
        let outcomes = check_simulations(Start::Seeded { size: Size::Five, seed }, Some(until));
        assert!(outcomes.iter().all(|outcome| outcome.board.biggest() >= until));
    }
}

#[test]
fn a_simulation_stays_right_past_the_tiles_that_four_bits_hold() {
    // The first grows past a sum of 65,536 in play; the others start there.
    let boards = [
        "32768,16384,8192,4096,2048/64,128,256,512,1024/32,16,8,4,2/0,0,0,0,0/0,0,0,0,0",
        "16384,16384,16384,16384/0,0,0,0/0,0,0,0/0,0,0,0",
        "32768,32768,0/0,0,0/0,0,0",
    ];
    for board in boards.map(|board| board.parse().unwrap()) {
        for seed in 0..20 {
            let outcomes = check_simulations(Start::Board { board, seed }, None);
            assert!(outcomes.iter().all(|outcome| outcome.board.sum() > 1 << 16));
        }
    }
}
