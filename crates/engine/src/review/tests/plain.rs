//! The rules again, on rows of numbers, sharing no code with the engine's.

use crate::{Board, Direction, Square};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Plain {
    side: usize,
    rows: [[u64; 5]; 5],
}

/// A tile, and its row and column after a slide.
type Landing = (u64, (usize, usize));

impl Plain {
    pub(super) fn of(board: &Board) -> Self {
        let mut rows = [[0; 5]; 5];
        for (Square { row, col }, tile) in board.tiles() {
            rows[row][col] = tile.value().into();
        }
        Self { side: board.size().side(), rows }
    }

    fn squares(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.side).flat_map(move |row| (0..self.side).map(move |col| (row, col)))
    }

    pub(super) fn count(self, value: u64) -> u64 {
        self.squares().filter(|&(row, col)| self.rows[row][col] == value).count() as u64
    }

    pub(super) fn biggest(self) -> u64 {
        self.rows.into_iter().flatten().max().unwrap()
    }

    /// Slides, and tells `landed` where each tile went and whether it merged into another.
    fn slide_with(self, direction: Direction, mut landed: impl FnMut(Landing, bool)) -> Self {
        let mut slid = Self { rows: [[0; 5]; 5], ..self };
        for lane in 0..self.side {
            let square = |step: usize| match direction {
                Direction::Up => (step, lane),
                Direction::Down => (self.side - 1 - step, lane),
                Direction::Left => (lane, step),
                Direction::Right => (lane, self.side - 1 - step),
            };
            let (mut filled, mut mergeable) = (0, 0);
            for tile in (0..self.side).map(square).map(|(row, col)| self.rows[row][col]) {
                if tile > 0 {
                    let merges = tile == mergeable;
                    (filled, mergeable) = if merges { (filled, 0) } else { (filled + 1, tile) };
                    let (row, col) = square(filled - 1);
                    slid.rows[row][col] += tile;
                    landed((tile, (row, col)), merges);
                }
            }
        }
        slid
    }

    pub(super) fn slide(self, direction: Direction) -> Self {
        self.slide_with(direction, |_, _| {})
    }

    pub(super) fn legal(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.slide(direction) != self)
    }

    pub(super) fn merges(self, direction: Direction, value: u64) -> bool {
        let mut found = false;
        self.slide_with(direction, |(tile, _), merges| found |= merges && tile == value);
        found
    }

    /// The most walls that a tile of `value` touches, now or after a slide: 2 in a corner.
    pub(super) fn walls(self, value: u64, slide: Option<Direction>) -> usize {
        let mut tiles: Vec<Landing> = Vec::new();
        match slide {
            Some(direction) => _ = self.slide_with(direction, |landing, _| tiles.push(landing)),
            None => {
                tiles.extend(self.squares().map(|(row, col)| (self.rows[row][col], (row, col))));
            }
        }
        let walls = |(row, col)| [row, col].iter().filter(|&at| at % (self.side - 1) == 0).count();
        tiles.iter().filter(|(tile, _)| *tile == value).map(|&(_, at)| walls(at)).max().unwrap()
    }

    /// Whether `run` stands in some row or column, either way round.
    pub(super) fn has_run(self, run: &[u64]) -> bool {
        let columns = (0..5).map(|col| self.rows.map(|row| row[col]));
        self.rows.into_iter().chain(columns).any(|line| {
            line.windows(run.len()).any(|part| part == run || part.iter().rev().eq(run))
        })
    }

    /// Every board that the new tile can make, with its probability.
    pub(super) fn deals(self) -> impl Iterator<Item = (Self, f64)> {
        let free = self.count(0) as f64;
        let empty = self.squares().filter(move |&(row, col)| self.rows[row][col] == 0);
        empty.flat_map(move |(row, col)| {
            [(2, 0.9), (4, 0.1)].map(|(tile, odds)| {
                let mut dealt = self;
                dealt.rows[row][col] = tile;
                (dealt, odds / free)
            })
        })
    }

    /// The chance of being stuck within three moves, the first being `direction`.
    pub(super) fn risk(self, direction: Direction) -> f64 {
        self.slide(direction).deals().map(|(next, odds)| odds * next.least_risk(2)).sum()
    }

    /// The chance of being stuck now or within `moves` moves chosen to survive.
    pub(super) fn least_risk(self, moves: u64) -> f64 {
        if self.count(0) > moves {
            return 0.0;
        }
        let risk = |direction| match moves {
            0 => 0.0,
            _ => self
                .slide(direction)
                .deals()
                .map(|(next, odds)| odds * next.least_risk(moves - 1))
                .sum(),
        };
        self.legal().fold(1.0, |least, next| if least > 0.0 { risk(next).min(least) } else { 0.0 })
    }
}
