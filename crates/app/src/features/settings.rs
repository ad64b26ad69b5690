//! Changing a setting.

use crate::{
    effect::Effect, games::Games, intent::SettingsIntent, notices::Notice, saves::Setting,
    scene::Scene, ui::Ui, words::Phrase,
};

/// The first games have the demonstration and the offer of the coach.
const GAMES_BEFORE_SOUND: u64 = 3;

pub(crate) struct Feature<'a> {
    pub(crate) games: &'a mut Games,
    pub(crate) scene: &'a mut Scene,
    pub(crate) ui: &'a mut Ui,
}

impl Feature<'_> {
    pub(crate) fn update(&mut self, intent: SettingsIntent) {
        match intent {
            SettingsIntent::Set(setting, choice) if setting == Setting::LANGUAGE => {
                self.set_language(&choice);
            }
            SettingsIntent::Set(setting, choice) => self.set(setting, &choice),
            SettingsIntent::SetName(name) => self.games.set_name(&name),
            SettingsIntent::RestoreLanguage(choice) => self.restore_language(&choice),
        }
    }

    /// Changes a setting. Any advice on the screen is hidden, because the new setting may not allow
    /// it.
    fn set(&mut self, setting: Setting, choice: &str) {
        self.games.set(setting, choice);
        self.ui.notices.withdraw(&Notice::CoachOffered);
        match self.scene {
            Scene::Replay(_) if setting != Setting::HINT => {}
            _ => self.scene.hide_advice(),
        }
    }

    /// A new language needs a reload, which would lose whatever cannot be saved.
    fn set_language(&mut self, choice: &str) {
        let previous = self.games.saves().settings().get(Setting::LANGUAGE);
        self.games.set(Setting::LANGUAGE, choice);
        if self.games.write_changes().is_ok() && !self.games.has_newer_key() {
            self.ui.overlay.set_remark(String::new());
            self.ui.push(Effect::SwitchLanguage { previous });
        } else {
            self.games.set(Setting::LANGUAGE, previous);
            self.ui.reply(Notice::LanguageKept);
        }
    }

    fn restore_language(&mut self, choice: &str) {
        self.games.set(Setting::LANGUAGE, choice);
        let Ui { overlay, words, .. } = self.ui;
        if overlay.remark().is_empty() {
            self.ui.reply(Notice::LanguageMissing);
        } else {
            // The language came from an import, so the remark about that import must stay visible
            // too.
            let both = [overlay.remark().into(), Notice::LanguageMissing.say(*words)];
            overlay.set_remark(words.sentences(both));
        }
    }
}

/// Offers sound before one early game, unless the player has already turned it on or off.
pub(crate) fn offer_sound(games: &Games, ui: &mut Ui) {
    let saves = games.saves();
    if saves.records().games_played() == GAMES_BEFORE_SOUND
        && !saves.settings().is_chosen(Setting::SOUND)
    {
        ui.notify(Notice::SoundOffered);
    }
}
