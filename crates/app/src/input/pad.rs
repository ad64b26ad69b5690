use mulberry_engine::Direction;

use super::nearest_direction;

/// The stick slides once when it is pushed this far, and again only after it has come back.
const PUSHED: f64 = 0.6;
const RETURNED: f64 = 0.3;

/// Each button's number in the web's standard layout.
const BUTTONS: [(usize, PadPress); 11] = [
    (0, PadPress::Accept),
    (1, PadPress::Undo),
    (2, PadPress::Redo),
    (3, PadPress::Hint),
    (4, PadPress::Undo),
    (5, PadPress::Redo),
    (9, PadPress::Menu),
    (12, PadPress::Toward(Direction::Up)),
    (13, PadPress::Toward(Direction::Down)),
    (14, PadPress::Toward(Direction::Left)),
    (15, PadPress::Toward(Direction::Right)),
];

/// Something pressed on a gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PadPress {
    /// The direction pad, or the left stick.
    Toward(Direction),
    /// The bottom button.
    Accept,
    /// The right button, or the left shoulder.
    Undo,
    /// The left button, or the right shoulder.
    Redo,
    /// The top button.
    Hint,
    /// Start.
    Menu,
}

/// Turns the states of one gamepad into presses. Nothing repeats while it is held.
#[derive(Debug, Default)]
pub struct Pad {
    held: Vec<bool>,
    is_stick_out: bool,
}

impl Pad {
    /// Returns what has been pressed since the last state. The stick runs from -1 to 1.
    pub fn read(&mut self, buttons: Vec<bool>, [right, down]: [f64; 2]) -> Vec<PadPress> {
        let is_new = |at| buttons.get(at) == Some(&true) && self.held.get(at) != Some(&true);
        let mut presses: Vec<_> =
            BUTTONS.into_iter().filter_map(|(at, press)| is_new(at).then_some(press)).collect();
        self.held = buttons;
        let push = right.abs().max(down.abs());
        if push >= PUSHED && !self.is_stick_out {
            presses.push(PadPress::Toward(nearest_direction(right, down)));
        }
        self.is_stick_out = push >= if self.is_stick_out { RETURNED } else { PUSHED };
        presses
    }
}
