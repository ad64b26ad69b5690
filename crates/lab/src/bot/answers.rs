//! The lines of a bot's standard output.

use std::{
    io::{BufRead, BufReader, ErrorKind, Read},
    mem,
    time::{Duration, Instant},
};

use super::pipes::Output;
use crate::{lines, referee::Fault};

/// A bot that prints blank lines without end is read for this much longer than was asked.
const MAX_OVERRUN: Duration = Duration::from_millis(20);

pub(super) struct Answers {
    output: BufReader<Output>,
    /// The start of a line whose end has not come yet.
    partial: Vec<u8>,
}

impl Answers {
    pub(super) fn new(output: Output) -> Self {
        Self { output: BufReader::new(output), partial: Vec::new() }
    }

    /// The next line that is not blank, or `None` if there is none within `timeout`.
    pub(super) fn next_within(&mut self, timeout: Duration) -> Result<Option<String>, Fault> {
        let began = Instant::now();
        let mut has_read = false;
        // One read is certain, even if this thread is paused past the timeout.
        while !has_read || began.elapsed() < timeout + MAX_OVERRUN {
            self.output.get_mut().timeout = timeout.saturating_sub(began.elapsed());
            // Each pass reads once, so that a slow trickle of bytes cannot outlast the timeout.
            let available = match self.output.fill_buf() {
                Ok(bytes) => bytes.len() as u64,
                Err(error) if error.kind() == ErrorKind::TimedOut => break,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(_) => return Err(Fault::Disconnected),
            };
            has_read = true;
            let buffered = &mut self.output.by_ref().take(available);
            buffered.read_until(b'\n', &mut self.partial).map_err(|_| Fault::Disconnected)?;
            let is_too_long = self.partial.len() > lines::MAX_BYTES + "\r".len();
            if self.partial.ends_with(b"\n") || available == 0 || is_too_long {
                match lines::read_non_blank(&mut &mem::take(&mut self.partial)[..])? {
                    None if available == 0 => return Err(Fault::Disconnected),
                    None => {}
                    line => return Ok(line),
                }
            }
        }
        Ok(None)
    }
}
