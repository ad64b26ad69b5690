use mulberry_engine::Direction;

use super::{Area, nearest_direction};

/// A drag shorter than this, in CSS pixels, is a tap.
const SHORTEST: i32 = 18;
/// A tap may drift further while it stays on its control, but not this far.
const SHORTEST_ON_CONTROL: i32 = 32;
/// From this length a swipe counts however slanted it is.
const DECISIVE: i32 = 56;
/// The system's own gestures, such as Back, begin this near to the sides and the foot of a screen.
const EDGE: f64 = 20.0;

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

impl Pointer {
    fn is_in(self, area: Area) -> bool {
        area.contains(self.x.into(), self.y.into())
    }
}

/// A pointer that comes down, and what it lands on.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    /// Where it lands.
    pub pointer: Pointer,
    /// The control under it, if there is one.
    pub control: Option<Area>,
    /// The whole screen, if the pointer is a finger.
    pub screen: Option<Area>,
}

impl Press {
    fn is_at_edge(self) -> bool {
        self.screen.is_some_and(|Area { left, top, right, bottom }| {
            let inner = Area { left: left + EDGE, top, right: right - EDGE, bottom: bottom - EDGE };
            !self.pointer.is_in(inner)
        })
    }
}

/// One pointer that is down and has not swiped.
#[derive(Clone, Copy, Debug)]
struct Touch {
    origin: Pointer,
    now: Pointer,
    control: Option<Area>,
    /// Such a touch may be the system's, so its swipe makes no move.
    is_from_edge: bool,
}

impl Touch {
    fn new(press: Press) -> Self {
        let Press { pointer, control, .. } = press;
        Self { origin: pointer, now: pointer, control, is_from_edge: press.is_at_edge() }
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

    /// Whether the movement is too long for a tap.
    fn is_swipe(self) -> bool {
        let is_on_control = self.control.is_some_and(|control| self.now.is_in(control));
        self.reach().0 >= if is_on_control { SHORTEST_ON_CONTROL } else { SHORTEST }
    }

    /// The direction of the movement, if it is a swipe that makes a move.
    fn direction(self) -> Option<Direction> {
        let (right, down) = self.travel();
        (self.is_swipe() && !self.is_from_edge)
            .then(|| nearest_direction(right.into(), down.into()))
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
    pub fn press(&mut self, press: Press) {
        *self = Self { touches: vec![Touch::new(press)], ..Self::default() };
    }

    /// Starts tracking one more finger. While two fingers are down, a swipe counts only when its
    /// finger lifts, because until then it may be a pinch.
    pub fn join(&mut self, press: Press) {
        self.touches.push(Touch::new(press));
        self.reset_origins();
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
        self.swiped = touch.is_swipe();
        self.drifted = touch.control.is_some() && !self.swiped && touch.reach().0 > 0;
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
    /// must not count toward a swipe, nor as a tap on its control.
    fn reset_origins(&mut self) {
        for touch in &mut self.touches {
            (touch.origin, touch.control) = (touch.now, None);
        }
    }
}
