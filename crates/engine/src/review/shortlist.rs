//! Which moves get a second look, and which of those become turning points.

use super::{
    TurningPoint, Verdict,
    ending::Ending,
    grade::Grade,
    slip::{self, Slip},
};

/// The most moves that get a second look, those of the ending included.
pub(super) const SECOND_LOOKS: usize = 24;
const TURNING_POINTS: usize = 3;

/// The second looks so far. A move is identified by its index from 0.
#[derive(Clone, Debug)]
pub(super) struct Shortlist {
    ending: Option<Ending>,
    revisited: Vec<usize>,
    /// The confirmed mistakes, in the order of play.
    slips: Vec<Slip>,
}

impl Shortlist {
    pub(super) fn new(ending: Option<Ending>) -> Self {
        Self { ending, revisited: Vec::new(), slips: Vec::new() }
    }

    /// The next move to get a second look: each move of the ending in turn, and then the worst move
    /// that could still become a turning point.
    pub(super) fn next_candidate(&self, grades: &[Grade]) -> Option<usize> {
        if self.looks() == SECOND_LOOKS {
            return None;
        }
        let is_new = |at: &usize| !self.revisited.contains(at);
        let in_ending = self.ending.as_ref().and_then(|ending| ending.moves.clone().find(is_new));
        in_ending.or_else(|| {
            let mistakes = (0..grades.len()).filter(|&at| grades[at].is_mistake()).filter(is_new);
            let ranked = self.ranked();
            let candidates = mistakes.filter(|&at| could_join(&ranked, at, grades[at].loss));
            candidates.max_by(|&a, &b| grades[a].loss.total_cmp(&grades[b].loss))
        })
    }

    /// Notes what a second look found.
    pub(super) fn record(&mut self, at: usize, slip: Option<Slip>) {
        self.revisited.push(at);
        if let Some(slip) = slip {
            self.slips.insert(self.slips.partition_point(|earlier| earlier.at() < at), slip);
        }
    }

    pub(super) fn looks(&self) -> usize {
        self.revisited.len()
    }

    /// The verdict on the ending, or `None` unless a move led to a stuck board.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        self.ending.as_ref().map(|ending| ending.verdict(&self.slips))
    }

    pub(super) fn turning_points(&self) -> Vec<TurningPoint> {
        let ranked = self.ranked();
        let is_ranked = |slip: &&Slip| ranked.iter().any(|(other, _)| other.at() == slip.at());
        self.slips.iter().filter(is_ranked).map(|slip| slip.point.clone()).collect()
    }

    /// The slip that the verdict names, then the costliest others that do not
    /// [overlap](Slip::overlaps) one already listed. Each comes with the loss that it would take to
    /// displace it.
    fn ranked(&self) -> Vec<(&Slip, f32)> {
        let blamed_slip = self.ending.as_ref().and_then(|ending| ending.blamed_slip(&self.slips));
        let mut ranked = Vec::from_iter(blamed_slip.map(|slip| (slip, f32::INFINITY)));
        while let Some(next) =
            slip::costliest(self.slips.iter().filter(|slip| could_join(&ranked, slip.at(), 0.0)))
        {
            ranked.push((next, next.loss));
        }
        ranked
    }
}

/// Whether a mistake with this loss would be among the turning points.
fn could_join(ranked: &[(&Slip, f32)], at: usize, loss: f32) -> bool {
    let ahead = || ranked.iter().filter(|&&(_, rank)| rank >= loss);
    ahead().count() < TURNING_POINTS && !ahead().any(|(slip, _)| slip.overlaps(at))
}
