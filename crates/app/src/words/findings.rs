//! The words for what the hint and the review find.
//!
//! The engine may gain findings. Until one has words here it gets the vaguest true ones.

use mulberry_engine::{
    Tile,
    hint::Fact,
    review::{Blame, Chance, Finding, Harm},
};

use super::{Phrase, Words, msg};
use crate::baker::{Advice, Mistake};

/// A hint's move with its reason and its warnings.
pub(crate) struct HintAdvice<'a>(pub(crate) &'a Advice);

impl Phrase for HintAdvice<'_> {
    fn say(&self, words: Words) -> String {
        let Advice { direction, reason, risky, .. } = self.0;
        let advice = msg::HintAdvice { direction, reason }.say(words);
        if risky.is_empty() {
            return advice;
        }
        let directions = &words.list(risky.iter().map(|direction| direction.say(words)));
        words.sentences([advice, msg::HintRisky { directions }.say(words)])
    }
}

impl Phrase for Fact {
    fn say(&self, words: Words) -> String {
        let message: &dyn Phrase = match self {
            Self::OnlyMove => &msg::REASON_ONLY_MOVE,
            Self::OnlySafeMove => &msg::REASON_ONLY_SAFE_MOVE,
            Self::SafestMove => &msg::REASON_SAFEST_MOVE,
            Self::NewBiggest => &msg::REASON_NEW_BIGGEST,
            Self::TakesCorner => &msg::REASON_TAKES_CORNER,
            Self::KeepsCorner => &msg::REASON_KEEPS_CORNER,
            Self::Frees(squares) => &msg::ReasonFrees { count: *squares as u64 },
            Self::Merges(tile) => &msg::ReasonMerges { tile },
            Self::LinesUp(tile) => &msg::ReasonLinesUp { tile },
            _ => &msg::REASON_LOOKS_BEST,
        };
        message.say(words)
    }
}

impl Phrase for Chance {
    fn say(&self, words: Words) -> String {
        msg::Percent { value: &u64::from(self.percent()) }.say(words)
    }
}

/// Two tiles, the smaller first.
struct Pair<'a>(&'a Tile, &'a Tile);

impl Phrase for Pair<'_> {
    fn say(&self, words: Words) -> String {
        match *self {
            Self(small, tile) if small == tile => msg::PairEqual { tile }.say(words),
            Self(small, big) => msg::PairUnequal { small, big }.say(words),
        }
    }
}

/// What a mistake cost.
pub(crate) struct CostOf<'a>(pub(crate) &'a Mistake);

impl Phrase for CostOf<'_> {
    fn say(&self, words: Words) -> String {
        let Mistake { played, better, harm, .. } = self.0;
        let message: &dyn Phrase = match harm {
            Harm::Gambled { taken, needed } => &msg::CostGambled { played, better, taken, needed },
            Harm::LeftCorner(tile) => &msg::CostLeftCorner { played, better, tile },
            Harm::LeftEdge(tile) => &msg::CostLeftEdge { played, better, tile },
            Harm::MissedCorner(tile) => &msg::CostMissedCorner { played, better, tile },
            Harm::MissedEdge(tile) => &msg::CostMissedEdge { played, better, tile },
            Harm::MissedMerge(tile) => &msg::CostMissedMerge { played, better, tile },
            Harm::Trapped { caught: tile, lower_wall, higher_wall } => {
                &msg::CostTrapped { played, better, tile, pair: &Pair(lower_wall, higher_wall) }
            }
            Harm::Parted(small, big) => {
                &msg::CostParted { played, better, pair: &Pair(small, big) }
            }
            Harm::MissedPair(small, big) if small == big => {
                &msg::CostMissedTwins { played, better, pair: &Pair(small, big) }
            }
            Harm::MissedPair(small, big) => {
                &msg::CostMissedChain { played, better, pair: &Pair(small, big) }
            }
            Harm::RiskedCorner(tile, chance) => {
                &msg::CostRiskedCorner { played, better, tile, chance }
            }
            &Harm::Crowded { free, could_be } => {
                &msg::CostCrowded { played, better, count: could_be.into(), free: &u64::from(free) }
            }
            Harm::StuckInTrials { moves, stuck, could_be } => {
                &msg::CostStuckInTrials { played, better, count: (*moves).into(), stuck, could_be }
            }
            _ => &msg::CostSearchOnly { played, better },
        };
        message.say(words)
    }
}

impl Phrase for Finding {
    fn say(&self, words: Words) -> String {
        let (first, second): (&dyn Phrase, &dyn Phrase) = match self {
            Self::Unplayed => return msg::VERDICT_UNPLAYED.say(words),
            Self::Unplayable => return msg::VERDICT_UNPLAYABLE.say(words),
            Self::Open { goal, risk } => (
                match goal {
                    Some(tile) => &msg::VerdictPastGoal { tile },
                    None => &msg::VERDICT_OPEN,
                },
                if risk.percent() == 0 { &msg::VERDICT_SAFE } else { &msg::VerdictAtRisk { risk } },
            ),
            Self::Gambled { number, taken, needed, blame } => (
                match blame {
                    Blame::Move => &msg::VERDICT_BLAME_MOVE,
                    Blame::MoveAndBoard => &msg::VERDICT_BLAME_BOARD,
                    _ => &msg::VERDICT_BLAME_LUCK,
                },
                &msg::VerdictGambled { number, taken, needed },
            ),
            Self::Stuck { slip, number, risk, unlucky } => (
                match (slip, unlucky) {
                    (None, true) => &msg::VERDICT_UNLUCKY,
                    (None, false) => &msg::VERDICT_FULL,
                    (Some(number), true) => &msg::VerdictSlipUnlucky { number },
                    (Some(number), false) => &msg::VerdictSlip { number },
                },
                if *unlucky {
                    &msg::VerdictSlightRisk { number, risk }
                } else {
                    &msg::VerdictRisk { number, risk }
                },
            ),
            _ => return String::new(),
        };
        msg::Sentences { first, second }.say(words)
    }
}
