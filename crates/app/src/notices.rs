//! Things that the player should know, told without stopping the game.

use std::mem::discriminant;

use mulberry_engine::{BlockedMove, BoardError, Date, LinkError};

use crate::{
    games::StreakNews,
    saves::{BackupError, Loss},
};

/// A notice disappears after this many moves.
const LIFETIME: u8 = 12;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    NotSaving,
    Damaged(Vec<Loss>),
    NewerSaves,
    UpdateReady,
    SiteMoved,
    NewGame,
    /// The untouched daily of this date has been replaced by today's.
    NewDay(Date),
    /// A link names the board of this date, which has not begun anywhere on Earth.
    BoardToCome(Date),
    Streak(StreakNews),
    /// Yesterday's untouched orders have been replaced by today's.
    NewOrders,
    /// A link names a date from before the first orders.
    BeforeOrders,
    /// A link names the orders of this date, which has not begun anywhere on Earth.
    OrdersToCome(Date),
    /// A link says that more orders were filled than a day has.
    TooManyOrders,
    TableFull,
    FriendRemoved,
    Copied,
    BackupCopied,
    BackupCopiedToInstall,
    CanInstall,
    /// The installed game has storage of its own, and nothing has been played in it.
    InstalledEmpty,
    /// The browser may evict the saves, and needs the player's consent to make them persistent.
    MayBeEvicted,
    NotLoaded,
    NoMoves,
    NothingToReview,
    /// Offers the coach after a loss, unless the player has already turned the coach on or off.
    CoachOffered,
    SoundOffered,
    /// This many puzzles are due, and at least one of them was failed on an earlier day.
    PuzzlesDue(u64),
    TooLongToShare,
    BadLink(LinkError),
    BadBoard(BoardError),
    StuckBoard,
    BadReplay(BlockedMove),
    BadBackup(BackupError),
    /// The language was not changed, because the reload would lose progress that cannot be saved.
    LanguageKept,
    /// The language was not changed, because the new language could not be fetched.
    LanguageMissing,
    /// A backup has been imported, except for these damaged parts.
    Imported(Vec<Loss>),
    Erased,
    NotErased,
}

/// The button on a notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    Backup,
    TakeBack,
    Reload,
    Coach,
    Sound,
    Puzzles,
    Persist,
    Practise(Date),
    Today,
    Install,
    PasteBackup,
}

impl Notice {
    pub(crate) fn offer(&self) -> Option<Offer> {
        match self {
            Self::NotSaving | Self::SiteMoved => Some(Offer::Backup),
            Self::MayBeEvicted => Some(Offer::Persist),
            Self::NewGame => Some(Offer::TakeBack),
            Self::CoachOffered => Some(Offer::Coach),
            Self::SoundOffered => Some(Offer::Sound),
            Self::PuzzlesDue(_) => Some(Offer::Puzzles),
            Self::NewDay(date) => Some(Offer::Practise(*date)),
            Self::Streak(_) => Some(Offer::Today),
            Self::CanInstall => Some(Offer::Install),
            Self::InstalledEmpty => Some(Offer::PasteBackup),
            Self::NewerSaves | Self::UpdateReady => Some(Offer::Reload),
            _ => None,
        }
    }
}

/// A stack, of which only the top is shown.
#[derive(Default)]
pub(crate) struct Notices {
    /// Each notice, with the moves that it has left.
    stack: Vec<(Notice, u8)>,
    is_saving_refused: bool,
}

impl Notices {
    pub(crate) fn top(&self) -> Option<&Notice> {
        self.stack.last().map(|(notice, _)| notice)
    }

    pub(crate) fn push(&mut self, notice: Notice) {
        self.withdraw(&notice);
        self.stack.push((notice, LIFETIME));
    }

    /// Adds a notice that waits until all others have gone.
    pub(crate) fn push_last(&mut self, notice: Notice) {
        self.stack.retain(|(other, _)| discriminant(other) != discriminant(&notice));
        self.stack.insert(0, (notice, LIFETIME));
    }

    pub(crate) fn pop(&mut self) -> Option<Notice> {
        self.stack.pop().map(|(notice, _)| notice)
    }

    pub(crate) fn withdraw(&mut self, notice: &Notice) {
        self.stack.retain(|(other, _)| other != notice);
    }

    /// Drops the notices that apply only to the scene that is being left.
    pub(crate) fn leave_scene(&mut self) {
        self.stack.retain(|(notice, _)| {
            !matches!(
                notice,
                Notice::NewGame
                    | Notice::PuzzlesDue(_)
                    | Notice::CoachOffered
                    | Notice::SoundOffered
                    | Notice::NewDay(_)
                    | Notice::BoardToCome(_)
                    | Notice::Streak(StreakNews::Waiting(_))
                    | Notice::FriendRemoved
                    | Notice::Copied
                    | Notice::NewOrders
                    | Notice::BeforeOrders
                    | Notice::OrdersToCome(_)
            )
        });
    }

    pub(crate) fn clear(&mut self) {
        self.stack.clear();
    }

    /// Shortens the life of the top notice by one move, and removes the notice when its life is
    /// over.
    pub(crate) fn age(&mut self) {
        if let Some((_, moves_left)) = self.stack.last_mut() {
            *moves_left -= 1;
        }
        self.stack.retain(|&(_, moves_left)| moves_left > 0);
    }

    pub(crate) fn is_saving(&self) -> bool {
        !self.is_saving_refused
    }

    /// Records whether the last save succeeded. Returns a notice only when saving has just begun to
    /// fail.
    pub(crate) fn set_saved(&mut self, is_saved: bool) -> Option<Notice> {
        let has_stopped = self.is_saving() && !is_saved;
        self.is_saving_refused = !is_saved;
        if is_saved {
            self.withdraw(&Notice::NotSaving);
        }
        has_stopped.then_some(Notice::NotSaving)
    }
}
