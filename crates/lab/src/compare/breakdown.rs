use std::fmt;

use serde::Serialize;

/// A bot that could not finish a game.
#[derive(Debug, Serialize)]
pub(crate) struct Breakdown {
    pub(crate) name: String,
    pub(crate) seed: u64,
    /// The move that it owed, from 1.
    #[serde(rename = "move")]
    pub(super) move_number: usize,
    pub(super) cause: String,
    pub(super) stderr: Vec<String>,
}

impl fmt::Display for Breakdown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, seed, move_number, cause, stderr } = self;
        write!(f, "`{name}` broke down on seed {seed}, move {move_number}: {cause}")?;
        if !stderr.is_empty() {
            write!(f, "\n  The end of its standard error:")?;
        }
        stderr.iter().try_for_each(|line| write!(f, "\n  | {line}"))
    }
}
