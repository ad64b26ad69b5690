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

/// The last draft, with the board that was on the screen behind it.
#[derive(Default)]
pub(crate) struct KeptDraft(Option<(Board, Draft)>);

pub(crate) struct Feature<'a> {
    pub(crate) kept_draft: &'a mut KeptDraft,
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
        if let Some(Dialog::Editor(draft)) = self.ui.overlay.dialog() {
            self.kept_draft.0 = Some((self.scene.game(self.games).board(), draft.clone()));
        }
    }

    fn open(&mut self) {
        let board = self.scene.game(self.games).board();
        let kept = self.kept_draft.0.take().filter(|(behind, _)| *behind == board);
        self.ui.overlay.open(Dialog::Editor(kept.map_or_else(|| Draft::of(&board), |it| it.1)));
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

    /// Text that does not read as a board is refused as a link if it has a link's punctuation, or
    /// outside the editor no digit at all, and otherwise as a board.
    fn paste(&mut self, text: String) {
        if Backup::is_in(&text) {
            return self.ui.send(BackupIntent::Read(text));
        }
        let is_editing = matches!(self.ui.overlay.dialog(), Some(Dialog::Editor(_)));
        let is_link = text.contains(['#', '=', '%'])
            || text.contains("://")
            || !is_editing && !text.contains(|it: char| it.is_ascii_digit());
        match text.parse() {
            Ok(board) if is_editing => self.ui.overlay.open(Dialog::Editor(Draft::of(&board))),
            Err(_) if is_link => self.ui.send(PlayIntent::OpenLink(text)),
            board => self.open_position(board),
        }
    }

    fn open_position(&mut self, board: Result<Board, BoardError>) {
        match board {
            Ok(board) if board.is_stuck() => self.ui.reply(Notice::StuckBoard),
            Ok(board) => {
                let start = Start::Board { board, seed: self.games.now().entropy >> 32 };
                self.ui.send(PlayIntent::PlayOn(Box::new(Game::new(start))));
                self.ui.send(AdviceIntent::RatePosition);
            }
            Err(cause) => self.ui.reply(Notice::BadBoard(cause)),
        }
    }
}
