use std::fmt;

/// The rule that a [`SimplePlayer`](super::SimplePlayer) follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Habit {
    /// A random legal move. The player's random stream is separate from the one that deals tiles.
    Random,
    /// The next legal direction clockwise after its last move, starting with up.
    Circle,
    /// The first legal one of down, left, right, up.
    Corner,
    /// The move that scores the most points at once, with ties broken in the order of
    /// [`Corner`](Self::Corner).
    Greedy,
    /// Alternates up and right, starting with up. If that move is blocked, the player tries the
    /// other of the two, then left, then down.
    Zigzag,
}

impl Habit {
    /// Every habit.
    pub const ALL: [Self; 5] =
        [Self::Random, Self::Circle, Self::Corner, Self::Greedy, Self::Zigzag];

    /// `random`, `circle`, `corner`, `greedy` or `zigzag`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Circle => "circle",
            Self::Corner => "corner",
            Self::Greedy => "greedy",
            Self::Zigzag => "zigzag",
        }
    }
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
