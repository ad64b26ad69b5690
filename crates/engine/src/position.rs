use crate::{Board, Direction, NewTile, Start, dealer::Dealer};

/// One moment of a game: the board, the score and the tiles to come, with no history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    score: u64,
    dealer: Dealer,
}

impl Position {
    /// The moment before the first move.
    pub fn new(start: Start) -> Self {
        Self::opening(start).0
    }

    /// The moment before the first move, and the tiles dealt to set it up, in order.
    pub fn opening(start: Start) -> (Self, Option<[NewTile; 2]>) {
        let mut dealer = Dealer::new(start.seed());
        let (board, dealt) = match start {
            Start::Board { board, .. } => (board, None),
            Start::Seeded { .. } | Start::Daily(_) => {
                let mut board = Board::empty(start.size());
                let dealt = [dealer.deal(&mut board), dealer.deal(&mut board)];
                (board, Some(dealt))
            }
        };
        (Self { board, score: 0, dealer }, dealt)
    }

    /// How many 4s a game with a dealt opening was given, if its tiles add up to `sum` after
    /// `moves` moves. Gives `None` if even 2s alone would add up to more.
    pub const fn dealt_fours(sum: u64, moves: u64) -> Option<u64> {
        (sum / 2).checked_sub(moves.saturating_add(2))
    }

    /// The tiles in play.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The points from all merges so far.
    pub const fn score(&self) -> u64 {
        self.score
    }

    /// Slides and deals the new tile. A blocked direction gives `None` and changes nothing.
    pub fn play(&mut self, direction: Direction) -> Option<NewTile> {
        let slide = self.board.slide(direction)?;
        self.board = slide.board;
        self.score += slide.points;
        Some(self.dealer.deal(&mut self.board))
    }
}
