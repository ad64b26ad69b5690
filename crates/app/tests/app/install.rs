//! The offer to install the game.

use mulberry_app::{
    Effect,
    intent::{BackupIntent, InstallIntent, Installation, PlayIntent, ShareIntent},
    view::DialogView,
};

use crate::{browser::Browser, tab::Tab};

const OFFER: &str = "Keep the bakery at hand, like an app?";

fn visit(browser: &Browser, day: u32, installation: Option<Installation>) -> Tab {
    browser.set_date(&format!("2027-01-{day:02}"));
    let mut tab = browser.open("#size=4");
    tab.send(InstallIntent::Possible(installation));
    tab
}

#[test]
fn it_comes_once_on_the_third_day_where_the_browser_can() {
    for installation in [Some(Installation::Prompt), Some(Installation::ByHand), None] {
        let browser = Browser::new();
        let offers = [1, 1, 1, 5, 9, 9, 10].map(|day| {
            let mut tab = visit(&browser, day, installation);
            let is_offered = tab.notice() == OFFER;
            tab.play(5);
            is_offered
        });
        assert_eq!(offers, [false, false, false, false, installation.is_some(), false, false]);
    }
}

#[test]
fn it_takes_the_place_of_the_greeting_and_accepting_shows_the_browsers_question() {
    let browser = Browser::new();
    for day in [1, 2] {
        visit(&browser, day, None).browser.open("#daily").play(50);
    }
    let mut tab = visit(&browser, 3, Some(Installation::Prompt));
    assert_eq!(tab.notice(), OFFER);
    assert!(tab.send(PlayIntent::AcceptOffer).contains(&Effect::PromptToInstall));
    assert_eq!(tab.notice(), "");
}

#[test]
fn on_an_iphone_the_backup_is_copied_and_pasted_into_the_installed_game() {
    let browser = Browser::new();
    for day in [1, 2] {
        visit(&browser, day, None).play(9);
    }
    let mut safari = visit(&browser, 3, Some(Installation::ByHand));
    safari.send(PlayIntent::AcceptOffer);
    assert_eq!(safari.dialog(), Some(DialogView::Install));
    let Some(Effect::Copy(text)) = safari.send(BackupIntent::Copy).pop() else { panic!("no copy") };
    safari.send(ShareIntent::Copied);
    assert_eq!(safari.remark(), "Backup copied. Now add the game to your Home Screen.");

    let mut installed = Browser::with_seed(1).open("");
    installed.send(InstallIntent::HasOwnStorage);
    assert!(installed.notice().starts_with("Played in the browser before?"));
    installed.send(PlayIntent::AcceptOffer);
    assert!(matches!(installed.dialog(), Some(DialogView::Backup(_))));
    installed.import(&text, false);
    installed.reload();
    installed.send(InstallIntent::HasOwnStorage);
    assert_eq!((installed.board(), installed.notice().as_str()), (safari.board(), ""));
}
