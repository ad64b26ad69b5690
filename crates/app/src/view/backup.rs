//! The backup page: what a file holds, and the choices that importing it needs.

use mulberry_engine::{Date, Start, Tile};

use super::{RecordCard, Viewer, lists, records};
use crate::{
    overlay::Import,
    saves::{Change, Conflict, Contents, Preview, Summary},
    words::{GameName, Phrase, msg},
};

/// The most changes to games that are listed individually.
const NAMED_CHANGES: usize = 5;

/// The backup page.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    /// Why some progress is not being saved.
    pub warning: Option<&'static str>,
    /// What the chosen file holds, a line each; empty until one is read.
    pub contents: String,
    /// What importing it would do to the games here, a line each.
    pub changes: String,
    /// What is damaged in that file and would be left out, in a sentence; may be empty.
    pub left_out: String,
    /// The dates on which the file has another first attempt.
    pub choices: Vec<ResultChoice>,
}

/// Two first attempts at one date, of which the player picks one as the day's result.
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
    /// Whether this attempt is chosen as the day's result.
    pub is_chosen: bool,
}

impl Viewer<'_> {
    pub(super) fn backup(self, import: Option<&Import>) -> Backup {
        let losses = import.map(|it| &it.backup.losses).filter(|losses| !losses.is_empty());
        let conflicts = import.iter().flat_map(|import| &import.preview.conflicts);
        Backup {
            warning: self.unsaved_cause().map(|cause| self.words.label(cause)),
            contents: import.map(|it| self.contents(&it.backup.contents)).unwrap_or_default(),
            changes: import.map(|it| self.changes(&it.preview)).unwrap_or_default(),
            left_out: losses
                .map(|list| msg::BackupDamaged { list }.say(self.words))
                .unwrap_or_default(),
            choices: conflicts.map(|conflict| self.choice(conflict)).collect(),
        }
    }

    fn changes(self, preview: &Preview) -> String {
        let (&Preview { new_games: count, ref changes, .. }, words) = (preview, self.words);
        let state = |game: &Summary| self.candidate(game, false).detail;
        let mut lines = Vec::from_iter((count > 0).then(|| msg::BackupNew { count }.say(words)));
        lines.extend(changes.iter().take(NAMED_CHANGES).map(|change| match change {
            Change::Replaced(ours, theirs) => {
                let (game, before, after) =
                    (&lists::title(ours, words), &state(&ours.summary), &state(theirs));
                msg::BackupReplaced { game, before, after }.say(words)
            }
            Change::Forked(ours) => {
                msg::BackupForked { game: &lists::title(ours, words) }.say(words)
            }
        }));
        let number = &changes.len().saturating_sub(NAMED_CHANGES);
        lines.extend((*number > 0).then(|| msg::LossMore { number }.say(words)));
        lines.extend(self.order_changes(preview));
        lines.extend(lines.is_empty().then(|| msg::BACKUP_NOTHING_NEW.say(words)));
        lines.join("\n")
    }

    fn order_changes(self, preview: &Preview) -> impl Iterator<Item = String> {
        let (count, words) = (preview.order_days, self.words);
        let [kept, replaced] = &[false, true].map(|is_replaced| {
            let conflicts = preview.order_conflicts.iter().filter(|it| it.1 == is_replaced);
            words.list(conflicts.map(|(date, _)| date.say(words)))
        });
        let lines = [
            (count > 0).then(|| msg::BackupOrders { count }.say(words)),
            (!kept.is_empty()).then(|| msg::BackupOrdersKept { dates: kept }.say(words)),
            (!replaced.is_empty())
                .then(|| msg::BackupOrdersReplaced { dates: replaced }.say(words)),
        ];
        lines.into_iter().flatten()
    }

    fn choice(self, Conflict { ours, theirs, takes_theirs }: &Conflict) -> ResultChoice {
        ResultChoice {
            date: ours.date,
            title: GameName::Of(Start::Daily(ours.date)).say(self.words),
            here: self.candidate(ours, !takes_theirs),
            in_backup: self.candidate(theirs, *takes_theirs),
        }
    }

    fn candidate(self, attempt: &Summary, is_chosen: bool) -> Candidate {
        let detail = &lists::detail(attempt, self.words);
        let phrase: &dyn Phrase =
            if attempt.is_over() { detail } else { &msg::BackupOpen { detail } };
        Candidate { detail: phrase.say(self.words), biggest: attempt.marks.biggest, is_chosen }
    }

    fn contents(self, saves: &Contents) -> String {
        let mut lines = Vec::new();
        for RecordCard { name, best, played, .. } in records::record_cards(saves, self.words) {
            let (board, games) = (&name.to_owned(), &msg::Games { count: played });
            lines.push(msg::BackupBoard { board, games, score: &best }.say(self.words));
        }
        let count = saves.games().iter().filter(|game| game.summary.is_unfinished()).count() as u64;
        lines.push(msg::BackupInProgress { count }.say(self.words));
        lines.join("\n")
    }
}
