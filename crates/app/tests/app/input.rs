use mulberry_app::{
    Panel,
    input::{Chord, Gesture, Key, Pad, PadPress, Pointer},
    intent::{AdviceIntent, MenuIntent, PlayIntent},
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
        ("ArrowLeft", "ArrowLeft", Some(PlayIntent::Slide(Left).into())),
        ("KeyW", "z", Some(PlayIntent::Slide(Up).into())),
        ("KeyW", "ц", Some(PlayIntent::Slide(Up).into())),
        ("KeyA", "Q", Some(PlayIntent::Slide(Left).into())),
        ("", "D", Some(PlayIntent::Slide(Right).into())),
        ("KeyZ", "w", None),
        ("KeyF", "u", Some(PlayIntent::Undo.into())),
        ("KeyH", "р", Some(AdviceIntent::Hint.into())),
        ("KeyR", "R", Some(PlayIntent::Redo.into())),
        ("Semicolon", "m", Some(MenuIntent::Open(Panel::Menu).into())),
        ("Space", " ", None),
    ] {
        assert_eq!(
            tab.app.intent_for_key(Key { code, key, ..Key::default() }),
            intent,
            "{code} {key}"
        );
    }
}

#[test]
fn keys_are_left_alone_in_shortcuts_in_dialogs_and_when_letters_are_off() {
    let mut tab = Browser::new().open("");
    let letter = Key { code: "KeyS", key: "s", ..Key::default() };
    let arrow = Key { code: "ArrowDown", key: "ArrowDown", ..Key::default() };
    assert_eq!(tab.app.intent_for_key(Key { is_taken: true, ..letter }), None);
    tab.set("letters", "off");
    assert_eq!(
        [letter, arrow].map(|key| tab.app.intent_for_key(key)),
        [None, Some(PlayIntent::Slide(Down).into())]
    );
    tab.send(MenuIntent::Open(Panel::Menu));
    assert_eq!(tab.app.intent_for_key(arrow), None);
}

fn second(x: i32, y: i32) -> Pointer {
    Pointer { id: 2, x, y }
}

#[test]
fn a_finger_that_rests_lets_another_swipe_and_a_pinch_is_no_swipe() {
    let mut gesture = pressed();
    for creep in [10, 20, 30] {
        gesture.join(second(100, 100));
        assert_eq!(gesture.drag(second(100, 20)), None, "it may yet be a pinch");
        assert_eq!(gesture.release(second(100, 20)), Some(Up));
        assert_eq!(gesture.drag(at(0, creep)), None);
    }
    gesture.join(second(100, 100));
    assert_eq!([gesture.drag(at(-60, 30)), gesture.drag(second(160, 100))], [None, None]);
    assert_eq!([gesture.release(at(-60, 30)), gesture.release(second(260, 100))], [None, None]);
}

#[test]
fn on_a_control_a_short_drag_is_a_tap_and_a_long_one_a_swipe() {
    for (length, swipe, has_drifted) in
        [(0, None, false), (40, None, true), (60, Some(Right), false)]
    {
        let mut gesture = Gesture::default();
        gesture.press_control(at(0, 0));
        assert_eq!(gesture.drag(at(length, 0)).or(gesture.release(at(length, 0))), swipe);
        assert_eq!(gesture.has_drifted(), has_drifted);
    }
}

#[test]
fn the_usual_shortcuts_undo_and_redo_on_every_layout_but_not_in_a_dialog() {
    let mut tab = Browser::new().open("");
    let key = |code, key| Key { code, key, ..Key::default() };
    for (key, chord, intent) in [
        (key("KeyZ", "z"), Chord::Control, Some(PlayIntent::Undo.into())),
        (key("KeyY", "z"), Chord::Command, Some(PlayIntent::Undo.into())),
        (key("KeyZ", "я"), Chord::Control, Some(PlayIntent::Undo.into())),
        (key("KeyZ", "Z"), Chord::Shifted, Some(PlayIntent::Redo.into())),
        (key("KeyY", "y"), Chord::Control, Some(PlayIntent::Redo.into())),
        (key("KeyY", "y"), Chord::Command, None),
        (key("KeyZ", "w"), Chord::Control, None),
    ] {
        assert_eq!(tab.app.intent_for_key(Key { chord: Some(chord), ..key }), intent, "{key:?}");
    }
    tab.send(MenuIntent::Open(Panel::Menu));
    assert_eq!(
        tab.app.intent_for_key(Key { chord: Some(Chord::Control), ..key("KeyZ", "z") }),
        None
    );
}

#[test]
fn a_gamepad_presses_once_for_each_push() {
    let mut pad = Pad::default();
    let mut stick = |right, down| pad.read(Vec::new(), [right, down]);
    let pushes = [stick(0.4, 0.0), stick(0.7, 0.2), stick(0.5, 0.0), stick(0.9, 0.0)];
    assert_eq!(pushes, [vec![], vec![PadPress::Toward(Right)], vec![], vec![]]);
    assert_eq!([stick(0.1, 0.0), stick(0.0, -1.0)], [vec![], vec![PadPress::Toward(Up)]]);
    let presses =
        [true, true, false, true].map(|is_held| pad.read(vec![false, is_held], [0.0; 2]).len());
    assert_eq!(presses, [1, 0, 0, 1]);
}
