use std::{fmt, process::Command, str::FromStr};

use crate::text;

/// The value of `--bot`: words as a POSIX shell splits them, run without a shell. It may begin
/// with a short name and `=`.
#[derive(Clone, Debug)]
pub(crate) struct BotCommand {
    /// The short name, or else the command as it was typed.
    name: String,
    /// Whether it was typed with a `=`, which may be a mistaken name or a variable.
    has_equals: bool,
    program: String,
    arguments: Vec<String>,
}

impl BotCommand {
    pub(crate) fn program(&self) -> &str {
        &self.program
    }

    pub(crate) fn has_equals(&self) -> bool {
        self.has_equals
    }

    pub(super) fn to_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }
}

impl FromStr for BotCommand {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let is_name = |name: &str| {
            !name.is_empty() && name.chars().all(|it| it.is_alphanumeric() || "-_.".contains(it))
        };
        let typed = typed.trim();
        let (name, command) =
            typed.split_once('=').filter(|(name, _)| is_name(name)).unwrap_or((typed, typed));
        let mut words = split(command, cfg!(windows))?.into_iter();
        let program = words.next().ok_or("the command is empty")?;
        Ok(Self {
            name: name.to_owned(),
            has_equals: typed.contains('='),
            program,
            arguments: words.collect(),
        })
    }
}

/// Splits `command` into words. On Windows a backslash separates the parts of a path and is not an
/// escape, so it is replaced with NUL while splitting. No argument can contain a NUL.
fn split(command: &str, is_windows: bool) -> Result<Vec<String>, String> {
    let hidden = if is_windows { command.replace('\\', "\0") } else { command.to_owned() };
    let words = shell_words::split(&hidden).map_err(|error| error.to_string())?;
    Ok(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// Writes its name, made safe to print.
impl fmt::Display for BotCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::printable(&self.name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backslash_is_kept_on_windows_and_escapes_elsewhere() {
        let command = r#"python3 bots\zigzag.py "C:\my bots\" '\\host\a'"#;
        assert_eq!(
            split(command, true).unwrap(),
            ["python3", r"bots\zigzag.py", r"C:\my bots\", r"\\host\a"]
        );
        assert_eq!(split(r"sh my\ bot.sh", false).unwrap(), ["sh", "my bot.sh"]);
    }
}
