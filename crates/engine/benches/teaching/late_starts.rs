use mulberry_engine::{Board, Direction, LateStart, Position, hint::Search, technique::Home};

use crate::{
    percent, seeds,
    support::{
        person::{HELD_OUT_STRONG, PUPIL, Person},
        player::Player,
    },
};

/// The orientation of a [`Person`] who keeps the bottom left corner.
const BOTTOM_LEFT: usize = 2;

/// How often the hint and two simulated players make the tile of each late start.
pub(crate) fn rates() {
    let mut search = Search::new();
    for start in LateStart::ALL {
        let by_person = |style| {
            rate(start, 200, |seed, board| Person::new(style, BOTTOM_LEFT, seed).choose(board))
        };
        let (pupil, strong) = (by_person(PUPIL), by_person(HELD_OUT_STRONG));
        let hint = rate(start, 30, |_, board| search.best_move(board));
        println!("{start}: pupil {pupil}, strong {strong}, hint {hint}");
    }
}

/// `choose` is given a new seed for each move.
fn rate(
    start: LateStart,
    tries: u64,
    mut choose: impl FnMut(u64, &Board) -> Option<Direction>,
) -> String {
    let mut move_seeds = 0..;
    let made = seeds(tries).filter(|&(seed, _)| {
        let mut position = Position::new(start.deal(Home::BOTTOM_LEFT, seed));
        while position.board().biggest() < start.aim()
            && let Some(direction) = move_seeds.next().and_then(|it| choose(it, &position.board()))
        {
            position.play(direction);
        }
        position.board().biggest() >= start.aim()
    });
    percent(made.count(), tries as usize)
}
