use std::fmt;

use super::Measure;
use crate::{
    Chance, Direction, Square,
    technique::{Merit, Remark},
};

/// What the better move does that the move played does not, and what that is worth.
///
/// It displays as two sentences, such as `Sliding left keeps the 512 in its corner, and sliding up
/// does not. After the best move, a simulated player lasts 100 more moves 7 times in 10; after
/// sliding up, 3 in 10.`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cost {
    pub(super) played: Direction,
    pub(super) better: Direction,
    pub(super) remark: Option<Remark>,
    pub(super) measure: Measure,
    pub(super) after_played: Chance,
    pub(super) after_better: Chance,
}

impl Cost {
    /// What only the better move does; `None` if only the search tells the two apart.
    pub fn merit(&self) -> Option<Merit> {
        self.remark.map(|remark| remark.merit)
    }

    /// The squares to highlight: where the tiles that the merit refers to are before the move.
    pub fn marks(&self) -> impl Iterator<Item = Square> + use<> {
        self.remark.into_iter().flat_map(|remark| remark.marks())
    }

    /// The event whose probability the two chances give.
    pub const fn measure(&self) -> Measure {
        self.measure
    }

    /// The chance after the move played.
    pub const fn after_played(&self) -> Chance {
        self.after_played
    }

    /// The chance after the better move.
    pub const fn after_better(&self) -> Chance {
        self.after_better
    }

    /// The chances after the better move and after the move played, as times in a whole, and that
    /// whole. It is 10, or 100 if the two would then read the same.
    pub fn times(&self) -> [u16; 3] {
        let times = |whole| [self.after_better, self.after_played].map(|it| it.times_in(whole));
        let whole = if times(10)[0] == times(10)[1] { 100 } else { 10 };
        let [better, played] = times(whole);
        [better, played, whole]
    }

    /// The chance after the better move minus the chance after the move played, from 0 to 1.
    pub(super) fn gap(&self) -> f32 {
        self.after_better.above(self.after_played)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { played, better, measure, .. } = *self;
        match self.merit() {
            Some(merit) => write!(f, "Sliding {better} {merit}, and sliding {played} does not.")?,
            None => write!(f, "Sliding {better} leads to better boards than {played}.")?,
        }
        f.write_str(" After the best move, ")?;
        let (best, worst) = (self.after_better, self.after_played);
        match measure {
            Measure::Making(tile) => {
                write!(
                    f,
                    "perfect play makes {tile} in {best} of games; after sliding {played}, {worst}."
                )
            }
            Measure::Lasting(moves) => {
                let [best, worst, whole] = self.times();
                let times = if best == 1 { "time" } else { "times" };
                write!(
                    f,
                    "a simulated player lasts {moves} more moves {best} {times} in {whole}; "
                )?;
                write!(f, "after sliding {played}, {worst} in {whole}.")
            }
        }
    }
}
