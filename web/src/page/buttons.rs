//! What each button asks for, by the `data-` attribute in its markup.

use mulberry_app::{Control, Edit, Intent, ShareForm};
use mulberry_engine::{Tile, players::Habit};

use crate::dom::{Node, fail};

/// The dialog's frame fills it, so only its backdrop gives the dialog itself as a target.
pub(crate) fn is_backdrop(target: &Node) -> bool {
    target.closest("dialog").as_ref() == Some(target)
}

/// The intent of a click on `target`.
pub(crate) fn intent(target: &Node) -> Option<Intent> {
    if is_backdrop(target) {
        return Some(Intent::Close);
    }
    let button = target.closest("button")?;
    if let Some(link) = button.get("data-link") {
        Some(Intent::OpenLink(link))
    } else if let Some(direction) = button.get("data-slide") {
        direction.parse().ok().map(Intent::Slide)
    } else if let Some(name) = button.get("data-open") {
        Some(Intent::Open(name.parse().unwrap_or_else(|_| unknown(&name))))
    } else if let Some(name) = button.get("data-watch") {
        Some(Intent::Watch(Habit::ALL.into_iter().find(|habit| habit.name() == name)))
    } else if let Some(name) = button.get("data-share") {
        Some(Intent::Share(share_form(&name)))
    } else if let Some(name) = button.get("data-copy") {
        Some(Intent::Copy(share_form(&name)))
    } else if let Some(moves) = button.get("data-try") {
        Some(Intent::TryFrom(moves.parse().ok()?))
    } else if let Some(value) = button.get("data-place") {
        Some(Intent::Edit(Edit::Place(Tile::from_value(value.parse().ok()?))))
    } else if let Some(handle) = button.get("data-resume") {
        handle.parse().ok().map(Intent::Resume)
    } else if let Some(handle) = button.get("data-end") {
        handle.parse().ok().map(Intent::End)
    } else {
        Some(action(&button.get("data-do")?))
    }
}

fn share_form(name: &str) -> ShareForm {
    match name {
        "result" => ShareForm::Result,
        "challenge" => ShareForm::Challenge,
        "position" => ShareForm::Position,
        "replay" => ShareForm::Replay,
        _ => unknown(name),
    }
}

fn action(name: &str) -> Intent {
    match name {
        "undo" => Intent::Undo,
        "redo" => Intent::Redo,
        "hint" => Intent::Hint,
        "keep-going" => Intent::KeepGoing,
        "new-game" => Intent::NewGame,
        "take-back" => Intent::TakeBack,
        "try-again" => Intent::TryAgain,
        "close" => Intent::Close,
        "confirm" => Intent::Confirm,
        "offer" => Intent::AcceptOffer,
        "dismiss-notice" => Intent::DismissNotice,
        "home" => Intent::GoHome,
        "earlier" => Intent::TurnCalendar(-1),
        "later" => Intent::TurnCalendar(1),
        "replay" => Intent::Replay,
        "review" => Intent::Review,
        "play" => Intent::Control(Control::PlayPause),
        "forward" => Intent::Control(Control::Forward),
        "back" => Intent::Control(Control::Back),
        "faster" => Intent::Control(Control::Faster),
        "take-over" => Intent::Control(Control::TakeOver),
        "open-editor" => Intent::OpenEditor,
        "clear-draft" => Intent::Edit(Edit::Clear),
        "open-draft" => Intent::OpenDraft,
        "learn-from-review" => Intent::LearnFromReview,
        "learn-from-mistakes" => Intent::LearnFromMistakes,
        "next" => Intent::Next,
        "sequel" => Intent::SeeSequel,
        "export" => Intent::Export,
        "copy-backup" => Intent::CopyBackup,
        "import" => Intent::Import { replace: false },
        "erase" => Intent::Erase,
        _ => unknown(name),
    }
}

fn unknown(name: &str) -> ! {
    fail(&format!("a button asks for {name}, which the page does not know"))
}
