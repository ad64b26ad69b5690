//! Many writes that must all succeed, over a store that has no transactions.

use super::{Refused, Store};

/// The characters that a transaction leaves free, so that play can go on being saved.
const SPARE_ROOM: usize = 20_000;
const SPARE_KEY: &str = "mulberry.spare";

/// Runs `writes`, and undoes them if they fail or leave the store too full.
///
/// If the page closes halfway, nothing is undone, so the writes must still be in a safe order.
pub(super) fn all_or_nothing(
    store: &mut dyn Store,
    writes: impl FnOnce(&mut dyn Store) -> Result<(), Refused>,
) -> Result<(), Refused> {
    let mut journal = Journal { store, earlier: Vec::new(), growth: 0 };
    let outcome = writes(&mut journal).and_then(|()| journal.check_room());
    if outcome.is_err() {
        journal.undo();
    }
    outcome
}

/// A store that remembers what each write replaced.
struct Journal<'a> {
    store: &'a mut dyn Store,
    earlier: Vec<(String, Option<String>)>,
    growth: isize,
}

impl Journal<'_> {
    fn set(&mut self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        let earlier = self.store.read(key)?;
        set(self.store, key, text)?;
        let size = |text: Option<&str>| text.map_or(0, |text| (key.len() + text.len()) as isize);
        self.growth += size(text) - size(earlier.as_deref());
        self.earlier.push((key.into(), earlier));
        Ok(())
    }

    fn check_room(&mut self) -> Result<(), Refused> {
        if self.growth > 0 {
            self.store.write(SPARE_KEY, &" ".repeat(SPARE_ROOM))?;
            self.store.remove(SPARE_KEY)?;
        }
        Ok(())
    }

    /// Reverts the writes in reverse order, so the store passes only through states that are known
    /// to fit. If a write is refused this stops, which leaves the store as if the page had closed
    /// at that point.
    fn undo(self) {
        let mut steps = self.earlier.iter().rev();
        let _ = steps.try_for_each(|(key, text)| set(self.store, key, text.as_deref()));
    }
}

/// Writes `text`, or deletes the key if there is none.
pub(super) fn set(store: &mut dyn Store, key: &str, text: Option<&str>) -> Result<(), Refused> {
    match text {
        Some(text) => store.write(key, text),
        None => store.remove(key),
    }
}

impl Store for Journal<'_> {
    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        self.store.read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        self.set(key, Some(text))
    }

    fn remove(&mut self, key: &str) -> Result<(), Refused> {
        self.set(key, None)
    }

    fn keys(&self) -> Vec<String> {
        self.store.keys()
    }
}
