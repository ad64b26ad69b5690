//! A simulated browser: its storage, its date and its random bits.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use mulberry_app::{Moment, Refused, Store};
use mulberry_engine::Date;

#[derive(Clone)]
pub(crate) struct State {
    pub(crate) keys: BTreeMap<String, String>,
    pub(crate) is_denied: bool,
    /// Writes and deletions that will still succeed.
    pub(crate) writes_left: usize,
    /// The most characters that the keys and their texts may have together.
    pub(crate) quota: usize,
    pub(crate) bytes_moved: usize,
    pub(crate) today: String,
    /// The date at UTC+14. Unless this is set it is evening, so tomorrow has begun there.
    pub(crate) latest_date: Option<Date>,
    pub(crate) minutes_left: u32,
    pub(crate) utc_offset: i32,
    uptime: u64,
    pub(crate) entropy: u64,
}

impl State {
    fn count_write(&mut self) -> Result<(), Refused> {
        self.writes_left =
            self.writes_left.checked_sub(1).filter(|_| !self.is_denied).ok_or(Refused)?;
        Ok(())
    }
}

#[derive(Clone)]
pub(crate) struct Browser(pub(crate) Rc<RefCell<State>>);

impl Store for Browser {
    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        let mut state = self.0.borrow_mut();
        let text = state.keys.get(key).cloned();
        state.bytes_moved += text.as_ref().map_or(0, String::len);
        if state.is_denied { Err(Refused) } else { Ok(text) }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        let (quota, replaced) = {
            let state = self.0.borrow();
            (state.quota, state.keys.get(key).map_or(0, |old| key.len() + old.len()))
        };
        if quota < usize::MAX && self.used() - replaced + key.len() + text.len() > quota {
            return Err(Refused);
        }
        let mut state = self.0.borrow_mut();
        state.count_write()?;
        state.bytes_moved += text.len();
        state.keys.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Refused> {
        let mut state = self.0.borrow_mut();
        state.count_write()?;
        state.keys.remove(key);
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys.keys().cloned().collect()
    }
}

impl Browser {
    pub(crate) fn new() -> Self {
        Self::with_seed(0)
    }

    /// Browsers with different seeds deal different games, and count as different devices.
    pub(crate) fn with_seed(seed: u64) -> Self {
        Self(Rc::new(RefCell::new(State {
            keys: BTreeMap::new(),
            is_denied: false,
            writes_left: usize::MAX,
            quota: usize::MAX,
            bytes_moved: 0,
            today: "2026-12-25".into(),
            latest_date: None,
            minutes_left: 125,
            utc_offset: 0,
            uptime: 0,
            entropy: seed << 32,
        })))
    }

    /// A browser that holds the keys of a fixture.
    pub(crate) fn holding(saves: &str) -> Self {
        let browser = Self::with_seed(7);
        browser.0.borrow_mut().keys = serde_json::from_str(saves).unwrap();
        browser
    }

    /// An independent copy of this browser's storage and date, with no quota and no failures.
    pub(crate) fn copy(&self) -> Self {
        let state = State {
            is_denied: false,
            writes_left: usize::MAX,
            quota: usize::MAX,
            ..self.0.borrow().clone()
        };
        Self(Rc::new(RefCell::new(state)))
    }

    pub(crate) fn contents(&self) -> BTreeMap<String, String> {
        self.0.borrow().keys.clone()
    }

    pub(crate) fn put(&self, key: &str, text: &str) {
        self.0.borrow_mut().keys.insert(key.into(), text.into());
    }

    pub(crate) fn set_date(&self, date: &str) {
        self.0.borrow_mut().today = date.into();
    }

    /// Sets the local date and the minutes since its midnight.
    pub(crate) fn set_time(&self, date: &str, minutes: u32) {
        self.set_date(date);
        self.0.borrow_mut().minutes_left = 24 * 60 - minutes;
    }

    /// Lets time pass for the stopwatch.
    pub(crate) fn wait(&self, seconds: u64) {
        self.0.borrow_mut().uptime += 1000 * seconds;
    }

    /// Puts the clock this many hours ahead of UTC.
    pub(crate) fn set_zone(&self, hours: i32) {
        self.0.borrow_mut().utc_offset = hours * 60;
    }

    pub(crate) fn allow_writes(&self, writes: usize) {
        self.0.borrow_mut().writes_left = writes;
    }

    /// The characters that count against the quota.
    pub(crate) fn used(&self) -> usize {
        self.0.borrow().keys.iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    /// Fills the store up to the last `room` characters, or lifts the quota.
    pub(crate) fn leave_room(&self, room: Option<usize>) {
        self.0.borrow_mut().quota = room.map_or(usize::MAX, |room| self.used() + room);
    }

    pub(crate) fn is_working(&self) -> bool {
        let state = self.0.borrow();
        !state.is_denied && state.writes_left > 100 && state.quota == usize::MAX
    }

    pub(crate) fn now(&self) -> Moment {
        let mut state = self.0.borrow_mut();
        state.entropy += 1;
        let entropy = state.entropy.wrapping_mul(0xD134_2543_DE82_EF95);
        let today: Date = state.today.parse().unwrap();
        Moment {
            today,
            latest_date: state.latest_date.or(today.next()).unwrap_or(today),
            minutes_left: state.minutes_left,
            utc_offset: state.utc_offset,
            uptime: state.uptime,
            entropy,
        }
    }
}
