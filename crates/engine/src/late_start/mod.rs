//! Late starts: 4x4 boards that are a few hundred moves short of a big tile.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use rand_pcg::Pcg32;

use crate::{
    Board, Excerpt, Size, Start, Tile,
    dealer::{Dealer, random_below},
    review::steady::{self, Sight},
    technique::{Home, chain},
};

/// Boards from a simulated player's games, one on each line.
/// `cargo run --release -p mulberry-engine --example late_starts` writes them.
const RECORDED: &str = include_str!("boards.txt");

/// How far the tile sum is below the aim. A move adds 2.2 on average, so this is 200 to 400 moves.
const SUM_TO_GO: RangeInclusive<u64> = 440..=880;
/// Every tile of this size, 128, or more must be in the chain.
const MIN_CHAINED_TILE: Tile = Tile::known(7);
const MIN_EMPTY_SQUARES: usize = 4;
/// A recorded board is played on for this many moves and up to as many again, so that starts differ.
const MIN_LEAD_IN: u32 = 60;

/// The practice of the last few hundred moves before a big tile.
///
/// ```
/// use mulberry_engine::{Game, LateStart, technique::Home};
///
/// let late: LateStart = "4096".parse()?;
/// let board = Game::new(late.deal(Home::BOTTOM_LEFT, 7)).board();
/// assert_eq!(board.biggest().value(), 2048);
/// assert!(Home::BOTTOM_LEFT.holds(&board));
/// # Ok::<(), mulberry_engine::LateStartError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LateStart(Tile);

/// Text that names no [`LateStart`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a late start aims for 2048, 4096, 8192 or 16384, not {0}")]
pub struct LateStartError(Excerpt);

impl LateStartError {
    /// The text that was refused.
    pub const fn text(&self) -> &Excerpt {
        &self.0
    }
}

impl LateStart {
    /// The starts that aim for 2048, 4096, 8192 and 16384.
    pub const ALL: [Self; 4] = [
        Self(Tile::known(11)),
        Self(Tile::known(12)),
        Self(Tile::known(13)),
        Self(Tile::known(14)),
    ];

    /// The tile to make.
    pub const fn aim(self) -> Tile {
        self.0
    }

    /// The start that aims for `tile`, if there is one.
    pub fn aiming_for(tile: Tile) -> Option<Self> {
        Self::ALL.into_iter().find(|start| start.aim() == tile)
    }

    /// The start for a player who has lost a 4x4 game on `board`. It is the first whose tile they
    /// did not make, or else the last. `None` for any other board.
    pub fn after_loss(board: &Board) -> Option<Self> {
        let next = Self::ALL.into_iter().find(|start| start.aim() > board.biggest());
        next.or(Self::ALL.last().copied())
            .filter(|_| board.size() == Size::Four && board.is_stuck())
    }

    /// Whether this start may begin on `board`: it is the right way short of the aim, its big tiles
    /// lie in a chain from a corner, and it has room to move.
    pub fn fits(self, board: &Board) -> bool {
        let (aim, biggest) = (u64::from(self.aim().value()), board.biggest());
        let is_chained = |home| {
            let chain = chain(board, home);
            board.tiles().all(|it| it.1 < MIN_CHAINED_TILE || chain.contains(&it))
        };
        board.size() == Size::Four
            && biggest.doubled() == Some(self.aim())
            && SUM_TO_GO.contains(&aim.saturating_sub(board.sum()))
            && board.empty_squares().count() >= MIN_EMPTY_SQUARES
            && Home::of(board).is_some_and(is_chained)
    }

    /// A start with its chain at `home`. `seed` decides its board, and the tiles to come.
    pub fn deal(self, home: Home, seed: u64) -> Start {
        let boards = RECORDED.lines().filter_map(|line| line.parse().ok());
        let boards = Vec::from_iter(boards.filter(|board| self.fits(board)));
        let (mut luck, mut dealer) = (Pcg32::new(seed, 0), Dealer::new(!seed));
        loop {
            let recorded = &boards[random_below(&mut luck, boards.len() as u32) as usize];
            let moves = MIN_LEAD_IN + random_below(&mut luck, MIN_LEAD_IN);
            let board = played_on(recorded, moves, &mut dealer).map(|board| home.placed(&board));
            if let Some(board) = board.filter(|it| self.fits(it) && Home::of(it) == Some(home)) {
                return Start::Board { board, seed };
            }
        }
    }
}

/// `board` with its chain at the top left, after the steady player's `moves`. `None` if they lose.
fn played_on(board: &Board, moves: u32, dealer: &mut Dealer) -> Option<Board> {
    (0..moves).try_fold(Home::nearest(board).normalised(board), |board, _| {
        let mut slid = steady::slide::<Board, 4>(board, Sight::Careful)?;
        dealer.deal(&mut slid);
        Some(slid)
    })
}

/// Writes the number of its aim.
impl fmt::Display for LateStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.aim().fmt(f)
    }
}

/// Reads the number of its aim.
impl FromStr for LateStart {
    type Err = LateStartError;

    fn from_str(text: &str) -> Result<Self, LateStartError> {
        let start = text.parse().ok().and_then(Tile::from_value).and_then(Self::aiming_for);
        start.ok_or_else(|| LateStartError(Excerpt::of(text)))
    }
}
