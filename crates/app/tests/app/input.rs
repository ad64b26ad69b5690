use mulberry_app::{
    Panel,
    input::{Area, Chord, Gesture, Key, PadPress, PadReading, Pads, Pointer, Press},
    intent::{AdviceIntent, MenuIntent, PlayIntent},
};
use mulberry_engine::Direction::{Down, Left, Right, Up};

use crate::browser::Browser;

fn at(x: i32, y: i32) -> Pointer {
    Pointer { id: 1, x, y }
}

fn on_nothing(pointer: Pointer) -> Press {
    Press { pointer, control: None, screen: None }
}

fn begun(press: Press) -> Gesture {
    let mut gesture = Gesture::default();
    gesture.press(press);
    gesture
}

fn pressed() -> Gesture {
    begun(on_nothing(at(0, 0)))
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
        ("KeyA", "u", Some(PlayIntent::Undo.into())),
        ("KeyS", "r", Some(PlayIntent::Slide(Down).into())),
        ("KeyO", "r", Some(PlayIntent::Redo.into())),
        ("KeyD", "h", Some(AdviceIntent::Hint.into())),
        ("KeyW", "M", Some(MenuIntent::Open(Panel::Menu).into())),
        ("KeyU", "g", None),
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
        gesture.join(on_nothing(second(100, 100)));
        assert_eq!(gesture.drag(second(100, 20)), None, "it may yet be a pinch");
        assert_eq!(gesture.release(second(100, 20)), Some(Up));
        assert_eq!(gesture.drag(at(0, creep)), None);
    }
    gesture.join(on_nothing(second(100, 100)));
    assert_eq!([gesture.drag(at(-60, 30)), gesture.drag(second(160, 100))], [None, None]);
    assert_eq!([gesture.release(at(-60, 30)), gesture.release(second(260, 100))], [None, None]);
}

#[test]
fn on_a_control_a_drift_is_a_tap_and_a_drag_that_leaves_it_or_is_long_a_swipe() {
    let control = Some(Area { left: -100.0, top: -2.0, right: 100.0, bottom: 200.0 });
    for (down, swipe, has_drifted) in [
        (0, None, false),
        (-10, None, true),
        (-20, Some(Up), false),
        (-50, Some(Up), false),
        (30, None, true),
        (40, Some(Down), false),
    ] {
        let mut gesture = begun(Press { control, ..on_nothing(at(0, 0)) });
        assert_eq!(gesture.drag(at(0, down)).or(gesture.release(at(0, down))), swipe, "{down}");
        assert_eq!(gesture.has_drifted(), has_drifted, "{down}");
    }
}

const PHONE: Option<Area> = Some(Area { left: 0.0, top: 0.0, right: 390.0, bottom: 664.0 });

#[test]
fn a_finger_from_a_side_or_the_foot_of_the_screen_makes_no_move_and_presses_nothing() {
    for (from, swipe) in [
        (at(2, 300), None),
        (at(388, 300), None),
        (at(195, 660), None),
        (at(24, 300), Some(Right)),
        (at(195, 2), Some(Down)),
    ] {
        let mut gesture = begun(Press { pointer: from, control: PHONE, screen: PHONE });
        assert_eq!(gesture.drag(at(195, 300)).or(gesture.release(at(195, 300))), swipe, "{from:?}");
        assert!(gesture.has_swiped() && !gesture.has_drifted(), "{from:?}");
    }
}

#[test]
fn at_the_edge_a_tap_still_presses_and_a_second_finger_makes_no_move() {
    let mut gesture = begun(Press { pointer: at(10, 300), control: PHONE, screen: PHONE });
    assert_eq!(gesture.release(at(14, 300)), None);
    assert!(gesture.has_drifted());
    let mut gesture = pressed();
    gesture.join(Press { screen: PHONE, ..on_nothing(second(2, 300)) });
    assert_eq!(gesture.release(second(200, 300)), None);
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

fn stick(right: f64, down: f64) -> PadReading {
    PadReading { is_standard: true, buttons: Vec::new(), stick: [right, down] }
}

fn rest() -> PadReading {
    stick(0.0, 0.0)
}

fn button(number: usize) -> PadReading {
    PadReading { buttons: (0..16).map(|at| at == number).collect(), ..rest() }
}

/// All the presses that one pad makes in these readings.
fn presses(readings: impl IntoIterator<Item = PadReading>) -> Vec<PadPress> {
    let mut pads = Pads::default();
    readings.into_iter().flat_map(|reading| pads.read(&[Some(reading)])).collect()
}

#[test]
fn a_gamepad_presses_once_for_each_push() {
    let wavering = [0.4, 0.7, 0.5, 0.9].map(|right| stick(right, 0.2));
    assert_eq!(presses(wavering), [PadPress::Toward(Right)]);
    assert_eq!(presses([rest(), stick(0.0, -0.55)]), []);
    assert_eq!(presses([button(1), button(1), rest(), button(1)]), [PadPress::Undo; 2]);
}

#[test]
fn a_flick_between_two_readings_is_a_new_push_and_a_slanting_stick_is_not() {
    let flicks = [rest(), stick(-1.0, 0.0), stick(1.0, 0.0), stick(0.0, -1.0), stick(0.0, 1.0)];
    assert_eq!(presses(flicks), [Left, Right, Up, Down].map(PadPress::Toward));
    assert_eq!(presses([rest(), stick(0.7, 0.6), stick(0.4, 0.7)]), [PadPress::Toward(Right)]);
}

#[test]
fn a_worn_stick_works() {
    let pushes = [0.35, 1.0, 0.35, 1.0, 0.35, -1.0].map(|right| stick(right, 0.35));
    assert_eq!(presses(pushes), [Right, Right, Left].map(PadPress::Toward));
}

#[test]
fn an_unknown_device_gives_only_the_pushes_of_a_stick_that_has_rested() {
    let unknown = |reading| PadReading { is_standard: false, ..reading };
    assert_eq!(presses([stick(-1.0, -1.0), stick(-1.0, -1.0), stick(-1.0, 1.0)].map(unknown)), []);
    assert_eq!(presses([button(1), stick(0.0, 1.0)].map(unknown)), [PadPress::Toward(Down)]);
}

#[test]
fn a_pad_that_is_reported_twice_presses_once_even_if_one_report_lags() {
    for push in [button(15), stick(1.0, 0.0)] {
        for readings in [[(0, 0), (1, 1), (1, 1), (0, 0)], [(0, 0), (1, 0), (0, 1), (0, 0)]] {
            let slot = |is_pushed| Some(if is_pushed == 1 { push.clone() } else { rest() });
            let mut pads = Pads::default();
            let presses = readings.map(|(first, second)| pads.read(&[slot(first), slot(second)]));
            assert_eq!(presses.concat(), [PadPress::Toward(Right)]);
        }
    }
}

#[test]
fn a_pad_that_comes_or_goes_repeats_no_press_and_leaves_nothing_to_the_next() {
    let mut pads = Pads::default();
    assert_eq!(pads.read(&[None, Some(button(3))]), [PadPress::Hint]);
    assert_eq!(pads.read(&[Some(rest()), Some(button(3))]), []);
    assert_eq!(pads.read(&[None, Some(button(3))]), []);
    assert_eq!(pads.read(&[Some(stick(-1.0, -1.0)), Some(button(3))]), []);
}

#[test]
fn select_opens_the_display_case_and_closes_it_again() {
    let mut tab = Browser::new().open("");
    let select = presses([button(8)])[0];
    assert_eq!(tab.app.intent_for_pad(select), Some(MenuIntent::Open(Panel::Bakery).into()));
    tab.send(MenuIntent::Open(Panel::Bakery));
    assert_eq!(tab.app.intent_for_pad(select), Some(MenuIntent::Close.into()));
}
