//! The coach, who speaks after a dangerous move.

use mulberry_app::{
    Panel, Setting,
    baker::Baker,
    intent::{Action, Intent, MenuIntent, PlayIntent},
};
use mulberry_engine::{
    Direction::{self, Down, Left, Up},
    hint::{Rating, Search},
};

use crate::{
    browser::Browser,
    support::{
        boards::risk,
        oracle,
        person::{MIDDLING, Person},
        player::Player,
    },
    tab::{Tab, announced, answer, asks},
};

/// Up ends this game at once.
const TIGHT: &str = "#board=2,8,16,0/16,32,8,8/64,16,32,2/256,128,64,16&seed=0";

fn coached(fragment: &str) -> Tab {
    let mut tab = Browser::new().open(fragment);
    tab.set("coach", "on");
    tab
}

/// Makes a move, and lets `baker` answer. Returns what a screen reader then hears.
fn slide(tab: &mut Tab, baker: &mut Baker, direction: Direction) -> String {
    let effects = tab.send(Action::Slide(direction));
    answer(baker, &effects).map(|answer| announced(&tab.send(answer))).unwrap_or_default()
}

#[test]
fn it_offers_to_take_back_a_dangerous_move_and_lets_the_player_find_the_better_one() {
    for take_back in [PlayIntent::AcceptOffer, PlayIntent::Undo] {
        let (mut tab, baker) = (coached(TIGHT), &mut Baker::default());
        let before = tab.board();
        assert!(!asks(&tab.send(PlayIntent::Wake)) && tab.notice().is_empty());
        let said = slide(&mut tab, baker, Up);
        let notice = tab.screen().notice.unwrap();
        assert!(notice.text.starts_with("That was dangerous. A better move "), "{notice:?}");
        assert_eq!((notice.offer, said), (Some("Take it back"), notice.text));

        tab.send(take_back);
        let screen = tab.screen();
        assert_eq!((screen.board, screen.hint, screen.notice), (before, None, None));
        assert!(screen.line.starts_with("Try something other than up. A better move "));
        assert_eq!(tab.help(), [1, 0], "a word on a game that is over is no hint");
        let best = Search::new().best_move(&before).unwrap();
        slide(&mut tab, baker, best);
        assert_eq!(tab.screen().line, format!("Yes, {best} is better. Play on and see."));
    }
}

#[test]
fn over_whole_games_it_speaks_just_when_the_hint_says_dangerous_and_its_words_are_true() {
    let (baker, mut search, mut warnings) = (&mut Baker::default(), Search::new(), 0);
    for seed in 0..4 {
        let (mut tab, mut person) =
            (coached(&format!("#size=4&seed={seed}")), Person::new(MIDDLING, 2 * seed + 1, 7));
        while let Some(played) = person.choose(&tab.board()).filter(|_| tab.board().sum() < 2048) {
            let (before, advice) = (tab.board(), search.advise(&tab.board()).unwrap());
            slide(&mut tab, baker, played);
            let is_dangerous = advice.rating(played) == Some(Rating::Dangerous);
            assert_eq!(tab.notice().contains("dangerous"), is_dangerous, "{played} on {before}");
            if !is_dangerous {
                continue;
            }
            warnings += 1;
            for step in [PlayIntent::AcceptOffer, PlayIntent::Slide(played)] {
                let text = tab.screen().notice.map_or(tab.screen().line, |notice| notice.text);
                if let Some((_, merit)) = text.trim_end_matches('.').split_once("A better move ") {
                    assert!(oracle::names_only_tiles_on(merit, &tab.board()), "{text}");
                    assert!(oracle::tells_apart(merit, &before, advice.best, played), "{text}");
                } else {
                    assert!(
                        text.ends_with("The board can now fill up within a move or two."),
                        "{text}"
                    );
                    assert!(
                        tab.board().empty_squares().count() <= 2 && risk(&before, played, 3) > 0.0
                    );
                }
                assert!(!asks(&tab.send(step)), "a player who insists is left to it");
            }
        }
    }
    assert!(warnings >= 10, "only {warnings} warnings");
}

#[test]
fn it_never_holds_up_a_move_and_a_late_answer_is_no_help() {
    let (mut tab, baker) =
        (coached("#board=2,0,0,0/8,16,0,2/8,64,2,8/128,32,8,16&seed=0"), &mut Baker::default());
    let asked = tab.send(Action::Slide(Down));
    let moved = tab.board();
    assert!(!asks(&tab.send(Action::Slide(Left))), "one question is asked at a time");
    assert_ne!(tab.board(), moved);
    assert!(asks(&tab.send(answer(baker, &asked).unwrap())), "and then the latest move's");

    let mut tab = coached(TIGHT);
    let asked = tab.send(Action::Slide(Up));
    tab.send(Action::Undo);
    tab.send(answer(baker, &asked).unwrap());
    assert_eq!((tab.notice().as_str(), tab.help()), ("", [1, 0]));
}

#[test]
fn it_is_silent_in_a_first_attempt_at_the_daily_and_without_hints_or_undo() {
    let mut tab = coached("#daily");
    while let Some(direction) = tab.board().legal_moves().next() {
        assert!(!asks(&tab.send(Action::Slide(direction))));
    }
    assert_eq!(tab.help(), [0, 0]);
    tab.send(Action::TryAgain);
    assert!(asks(&tab.send(Action::Slide(tab.board().legal_moves().next().unwrap()))));

    for setting in ["coach", "hints", "undo"] {
        let mut tab = coached(TIGHT);
        tab.set(setting, "off");
        assert!(!asks(&tab.send(Action::Slide(Up))), "{setting}");
    }
}

#[test]
fn its_offer_can_be_turned_down_and_outlasts_the_menu() {
    let mut tab = coached(TIGHT);
    slide(&mut tab, &mut Baker::default(), Up);
    for intent in [MenuIntent::Open(Panel::Menu), MenuIntent::Close] {
        assert!(!asks(&tab.send(Intent::from(intent))));
    }
    assert!(tab.notice().starts_with("That was dangerous."));
    tab.send(PlayIntent::DismissNotice);
    assert!(tab.notice().is_empty() && tab.app.settings().is_on(Setting::named("coach").unwrap()));
}

#[test]
fn on_the_small_board_it_goes_by_the_exact_odds() {
    let mut tab = coached("#board=4,16,64/0,4,16/2,2,4&seed=0");
    tab.with_baker(Action::Slide(Up));
    assert!(tab.notice().starts_with("That was dangerous."), "{}", tab.notice());
    assert_eq!(tab.help(), [0, 1]);
}

#[test]
fn it_is_offered_after_each_loss_until_the_player_chooses() {
    for (choice, setting) in [(PlayIntent::AcceptOffer, "on"), (PlayIntent::DismissNotice, "off")] {
        let mut tab = Browser::new().open("#size=3");
        for _ in 0..2 {
            tab.new_game();
            assert_eq!(tab.notice(), "");
            tab.lose();
            assert!(tab.notice().starts_with("Shall I coach you"));
        }
        tab.send(choice);
        tab.reload();
        tab.new_game();
        tab.lose();
        let chosen = tab.app.settings().get(Setting::named("coach").unwrap());
        assert_eq!((tab.notice().as_str(), chosen), ("", setting));
    }
    let mut tab = Browser::new().open("#size=3");
    tab.set("undo", "off");
    tab.lose();
    assert_eq!(tab.notice(), "");
}
