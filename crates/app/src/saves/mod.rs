//! Everything that is stored, and the order of writing that keeps it consistent.
//!
//! Games are the truth. Records, days and the archive are noted from them, and noting a game
//! twice changes nothing. So games are written first, and whatever a closed page did not get to
//! write is noted again at the next load.

mod archive;
mod attempt;
mod backup;
mod days;
mod device;
mod rack;
mod records;
mod settings;
mod slot;
mod store;

pub(crate) use archive::{Archive, PastGame};
pub(crate) use attempt::{Attempt, Marks, Ticket};
pub use backup::MAX_BACKUP_BYTES;
pub(crate) use days::{Days, STREAK_TILE};
pub(crate) use rack::{Kind, Rack};
pub(crate) use records::Figures;
pub use settings::{Setting, Settings};
pub(crate) use slot::Fault;
pub use store::{Refused, Store};

use device::Device;
use records::Records;
use slot::{Contents, PREFIX, Slot};

pub(crate) struct Saves {
    pub(crate) device: Slot<Device>,
    racks: [Slot<Rack>; 5],
    pub(crate) records: Slot<Records>,
    pub(crate) days: Slot<Days>,
    pub(crate) settings: Slot<Settings>,
    archive: Slot<Archive>,
}

impl Saves {
    pub(crate) fn new() -> Self {
        Self {
            device: Slot::new("device"),
            racks: Kind::ALL.map(|kind| Slot::new(kind.key())),
            records: Slot::new("records"),
            days: Slot::new("days"),
            settings: Slot::new("settings"),
            archive: Slot::new("archive"),
        }
    }

    /// In the order of writing.
    fn slots(&mut self) -> [&mut Slot<dyn Contents>; 10] {
        let [three, four, five, daily, practice] = &mut self.racks;
        let Self { device, records, days, settings, archive, .. } = self;
        [device, three, four, five, daily, records, days, settings, practice, archive]
    }

    pub(crate) fn rack(&self, kind: Kind) -> &Rack {
        &self.racks[kind.index()]
    }

    pub(crate) fn edit_rack(&mut self, kind: Kind) -> &mut Rack {
        self.racks[kind.index()].edit()
    }

    /// Takes up what other tabs have saved: everything, or only what a move in the rack `only`
    /// can change, which keeps a move's cost apart from how much else is stored. Gives each
    /// key's fault when it is first met.
    pub(crate) fn pull(
        &mut self,
        store: &dyn Store,
        only: Option<Kind>,
    ) -> Vec<(&'static str, Fault)> {
        let records = self.records.name;
        let mut faults = Vec::new();
        for slot in self.slots() {
            if slot.unsaved || only.is_none_or(|kind| [kind.key(), records].contains(&slot.name)) {
                faults.extend(slot.pull(store).map(|fault| (slot.name, fault)));
            }
        }
        faults
    }

    /// Stops at the first refusal, so that no record gets ahead of its game.
    pub(crate) fn push(&mut self, store: &mut dyn Store) -> Result<(), Refused> {
        self.slots().into_iter().try_for_each(|slot| slot.push(store))
    }

    pub(crate) fn note_records(&mut self) {
        let records = self.records.edit();
        self.racks.iter().flat_map(|rack| &rack.0).for_each(|attempt| records.note(attempt));
    }

    /// Notes the games that are over or put away in the days and the archive. Those keys are too
    /// large to write on every move, so the games being played join them only when they are read.
    pub(crate) fn note_past_games(&mut self) {
        for rack in &self.racks {
            for (index, attempt) in rack.0.iter().enumerate().rev() {
                if attempt.ticket.is_some() && (index > 0 || !attempt.is_in_progress()) {
                    self.days.edit().note(attempt);
                    self.archive.edit().note(attempt);
                }
            }
        }
    }

    /// The days, with the attempt being played.
    pub(crate) fn all_days(&self) -> Days {
        let mut days = self.days.clone();
        self.rack(Kind::Daily).0.iter().for_each(|attempt| days.note(attempt));
        days
    }

    /// The archive, with the games being played.
    pub(crate) fn all_games(&self) -> Archive {
        let mut archive = self.archive.clone();
        self.racks
            .iter()
            .filter_map(|rack| rack.0.first())
            .for_each(|attempt| archive.note(attempt));
        archive
    }

    /// Games go first, or another tab would note them in the records again.
    pub(crate) fn erase(&mut self, store: &mut dyn Store) -> Result<(), Refused> {
        let mut keys = Vec::new();
        for slot in self.slots() {
            keys.push(slot.key());
            slot.forget();
        }
        keys.extend(store.keys().into_iter().filter(|key| key.starts_with(PREFIX)));
        keys.iter().try_for_each(|key| store.remove(key))
    }
}
