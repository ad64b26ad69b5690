//! What each button asks for, by the `data-` attribute in its markup.

use mulberry_app::{
    Action, Intent,
    intent::{
        Control, MenuIntent, OrderIntent, PlayIntent, PlaybackIntent, ReviewIntent, SchoolIntent,
        Seek,
    },
};

use crate::{
    dom::{Node, fail},
    intent_for, with_page,
};

/// Whether `target` is the dialog's backdrop. The frame covers the whole dialog, so only a click on
/// the backdrop has the `<dialog>` itself as its target.
pub(crate) fn is_backdrop(target: &Node) -> bool {
    target.closest("dialog").as_ref() == Some(target)
}

/// The intent of a click on `target`.
pub(crate) fn clicked(target: &Node) -> Option<Intent> {
    if is_backdrop(target) {
        return Some(MenuIntent::Close.into());
    }
    let button = target.closest("button")?;
    let late_intent = button
        .closest("dialog, #friends, #standings")
        .and_then(|_| with_page(|page| page.late.as_ref()?.intent_of(&button))?);
    late_intent.or_else(|| intent(&button))
}

/// The intent of a button of the kinds that the main screen has. The dialog has some of them too.
fn intent(button: &Node) -> Option<Intent> {
    if let Some(link) = button.get("data-link") {
        Some(PlayIntent::OpenLink(link).into())
    } else if let Some(direction) = button.get("data-slide") {
        intent_for(Action::Slide(direction.parse().ok()?))
    } else if let Some(name) = button.get("data-open") {
        Some(MenuIntent::Open(name.parse().unwrap_or_else(|_| unknown(&name))).into())
    } else {
        named(&button.get("data-do")?)
    }
}

fn named(name: &str) -> Option<Intent> {
    Some(match name {
        "undo" => intent_for(Action::Undo)?,
        "redo" => intent_for(Action::Redo)?,
        "hint" => intent_for(Action::Hint)?,
        "new-game" => intent_for(Action::NewGame)?,
        "try-again" => intent_for(Action::TryAgain)?,
        "keep-going" => PlayIntent::KeepGoing.into(),
        "offer" => PlayIntent::AcceptOffer.into(),
        "dismiss-notice" => PlayIntent::DismissNotice.into(),
        "home" => PlayIntent::GoHome.into(),
        "review" => ReviewIntent::Open.into(),
        "next" => SchoolIntent::Next.into(),
        "sequel" => SchoolIntent::SeeSequel.into(),
        "go-on" => OrderIntent::GoOn.into(),
        "solution" => OrderIntent::ShowSolution.into(),
        "play" => PlaybackIntent::Control(Control::PlayPause).into(),
        "forward" => PlayIntent::Seek(Seek::Forward).into(),
        "back" => PlayIntent::Seek(Seek::Back).into(),
        "cycle-speed" => PlaybackIntent::Control(Control::CycleSpeed).into(),
        "take-over" => PlayIntent::TakeOver(None).into(),
        _ => unknown(name),
    })
}

pub(crate) fn unknown(name: &str) -> ! {
    fail(&format!("a button asks for {name}, which the page does not know"))
}
