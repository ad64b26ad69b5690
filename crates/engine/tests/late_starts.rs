//! A late start is a fair beginning for its tile, in any corner.

mod support;

use std::collections::HashSet;

use mulberry_engine::{Board, Game, LateStart, review::home_in, technique::Home};
use support::{
    boards::{oriented, rows},
    person::{MIDDLING, Person},
    player::Player,
};

#[test]
fn each_deal_is_another_board_a_few_hundred_moves_short_with_its_chain_in_order() {
    for start in LateStart::ALL {
        let boards = Vec::from_iter(
            (0..100).map(|seed| Game::new(start.deal(Home::BOTTOM_LEFT, seed)).board()),
        );
        assert_eq!(HashSet::<&Board>::from_iter(&boards).len(), boards.len());
        for board in boards {
            let (aim, rows) = (start.aim().value(), rows(&board));
            let moves_to_go = (u64::from(aim) - board.sum()) as f64 / 2.2;
            assert!((199.0..401.0).contains(&moves_to_go), "{board}");
            let snake = rows[3].iter().chain(rows[2].iter().rev()).chain(&rows[1]).chain(&rows[0]);
            let big = Vec::from_iter(snake.clone().take_while(|&&tile| tile >= 128));
            assert!(big.is_sorted_by(|a, b| a >= b) && *big[0] == aim / 2, "{board}");
            assert_eq!(snake.filter(|&&tile| tile >= 128).count(), big.len(), "{board}");
            assert!(board.empty_squares().count() >= 4, "{board}");
        }
    }
}

#[test]
fn it_lies_in_the_corner_and_along_the_edge_that_a_game_shows() {
    for orientation in 0..8 {
        let home = home_in(&Person::new(MIDDLING, orientation, 1).play(1)).unwrap();
        let board = Game::new(LateStart::ALL[2].deal(home, 5)).board();
        let marks = oriented(
            &vec![vec![4096, 2048, 1024, 0], vec![0; 4], vec![0; 4], vec![0; 4]],
            orientation,
        );
        let squares = marks.concat().into_iter().zip(rows(&board).concat());
        assert!(squares.filter(|&(mark, _)| mark > 0).all(|(mark, tile)| mark == tile), "{board}");
    }
}

#[test]
fn a_loss_on_4x4_leads_to_the_first_tile_that_was_not_made() {
    let after = |biggest: u32, rest: &str| {
        let board = format!("{biggest},{rest}").parse().unwrap();
        LateStart::after_loss(&board).map(|start| start.aim().value())
    };
    let stuck = "4,2,4/4,2,4,2/2,4,2,4/4,2,4,2";
    let aims = [64, 1024, 2048, 8192, 32_768].map(|biggest| after(biggest, stuck).unwrap());
    assert_eq!(aims, [2048, 2048, 4096, 16_384, 16_384]);
    assert_eq!(after(1024, "4,2,4/4,2,4,2/2,4,2,4/4,2,4,0"), None);
    assert_eq!(after(128, "4,2/4,2,4/2,4,2"), None);
}
