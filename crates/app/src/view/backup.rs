//! The backup page: what a file holds, and the choices that importing it needs.

use mulberry_engine::{Date, Start, Tile};

use super::{RecordCard, Viewer, lists};
use crate::{
    overlay::Import,
    saves::{FirstAttempt, Saves},
    words::{GameName, Phrase, msg},
};

/// The backup page.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    /// Why some progress is not being saved.
    pub warning: Option<&'static str>,
    /// What the chosen file holds, a line each; empty until one is read.
    pub contents: String,
    /// The dates on which the file has another first attempt.
    pub choices: Vec<ResultChoice>,
}

/// Two first attempts at one date, of which the player picks the one that stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ResultChoice {
    /// The date.
    pub date: Date,
    /// The date in words.
    pub title: String,
    /// The attempt in this browser.
    pub here: Candidate,
    /// The attempt in the file.
    pub in_backup: Candidate,
}

/// One side of a [`ResultChoice`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// Its score and length, and whether it is finished.
    pub detail: String,
    /// Its biggest bake.
    pub biggest: Tile,
    /// Whether it is the one that will stand.
    pub is_chosen: bool,
}

impl Viewer<'_> {
    pub(super) fn backup(self, import: Option<&Import>) -> Backup {
        let (saves, words) = (self.games.saves(), self.words);
        let warning = self.unsaved_cause().map(|cause| words.label(cause));
        let mut page = Backup { warning, contents: String::new(), choices: Vec::new() };
        let Some(Import { backup, chosen }) = import else { return page };

        for clash in saves.clashes(backup) {
            let date = clash.ours.day.date;
            page.choices.push(ResultChoice {
                date,
                title: GameName(Start::Daily(date)).say(words),
                here: self.candidate(&clash.ours, !chosen.contains(&date)),
                in_backup: self.candidate(&clash.theirs, chosen.contains(&date)),
            });
        }
        page.contents = self.contents(backup.saves());
        page
    }

    fn candidate(self, FirstAttempt { day, attempt }: &FirstAttempt, is_chosen: bool) -> Candidate {
        let detail = &lists::detail(day.score, day.moves as usize, self.words);
        let phrase: &dyn Phrase = if attempt.closed { detail } else { &msg::BackupOpen { detail } };
        Candidate { detail: phrase.say(self.words), biggest: day.marks.biggest, is_chosen }
    }

    fn contents(self, saves: &Saves) -> String {
        let mut lines = Vec::new();
        for RecordCard { name, best, played, .. } in lists::record_cards(saves, self.words) {
            let (board, games) = (&name.to_owned(), &msg::Games { count: played });
            lines.push(msg::BackupBoard { board, games, score: &best }.say(self.words));
        }
        let count = saves.library().games().filter(|(_, it)| it.is_in_progress()).count() as u64;
        lines.push(msg::BackupInProgress { count }.say(self.words));
        lines.join("\n")
    }
}
