//! Adding games to the records, and reading a board's figures from both.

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

    /// Makes sure that `game` is in the records, if it was ever played as one that counts.
    pub(super) fn add_to_records(&mut self, game: &SavedGame) {
        let (summary, board) = (&game.summary, BoardKey::Size(game.summary.size));
        if !summary.has_begun() || matches!(summary.role, Role::Challenge | Role::Scratch) {
            return;
        }
        self.raise_record(board, summary.marks);
        self.raise_record(summary.board_key(), summary.marks);
        if let Some(Ticket(device, played)) = game.play.as_ref().and_then(|play| play.ticket) {
            let won = Vec::from_iter(summary.is_won().then_some(played));
            self.merge_tally(&Tally { board, device, played, won });
        }
    }

    /// The tallies also count games of which version 1 kept nothing. The games count where a tally
    /// has been lost to damage, and for the daily board, which has none.
    pub(crate) fn figures(&self, board: BoardKey) -> Figures {
        let games =
            self.counted_games(&|it| board == it.board_key() || board == BoardKey::Size(it.size));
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
