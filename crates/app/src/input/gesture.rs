use mulberry_engine::Direction;

/// A drag shorter than this, in CSS pixels, is a tap.
const SHORTEST: i32 = 18;
/// From this length a swipe counts however slanted it is.
const DECISIVE: i32 = 56;

/// Where one finger or mouse is, in CSS pixels.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    /// Tells fingers apart.
    pub id: i32,
    /// The distance from the left.
    pub x: i32,
    /// The distance from the top.
    pub y: i32,
}

/// Reads swipes. Each gives one direction, as soon as that is clear.
#[derive(Debug, Default)]
pub struct Gesture {
    /// Where the pointer went down, until it has swiped or gone.
    origin: Option<Pointer>,
    swiped: bool,
}

impl Gesture {
    /// Follows this pointer from here, and no other.
    pub fn press(&mut self, pointer: Pointer) {
        *self = Self { origin: Some(pointer), swiped: false };
    }

    /// The pointer moved.
    pub fn drag(&mut self, pointer: Pointer) -> Option<Direction> {
        self.read(pointer, |along, across| along >= DECISIVE || along * 2 >= across * 3)
    }

    /// The pointer lifted, so a slanted flick will get no clearer.
    pub fn release(&mut self, pointer: Pointer) -> Option<Direction> {
        let direction = self.read(pointer, |_, _| true);
        self.origin.take_if(|origin| origin.id == pointer.id);
        direction
    }

    /// Gives up on the pointer.
    pub fn cancel(&mut self) {
        *self = Self::default();
    }

    /// Whether the last press became a swipe. The click that ends it must press nothing.
    pub fn has_swiped(&self) -> bool {
        self.swiped
    }

    fn read(&mut self, pointer: Pointer, is_clear: fn(i32, i32) -> bool) -> Option<Direction> {
        let origin = self.origin.filter(|origin| origin.id == pointer.id)?;
        let (right, down) = (pointer.x - origin.x, pointer.y - origin.y);
        let (along, across) = (right.abs().max(down.abs()), right.abs().min(down.abs()));
        if along < SHORTEST || !is_clear(along, across) {
            return None;
        }
        *self = Self { origin: None, swiped: true };
        Some(match (right.abs() > down.abs(), right > 0, down > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        })
    }
}
