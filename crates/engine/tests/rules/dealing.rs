use mulberry_engine::{Direction, Game, Link, Moves, Position, Size, Start, Tile};

use crate::{board, table};

#[test]
fn golden_games_deal_the_same_tiles_for_ever() {
    let rows: Vec<_> = table(include_str!("../../../../tests/fixtures/golden-games.tsv")).collect();
    assert_eq!(rows.len(), 6);
    for row in rows {
        let Ok(Link::Game { start, .. }) = row[0].parse() else { panic!("{} is no game", row[0]) };
        assert_eq!(Game::new(start).board(), board(row[1]));
        let moves: Moves = row[2].chars().map(|key| key.to_string().parse().unwrap()).collect();
        let game = Game::replay(start, moves).unwrap();
        assert_eq!((game.board(), game.score().to_string().as_str()), (board(row[3]), row[4]));
        assert_eq!(game.replay_link().to_string(), format!("{}&moves={}", row[0], row[5]));
    }
}

/// Asserts that `count` of `trials` is within 4.5 standard deviations of `chance`.
fn assert_share(count: u32, trials: u32, chance: f64) {
    let expected = f64::from(trials) * chance;
    let deviation = (expected * (1.0 - chance)).sqrt();
    assert!((f64::from(count) - expected).abs() < 4.5 * deviation, "{count}, not about {expected}");
}

const SEEDS: u32 = 100_000;

#[test]
fn both_opening_tiles_are_fair_over_consecutive_seeds() {
    for size in Size::ALL {
        for nth in 0..2 {
            let mut landings = vec![0; size.area()];
            let mut fours = 0;
            for seed in 0..SEEDS {
                let (_, dealt) = Position::opening(Start::Seeded { size, seed: seed.into() });
                let new = dealt.unwrap()[nth];
                landings[new.square.row * size.side() + new.square.col] += 1;
                fours += u32::from(new.tile == Tile::FOUR);
            }
            assert_share(fours, SEEDS, 0.1);
            for count in landings {
                assert_share(count, SEEDS, 1.0 / size.area() as f64);
            }
        }
    }
}

#[test]
fn a_new_tile_picks_an_empty_square_and_its_value_independently() {
    let board = board("0,2,4/8,0,16/0,0,32");
    let empties: Vec<_> = board.slide(Direction::Left).unwrap().board.empty_squares().collect();
    let mut counts = vec![[0; 2]; empties.len()];
    for seed in 0..SEEDS {
        let mut position = Position::new(Start::Board { board, seed: seed.into() });
        let new = position.play(Direction::Left).unwrap();
        let place = empties.iter().position(|&square| square == new.square).unwrap();
        counts[place][usize::from(new.tile == Tile::FOUR)] += 1;
    }
    for [twos, fours] in counts {
        assert_share(twos, SEEDS, 0.9 / empties.len() as f64);
        assert_share(fours, SEEDS, 0.1 / empties.len() as f64);
    }
}
