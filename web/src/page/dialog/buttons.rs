//! The intents of the buttons that appear only in the dialog and the other late markup.

use mulberry_app::{
    Edit, Intent, Setting,
    intent::{
        BackupIntent, Confirmation, EditorIntent, GameListIntent, InstallIntent, MenuIntent,
        OrderIntent, PlayIntent, PlaybackIntent, ReviewIntent, SchoolIntent, SettingsIntent,
        ShareForm, ShareIntent, StandingsIntent,
    },
};
use mulberry_engine::{Tile, players::Habit};

use crate::{buttons, dom::Node};

/// The intent of a click on `button`; `None` if it is of a kind that the main screen also has.
pub(crate) fn intent(button: &Node) -> Option<Intent> {
    Some(if let Some(name) = button.get("data-watch") {
        PlaybackIntent::Watch(Habit::ALL.into_iter().find(|habit| habit.name() == name)).into()
    } else if let Some(name) = button.get("data-share") {
        ShareIntent::Share(share_form(&name)).into()
    } else if let Some(name) = button.get("data-copy") {
        ShareIntent::Copy(share_form(&name)).into()
    } else if let Some(language) = button.get("data-speak") {
        SettingsIntent::Set(Setting::LANGUAGE, language).into()
    } else if let Some(moves) = button.get("data-try") {
        ReviewIntent::TryFrom(moves.parse().ok()?).into()
    } else if let Some(moves) = button.get("data-replay-from") {
        ReviewIntent::ReplayFrom(moves.parse().ok()?).into()
    } else if let Some(board) = button.get("data-reveal") {
        ReviewIntent::Reveal(board.parse().ok()?).into()
    } else if let Some(value) = button.get("data-place") {
        EditorIntent::Edit(Edit::Place(Tile::from_value(value.parse().ok()?))).into()
    } else if let Some(exponent) = button.get("data-show") {
        MenuIntent::OpenBake(Tile::from_exponent(exponent.parse().ok()?)?).into()
    } else if let Some(handle) = button.get("data-resume") {
        PlayIntent::Resume(handle.parse().ok()?).into()
    } else if let Some(handle) = button.get("data-end") {
        GameListIntent::AskToEnd(handle.parse().ok()?).into()
    } else if let Some(handle) = button.get("data-result") {
        MenuIntent::Ask(Confirmation::MakeResult(handle.parse().ok()?)).into()
    } else if let Some(date) = button.get("data-day") {
        MenuIntent::OpenDay(date.parse().ok()?).into()
    } else if let Some(date) = button.get("data-practise") {
        OrderIntent::Practise(date.parse().ok()?).into()
    } else if let Some(index) = button.get("data-choose") {
        OrderIntent::Choose(button.get("data-date")?.parse().ok()?, index.parse().ok()?).into()
    } else if let Some(key) = button.get("data-remove") {
        StandingsIntent::Remove(key).into()
    } else if let Some(list) = button.get("data-all") {
        GameListIntent::ShowAll(list.parse().ok()?).into()
    } else {
        named(&button.get("data-do")?)?
    })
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

fn named(name: &str) -> Option<Intent> {
    Some(match name {
        "take-back" => PlayIntent::TakeBack.into(),
        "close" => MenuIntent::Close.into(),
        "cancel" => MenuIntent::Cancel.into(),
        "confirm" => MenuIntent::Confirm.into(),
        "earlier" => MenuIntent::TurnCalendar(-1).into(),
        "later" => MenuIntent::TurnCalendar(1).into(),
        "erase" => MenuIntent::Ask(Confirmation::Erase).into(),
        "replay" => PlaybackIntent::Replay.into(),
        "open-editor" => EditorIntent::Open.into(),
        "clear-draft" => EditorIntent::Edit(Edit::Clear).into(),
        "open-draft" => EditorIntent::OpenDraft.into(),
        "learn-from-review" => SchoolIntent::LearnFromReview.into(),
        "learn-from-mistakes" => SchoolIntent::LearnFromMistakes.into(),
        "export" => BackupIntent::Export.into(),
        "copy-backup" => BackupIntent::Copy.into(),
        "import" => BackupIntent::Import.into(),
        "persist" => BackupIntent::Persist.into(),
        "install" => InstallIntent::Install.into(),
        "skip-name" => ShareIntent::GiveName(String::new()).into(),
        "standings" => StandingsIntent::Show.into(),
        _ => return None,
    })
}
