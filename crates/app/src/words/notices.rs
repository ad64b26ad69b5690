//! The words of notices and of their buttons.

use mulberry_engine::LinkError;

use super::{Label, Phrase, Words, msg};
use crate::notices::{Notice, Offer};

impl Phrase for Notice {
    fn say(&self, words: Words) -> String {
        let message: &dyn Phrase = match self {
            Self::NotSaving => &msg::NOTICE_NOT_SAVING,
            Self::Damaged { key } => &msg::NoticeDamaged { key: &key.to_string() },
            Self::NewerSaves => &msg::NOTICE_NEWER,
            Self::UpdateReady => &msg::NOTICE_UPDATE,
            Self::NewGame => &msg::NOTICE_NEW_GAME,
            Self::StillOpen(_) => &msg::NOTICE_STILL_OPEN,
            Self::NewDay(_, None) => &msg::NOTICE_NEW_DAY,
            Self::NewDay(date, Some(beat)) => &msg::NoticeNewDayBeat { date, score: &beat.score },
            Self::Copied => &msg::NOTICE_COPIED,
            Self::NotLoaded => &msg::NOTICE_NOT_LOADED,
            Self::NoMoves => &msg::NOTICE_NO_MOVES,
            Self::NothingToReview => &msg::NOTICE_NOTHING_TO_REVIEW,
            Self::CoachOffered => &msg::NOTICE_COACH,
            Self::BadBoard(cause) => &msg::BoardRefused { cause },
            Self::PuzzlesDue(count) => &msg::PuzzleDue { count: *count },
            Self::TooLongToShare => &msg::NOTICE_TOO_LONG,
            Self::BadLink(LinkError::NoGame) => &msg::LINK_NO_GAME,
            Self::BadLink(cause) => &msg::LinkRefused { cause },
            Self::BadReplay(cause) => &msg::LinkRefused { cause },
            Self::BadBackup(cause) => &msg::FileRefused { cause },
            Self::LanguageKept => &msg::NOTICE_LANGUAGE_KEPT,
            Self::Imported => &msg::NOTICE_IMPORTED,
            Self::Erased => &msg::NOTICE_ERASED,
            Self::NotErased => &msg::NOTICE_NOT_ERASED,
        };
        message.say(words)
    }
}

impl Label {
    pub(crate) fn of_offer(offer: Offer) -> Self {
        match offer {
            Offer::Backup => msg::OFFER_BACKUP,
            Offer::TakeBack => msg::OFFER_TAKE_BACK,
            Offer::Finish(_) => msg::OFFER_FINISH,
            Offer::Practise(..) => msg::OFFER_PRACTISE,
            Offer::Coach => msg::OFFER_COACH,
            Offer::Puzzles => msg::PUZZLE_OFFER,
            Offer::Reload => msg::OFFER_RELOAD,
        }
    }
}
