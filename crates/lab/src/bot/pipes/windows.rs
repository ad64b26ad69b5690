//! A bot's pipes, which never block for longer than they are told to. Windows cannot poll a pipe,
//! so each has a thread that blocks in its place.

use std::{
    collections::VecDeque,
    io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError},
    thread,
    time::Duration,
};

/// This many messages may wait for a full pipe.
const MAX_WAITING: usize = 64;

pub(super) struct Input(SyncSender<String>);

impl Input {
    /// Also returns the end that the bot reads.
    pub(super) fn new() -> io::Result<(Self, PipeReader)> {
        let (reader, mut writer) = io::pipe()?;
        let (sender, texts) = mpsc::sync_channel::<String>(MAX_WAITING);
        thread::Builder::new()
            .spawn(move || texts.iter().try_for_each(|text| writer.write_all(text.as_bytes())))?;
        Ok((Self(sender), reader))
    }

    /// Fails if the pipe is full. A bot that has exited shows by the end of its output.
    pub(super) fn send(&mut self, text: &str) -> io::Result<()> {
        match self.0.try_send(text.to_owned()) {
            Err(TrySendError::Full(_)) => Err(ErrorKind::WouldBlock.into()),
            Ok(()) | Err(TrySendError::Disconnected(_)) => Ok(()),
        }
    }

    /// Windows does not tell the writer of a pipe how much is unread.
    pub(super) fn has_unread(&self) -> bool {
        false
    }
}

pub(super) struct Output {
    chunks: Receiver<Vec<u8>>,
    received: VecDeque<u8>,
    /// A read fails with `TimedOut` after this long.
    pub(super) timeout: Duration,
}

impl Output {
    /// Also returns the end that the bot writes.
    pub(super) fn new() -> io::Result<(Self, PipeWriter)> {
        let (mut reader, writer) = io::pipe()?;
        let (sender, chunks) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        })?;
        Ok((Self { chunks, received: VecDeque::new(), timeout: Duration::ZERO }, writer))
    }
}

impl Read for Output {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.received.is_empty() {
            self.received = match self.chunks.recv_timeout(self.timeout) {
                Ok(chunk) => chunk.into(),
                Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::TimedOut.into()),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            };
        }
        self.received.read(buffer)
    }
}
