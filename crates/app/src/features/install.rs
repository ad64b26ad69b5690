//! Offering to install the game, and bringing the saves into one that has storage of its own.

use crate::{
    effect::Effect,
    games::{Games, StreakNews},
    intent::{InstallIntent, Installation},
    notices::Notice,
    overlay::Dialog,
    pages::Panel,
    scene::Scene,
    ui::Ui,
};

/// The offer comes on this day of the player's.
const DAY_OF_OFFER: u64 = 3;

/// How the game can be installed, if the page has found a way.
#[derive(Default)]
pub(crate) struct Installer(Option<Installation>);

impl Installer {
    /// Offers it once in each browser, when nothing that matters more is being said.
    pub(crate) fn offer(&self, games: &mut Games, scene: &Scene, ui: &mut Ui) {
        if self.0.is_none()
            || games.saves().browser().offered_install
            || !games.has_played_anything()
        {
            return;
        }
        let is_due = games.days_visited().max(games.streak().longest) >= DAY_OF_OFFER;
        let is_playing = scene.play().is_some() || scene.order().is_some();
        let is_quiet =
            matches!(ui.notices.top(), None | Some(Notice::Streak(StreakNews::Waiting(_))));
        if is_due && is_playing && is_quiet && scene.advice().is_none() && !ui.is_busy() {
            games.edit_browser().offered_install = true;
            ui.notices.clear();
            ui.notify(Notice::CanInstall);
        }
    }
}

pub(crate) struct Feature<'a> {
    pub(crate) installer: &'a mut Installer,
    pub(crate) games: &'a Games,
    pub(crate) ui: &'a mut Ui,
}

impl Feature<'_> {
    pub(crate) fn update(&mut self, intent: InstallIntent) {
        match intent {
            InstallIntent::Possible(installation) => self.set_installation(installation),
            InstallIntent::Install => self.install(),
            InstallIntent::HasOwnStorage if !self.games.has_played_anything() => {
                self.ui.notify(Notice::InstalledEmpty);
            }
            InstallIntent::HasOwnStorage => {}
        }
    }

    fn set_installation(&mut self, installation: Option<Installation>) {
        self.installer.0 = installation;
        if installation.is_none() {
            self.ui.notices.withdraw(&Notice::CanInstall);
        }
    }

    fn install(&mut self) {
        match self.installer.0 {
            Some(Installation::Prompt) => self.ui.push(Effect::PromptToInstall),
            Some(Installation::ByHand) => self.ui.overlay.open(Dialog::Panel(Panel::Install)),
            None => {}
        }
    }
}
