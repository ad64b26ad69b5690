//! The whole game without a browser.
//!
//! An [`App`] takes an [`Intent`], changes and saves its state, and returns [`Effect`]s. The page
//! carries those out and paints the [`view`]s. The date, fresh entropy, the [`Store`] and the
//! [`Words`] are passed in, so everything here is tested natively.
//!
//! Begin with `app.rs`, which hands each intent to one of the `features`.

pub mod baker;
pub mod input;
pub mod intent;
pub mod view;

mod address;
mod app;
mod controls;
mod editor;
mod effect;
mod features;
mod games;
mod moment;
mod notices;
mod overlay;
mod pages;
mod reviews;
mod saves;
mod scene;
mod school;
mod ui;
mod waiting;
mod words;

pub use app::App;
pub use editor::Edit;
pub use effect::{Animation, Cue, Effect};
pub use intent::{Action, Intent};
pub use moment::Moment;
pub use pages::{ListKind, Panel};
pub use saves::{
    BackupError, BoardKey, MAX_BACKUP_BYTES, MAX_NAME_CHARS, MemoryStore, Refused, Setting,
    Settings, Store,
};
pub use waiting::Waiting;
pub use words::{Locale, Words, tile_number};
