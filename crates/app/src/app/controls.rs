//! What a key or a gamepad's button means at this moment.

use super::App;
use crate::{
    Control, Intent, Panel, Setting,
    input::{Key, PadPress},
    scene::Scene,
    school::Mark,
};

impl App {
    /// What `key` would do now; `None` leaves it to the browser.
    pub fn intent_for(&self, key: Key<'_>) -> Option<Intent> {
        if key.is_taken || self.shows_dialog() && key.key != "Escape" {
            return None;
        }
        if let Some(chord) = key.chord {
            return key.in_shortcut(chord);
        }
        let in_playback = || self.scene.playback().and_then(|_| key.in_playback());
        key.in_game(self.games.is_on(Setting::LETTERS)).or_else(in_playback)
    }

    /// What `press` would do now; `None` leaves it to the controls of the dialog or the card.
    pub fn intent_for_pad(&self, press: PadPress) -> Option<Intent> {
        if self.shows_dialog() {
            return matches!(press, PadPress::Undo | PadPress::Menu).then_some(Intent::Close);
        }
        Some(match press {
            PadPress::Toward(direction) => Intent::Slide(direction),
            PadPress::Accept if matches!(self.scene, Scene::Exercise(_)) => {
                self.exercise_button()?
            }
            PadPress::Accept => {
                self.scene.playback().map(|_| Intent::Control(Control::PlayPause))?
            }
            PadPress::Undo => Intent::Undo,
            PadPress::Redo => Intent::Redo,
            PadPress::Hint => Intent::Hint,
            PadPress::Menu => Intent::Open(Panel::Menu),
        })
    }

    /// What the main button of a lesson or a puzzle does, once there is one.
    fn exercise_button(&self) -> Option<Intent> {
        match self.exercise()?.mark {
            Mark::Open => None,
            Mark::Passed => Some(Intent::Next),
            Mark::Failed => Some(Intent::TryAgain),
        }
    }

    fn shows_dialog(&self) -> bool {
        self.overlay.is_open() && self.are_dialogs_ready
    }
}
