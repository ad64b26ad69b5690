//! What each button asks for, by the `data-` attribute in its markup.

use mulberry_app::{Control, Intent, ShareForm};

use crate::{
    dom::{Node, fail},
    with_page,
};

/// The dialog's frame fills it, so only its backdrop gives the dialog itself as a target.
pub(crate) fn is_backdrop(target: &Node) -> bool {
    target.closest("dialog").as_ref() == Some(target)
}

/// The intent of a click on `target`.
pub(crate) fn clicked(target: &Node) -> Option<Intent> {
    if is_backdrop(target) {
        return Some(Intent::Close);
    }
    let button = target.closest("button")?;
    match button.closest("dialog, #case") {
        Some(_) => with_page(|page| page.late.as_ref()?.intent_of(&button))?,
        None => intent(&button),
    }
}

/// The intent of a button of the kinds that the main screen has.
pub(crate) fn intent(button: &Node) -> Option<Intent> {
    if let Some(link) = button.get("data-link") {
        Some(Intent::OpenLink(link))
    } else if let Some(direction) = button.get("data-slide") {
        direction.parse().ok().map(Intent::Slide)
    } else if let Some(name) = button.get("data-open") {
        Some(Intent::Open(name.parse().unwrap_or_else(|_| unknown(&name))))
    } else {
        Some(action(&button.get("data-do")?))
    }
}

fn action(name: &str) -> Intent {
    match name {
        "undo" => Intent::Undo,
        "redo" => Intent::Redo,
        "hint" => Intent::Hint,
        "keep-going" => Intent::KeepGoing,
        "new-game" => Intent::NewGame,
        "try-again" => Intent::TryAgain,
        "share" => Intent::Share(ShareForm::Result),
        "offer" => Intent::AcceptOffer,
        "dismiss-notice" => Intent::DismissNotice,
        "home" => Intent::GoHome,
        "review" => Intent::Review,
        "next" => Intent::Next,
        "sequel" => Intent::SeeSequel,
        "play" => Intent::Control(Control::PlayPause),
        "forward" => Intent::Control(Control::Forward),
        "back" => Intent::Control(Control::Back),
        "faster" => Intent::Control(Control::Faster),
        "take-over" => Intent::Control(Control::TakeOver),
        _ => unknown(name),
    }
}

pub(crate) fn unknown(name: &str) -> ! {
    fail(&format!("a button asks for {name}, which the page does not know"))
}
