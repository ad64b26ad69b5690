//! Everything that is stored.
//!
//! Each game is stored once: under a key of its own while it has its moves, and afterwards as a
//! summary in the key of its month. Lists and charts are worked out from the games. The records
//! and the days of the streak are stored too, because they count play of which the games keep
//! nothing.

mod backup;
mod bakes;
mod board_key;
mod browser;
mod contents;
mod contest;
mod entry;
mod firsts;
mod format;
mod friends;
mod game;
mod import;
mod key;
mod merge;
mod migration;
mod orders;
mod player;
mod preview;
mod records;
mod retention;
mod rows;
mod school;
mod settings;
mod stars;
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
pub use board_key::BoardKey;
pub(crate) use browser::BrowserState;
pub(crate) use contents::Contents;
pub(crate) use contest::{Contest, by_date, date_dealt_by};
pub(crate) use entry::{Entry, Sender, SharedResult, Tries};
pub(crate) use firsts::First;
pub(crate) use format::Loss;
pub(crate) use friends::{MAX_FRIENDS, TableFull};
pub(crate) use game::{Handle, SavedGame};
use key::{Key, Month, OldKey};
pub(crate) use orders::{OrderAttempt, OrderRole, Orders, is_order_over};
pub use player::MAX_NAME_CHARS;
pub(crate) use player::{Name, Player};
pub(crate) use preview::{Change, Conflict, Preview};
pub(crate) use records::{Figures, Marks, Records};
pub(crate) use school::{Puzzle, School};
pub use settings::{Setting, Settings};
pub(crate) use stars::{next_star, stars};
pub use store::{MemoryStore, Refused, Store};
pub(crate) use streaks::{DayKind, MOVES_FOR_A_DAY, Streak, Streaks};
pub(crate) use summary::{Role, Status, Summary};
pub(crate) use sync::{Faults, Saves, Scope};
