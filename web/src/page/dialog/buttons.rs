//! What the buttons that only the dialog has ask for.

use mulberry_app::{Edit, Intent, Setting, ShareForm};
use mulberry_engine::{Tile, players::Habit};

use crate::{buttons, dom::Node};

/// The intent of a click on `button`, which is in the dialog or the display case.
pub(crate) fn intent(button: &Node) -> Option<Intent> {
    if let Some(name) = button.get("data-watch") {
        Some(Intent::Watch(Habit::ALL.into_iter().find(|habit| habit.name() == name)))
    } else if let Some(name) = button.get("data-share") {
        Some(Intent::Share(share_form(&name)))
    } else if let Some(name) = button.get("data-copy") {
        Some(Intent::Copy(share_form(&name)))
    } else if let Some(language) = button.get("data-speak") {
        Some(Intent::Set(Setting::LANGUAGE, language))
    } else if let Some(moves) = button.get("data-try") {
        moves.parse().ok().map(Intent::TryFrom)
    } else if let Some(value) = button.get("data-place") {
        Some(Intent::Edit(Edit::Place(Tile::from_value(value.parse().ok()?))))
    } else if let Some(exponent) = button.get("data-show") {
        Tile::from_exponent(exponent.parse().ok()?).map(Intent::OpenBake)
    } else if let Some(handle) = button.get("data-resume") {
        handle.parse().ok().map(Intent::Resume)
    } else if let Some(handle) = button.get("data-end") {
        handle.parse().ok().map(Intent::End)
    } else if let Some(handle) = button.get("data-result") {
        handle.parse().ok().map(Intent::MakeResult)
    } else if let Some(list) = button.get("data-all") {
        list.parse().ok().map(Intent::ShowAll)
    } else {
        button.get("data-do").and_then(|name| action(&name)).or_else(|| buttons::intent(button))
    }
}

fn share_form(name: &str) -> ShareForm {
    match name {
        "result" => ShareForm::Result,
        "challenge" => ShareForm::Challenge,
        "position" => ShareForm::Position,
        "replay" => ShareForm::Replay,
        _ => buttons::unknown(name),
    }
}

fn action(name: &str) -> Option<Intent> {
    Some(match name {
        "take-back" => Intent::TakeBack,
        "close" => Intent::Close,
        "cancel" => Intent::Cancel,
        "confirm" => Intent::Confirm,
        "earlier" => Intent::TurnCalendar(-1),
        "later" => Intent::TurnCalendar(1),
        "replay" => Intent::Replay,
        "open-editor" => Intent::OpenEditor,
        "clear-draft" => Intent::Edit(Edit::Clear),
        "open-draft" => Intent::OpenDraft,
        "learn-from-review" => Intent::LearnFromReview,
        "learn-from-mistakes" => Intent::LearnFromMistakes,
        "export" => Intent::Export,
        "copy-backup" => Intent::CopyBackup,
        "import" => Intent::Import,
        "persist" => Intent::Persist,
        "erase" => Intent::Erase,
        _ => return None,
    })
}
