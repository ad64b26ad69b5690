//! The merge rule. Every move in the crate, table-driven or not, comes from [`slide`].

use crate::Size;

/// Cells in the longest line.
pub(crate) const LONGEST: usize = Size::LARGEST.side();

/// Tile exponents, starting at the edge moved toward. Empty cells, and those past the end of a
/// short line, are 0.
pub(crate) type Line = [u8; LONGEST];

/// A line after a slide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SlidLine {
    pub(crate) cells: Line,
    /// Where the tile of each starting cell went.
    pub(crate) destinations: [u8; LONGEST],
    pub(crate) points: u64,
}

/// Slides every tile toward index 0. Equal tiles that meet merge, each at most once.
#[inline]
pub(crate) fn slide(line: impl IntoIterator<Item = u8>) -> SlidLine {
    let mut slid = SlidLine::default();
    let mut filled = 0;
    let mut mergeable = 0;
    for (index, exponent) in line.into_iter().enumerate() {
        if exponent == 0 {
            continue;
        }
        if exponent == mergeable {
            slid.cells[filled - 1] += 1;
            slid.points += 2 << exponent;
            mergeable = 0;
        } else {
            slid.cells[filled] = exponent;
            filled += 1;
            mergeable = exponent;
        }
        slid.destinations[index] = filled as u8 - 1;
    }
    slid
}
