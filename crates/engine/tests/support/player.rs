//! What every simulated player on 4x4 can do.

use mulberry_engine::{Board, Direction, Game, Position, Size, Start};

pub(crate) trait Player: Sized {
    /// `None` if the board is stuck.
    fn choose(&mut self, board: &Board) -> Option<Direction>;

    /// A whole game.
    fn play(mut self, seed: u64) -> Game {
        let mut game = Game::new(Start::Seeded { size: Size::Four, seed });
        while let Some(direction) = self.choose(&game.board()) {
            game.play(direction);
        }
        game
    }

    /// Whether the player survives 100 moves from `board`, starting with `opening`.
    fn lasts(mut self, board: Board, opening: Direction, seed: u64) -> bool {
        let mut position = Position::new(Start::Board { board, seed });
        position.play(opening).unwrap();
        (1..100).all(|_| self.choose(&position.board()).and_then(|to| position.play(to)).is_some())
    }
}
