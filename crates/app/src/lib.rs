//! The whole game without a browser.
//!
//! An [`App`] takes an [`Intent`], changes and saves its state, and returns [`Effect`]s. The page
//! carries those out and paints the [`view`]s. The date, fresh entropy, the [`Store`] and the
//! [`Words`] are passed in, so everything here is tested natively.

pub mod baker;
pub mod input;
pub mod view;

mod address;
mod app;
mod editor;
mod effect;
mod games;
mod intent;
mod notices;
mod outbox;
mod overlay;
mod reviews;
mod saves;
mod scene;
mod school;
mod words;

pub use app::App;
pub use editor::Edit;
pub use effect::{Cue, Effect};
pub use intent::{Control, Intent, Moment, Panel, ShareForm};
pub use saves::{BackupError, MAX_BACKUP_BYTES, Refused, Setting, Settings, Store};
pub use words::{Locale, Words};
