use std::{fmt, process::Command, str::FromStr};

use crate::text;

/// The value of `--bot`: words as a POSIX shell splits them, run without a shell.
#[derive(Clone, Debug)]
pub(crate) struct BotCommand {
    typed: String,
    program: String,
    arguments: Vec<String>,
}

impl BotCommand {
    pub(super) fn to_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }
}

impl FromStr for BotCommand {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let mut words = shell_words::split(typed).map_err(|error| error.to_string())?.into_iter();
        let program = words.next().ok_or("the command is empty")?;
        Ok(Self { typed: typed.trim().to_owned(), program, arguments: words.collect() })
    }
}

/// Writes the command as it was typed, made safe to print.
impl fmt::Display for BotCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::printable(&self.typed))
    }
}
