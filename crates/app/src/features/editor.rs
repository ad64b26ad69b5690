//! Opening any position with its ratings, from the editor or from pasted text.

use mulberry_engine::{Board, BoardError, Game, Start};

use crate::{
    editor::{Draft, Edit},
    games::Games,
    intent::{AdviceIntent, BackupIntent, EditorIntent, PlayIntent},
    notices::Notice,
    overlay::Dialog,
    saves::Backup,
    scene::Scene,
    ui::Ui,
};

pub(crate) struct Feature<'a> {
    pub(crate) games: &'a Games,
    pub(crate) scene: &'a Scene,
    pub(crate) ui: &'a mut Ui,
}

impl Feature<'_> {
    pub(crate) fn update(&mut self, intent: EditorIntent) {
        match intent {
            EditorIntent::Open => self.open(),
            EditorIntent::Edit(edit) => self.edit(edit),
            EditorIntent::OpenDraft => self.open_draft(),
            EditorIntent::Paste(text) => self.paste(text),
        }
    }

    fn open(&mut self) {
        self.ui.overlay.open(Dialog::Editor(Draft::of(&self.scene.game(self.games).board())));
    }

    fn edit(&mut self, edit: Edit) {
        if let Some(Dialog::Editor(draft)) = self.ui.overlay.dialog_mut() {
            draft.apply(edit);
            self.ui.overlay.set_remark(String::new());
        }
    }

    fn open_draft(&mut self) {
        if let Some(Dialog::Editor(draft)) = self.ui.overlay.dialog() {
            self.open_position(draft.board());
        }
    }

    /// Text that does not read as a board is refused as a link if it has a link's punctuation or no
    /// digit at all, and otherwise as a board.
    fn paste(&mut self, text: String) {
        if Backup::is_in(&text) {
            return self.ui.send(BackupIntent::Read(text));
        }
        let is_link =
            text.contains(['#', '=', '%', ':']) || !text.contains(|it: char| it.is_ascii_digit());
        match text.parse() {
            Err(_) if is_link => self.ui.send(PlayIntent::OpenLink(text)),
            board => self.open_position(board),
        }
    }

    fn open_position(&mut self, board: Result<Board, BoardError>) {
        match board {
            Ok(board) => {
                let start = Start::Board { board, seed: self.games.now().entropy >> 32 };
                self.ui.send(PlayIntent::PlayOn(Box::new(Game::new(start))));
                self.ui.send(AdviceIntent::RatePosition);
            }
            Err(cause) => self.ui.reply(Notice::BadBoard(cause)),
        }
    }
}
