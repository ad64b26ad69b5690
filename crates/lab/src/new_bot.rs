//! `bakery new-bot`: a working Python bot to start from.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Args;

use crate::{error::Error, text};

const BOT: (&str, &str) = ("my_bot.py", include_str!("../bots/my_bot.py"));
const HELPER: (&str, &str) = ("board.py", include_str!("../bots/board.py"));
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// Where to write my_bot.py and board.py. A missing folder is made
    #[arg(default_value = ".")]
    folder: PathBuf,
}

pub(crate) fn run(Options { folder }: &Options) -> Result<(), Error> {
    let files = [BOT, HELPER].map(|(name, source)| (folder.join(name), source));
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Error::BadInput(format!(
            "{} is already there, so nothing was written; name another folder",
            text::of_path(path)
        )));
    }
    fs::create_dir_all(folder).map_err(Error::of_file("make the folder", folder))?;
    for (path, source) in &files {
        let written = File::create_new(path).and_then(|mut file| file.write_all(source.as_bytes()));
        written.map_err(Error::of_file("write", path))?;
    }
    let [bot, helper] = files.map(|(path, _)| text::of_path(&without_leading_dot(&path)));
    let command = format!("mine={PYTHON} {}", shell_words::quote(&bot));
    Ok(writeln!(
        io::stdout(),
        "Wrote {bot} and its helper {helper}. Change `choose` in the first, and try it:\n\n  \
         bakery compare --games 100 --player greedy --bot {}",
        shell_words::quote(&command)
    )?)
}

/// The dot stays before a `-`, which Python would take for an option.
fn without_leading_dot(path: &Path) -> PathBuf {
    let path = path.strip_prefix(".").unwrap_or(path);
    if path.to_string_lossy().starts_with('-') {
        Path::new(".").join(path)
    } else {
        path.to_owned()
    }
}
