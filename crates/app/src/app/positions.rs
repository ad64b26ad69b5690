//! Opening any position with its ratings, from the editor or from pasted text.

use mulberry_engine::{Board, BoardError, Game, Start};

use super::App;
use crate::{editor::Draft, notices::Notice, overlay::Dialog, saves::Backup, scene::HintState};

impl App {
    /// The editor begins with the board on the screen.
    pub(super) fn open_editor(&mut self) {
        self.show(Dialog::Editor(Draft::of(&self.scene.game(&self.games).board())));
    }

    pub(super) fn open_draft(&mut self) {
        if let Some(Dialog::Editor(draft)) = self.overlay.dialog() {
            self.open_position(draft.board());
        }
    }

    /// A backup names the game, and every link has a `#` or a `=`. Other text with a digit in it is
    /// taken for a board, and so is any that reads as one.
    pub(super) fn open_paste(&mut self, text: &str) {
        if Backup::is_in(text) {
            return self.read_backup(text);
        }
        let is_link =
            text.contains(['#', '=', '%', ':']) || !text.contains(|it: char| it.is_ascii_digit());
        match text.parse() {
            Err(_) if is_link => self.open_pasted(text),
            board => self.open_position(board),
        }
    }

    fn open_position(&mut self, board: Result<Board, BoardError>) {
        match board {
            Ok(board) => {
                self.practise(Game::new(Start::Board {
                    board,
                    seed: self.games.now().entropy >> 32,
                }));
                self.await_hint(HintState::Asked);
            }
            Err(cause) => self.tell(Notice::BadBoard(cause)),
        }
    }
}
