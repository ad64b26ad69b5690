//! The words for what the review finds.

use mulberry_engine::{
    Direction,
    review::{Measure, TurningPoint, Verdict},
    technique::{Home, Skill},
};

use super::{Phrase, Words, advice::Edge, msg};

impl Phrase for Verdict {
    fn say(&self, words: Words) -> String {
        let message: &dyn Phrase = match self {
            Self::Unplayed | Self::Unplayable => &msg::NOTICE_NOTHING_TO_REVIEW,
            Self::Made(tile) => &msg::VerdictPastGoal { tile },
            Self::Turned { number, played } => &msg::VerdictTurned { number, played },
            Self::UnluckyTile => &msg::VERDICT_UNLUCKY_TILE,
            Self::UnluckyRun => &msg::VERDICT_UNLUCKY_RUN,
            Self::Slid { first, last } => &msg::VerdictSlid { first, last },
            _ => &msg::VERDICT_OPEN,
        };
        message.say(words)
    }
}

/// What the mistake cost, without the answer.
impl Phrase for TurningPoint {
    fn say(&self, words: Words) -> String {
        let Self { played, cost, is_recovered, .. } = self;
        let (best, worst) = (&cost.after_better(), &cost.after_played());
        let measure = &cost.measure();
        let [count, times_played, whole] = &cost.times().map(u64::from);
        let chances: &dyn Phrase = match measure {
            Measure::Making(tile) => &msg::CostExact { tile, played, best, worst },
            Measure::Lasting(moves) => &msg::CostTrials {
                played,
                moves: &u64::from(*moves),
                count: *count,
                worst: times_played,
                whole,
            },
            _ => &String::new(),
        };
        let outcome = is_recovered.then(|| msg::COST_RECOVERED.say(words));
        words.sentences([chances.say(words)].into_iter().chain(outcome))
    }
}

/// What a graph of this measure shows.
impl Phrase for Measure {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Making(tile) => msg::MeasureMaking { tile }.say(words),
            Self::Lasting(moves) => msg::MeasureLasting { count: (*moves).into() }.say(words),
            _ => String::new(),
        }
    }
}

impl Phrase for Home {
    fn say(&self, words: Words) -> String {
        let has = |side| self.edge() == side || self.end() == side;
        let corner = &match (has(Direction::Up), has(Direction::Left)) {
            (true, true) => msg::CORNER_TOP_LEFT,
            (true, false) => msg::CORNER_TOP_RIGHT,
            (false, true) => msg::CORNER_BOTTOM_LEFT,
            (false, false) => msg::CORNER_BOTTOM_RIGHT,
        };
        msg::ReviewHome { corner, edge: &Edge(self.edge()) }.say(words)
    }
}

impl Phrase for Skill {
    fn say(&self, words: Words) -> String {
        match self {
            Self::Corner => msg::SKILL_CORNER,
            Self::Row => msg::SKILL_ROW,
            Self::Chain => msg::SKILL_CHAIN,
            Self::Traps => msg::SKILL_TRAPS,
            Self::Merging => msg::SKILL_MERGING,
            _ => msg::SKILL_ROOM,
        }
        .say(words)
    }
}
