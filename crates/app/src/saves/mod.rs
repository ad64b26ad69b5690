//! Everything that is stored.
//!
//! Each game is stored once: under a key of its own while it has its moves, and afterwards as a
//! summary in the key of its month. Lists, charts and streaks are worked out from the games. The
//! records are stored too, because they count games of which version 1 kept nothing.

mod backup;
mod bakes;
mod board_key;
mod browser;
mod contents;
mod firsts;
mod format;
mod game;
mod import;
mod key;
mod merge;
mod migration;
mod orders;
mod preview;
mod records;
mod retention;
mod rows;
mod school;
mod settings;
mod store;
mod streaks;
mod summary;
mod sync;
mod totals;
mod transaction;
mod version1;
mod versions;

pub(crate) use backup::Backup;
pub use backup::{BackupError, MAX_BACKUP_BYTES};
pub(crate) use board_key::BoardKey;
pub(crate) use contents::Contents;
pub(crate) use firsts::First;
pub(crate) use format::Loss;
pub(crate) use game::{Handle, SavedGame};
use key::{Key, Month, OldKey};
pub(crate) use orders::{OrderAttempt, OrderRole, Orders, is_order_over};
pub(crate) use preview::{Change, Conflict, Preview};
pub(crate) use records::{Figures, Marks, Records};
pub(crate) use school::{Puzzle, School};
pub use settings::{Setting, Settings};
pub use store::{Refused, Store};
pub(crate) use streaks::{Streaks, next_star, stars};
pub(crate) use summary::{Role, ScoreToBeat, Status, Summary};
pub(crate) use sync::{Faults, Saves, Scope};
