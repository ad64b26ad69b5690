//! The moves of many games, kept so that a few of them can be replayed.

use std::{
    cell::{Cell, RefCell},
    io::{self, BufRead, BufReader, BufWriter, Seek, SeekFrom, Write},
};

use tempfile::SpooledTempFile;

/// Past this many bytes, the moves go to a temporary file.
const BYTES_IN_MEMORY: usize = 1 << 20;

/// Lines of text, one for each game.
#[derive(Debug)]
pub(crate) struct MoveStore {
    file: RefCell<BufWriter<SpooledTempFile>>,
    length: Cell<u64>,
}

/// Where a game's moves are in the store.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MovesId(u64);

impl MoveStore {
    pub(crate) fn new() -> Self {
        let file = BufWriter::new(SpooledTempFile::new(BYTES_IN_MEMORY));
        Self { file: RefCell::new(file), length: Cell::new(0) }
    }

    /// Keeps the text of some [`Moves`](mulberry_engine::Moves).
    pub(crate) fn put(&self, moves: &str) -> io::Result<MovesId> {
        writeln!(self.file.borrow_mut(), "{moves}")?;
        Ok(MovesId(self.length.replace(self.length.get() + moves.len() as u64 + 1)))
    }

    pub(super) fn get(&self, id: MovesId) -> io::Result<String> {
        let (mut file, mut line) = (self.file.borrow_mut(), String::new());
        file.seek(SeekFrom::Start(id.0))?;
        BufReader::new(file.get_mut()).read_line(&mut line)?;
        file.seek(SeekFrom::End(0))?;
        Ok(line.trim_end().to_owned())
    }
}
