//! The simple players follow their rules.

use mulberry_engine::{
    Direction::{self, Down, Left, Right, Up},
    players::{Habit, SimplePlayer},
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
        // Four standard deviations either side of 1,000.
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
