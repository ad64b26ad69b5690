//! The first minute of play, the baker's expression, feats and the daily's stars.

use mulberry_app::{
    Effect, Setting,
    input::Device,
    intent::{Action, PlayIntent, ShareForm},
    view::{
        CardButton::{NewGame, Review, Share},
        CardKind, Demo, LinePicture, Mood,
    },
};
use mulberry_engine::{Direction, Tile};

use crate::{
    browser::Browser,
    tab::{SITE, Tab, announced},
};

#[test]
fn a_newcomer_is_shown_how_to_move_however_they_arrive_and_only_until_they_do() {
    for link in ["", "#daily", "#size=3&seed=1&beat=90", "#board=2,2,0/0,0,0/0,0,0"] {
        let mut tab = Browser::new().open(link);
        for (device, words) in [(Device::Touch, "Swipe to"), (Device::Keys, "Arrow keys")] {
            tab.app.set_device(device);
            assert!(tab.screen().line.contains(words) && tab.screen().needs_demo, "{link}");
        }
        tab.play(1);
        tab.send(Action::Undo);
        assert!(!tab.screen().needs_demo, "{link}");
        assert!(!tab.browser.open("#size=5").screen().needs_demo, "{link}");
    }
    assert!(!Browser::new().open("#size=3&seed=42&moves=1.0.A").screen().needs_demo);
}

#[test]
fn the_demonstration_merges_if_it_can_and_keeps_off_the_tiles() {
    let demo = |text: &str| Demo::on(text.parse().unwrap()).map(|it| (it.direction, it.row));
    assert_eq!(demo("0,0,0/0,2,0/0,2,0"), Some((Direction::Down, 0)));
    assert_eq!(demo("0,0,2/0,0,0/0,0,4"), Some((Direction::Left, 1)));
    assert_eq!(demo("2,4,2/4,2,4/2,4,2"), None);
}

#[test]
fn the_line_names_the_goal_and_after_it_the_next_tile() {
    let mut tab = Browser::new().open("");
    tab.make(64);
    for (link, line, bake) in [
        ("#size=4", "Goal: Wedding cake (2048)", 2048),
        ("#size=3", "Goal: Strawberry tart (256)", 256),
        ("#board=512,2,0/0,0,0/0,0,0", "Next: Layer cake (1024)", 1024),
        ("#daily", "Next star: Mulberry pie (512)", 512),
    ] {
        tab.go(link);
        assert_eq!(tab.first_line(), line);
        assert_eq!(tab.screen().picture, Tile::from_value(bake).map(LinePicture::Bake));
    }
}

#[test]
fn the_baker_looks_the_part() {
    let mut tab = Browser::new().open("#seed=1");
    tab.with_baker(Action::Hint);
    assert_eq!(tab.screen().picture, Some(LinePicture::Baker(Mood::Pleased)));
    tab.go("#lesson=too-soon");
    tab.with_baker(Action::Slide(Direction::Up));
    assert_eq!(tab.screen().picture, Some(LinePicture::Baker(Mood::Worried)));
}

/// Plays the last legal move to the end, and returns the scores at which a best was announced.
fn scores_announced_as_best(tab: &mut Tab) -> Vec<u64> {
    let mut announced_at = Vec::new();
    while let Some(direction) = tab.board().legal_moves().last() {
        let said = announced(&tab.send(Action::Slide(direction)));
        announced_at.extend(said.contains("A new best score!").then(|| tab.screen().score));
        // A reload between any two moves changes nothing.
        tab.reload();
    }
    announced_at
}

#[test]
fn passing_the_best_score_is_celebrated_once_and_heads_the_card() {
    for seed in 0..8 {
        let mut tab = Browser::with_seed(seed).open("#size=5");
        tab.make(256);
        tab.go("#size=3");
        tab.play(6);
        let record = tab.screen().best;
        assert!(record > 0 && !tab.screen().holds_record, "a first game has no record to beat");
        tab.new_game();
        let announced_at = scores_announced_as_best(&mut tab);
        assert!(
            matches!(announced_at[..], [score] if score > record),
            "{announced_at:?} for {record}"
        );
        let card = tab.screen().card.unwrap();
        assert_eq!((card.headline.as_str(), tab.screen().holds_record), ("A new best!", true));
        assert_eq!(card.verdict, format!("Game over. Your old best was {record}."));
        tab.send(Action::Undo);
        assert!(tab.send(Action::Redo).contains(&Effect::Celebrate));
    }
}

#[test]
fn a_loss_says_that_it_is_one() {
    let mut tab = Browser::new().open("#board=8,8,32/64,128,8/8,16,32");
    let effects = tab.send(Action::Slide(Direction::Left));
    let card = tab.screen().card.unwrap();
    assert_eq!((card.headline.as_str(), card.summary.as_str()), ("Game over!", "16 points"));
    assert_eq!((card.kind, card.biggest.value()), (CardKind::Loss, 128));
    assert_eq!(Vec::from_iter(card.buttons()), [NewGame, Review, Share]);
    assert!(announced(&effects).contains("Game over!") && !effects.contains(&Effect::Celebrate));
}

#[test]
fn a_win_with_no_move_left_is_one_card_that_says_both() {
    let mut tab = Browser::new().open("#board=128,128,8/4,16,32/2,8,64");
    assert!(tab.send(Action::Slide(Direction::Left)).contains(&Effect::Celebrate));
    let card = tab.screen().card.unwrap();
    assert_eq!((card.headline.as_str(), card.verdict.as_str()), ("You win!", "Game over."));
    assert_eq!(Vec::from_iter(card.buttons()), [NewGame, Review, Share]);
    tab.send(Action::Dismiss);
    assert_eq!(tab.screen().card, None);
}

#[test]
fn a_first_star_is_not_hidden_by_the_first_bake_that_earns_it() {
    let mut tab = Browser::new().open("#daily");
    tab.make(512);
    assert_eq!(tab.feats(), ["A star for your day!", "New in your bakery:\nMulberry pie!"]);
    tab.send(Action::Undo);
    assert_eq!(tab.feats(), [""; 0]);
}

#[test]
fn sound_is_offered_before_one_game_and_either_answer_is_kept() {
    for (answer, choice) in [(PlayIntent::AcceptOffer, "on"), (PlayIntent::DismissNotice, "off")] {
        let mut tab = Browser::new().open("");
        for next in ["#size=3", "#size=5", "#size=6"] {
            assert_eq!(tab.notice(), "");
            tab.play(1);
            tab.go(next);
        }
        assert_eq!(tab.notice(), "Would you like some soft sound?");
        tab.send(answer);
        tab.reload();
        tab.send(PlayIntent::Wake);
        assert_eq!((tab.notice().as_str(), tab.app.settings().get(Setting::SOUND)), ("", choice));
    }
}

#[test]
fn a_day_earns_its_stars_one_by_one_and_keeps_them() {
    let mut tab = Browser::new().open("");
    tab.make(2048);
    tab.go("#daily");
    assert_eq!((tab.screen().stars, tab.screen().streak), (Some(0), 0));
    tab.make(512);
    let screen = tab.screen();
    assert_eq!((screen.stars, screen.streak), (Some(1), 1));
    assert_eq!(tab.feats(), ["A star for your day!"]);
    tab.make(1024);
    tab.send(Action::Undo);
    tab.browser.set_date("2026-12-26");
    tab.go("#size=3");
    assert_eq!((tab.screen().stars, tab.screen().streak), (None, 1));
    let day = tab.calendar().days.remove(24);
    assert!(day.stars == Some(2) && day.label.contains("2 stars"), "{day:?}");
}

#[test]
fn days_from_before_there_were_stars_have_them() {
    let browser = Browser::new();
    let row = |day, exponent| format!(r#"["2026-12-0{day}",900,90,0,0,true,[900,900,{exponent}]]"#);
    let rows = [row(1, 8), row(2, 9), row(3, 10), row(4, 11), row(5, 12)].join(",");
    let days = format!(r#"{{"version":1,"data":[{rows}]}}"#);
    browser.0.borrow_mut().keys.insert("mulberry.days".into(), days);
    let mut tab = browser.open("#daily=2026-12-03");
    let stars = Vec::from_iter(tab.calendar().days.iter().take(6).map(|day| day.stars));
    assert_eq!(stars, [Some(0), Some(1), Some(2), Some(3), Some(3), None]);
    let told = "Mulberry Lane Bakery · Daily 3 Dec 2026\n900 points · Layer cake (1024) ⭐⭐\nPlayed by me";
    assert_eq!(tab.result(), format!("{told}\n{SITE}#daily=2026-12-03&beat=900"));
}

#[test]
fn a_shared_day_tells_of_help_only_if_there_was_some() {
    let mut tab = Browser::new().open("#daily");
    tab.play(9);
    assert_eq!(tab.shared(ShareForm::Result).lines().count(), 2 + 4 + 2);
    tab.with_baker(Action::Hint);
    assert!(tab.shared(ShareForm::Result).contains("\nWith 1 hint\n"));
    tab.send(Action::Undo);
    assert!(tab.shared(ShareForm::Result).contains("\nWith 1 undo, 1 hint\n"));
}
