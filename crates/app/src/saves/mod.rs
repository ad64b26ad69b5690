//! Everything that is stored, and the order of writing that keeps it consistent.
//!
//! Games are the truth. Records, days and the archive are noted from them, and noting a game
//! twice changes nothing. So games are written first, and whatever a closed page did not get to
//! write is noted again at the next load.

mod archive;
mod attempt;
mod backup;
mod bakes;
mod days;
mod device;
mod firsts;
mod format;
mod history;
mod import;
mod keeping;
mod learning;
mod library;
mod rack;
mod records;
mod results;
mod school;
mod settings;
mod slot;
mod store;
mod stored;

use mulberry_engine::{Date, Link, Size};
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(crate) use archive::{Archive, PastGame};
pub(crate) use attempt::{Attempt, Beat, Marks, Ticket};
pub use backup::MAX_BACKUP_BYTES;
pub(crate) use backup::{Backup, BackupError};
pub(crate) use days::{Days, Streaks, next_star, stars};
pub(crate) use firsts::First;
pub(crate) use format::Fault;
pub(crate) use import::FirstAttempt;
pub(crate) use library::Library;
pub(crate) use rack::{Kind, Rack, Role};
pub(crate) use records::{Figures, Records};
pub(crate) use results::GameResult;
pub(crate) use school::{Puzzle, School};
pub use settings::{Setting, Settings};
pub use store::{Refused, Store};

use device::Device;
use firsts::Firsts;
use results::Results;
use slot::{AnySlot, PREFIX, Slot};

/// Reads through a `Value`, which migrations need anyway. The page then holds one reader for each
/// type and not two.
pub(crate) fn read_json<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    serde_json::from_value(text.parse::<Value>()?)
}

/// How much of the storage to read again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Everything,
    /// The records, and one rack if a game is being played. A move changes no more, so its cost
    /// does not grow with what else is stored.
    Move(Option<Kind>),
}

pub(crate) struct Saves {
    device: Slot<Device>,
    library: Slot<Library>,
    racks: [Slot<Rack>; 6],
    records: Slot<Records>,
    days: Slot<Days>,
    settings: Slot<Settings>,
    archive: Slot<Archive>,
    school: Slot<School>,
    results: Slot<Results>,
    firsts: Slot<Firsts>,
    has_newer_key: bool,
    /// The revision of the games when they were last filed.
    filed: u64,
}

impl Saves {
    pub(crate) fn new() -> Self {
        Self {
            device: Slot::new("device"),
            library: Slot::new("library"),
            racks: Kind::ALL.map(|kind| Slot::new(kind.key())),
            records: Slot::new("records"),
            days: Slot::new("days"),
            settings: Slot::new("settings"),
            archive: Slot::new("archive"),
            school: Slot::new("school"),
            results: Slot::new("results"),
            firsts: Slot::new("firsts"),
            has_newer_key: false,
            filed: 0,
        }
    }

    /// The keys that play needs, in the order of writing. A game is in the library before it leaves its rack.
    fn slots(&mut self) -> Vec<&mut (dyn AnySlot + 'static)> {
        let Self { device, library, racks, records, days, settings, archive, .. } = self;
        let [three, four, five, daily, challenge, scratch] = racks;
        vec![
            device, library, three, four, five, daily, records, days, settings, challenge, archive,
            scratch,
        ]
    }

    /// Visits every key, with those of [learning](Self::learning_slots) last.
    fn each_slot<E>(
        &mut self,
        mut visit: impl FnMut(&mut (dyn AnySlot + 'static)) -> Result<(), E>,
    ) -> Result<(), E> {
        self.slots().into_iter().try_for_each(&mut visit)?;
        self.learning_slots().into_iter().try_for_each(visit)
    }

    pub(crate) fn rack(&self, kind: Kind) -> &Rack {
        &self.racks[kind.index()]
    }

    pub(crate) fn edit_rack(&mut self, kind: Kind) -> &mut Rack {
        self.racks[kind.index()].edit()
    }

    pub(crate) fn library(&self) -> &Library {
        &self.library
    }

    /// Whether a later release has written any key, which this one then cannot save.
    pub(crate) fn has_newer_key(&self) -> bool {
        self.has_newer_key
    }

    pub(crate) fn records(&self) -> &Records {
        &self.records
    }

    /// The days whose attempts are over or put away. [`Self::all_days`] has the rest too.
    pub(crate) fn past_days(&self) -> &Days {
        &self.days
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn edit_settings(&mut self) -> &mut Settings {
        self.settings.edit()
    }

    /// The player's own board that was last open.
    pub(crate) fn home(&self) -> Option<Link> {
        self.device.home.parse().ok()
    }

    pub(crate) fn set_home(&mut self, home: &Link) {
        self.device.edit().home = home.to_string();
    }

    /// The ticket for this browser's next game of `size`.
    pub(crate) fn next_ticket(&mut self, size: Size, date: Date, entropy: u64) -> Ticket {
        if self.device.id == 0 {
            // It has 48 bits, so that no tool that reads numbers as doubles rounds it.
            self.device.edit().id = entropy >> 16 | 1;
        }
        Ticket::new(self.device.id, self.records.next_ticket(size, self.device.id), date)
    }

    /// Takes up what other tabs have saved. Gives each key's fault when it is first met.
    pub(crate) fn pull(&mut self, store: &dyn Store, scope: Scope) -> Vec<(&'static str, Fault)> {
        let records = self.records.state().name;
        let mut faults = Vec::new();
        for slot in self.slots() {
            let name = slot.state().name;
            let is_in_scope = match scope {
                Scope::Everything => true,
                Scope::Move(kind) => name == records || kind.map(Kind::key) == Some(name),
            };
            if is_in_scope || slot.state().is_unsaved {
                faults.extend(slot.pull(store).map(|fault| (name, fault)));
            }
        }
        self.has_newer_key = self.slots().into_iter().any(|slot| slot.state().is_newer())
            || self.has_newer_learning();
        self.note_records();
        faults
    }

    /// Stops at the first refusal, so that no record gets ahead of its game.
    pub(crate) fn push(&mut self, store: &mut dyn Store) -> Result<(), Refused> {
        self.slots().into_iter().try_for_each(|slot| slot.push(store))
    }

    pub(crate) fn note_records(&mut self) {
        let records = self.records.edit();
        self.racks.iter().flat_map(|rack| rack.iter()).for_each(|attempt| records.note(attempt));
    }

    /// The racks go first, or another tab would file their games again.
    pub(crate) fn erase(&mut self, store: &mut dyn Store) -> Result<(), Refused> {
        let mut keys = Vec::from(Kind::ALL.map(|kind| [PREFIX, kind.key()].concat()));
        self.has_newer_key = false;
        self.each_slot(|slot| {
            keys.push(slot.state().key());
            slot.forget();
            Ok(())
        })?;
        keys.extend(store.keys().into_iter().filter(|key| key.starts_with(PREFIX)));
        keys.iter().try_for_each(|key| store.remove(key))
    }
}
