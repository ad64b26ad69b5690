//! A bot's pipes, which never block for longer than they are told to.

use std::{
    io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write},
    time::Duration,
};

use rustix::event::{PollFd, PollFlags, poll};

pub(super) struct Input {
    writer: PipeWriter,
    /// macOS counts the unread bytes only on this end.
    reader: PipeReader,
}

impl Input {
    /// Also returns the end that the bot reads.
    pub(super) fn new() -> io::Result<(Self, PipeReader)> {
        let (reader, writer) = io::pipe()?;
        rustix::io::ioctl_fionbio(&writer, true)?;
        Ok((Self { writer, reader: reader.try_clone()? }, reader))
    }

    /// Fails if the pipe is full.
    pub(super) fn send(&mut self, text: &str) -> io::Result<()> {
        self.writer.write_all(text.as_bytes())
    }

    pub(super) fn has_unread(&self) -> bool {
        rustix::io::ioctl_fionread(&self.reader).is_ok_and(|bytes| bytes > 0)
    }
}

pub(super) struct Output {
    reader: PipeReader,
    /// A read fails with `TimedOut` after this long.
    pub(super) timeout: Duration,
}

impl Output {
    /// Also returns the end that the bot writes.
    pub(super) fn new() -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        Ok((Self { reader, timeout: Duration::ZERO }, writer))
    }
}

impl Read for Output {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let timeout = self.timeout.try_into().map_err(io::Error::other)?;
        match poll(&mut [PollFd::new(&self.reader, PollFlags::IN)], Some(&timeout))? {
            0 => Err(ErrorKind::TimedOut.into()),
            _ => self.reader.read(buffer),
        }
    }
}
