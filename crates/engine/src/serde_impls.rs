//! Serde support for the basic types. Deserializing applies the same checks as parsing.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Board, Date, Direction, Moves, Tile};

macro_rules! as_text {
    ($($type:ty),+) => {$(
        /// Writes its text.
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                text.parse().map_err(|_| D::Error::custom(concat!("invalid ", stringify!($type))))
            }
        }
    )+};
}

as_text!(Board, Date, Direction, Moves);

/// Writes its exponent.
impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.exponent().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_exponent(u8::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("invalid Tile"))
    }
}
