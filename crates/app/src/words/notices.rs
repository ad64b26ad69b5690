//! The words of notices and of their buttons.

use mulberry_engine::{LinkError, Start, order::Day};

use super::{GameName, Label, Phrase, Words, msg};
use crate::{
    games::StreakNews,
    notices::{Notice, Offer},
    saves::{Loss, MAX_FRIENDS},
};

/// The most losses that are named one by one.
const NAMED_LOSSES: usize = 3;

impl Phrase for Notice {
    fn say(&self, words: Words) -> String {
        let message: &dyn Phrase = match self {
            Self::NotSaving => &msg::NOTICE_NOT_SAVING,
            Self::Damaged(losses) => &msg::NoticeDamaged { list: losses },
            Self::NewerSaves => &msg::NOTICE_NEWER,
            Self::UpdateReady => &msg::NOTICE_UPDATE,
            Self::SiteMoved => &msg::NOTICE_MOVED,
            Self::NewGame => &msg::NOTICE_NEW_GAME,
            Self::NewDay(_) => &msg::NOTICE_NEW_DAY,
            Self::BoardToCome(date) => &msg::NoticeBoardToCome { date },
            Self::Streak(StreakNews::Waiting(count)) => &msg::StreakWaiting { count: *count },
            Self::Streak(StreakNews::DayOff(count)) => &msg::StreakDayOff { count: *count },
            Self::Streak(StreakNews::Ended { longest: 1, .. }) => &msg::STREAK_ENDED_FIRST,
            Self::Streak(StreakNews::Ended { days, longest }) if days == longest => {
                &msg::StreakEndedLongest { count: *days }
            }
            Self::Streak(StreakNews::Ended { days, longest }) => {
                &msg::StreakEnded { count: *days, longest }
            }
            Self::NewOrders => &msg::NOTICE_NEW_ORDERS,
            Self::BeforeOrders => &msg::NoticeBeforeOrders { date: &Day::FIRST.date() },
            Self::OrdersToCome(date) => &msg::NoticeOrdersToCome { date },
            Self::TooManyOrders => &msg::LinkRefused { cause: &msg::LINK_TOO_MANY_ORDERS },
            Self::TableFull => &msg::NoticeTableFull { most: &MAX_FRIENDS },
            Self::FriendRemoved => &msg::NOTICE_FRIEND_REMOVED,
            Self::BackupCopiedToInstall => &msg::NOTICE_COPIED_TO_INSTALL,
            Self::CanInstall => &msg::NOTICE_INSTALL,
            Self::InstalledEmpty => &msg::NOTICE_INSTALLED_EMPTY,
            Self::Copied => &msg::NOTICE_COPIED,
            Self::BackupCopied => &msg::NOTICE_BACKUP_COPIED,
            Self::MayBeEvicted => &msg::NOTICE_MAY_BE_EVICTED,
            Self::NotLoaded => &msg::NOTICE_NOT_LOADED,
            Self::NoMoves => &msg::NOTICE_NO_MOVES,
            Self::NothingToReview => &msg::NOTICE_NOTHING_TO_REVIEW,
            Self::CoachOffered => &msg::NOTICE_COACH,
            Self::SoundOffered => &msg::NOTICE_SOUND,
            Self::BadBoard(cause) => &msg::BoardRefused { cause },
            Self::StuckBoard => &msg::BOARD_STUCK,
            Self::PuzzlesDue(count) => &msg::PuzzleDue { count: *count },
            Self::TooLongToShare => &msg::NOTICE_TOO_LONG,
            Self::BadLink(LinkError::NoGame) => &msg::LINK_NO_GAME,
            Self::BadLink(cause) => &msg::LinkRefused { cause },
            Self::BadReplay(cause) => &msg::LinkRefused { cause },
            Self::BadBackup(cause) => &msg::FileRefused { cause },
            Self::LanguageKept => &msg::NOTICE_LANGUAGE_KEPT,
            Self::LanguageMissing => &msg::NOTICE_LANGUAGE_MISSING,
            Self::Imported(losses) if losses.is_empty() => &msg::NOTICE_IMPORTED,
            Self::Imported(losses) => &msg::BackupPartlyImported { list: losses },
            Self::Erased => &msg::NOTICE_ERASED,
            Self::NotErased => &msg::NOTICE_NOT_ERASED,
        };
        message.say(words)
    }
}

impl Phrase for Loss {
    fn say(&self, words: Words) -> String {
        let message: &dyn Phrase = match self {
            Self::Game(start @ Start::Daily(_), _) | Self::Game(start, None) => {
                &GameName::Of(*start)
            }
            Self::Game(start, Some(date)) => &msg::LossGame { game: &GameName::Of(*start), date },
            Self::Result(date) => &msg::LossResult { date },
            Self::Games => &msg::LOSS_GAMES,
            Self::Results => &msg::LOSS_RESULTS,
            Self::Records => &msg::LOSS_RECORDS,
            Self::Settings => &msg::LOSS_SETTINGS,
            Self::School => &msg::LOSS_SCHOOL,
            Self::Friends => &msg::LOSS_FRIENDS,
        };
        message.say(words)
    }
}

impl Phrase for Vec<Loss> {
    fn say(&self, words: Words) -> String {
        let (mut named, mut others) = (Vec::new(), 0_usize);
        for loss in self {
            let is_general = !matches!(loss, Loss::Game(..) | Loss::Result(_));
            match named.len() {
                _ if is_general && named.contains(&loss) => {}
                ..NAMED_LOSSES => named.push(loss),
                _ => others += 1,
            }
        }
        let rest = (others > 0).then(|| msg::LossMore { number: &others }.say(words));
        words.list(named.into_iter().map(|loss| loss.say(words)).chain(rest))
    }
}

impl Label {
    pub(crate) fn of_offer(offer: Offer) -> Self {
        match offer {
            Offer::Backup => msg::OFFER_BACKUP,
            Offer::TakeBack => msg::OFFER_TAKE_BACK,
            Offer::Practise(_) => msg::OFFER_PRACTISE,
            Offer::Today => msg::OFFER_TODAY,
            Offer::Install => msg::OFFER_INSTALL,
            Offer::PasteBackup => msg::OFFER_PASTE,
            Offer::Coach | Offer::Sound => msg::OFFER_TURN_ON,
            Offer::Puzzles => msg::PUZZLE_OFFER,
            Offer::Persist => msg::OFFER_PERSIST,
            Offer::Reload => msg::OFFER_RELOAD,
        }
    }
}
