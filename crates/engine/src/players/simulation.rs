//! Plays whole games of a simple player, on the fastest grid type that can hold the tiles.

use super::{Habit, SimplePlayer};
use crate::{
    Board, Size, Start, Tile,
    dealer::Dealer,
    packed::{Grid, Narrow3, Narrow4, Narrow5},
};

/// The final board, score and length of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// The last board.
    pub board: Board,
    /// The points from all merges.
    pub score: u64,
    /// How many moves were made.
    pub moves: usize,
}

/// Plays until the board is stuck, or holds `until` or a bigger tile.
///
/// The result is the same as when `SimplePlayer::new(habit, start.seed())` plays a
/// [`Game`](crate::Game), but the simulation is many times as fast.
///
/// ```
/// use mulberry_engine::{Size, Start, players::{Habit, simulate}};
///
/// let result = simulate(Habit::Greedy, Start::Seeded { size: Size::Four, seed: 42 }, None);
/// assert!(result.board.is_stuck());
/// ```
pub fn simulate(habit: Habit, start: Start, until: Option<Tile>) -> GameResult {
    match start.size() {
        Size::Three => simulate_on::<Narrow3>(habit, start, until),
        Size::Four => simulate_on::<Narrow4>(habit, start, until),
        Size::Five => simulate_on::<Narrow5>(habit, start, until),
        Size::Six | Size::Seven | Size::Eight => simulate_on::<Board>(habit, start, until),
    }
}

fn simulate_on<G: Grid>(habit: Habit, start: Start, until: Option<Tile>) -> GameResult {
    let mut dealer = Dealer::new(start.seed());
    let board = match start {
        Start::Board { board, .. } => board,
        Start::Seeded { .. } | Start::Daily(_) => {
            let empty = G::pack(&Board::empty(start.size()));
            let (one_tile, _) = deal(&mut dealer, empty);
            deal(&mut dealer, one_tile).0.unpack()
        }
    };
    let mut simulation = Simulation {
        player: SimplePlayer::new(habit, start.seed()),
        dealer,
        until: until.map_or(u64::MAX, |tile| tile.value().into()),
        result: GameResult { board, score: 0, moves: 0 },
    };
    if simulation.play_on::<G>() == Stop::SumLimit {
        simulation.play_on::<Board>();
    }
    simulation.result
}

/// The grid with the next tile on it, and that tile.
#[inline(always)]
fn deal<G: Grid>(dealer: &mut Dealer, grid: G) -> (G, Tile) {
    let (place, tile) = dealer.draw(grid.empties());
    (grid.with_tile(place, tile), tile)
}

struct Simulation {
    player: SimplePlayer,
    dealer: Dealer,
    /// The value of the tile that ends the game.
    until: u64,
    result: GameResult,
}

#[derive(PartialEq, Eq)]
enum Stop {
    Over,
    /// The tile sum has reached the grid's [`Grid::SUM_LIMIT`].
    SumLimit,
}

impl Simulation {
    fn play_on<G: Grid>(&mut self) -> Stop {
        let GameResult { board, mut score, mut moves } = self.result;
        let mut sum = board.sum();
        if self.is_won(board) {
            return Stop::Over;
        } else if sum >= G::SUM_LIMIT {
            return Stop::SumLimit;
        }
        let mut grid = G::pack(&board);
        let stop = loop {
            let Some(choice) = self.player.choose_on(grid) else { break Stop::Over };
            let (dealt, tile) = deal(&mut self.dealer, choice.slid);
            grid = dealt;
            score += choice.points;
            moves += 1;
            sum += u64::from(tile.value());
            // A move that makes a tile scores at least that tile's value. Checking the points first
            // avoids unpacking the board after most moves.
            if choice.points + u64::from(tile.value()) >= self.until && self.is_won(grid.unpack()) {
                break Stop::Over;
            } else if sum >= G::SUM_LIMIT {
                break Stop::SumLimit;
            }
        };
        self.result = GameResult { board: grid.unpack(), score, moves };
        stop
    }

    fn is_won(&self, board: Board) -> bool {
        u64::from(board.biggest().value()) >= self.until
    }
}
