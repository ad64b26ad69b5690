//! What works before the page's late code has loaded, when the page can call only `App::play`.

use mulberry_app::{
    Action, Effect, Intent, Panel, Setting, Waiting,
    baker::{Answer, Question},
    intent::{
        AdviceIntent, Confirmation, Control, LoadEvent, MenuIntent, PlayIntent, PlaybackIntent,
        ReviewIntent, SchoolIntent, Seek, SettingsIntent,
    },
};
use mulberry_engine::Direction;
use proptest::prelude::*;

use crate::{browser::Browser, seeded, tab::Tab};

fn play(tab: &mut Tab, intent: PlayIntent) -> Vec<Effect> {
    tab.app.play(intent, tab.browser.now())
}

fn any_move() -> impl Strategy<Value = PlayIntent> {
    let links = ["#size=3", "#daily", "#board=128,128,0/0,0,0/0,0,2", "#size=9"];
    let others = [PlayIntent::Undo, PlayIntent::Redo, PlayIntent::KeepGoing, PlayIntent::Wake];
    prop_oneof![
        12 => prop::sample::select(&Direction::ALL[..]).prop_map(PlayIntent::Slide),
        2 => prop::sample::select(others.to_vec()),
        1 => prop::sample::select(links.to_vec()).prop_map(|link| PlayIntent::OpenLink(link.into())),
    ]
}

#[test]
fn a_move_has_the_same_effects_screen_and_saves_with_or_without_the_late_code() {
    let mut coached = Browser::new().open("#size=3");
    coached.set("coach", "on");
    let has_coach_asked = std::cell::Cell::new(false);
    proptest!(seeded(60), |(intents in prop::collection::vec(any_move(), 1..80))| {
        let [mut early, mut late] = [(); 2].map(|()| coached.browser.copy().open(""));
        for intent in intents {
            let effects = play(&mut early, intent.clone());
            prop_assert_eq!(&effects, &late.app.handle(intent.into(), late.browser.now()));
            prop_assert_eq!(early.screen(), late.screen());
            prop_assert_eq!(early.browser.contents(), late.browser.contents());
            has_coach_asked.update(|seen| seen || effects.iter().any(|it| matches!(it, Effect::Ask(_))));
        }
    });
    assert!(has_coach_asked.get());
}

#[test]
fn a_first_bake_has_the_date_of_its_move_without_the_late_code() {
    let mut tab = Browser::new().open("");
    tab.make(16);
    tab.browser.set_date("2027-01-01");
    while tab.board().biggest().value() < 32 {
        let direction = tab.board().legal_moves().last().unwrap();
        play(&mut tab, PlayIntent::Slide(direction));
    }
    assert!(tab.browser.contents()["mulberry.firsts"].contains(r#""bake":5,"date":"2027-01-01""#));
}

#[test]
fn what_needs_a_dialog_or_a_lesson_is_handed_back_and_play_goes_on() {
    let mut tab = Browser::new().open("");
    tab.play(3);
    for (intent, handed_back) in [
        (PlayIntent::NewGame, Intent::from(MenuIntent::Ask(Confirmation::NewGame))),
        (
            PlayIntent::Follow("#Lesson=Corner".into()),
            SchoolIntent::OpenLesson("corner".into()).into(),
        ),
    ] {
        let before = tab.screen();
        assert_eq!(play(&mut tab, intent), [Effect::Continue(handed_back)]);
        assert_eq!((tab.screen(), tab.app.has_dialog()), (before, false));
        assert_eq!(tab.app.intent_for(Action::Undo), Some(PlayIntent::Undo.into()));
    }
}

#[test]
fn the_notice_of_a_failed_load_goes_when_the_code_arrives() {
    let mut tab = Browser::new().open("");
    for (event, is_shown) in [(LoadEvent::Failed, true), (LoadEvent::Done, false)] {
        tab.send(PlayIntent::Loading(event));
        assert_eq!(tab.notice().contains("could not be loaded"), is_shown);
    }
}

#[test]
fn an_update_can_be_taken_without_the_late_code() {
    let mut tab = Browser::new().open("");
    play(&mut tab, PlayIntent::Loading(LoadEvent::UpdateReady));
    assert_eq!(play(&mut tab, PlayIntent::AcceptOffer), [Effect::Reload]);
}

#[test]
fn a_language_that_cannot_be_fetched_leaves_the_one_before_and_says_why() {
    let mut tab = Browser::new().open("");
    tab.send(SettingsIntent::Set(Setting::LANGUAGE, "fr".into()));
    tab.send(MenuIntent::Open(Panel::Settings));
    for _ in 0..2 {
        let effects = tab.send(SettingsIntent::Set(Setting::LANGUAGE, "de".into()));
        assert_eq!(effects, [Effect::SwitchLanguage { previous: "fr" }]);
        tab.send(SettingsIntent::RestoreLanguage("fr".into()));
        assert_eq!(tab.remark().matches("could not be loaded").count(), 1);
    }
    tab.reload();
    assert_eq!(tab.app.settings().get(Setting::LANGUAGE), "fr");
}

#[test]
fn different_controls_of_a_replay_all_wait_but_only_the_last_page_of_the_menu() {
    let [play, speed] =
        [Control::PlayPause, Control::CycleSpeed].map(|it| PlaybackIntent::Control(it).into());
    let [menu, today] = [Panel::Menu, Panel::Today].map(|it| Intent::from(MenuIntent::Open(it)));
    let mut waiting = Waiting::default();
    [&play, &play, &speed, &menu, &today].into_iter().for_each(|it| waiting.push(it.clone()));
    assert_eq!(waiting.take(), [play, speed, today]);
}

#[test]
fn a_press_waits_until_a_move_or_a_failure_and_a_link_until_the_player_goes_elsewhere() {
    let link = Intent::from(SchoolIntent::OpenLesson("corner".into()));
    let (hint, menu) =
        (Intent::from(AdviceIntent::Hint), Intent::from(MenuIntent::Open(Panel::Menu)));
    let after = |step: &dyn Fn(&mut Waiting)| {
        let mut waiting = Waiting::default();
        [&link, &menu, &hint, &menu].into_iter().for_each(|intent| waiting.push(intent.clone()));
        step(&mut waiting);
        waiting.take()
    };
    assert_eq!(
        after(&|it| it.cancel_for(&PlayIntent::Wake)),
        [link.clone(), hint.clone(), menu.clone()]
    );
    assert_eq!(
        after(&|it| it.cancel_for(&PlayIntent::Slide(Direction::Up))),
        std::slice::from_ref(&link)
    );
    assert_eq!(after(&Waiting::forget_presses), std::slice::from_ref(&link));
    assert_eq!(after(&|it| it.cancel_for(&PlayIntent::OpenLink("#daily".into()))), []);
}

#[test]
fn the_coach_can_be_turned_on_and_a_replay_taken_over_without_the_late_code() {
    let mut tab = Browser::new().open("#size=3");
    tab.lose();
    play(&mut tab, PlayIntent::AcceptOffer);
    assert!(tab.app.settings().is_on(Setting::named("coach").unwrap()));

    let mut tab = Browser::new().open("#size=4&seed=42&moves=1.4.BDL");
    for intent in [PlayIntent::Seek(Seek::To(3)), PlayIntent::TakeOver(None)] {
        play(&mut tab, intent);
    }
    assert_eq!((tab.screen().score, tab.screen().transport), (8, None));
}

#[test]
fn a_review_that_fails_counts_no_hint() {
    let mut tab = Browser::new().open("#daily");
    tab.play(3);
    let Some(Effect::Ask(question @ Question::Review(..))) = tab.send(ReviewIntent::Open).pop()
    else {
        panic!("no question")
    };
    tab.send(Intent::from(Answer::without_baker(&question).unwrap()));
    assert_eq!(tab.help(), [0, 0]);
    tab.with_baker(ReviewIntent::Open);
    assert_eq!(tab.help(), [0, 1]);
}
