//! Reading lines from a source that may never send a line break.

use std::io::{self, BufRead, Read};

/// The most bytes in a line, without its line break.
pub(crate) const MAX_BYTES: usize = 4096;

#[derive(Debug, thiserror::Error)]
pub(crate) enum LineError {
    #[error("a line is longer than {MAX_BYTES} bytes")]
    TooLong,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The next line without its line break; `None` at the end of input.
pub(crate) fn read_whole(source: &mut impl BufRead) -> Result<Option<String>, LineError> {
    let mut bytes = Vec::new();
    if source.take((MAX_BYTES + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() > MAX_BYTES {
        return Err(LineError::TooLong);
    }
    Ok(Some(String::from_utf8_lossy(line).into_owned()))
}

/// The next line without the blanks and byte order mark around it.
pub(crate) fn read(source: &mut impl BufRead) -> Result<Option<String>, LineError> {
    let is_padding = |character: char| character.is_whitespace() || character == '\u{feff}';
    Ok(read_whole(source)?.map(|line| line.trim_matches(is_padding).to_owned()))
}

/// The next line that is not blank.
pub(crate) fn read_non_blank(source: &mut impl BufRead) -> Result<Option<String>, LineError> {
    loop {
        match read(source)? {
            Some(line) if line.is_empty() => {}
            line => return Ok(line),
        }
    }
}
