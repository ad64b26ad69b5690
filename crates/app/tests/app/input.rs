use mulberry_app::{
    Control, Intent, Panel, Setting,
    input::{Gesture, Key, Pointer},
};
use mulberry_engine::Direction::{Down, Left, Right, Up};

use crate::browser::Browser;

fn at(x: i32, y: i32) -> Pointer {
    Pointer { id: 1, x, y }
}

fn pressed() -> Gesture {
    let mut gesture = Gesture::default();
    gesture.press(at(0, 0));
    gesture
}

#[test]
fn a_swipe_acts_once_as_soon_as_it_is_clear() {
    for (x, y, direction) in [(2, -20, Up), (20, 5, Right), (-9, 20, Down), (-20, 0, Left)] {
        let mut gesture = pressed();
        assert_eq!(gesture.drag(at(x / 2, y / 2)), None);
        assert_eq!(gesture.drag(at(x, y)), Some(direction));
        assert_eq!([gesture.drag(at(300, 0)), gesture.release(at(0, 300))], [None, None]);
        assert!(gesture.has_swiped());
    }
}

#[test]
fn a_slanted_swipe_waits_for_length_or_release() {
    let mut gesture = pressed();
    assert_eq!([gesture.drag(at(25, 22)), gesture.drag(at(50, 60))], [None, Some(Down)]);
    assert_eq!(pressed().release(at(25, 22)), Some(Right));
}

#[test]
fn a_tap_another_finger_and_a_cancelled_touch_are_no_swipe() {
    let mut gesture = pressed();
    assert_eq!(gesture.release(Pointer { id: 2, x: 90, y: 0 }), None);
    assert_eq!([gesture.release(at(6, 6)), gesture.drag(at(90, 0))], [None, None]);
    assert!(!gesture.has_swiped());
    let mut gesture = pressed();
    gesture.cancel();
    assert_eq!(gesture.drag(at(90, 0)), None);
}

#[test]
fn keys_work_on_every_layout() {
    let tab = Browser::new().open("");
    for (code, key, intent) in [
        ("ArrowLeft", "ArrowLeft", Some(Intent::Slide(Left))),
        ("KeyW", "z", Some(Intent::Slide(Up))),
        ("KeyW", "ц", Some(Intent::Slide(Up))),
        ("KeyA", "Q", Some(Intent::Slide(Left))),
        ("", "D", Some(Intent::Slide(Right))),
        ("KeyZ", "w", None),
        ("KeyF", "u", Some(Intent::Undo)),
        ("KeyH", "р", Some(Intent::Hint)),
        ("KeyR", "R", Some(Intent::Redo)),
        ("Semicolon", "m", Some(Intent::Open(Panel::Menu))),
        ("Space", " ", None),
    ] {
        assert_eq!(tab.app.intent_for(Key { code, key, is_taken: false }), intent, "{code} {key}");
    }
}

#[test]
fn keys_are_left_alone_in_shortcuts_in_dialogs_and_when_letters_are_off() {
    let mut tab = Browser::new().open("");
    let letter = Key { code: "KeyS", key: "s", is_taken: false };
    let arrow = Key { code: "ArrowDown", key: "ArrowDown", is_taken: false };
    assert_eq!(tab.app.intent_for(Key { is_taken: true, ..letter }), None);
    tab.send(Intent::Set(Setting::named("letters").unwrap(), "off".into()));
    assert_eq!(
        [letter, arrow].map(|key| tab.app.intent_for(key)),
        [None, Some(Intent::Slide(Down))]
    );
    tab.send(Intent::Open(Panel::Menu));
    assert_eq!(tab.app.intent_for(arrow), None);
}

#[test]
fn a_basic_intent_does_the_same_without_the_rest_of_the_app() {
    let (mut whole, mut basic) = (Browser::new().open(""), Browser::new().open(""));
    for intent in [
        Intent::Slide(Left),
        Intent::Slide(Up),
        Intent::Undo,
        Intent::Redo,
        Intent::OpenLink("#board=128,128,0/0,0,0/0,0,2".into()),
        Intent::Slide(Left),
        Intent::KeepGoing,
        Intent::Follow("#size=3&seed=42&moves=1.7.AUC1".into()),
        Intent::Control(Control::PlayPause),
        Intent::Tick,
        Intent::GoHome,
        Intent::UpdateReady,
        Intent::PanelsMissing,
        Intent::DismissNotice,
        Intent::Dismiss,
        Intent::Wake,
    ] {
        assert!(intent.is_basic());
        let effects = basic.app.handle_basic(intent.clone(), basic.browser.now());
        assert_eq!((effects, basic.screen()), (whole.send(intent), whole.screen()));
    }
}
