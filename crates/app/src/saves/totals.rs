//! Adding games to the records, and working out a board's figures from the records and the games.

use mulberry_engine::LateStart;

use super::{
    BoardKey, Contents, Figures, Key, Marks, Records, Role, SavedGame,
    records::{Tally, Ticket},
};

impl Contents {
    fn raise_record(&mut self, board: BoardKey, marks: Marks) {
        if self.records.raise(board, marks) {
            self.mark_changed(Key::Bests);
        }
    }

    fn merge_tally(&mut self, tally: &Tally) {
        if self.records.merge_tally(tally) {
            self.mark_changed(Key::Tallies);
        }
    }

    pub(super) fn merge_records(&mut self, theirs: &Records) {
        theirs.bests.iter().for_each(|&(board, marks)| self.raise_record(board, marks));
        theirs.tallies.iter().for_each(|tally| self.merge_tally(tally));
    }

    /// Adds `game` to the records, unless it is untouched or was practice from its start. Adding
    /// the same game again changes nothing.
    pub(super) fn add_to_records(&mut self, game: &SavedGame) {
        let (summary, board) = (&game.summary, BoardKey::Size(game.summary.size));
        if !summary.has_begun()
            || matches!(summary.role, Role::Challenge | Role::Late | Role::Scratch)
        {
            return;
        }
        self.raise_record(board, summary.marks);
        self.raise_record(summary.board_key(), summary.marks);
        if let Some(Ticket(device, played)) = game.play.as_ref().and_then(|play| play.ticket) {
            let won = Vec::from_iter(summary.is_won().then_some(played));
            self.merge_tally(&Tally { board, device, played, won });
        }
    }

    /// How many tries at `start` made its tile, and how many tries there have been. A try counts
    /// once it is decided.
    pub(crate) fn late_start_rate(&self, start: LateStart) -> (u64, u64) {
        let tries =
            self.distinct_games(|it| it.is_decided() && it.dealt_late_start() == Some(start));
        (tries.iter().filter(|it| it.is_won()).count() as u64, tries.len() as u64)
    }

    /// The figures of `board`. Each count is the larger of what the tallies say and what the stored
    /// games say. Only the tallies include games of which version 1 kept nothing. Only the games
    /// cover the daily board, which has no tally, and a tally that was lost to damage.
    pub(crate) fn figures(&self, board: BoardKey) -> Figures {
        let games = self.counted_games(|it| it.is_on(board));
        let won = games.iter().filter(|game| game.is_won()).count();
        let tallies = || self.records.tallies.iter().filter(|tally| tally.board == board);
        let played = tallies().fold(0, |sum, tally| tally.played.saturating_add(sum));
        Figures {
            marks: self.records.marks(board),
            played: played.max(games.len() as u64),
            won: tallies().map(|tally| tally.won.len()).sum::<usize>().max(won) as u64,
        }
    }
}
