use std::{fmt, num::NonZeroU8};

/// The bake on each tile from 2 upward. Every tile past 131072 shows the last bake.
const BAKES: [&str; 18] = [
    "Sack of flour",
    "Bread roll",
    "Cookie",
    "Croissant",
    "Pretzel",
    "Cupcake",
    "Doughnut",
    "Strawberry tart",
    "Mulberry pie",
    "Layer cake",
    "Wedding cake",
    "Gingerbread house",
    "Croquembouche",
    "Macaron tower",
    "Sugar swan",
    "Cake carousel",
    "Sugar castle",
    "Golden rolling pin",
];

/// A power of two from 2 to 2^31, and the bake that it shows.
///
/// ```
/// # use mulberry_engine::Tile;
/// let tart = Tile::from_value(256).unwrap();
/// assert_eq!((tart.exponent(), tart.bake()), (8, "Strawberry tart"));
/// assert_eq!(Tile::from_value(3), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Tile(NonZeroU8);

impl Tile {
    /// The usual new tile.
    pub const TWO: Self = Self::known(1);
    /// One new tile in ten.
    pub const FOUR: Self = Self::known(2);

    /// The tile worth two to the power `exponent`, from 1 to 31.
    pub const fn from_exponent(exponent: u8) -> Option<Self> {
        match NonZeroU8::new(exponent) {
            Some(exponent) if exponent.get() < 32 => Some(Self(exponent)),
            _ => None,
        }
    }

    /// The tile that shows `value`.
    pub const fn from_value(value: u32) -> Option<Self> {
        if value.is_power_of_two() { Self::from_exponent(value.ilog2() as u8) } else { None }
    }

    pub(crate) const fn known(exponent: u8) -> Self {
        Self::from_exponent(exponent).expect("an exponent from 1 to 31")
    }

    /// The smallest tile of each bake, in order.
    pub fn bakes() -> impl Iterator<Item = Self> {
        (1..=BAKES.len() as u8).map(Self::known)
    }

    /// Every tile, from 2 up.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..).map_while(Self::from_exponent)
    }

    /// The tile that two of this one make; `None` for the biggest.
    pub const fn doubled(self) -> Option<Self> {
        Self::from_exponent(self.exponent() + 1)
    }

    /// The number in steps of 1024, such as `32K`, so that two of them still make `64K`.
    pub fn shortened(self) -> String {
        let exponent = usize::from(self.exponent());
        format!("{}{}", 1 << (exponent % 10), ["", "K", "M", "G"][exponent / 10])
    }

    /// The power of two.
    pub const fn exponent(self) -> u8 {
        self.0.get()
    }

    /// The number on the tile.
    pub const fn value(self) -> u32 {
        1 << self.exponent()
    }

    /// The entry of [`Tile::bakes`] whose bake this tile shows. Every tile past 131072 shows the
    /// last bake.
    pub fn bake_tile(self) -> Self {
        self.min(Self::known(BAKES.len() as u8))
    }

    /// The English name of its bake.
    pub fn bake(self) -> &'static str {
        BAKES[usize::from(self.bake_tile().exponent()) - 1]
    }
}

/// Writes the number.
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}
