use mulberry_engine::Direction;

use super::nearest_direction;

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

/// One pointer that is down and has not swiped.
#[derive(Clone, Copy, Debug)]
struct Touch {
    origin: Pointer,
    now: Pointer,
    is_on_control: bool,
}

impl Touch {
    fn at(pointer: Pointer) -> Self {
        Self { origin: pointer, now: pointer, is_on_control: false }
    }

    /// How far the pointer has moved to the right, and down.
    fn travel(self) -> (i32, i32) {
        (self.now.x - self.origin.x, self.now.y - self.origin.y)
    }

    /// How far the pointer has moved along its main axis, and across that axis.
    fn reach(self) -> (i32, i32) {
        let (right, down) = self.travel();
        (right.abs().max(down.abs()), right.abs().min(down.abs()))
    }

    /// The direction of the movement, if it is long enough for a swipe.
    fn direction(self) -> Option<Direction> {
        let (right, down) = self.travel();
        let shortest = if self.is_on_control { DECISIVE } else { SHORTEST };
        (self.reach().0 >= shortest).then(|| nearest_direction(right.into(), down.into()))
    }

    /// Whether this pointer has moved in the opposite direction to `other`, as in a pinch.
    fn opposes(self, other: Self) -> bool {
        let (ours, theirs) = (self.travel(), other.travel());
        self.reach().0 >= SHORTEST / 2 && ours.0 * theirs.0 + ours.1 * theirs.1 < 0
    }
}

/// Recognises swipes. Each swipe gives one direction, as soon as the direction is clear.
#[derive(Debug, Default)]
pub struct Gesture {
    touches: Vec<Touch>,
    swiped: bool,
    drifted: bool,
}

impl Gesture {
    /// Starts tracking this pointer, and forgets any others.
    pub fn press(&mut self, pointer: Pointer) {
        *self = Self { touches: vec![Touch::at(pointer)], ..Self::default() };
    }

    /// Like [`Self::press`], on a button. Only a long drag from there is a swipe.
    pub fn press_control(&mut self, pointer: Pointer) {
        self.press(pointer);
        self.touches[0].is_on_control = true;
    }

    /// Starts tracking one more finger. While two fingers are down, a swipe counts only when its
    /// finger lifts, because until then it may be a pinch.
    pub fn join(&mut self, pointer: Pointer) {
        self.reset_origins();
        self.touches.push(Touch::at(pointer));
    }

    /// Handles a move of the pointer. Returns the direction if the movement is now clearly a swipe.
    pub fn drag(&mut self, pointer: Pointer) -> Option<Direction> {
        self.touches.iter_mut().find(|touch| touch.now.id == pointer.id)?.now = pointer;
        let [touch] = self.touches[..] else { return None };
        let (along, across) = touch.reach();
        let direction =
            touch.direction().filter(|_| along >= DECISIVE || along * 2 >= across * 3)?;
        *self = Self { swiped: true, ..Self::default() };
        Some(direction)
    }

    /// Handles the lifting of the pointer. A short diagonal swipe that [`Self::drag`] found
    /// ambiguous now counts in its nearest direction.
    pub fn release(&mut self, pointer: Pointer) -> Option<Direction> {
        let index = self.touches.iter().position(|touch| touch.now.id == pointer.id)?;
        let touch = Touch { now: pointer, ..self.touches.remove(index) };
        if self.touches.iter().any(|other| other.opposes(touch)) {
            self.cancel();
            return None;
        }
        self.reset_origins();
        self.swiped = touch.direction().is_some();
        self.drifted = touch.is_on_control && !self.swiped && touch.reach().0 > 0;
        touch.direction()
    }

    /// Forgets every pointer.
    pub fn cancel(&mut self) {
        *self = Self::default();
    }

    /// Whether the last press became a swipe. The click that ends it must press nothing.
    pub fn has_swiped(&self) -> bool {
        self.swiped
    }

    /// Whether the last press was on a control, and moved without becoming a swipe. It is a tap,
    /// though a browser may give it no click.
    pub fn has_drifted(&self) -> bool {
        self.drifted
    }

    /// Measures each touch from its current position. A resting finger may drift, and that drift
    /// must not count toward a swipe.
    fn reset_origins(&mut self) {
        self.touches.iter_mut().for_each(|touch| *touch = Touch::at(touch.now));
    }
}
