//! The reference setting beside Robert Xiao's player, on the boards of `hints.tsv`.
//!
//! ```text
//! cargo bench -p mulberry-engine --bench peer -- /path/to/2048-ai/bin/2048.so >/dev/null
//! ```
//!
//! His library logs every move to standard output, so the report goes to standard error. With no
//! library given, only our side is timed. With one, the fixture's values are checked against his.

use std::{
    error::Error,
    ffi::c_int,
    time::{Duration, Instant},
};

use libloading::Library;
use mulberry_engine::{Board, Direction, hint::Search};

/// Our move agrees with Xiao's player if his value for it is at least this share of his value for
/// his own move.
const AGREEMENT: f64 = 0.9995;

/// One line of the fixture.
struct Case {
    board: Board,
    depth: u8,
    /// His value for each direction, 0 where blocked.
    values: Vec<f64>,
}

impl Case {
    fn parse(line: &str) -> Result<Self, Box<dyn Error>> {
        let fields: Vec<_> = line.split('\t').collect();
        let values = fields[3..].iter().map(|value| value.parse().unwrap_or(0.0)).collect();
        Ok(Self { board: fields[0].parse()?, depth: fields[1].parse()?, values })
    }

    fn agrees_with(&self, pick: Direction) -> bool {
        self.values.iter().all(|value| self.values[pick as usize] >= AGREEMENT * value)
    }
}

/// nneonneo/2048-ai, built as a shared library.
struct Peer {
    score_move: extern "C" fn(u64, c_int) -> f32,
    _library: Library,
}

impl Peer {
    #[allow(unsafe_code)]
    fn load(path: &str) -> Result<Self, libloading::Error> {
        // SAFETY: the caller vouches for the library. These are the signatures in its `2048.h`,
        // and `_library` keeps it loaded for as long as the function pointer lives.
        unsafe {
            let library = Library::new(path)?;
            library.get::<extern "C" fn()>(b"init_tables")?();
            let score_move = *library.get(b"score_toplevel_move")?;
            Ok(Self { score_move, _library: library })
        }
    }

    /// His value for each direction. His player chooses its own depth, which the fixture lists.
    fn search(&self, board: &Board) -> [f64; 4] {
        let cells = board.tiles().map(|(square, tile)| {
            u64::from(tile.exponent()) << (4 * (4 * square.row + square.col))
        });
        let bits = cells.sum();
        // He numbers them up, down, left, right.
        [0, 3, 1, 2].map(|direction| (self.score_move)(bits, direction).into())
    }
}

fn timed<T>(total: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *total += start.elapsed();
    result
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let peer = path.as_deref().map(Peer::load).transpose()?;
    let lines = include_str!("../tests/fixtures/hints.tsv").lines().skip(1);
    let cases = lines.map(Case::parse).collect::<Result<Vec<_>, _>>()?;

    // Neither side is charged for building its tables.
    let mut search = Search::new();
    search.best_move_at_depth(&cases[0].board, 0);

    // Alternating the two players on each board spreads any timing noise evenly between them.
    let (mut ours, mut his, mut agreed) = (Duration::ZERO, Duration::ZERO, 0);
    for case in &cases {
        let pick = timed(&mut ours, || search.best_move_at_depth(&case.board, case.depth));
        agreed += usize::from(pick.is_some_and(|pick| case.agrees_with(pick)));
        if let Some(peer) = &peer {
            let values = timed(&mut his, || peer.search(&case.board));
            if values.iter().zip(&case.values).any(|(now, listed)| (now - listed).abs() > 1.0) {
                return Err(
                    format!("hints.tsv is wrong: he gives {} {values:?}", case.board).into()
                );
            }
        }
    }

    let count = cases.len();
    eprintln!("picks within 0.05% of his best: {agreed} of {count}");
    eprintln!("ours: {:.1?} a board", ours / count as u32);
    if peer.is_some() {
        eprintln!("his: {:.1?} a board", his / count as u32);
        eprintln!("ours is {:.2} times as fast", his.div_duration_f64(ours));
    }
    Ok(())
}
