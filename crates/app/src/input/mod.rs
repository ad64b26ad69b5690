//! Turns raw pointer, key and gamepad events into directions and actions.

mod area;
mod gesture;
mod keys;
mod pad;

use mulberry_engine::Direction;

pub use area::Area;
pub use gesture::{Gesture, Pointer, Press};
pub use keys::{Chord, Key};
pub use pad::{PadPress, PadReading, Pads};

/// The direction nearest to this movement.
fn nearest_direction(right: f64, down: f64) -> Direction {
    match (right.abs() > down.abs(), right > 0.0, down > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}

/// What the player mainly plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// A touch screen.
    Touch,
    /// A keyboard and a mouse.
    Keys,
}
