//! The words for what the review finds.

use mulberry_engine::{
    Chance, Direction,
    review::{Exit, Measure, TurningPoint, Verdict},
    technique::{Home, Skill},
};

use super::{Phrase, Words, advice::Edge, msg};

impl Phrase for Verdict {
    fn say(&self, words: Words) -> String {
        let message: &dyn Phrase = match self {
            Self::Unplayed | Self::Unplayable => &msg::NOTICE_NOTHING_TO_REVIEW,
            Self::NoCorner => &msg::VERDICT_NO_CORNER,
            Self::Open => &msg::VERDICT_OPEN,
            Self::Made(tile) => &msg::VerdictPastGoal { tile },
            Self::LostCorner { number, tile, exit } => match exit {
                Exit::OnlyMove(direction) => &msg::VerdictOnlyMove { number, direction },
                Exit::OpenLine { edge, played } => {
                    &msg::VerdictOpenLine { number, tile, played, edge: &Edge(*edge) }
                }
                Exit::Outgrown => &msg::VerdictOutgrown { number, tile },
                _ => &msg::VerdictCornered { number, tile },
            },
            Self::Turned { number, better, merit } => &msg::VerdictTurned { number, better, merit },
            Self::Faded { since: Some(number) } => &msg::VerdictFadedSince { number },
            _ => &msg::VERDICT_FADED,
        };
        message.say(words)
    }
}

/// What the mistake cost.
impl Phrase for TurningPoint {
    fn say(&self, words: Words) -> String {
        let Self { played, better, cost, .. } = self;
        let (best, worst) = (&cost.after_better(), &cost.after_played());
        let measure = &cost.measure();
        let in_ten = |chance: &Chance| u64::from(chance.times_in(10));
        let chances: &dyn Phrase = match measure {
            Measure::Making(tile) => &msg::CostExact { tile, better, best, worst },
            Measure::Lasting(moves) => &msg::CostTrials {
                better,
                moves: &u64::from(*moves),
                count: in_ten(best),
                worst: &in_ten(worst),
            },
            _ => &String::new(),
        };
        let merit = msg::CostMerit { better, played, merit: &cost.merit() };
        msg::Sentences { first: &merit, second: chances }.say(words)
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
