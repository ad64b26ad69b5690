use std::{
    io::{self, Read},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use crate::text;

const KEPT_BYTES: usize = 8192;
/// Node, Java and Go print an error above its stack, so a short tail would lose it.
const KEPT_LINES: usize = 40;

/// The end of a bot's standard error. The rest is read and dropped, so the bot never waits on it.
pub(super) struct StderrTail {
    tail: Arc<Mutex<Vec<u8>>>,
    closed: Receiver<()>,
}

impl StderrTail {
    pub(super) fn follow(mut stderr: impl Read + Send + 'static) -> io::Result<Self> {
        let tail = Arc::new(Mutex::new(Vec::new()));
        let (closing, closed) = mpsc::channel();
        let shared = Arc::clone(&tail);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 16 * 1024];
            while let Ok(length @ 1..) = stderr.read(&mut chunk) {
                let mut tail = shared.lock().expect("no panic while the tail is locked");
                tail.extend_from_slice(&chunk[..length]);
                let excess = tail.len().saturating_sub(KEPT_BYTES);
                tail.drain(..excess);
            }
            let _ = closing.send(());
        })?;
        Ok(Self { tail, closed })
    }

    /// The last lines, safe to print, once the stream has closed or `timeout` has run out.
    pub(super) fn lines(self, timeout: Duration) -> Vec<String> {
        let _ = self.closed.recv_timeout(timeout);
        let tail = self.tail.lock().expect("no panic while the tail is locked");
        let tail = String::from_utf8_lossy(&tail);
        let lines: Vec<_> = tail.trim_end().lines().map(text::printable).collect();
        lines[lines.len().saturating_sub(KEPT_LINES)..].to_vec()
    }
}
