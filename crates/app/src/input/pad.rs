use mulberry_engine::Direction;

use super::nearest_direction;

/// The stick slides once when it is pushed this far, and again after it has come back or turned.
const PUSHED: f64 = 0.6;
/// A worn stick rests as far out as 0.35.
const RETURNED: f64 = 0.45;
/// A stick that is still out has turned when less than this is left of its last direction.
const TURNED: f64 = 0.2;

/// Each button's number in the web's standard layout.
const BUTTONS: [(usize, PadPress); 12] = [
    (0, PadPress::Accept),
    (1, PadPress::Undo),
    (2, PadPress::Redo),
    (3, PadPress::Hint),
    (4, PadPress::Undo),
    (5, PadPress::Redo),
    (8, PadPress::Bakery),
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
    /// Select.
    Bakery,
    /// Start.
    Menu,
}

/// The state of one gamepad at one moment.
#[derive(Clone, Debug)]
pub struct PadReading {
    /// Whether the pad has the standard layout. Only then do its buttons' numbers mean anything.
    pub is_standard: bool,
    /// Whether each button is down.
    pub buttons: Vec<bool>,
    /// How far the stick is to the right, and down, each from -1 to 1.
    pub stick: [f64; 2],
}

impl PadReading {
    fn held_buttons(&self) -> impl Iterator<Item = PadPress> {
        let is_held = |at| self.is_standard && self.buttons.get(at) == Some(&true);
        BUTTONS.into_iter().filter_map(move |(at, press)| is_held(at).then_some(press))
    }
}

#[derive(Clone, Copy, Debug, Default)]
enum Stick {
    /// It has not been seen in the middle, so it may be a pedal, which rests at one end.
    #[default]
    Unknown,
    Resting,
    Pushed(Direction),
}

impl Stick {
    fn moved_to(self, [right, down]: [f64; 2]) -> Self {
        let push = right.abs().max(down.abs());
        let push_toward = |direction| match direction {
            Direction::Up => -down,
            Direction::Right => right,
            Direction::Down => down,
            Direction::Left => -right,
        };
        match self {
            _ if push < RETURNED => Self::Resting,
            _ if push < PUSHED => self,
            Self::Unknown => self,
            Self::Pushed(direction) if push_toward(direction) >= TURNED => self,
            Self::Resting | Self::Pushed(_) => Self::Pushed(nearest_direction(right, down)),
        }
    }
}

/// Turns the states of the gamepads into presses. Nothing repeats while any pad holds it, because
/// a system can report one pad as two.
#[derive(Debug, Default)]
pub struct Pads {
    sticks: Vec<Stick>,
    held: Vec<PadPress>,
}

impl Pads {
    /// Returns what has been pressed since the last reading. A pad keeps its place in `slots` for
    /// as long as it is connected.
    pub fn read(&mut self, slots: &[Option<PadReading>]) -> Vec<PadPress> {
        self.sticks.resize(slots.len(), Stick::Unknown);
        let mut held = Vec::new();
        for (stick, slot) in self.sticks.iter_mut().zip(slots) {
            *stick = slot.as_ref().map_or(Stick::Unknown, |pad| stick.moved_to(pad.stick));
            if let Stick::Pushed(direction) = *stick {
                held.push(PadPress::Toward(direction));
            }
            held.extend(slot.iter().flat_map(PadReading::held_buttons));
        }
        let mut presses = Vec::new();
        for press in &held {
            if !self.held.contains(press) && !presses.contains(press) {
                presses.push(*press);
            }
        }
        self.held = held;
        presses
    }
}
