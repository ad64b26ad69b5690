use mulberry_engine::{Board, Direction, Game, Square, Start, Tile};
use proptest::prelude::*;

use crate::{any_board, any_direction, board, board_of, seeded, table};

#[test]
fn slides_match_the_original_game() {
    let rows: Vec<_> = table(include_str!("../fixtures/slides.tsv")).collect();
    assert_eq!(rows.len(), 600);
    for row in rows {
        let (before, after) = (board(row[0]), board(row[2]));
        let expected = (after != before).then(|| (after, row[3].parse().unwrap()));
        let slide = before.slide(row[1].parse().unwrap());
        assert_eq!(slide.map(|slide| (slide.board, slide.points)), expected, "{row:?}");
        assert_eq!(before.is_stuck(), row[4] == "yes", "{row:?}");
    }
}

#[test]
fn a_tile_merges_once_in_a_move() {
    let slide = board("8,8,16,0/0,0,0,0/0,0,0,0/0,0,0,0").slide(Direction::Left).unwrap();
    assert_eq!((slide.board, slide.points), (board("16,16,0,0/0,0,0,0/0,0,0,0/0,0,0,0"), 16));
}

#[test]
fn a_full_board_with_one_pair_is_playable() {
    let legal: Vec<_> = board("2,4,8/16,32,64/4,128,128").legal_moves().collect();
    assert_eq!(legal, [Direction::Right, Direction::Left]);
}

#[test]
fn every_tile_merges_up_to_the_largest() {
    for side in 3..=5 {
        for exponent in 1..30 {
            let mut rows = vec![vec![0; side]; side];
            rows[side - 1][..2].fill(1 << exponent);
            let slide = board_of(&rows).slide(Direction::Right).unwrap();
            let corner = slide.board.get(Square { row: side - 1, col: side - 1 });
            assert_eq!(corner, Tile::from_exponent(exponent + 1));
            assert_eq!((slide.points, slide.board.tiles().count()), (2 << exponent, 1));
        }
    }
}

/// One of the square's eight symmetries: bit 0 mirrors, bit 1 flips, bit 2 transposes.
fn transform(board: Board, symmetry: u8) -> Board {
    let side = board.size().side();
    let mut rows = vec![vec![0; side]; side];
    for (Square { row, col }, tile) in board.tiles() {
        let col = if symmetry & 1 == 0 { col } else { side - 1 - col };
        let row = if symmetry & 2 == 0 { row } else { side - 1 - row };
        let (row, col) = if symmetry & 4 == 0 { (row, col) } else { (col, row) };
        rows[row][col] = tile.value();
    }
    board_of(&rows)
}

fn turn(direction: Direction, symmetry: u8) -> Direction {
    use Direction::{Down, Left, Right, Up};
    let maps = [[Up, Left, Down, Right], [Down, Right, Up, Left], [Left, Down, Right, Up]];
    let applied = maps.iter().enumerate().filter(|(bit, _)| symmetry >> bit & 1 == 1);
    applied.fold(direction, |direction, (_, map)| map[direction as usize])
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_slide_keeps_the_tile_sum(board in any_board(), direction in any_direction()) {
        let after = board.slide(direction).map_or(board, |slide| slide.board);
        prop_assert_eq!(after.sum(), board.sum());
    }

    #[test]
    fn slides_respect_the_eight_symmetries(board in any_board(), direction in any_direction()) {
        for symmetry in 0..8 {
            let direct = board.slide(direction);
            let turned = transform(board, symmetry).slide(turn(direction, symmetry));
            prop_assert_eq!(
                direct.map(|slide| (transform(slide.board, symmetry), slide.points)),
                turned.map(|slide| (slide.board, slide.points))
            );
        }
    }

    #[test]
    fn a_turn_accounts_for_every_tile(board in any_board(), direction in any_direction()) {
        let mut game = Game::new(Start::Board { board, seed: 1 });
        let Some(turn) = game.play(direction) else { return Ok(()) };
        let side = board.size().side();
        let (mut before, mut after) = (vec![vec![0; side]; side], vec![vec![0; side]; side]);
        for motion in &turn.motions {
            before[motion.from.row][motion.from.col] += motion.tile.value();
            after[motion.to.row][motion.to.col] += motion.tile.value();
        }
        after[turn.new_tile.square.row][turn.new_tile.square.col] += turn.new_tile.tile.value();
        prop_assert_eq!((board_of(&before), board_of(&after)), (board, game.board()));
        for (square, tile) in turn.merges() {
            prop_assert_eq!(game.board().get(square), Some(tile));
        }
        let merged: u64 = turn.merges().map(|(_, tile)| u64::from(tile.value())).sum();
        prop_assert_eq!(merged, turn.points);
    }
}
