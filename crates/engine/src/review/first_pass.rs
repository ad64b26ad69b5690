//! Judges every move of a game, for the grades, the skills and the list of mistakes.

use super::{Move, candidates::Candidate, grade::Grades, skills::SkillTallies};
use crate::hint::Search;

/// A light search can fault a move that the hint would play. So the full search checks each
/// mistake until this many are confirmed, and a flawless game is never faulted.
const CONFIRMED_MISTAKES: usize = 20;

#[derive(Clone, Debug, Default)]
pub(super) struct FirstPass {
    pub(super) grades: Grades,
    pub(super) skills: SkillTallies,
    /// In the order of play.
    pub(super) mistakes: Vec<Candidate>,
}

impl FirstPass {
    pub(super) fn add(&mut self, search: &mut Search, made: Move) {
        let Move { board, played, odds, .. } = made;
        let judged = match search.judge_lightly(&board, odds) {
            Some(light) if light.is_mistake(played) && self.mistakes.len() < CONFIRMED_MISTAKES => {
                search.judge(&board, odds)
            }
            light => light,
        };
        let Some(judgement) = judged else { return };
        self.grades.add(&judgement, played);
        self.skills.count(made, &judgement);
        if judgement.is_mistake(played) {
            self.mistakes.push(Candidate { made, judgement, priority: judgement.loss(played) });
        }
    }
}
