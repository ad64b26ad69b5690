/// A rectangle on the screen, in CSS pixels.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each is named by its side")]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Area {
    /// Whether the point is inside, or on the border.
    pub fn contains(self, x: f64, y: f64) -> bool {
        (self.left..=self.right).contains(&x) && (self.top..=self.bottom).contains(&y)
    }

    /// Whether two areas overlap by more than 3 pixels each way. The margin allows for neighbours
    /// that touch, and for a button that shifts while it is pressed.
    pub fn overlaps(self, other: Self) -> bool {
        let width = self.right.min(other.right) - self.left.max(other.left);
        let height = self.bottom.min(other.bottom) - self.top.max(other.top);
        width > 3.0 && height > 3.0
    }
}
