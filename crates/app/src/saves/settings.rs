const ON: &[&str] = &["on", "off"];
const OFF: &[&str] = &["off", "on"];

/// Something that the player can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    name: &'static str,
    /// The default comes first.
    choices: &'static [&'static str],
}

impl Setting {
    pub(crate) const UNDO: Self = Self { name: "undo", choices: ON };
    pub(crate) const HINT: Self = Self { name: "hints", choices: ON };
    pub(crate) const COACH: Self = Self { name: "coach", choices: OFF };
    pub(crate) const CLOCK: Self = Self { name: "clock", choices: OFF };
    /// Whether moves make a sound.
    pub const SOUND: Self = Self { name: "sound", choices: OFF };
    /// How quick the animations are.
    pub const MOTION: Self = Self { name: "motion", choices: &["normal", "slow", "fast", "off"] };
    pub(crate) const VIBRATION: Self = Self { name: "vibration", choices: ON };
    pub(crate) const LETTERS: Self = Self { name: "letters", choices: ON };
    /// A language's code, such as `pt`, or `auto` for the browser's. Setting it reloads the page.
    pub const LANGUAGE: Self =
        Self { name: "language", choices: include!(concat!(env!("OUT_DIR"), "/languages.rs")) };

    /// Every setting. The settings that have no named constant affect only the page's appearance.
    pub const ALL: &[Self] = &[
        Self::UNDO,
        Self::HINT,
        Self::SOUND,
        Self::VIBRATION,
        Self::LETTERS,
        Self { name: "arrows", choices: &["auto", "on", "off"] },
        Self { name: "theme", choices: &["system", "light", "evening"] },
        Self::MOTION,
        Self { name: "numbers", choices: OFF },
        Self::COACH,
        Self::CLOCK,
        Self::LANGUAGE,
    ];

    /// The setting called `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|setting| setting.name == name)
    }

    /// The setting's name in the saves and in the page.
    pub fn name(self) -> &'static str {
        self.name
    }

    fn choice_in(self, entry: &str) -> Option<&str> {
        entry.strip_prefix(self.name)?.strip_prefix('=')
    }
}

/// The player's choices, as `name=choice`. Entries that this build does not know are kept, so a
/// later release can add a setting without a new format.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(Vec<String>);

impl Settings {
    /// What the player chose, or the default.
    pub fn get(&self, setting: Setting) -> &'static str {
        let chosen = self.0.iter().find_map(|entry| setting.choice_in(entry));
        let known = setting.choices.iter().find(|&&choice| Some(choice) == chosen);
        known.unwrap_or(&setting.choices[0])
    }

    /// Whether a switch is on.
    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == "on"
    }

    /// Whether the player has made a choice, even that of the default.
    pub(crate) fn is_chosen(&self, setting: Setting) -> bool {
        self.0.iter().any(|entry| setting.choice_in(entry).is_some())
    }

    pub(crate) fn set(&mut self, setting: Setting, choice: &str) {
        self.0.retain(|entry| setting.choice_in(entry).is_none());
        self.0.push(format!("{}={choice}", setting.name));
    }

    pub(super) fn entries(&self) -> &[String] {
        &self.0
    }

    /// Adds a `name=choice`, unless that setting has been chosen.
    pub(super) fn add(&mut self, entry: String) {
        if !self.0.iter().any(|ours| ours.split('=').next() == entry.split('=').next()) {
            self.0.push(entry);
        }
    }

    pub(super) fn merge(&mut self, theirs: Self) {
        theirs.0.into_iter().for_each(|entry| self.add(entry));
    }
}
