//! Turns raw pointer and key events into intents.

mod gesture;
mod keys;

pub use gesture::{Gesture, Pointer};
pub use keys::Key;
