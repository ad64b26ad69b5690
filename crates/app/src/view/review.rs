//! The review's page.

use mulberry_engine::{
    Board, Direction, Game, LateStart, Link, Square,
    review::{self, Tally, Verdict},
    technique::Skill,
};

use super::{Mood, Viewer};
use crate::{
    address,
    baker::Report,
    school,
    words::{Phrase, msg},
};

/// The wait for a review.
#[derive(Clone, Debug, PartialEq)]
pub enum ReviewView {
    /// The worker's files are slow to arrive.
    Loading,
    /// This percentage of the work is done.
    Running(u64),
    /// No worker is available to make the review.
    Failed,
}

/// A finished review.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Findings {
    /// The share of real choices that were good, such as `72%`; `None` if there were none.
    pub good_moves: Option<String>,
    /// Why the game ended, or its current state if it is not over.
    pub verdict: String,
    /// The baker's expression beside the verdict.
    pub mood: Mood,
    /// The moves in the game.
    pub moves: u64,
    /// The chance in percent, sampled at even intervals over the game.
    pub chances: Vec<u64>,
    /// The graph's caption, which says what `chances` measures.
    pub caption: String,
    /// The moves over which the game slipped away, if it did.
    pub stretch: Option<Stretch>,
    /// Whether any turning point is the player's own, and so can be tried as a puzzle.
    pub has_puzzles: bool,
    /// The costliest mistakes, three at most.
    pub turning_points: Vec<TurningPoint>,
    /// The skill that cost most.
    pub to_work_on: Option<SkillView>,
    /// A skill that went well.
    pub done_well: Option<SkillView>,
    /// After a loss on 4x4, the label and the link of the late start that fits.
    pub late_start: Option<(String, String)>,
}

/// How one skill went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SkillView {
    /// The skill in words.
    pub name: String,
    /// How it went.
    pub count: String,
    /// The link of its lesson.
    pub lesson: Option<String>,
}

/// A move that changed the game for the worse.
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    /// The moves before it.
    pub moves_before: u64,
    /// Which move it was.
    pub heading: String,
    /// The board before it.
    pub board: Board,
    /// The move played.
    pub played: Direction,
    /// What it cost.
    pub cost: String,
    /// The better move, once the player has tried to find it or has asked.
    pub answer: Option<BetterMove>,
}

/// The answer to a turning point.
#[derive(Clone, Debug, PartialEq)]
pub struct BetterMove {
    /// The baker's move.
    pub direction: Direction,
    /// That move and its reason, in words.
    pub text: String,
    /// The squares of the tiles that `text` mentions.
    pub marks: Vec<Square>,
}

/// The last moves of a game that slipped away.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    /// The moves before the first of them.
    pub moves_before: u64,
    /// Which moves they are.
    pub heading: String,
    /// The board before the first of them.
    pub board: Board,
}

impl Viewer<'_> {
    pub(super) fn findings(self, report: &Report, game: &Game) -> Findings {
        let words = self.words;
        let measures = report.measures.iter().map(|(number, measure)| match number {
            0 => msg::ReviewGraph { measure }.say(words),
            _ => msg::ReviewGraphFrom { number, measure }.say(words),
        });
        let sample = (report.judged_moves < game.played())
            .then(|| msg::ReviewSample { count: report.judged_moves as u64 }.say(words));
        let percent = |share: u8| msg::Percent { value: &u64::from(share) }.say(words);
        Findings {
            good_moves: report.good_moves.map(percent),
            verdict: report.verdict.say(words),
            mood: match report.verdict {
                Verdict::UnluckyTile | Verdict::UnluckyRun => Mood::Worried,
                Verdict::Open | Verdict::Made(_) if report.turning_points.is_empty() => {
                    Mood::Delighted
                }
                _ => Mood::Thinking,
            },
            moves: game.played() as u64,
            stretch: self.stretch(report.verdict, game),
            has_puzzles: !self.reviews.puzzles(self.games.now().today).is_empty(),
            chances: report.health.iter().copied().map(u64::from).collect(),
            caption: words.sentences(
                report.home.map(|it| it.say(words)).into_iter().chain(measures).chain(sample),
            ),
            turning_points: report.turning_points.iter().map(|it| self.turning_point(it)).collect(),
            to_work_on: report.to_work_on.map(|tally| self.skill(tally)),
            done_well: report.done_well.map(|tally| self.skill(tally)),
            late_start: LateStart::after_loss(&game.board()).map(|start| {
                (
                    msg::ReviewLate { tile: &start.aim() }.say(words),
                    Link::LateStart(start).to_string(),
                )
            }),
        }
    }

    fn stretch(self, verdict: Verdict, game: &Game) -> Option<Stretch> {
        let Verdict::Slid { first, last } = &verdict else { return None };
        let mut game = game.clone();
        game.seek(first - 1);
        let heading = msg::ReviewStretch { first, last }.say(self.words);
        Some(Stretch { moves_before: game.played() as u64, heading, board: game.board() })
    }

    fn skill(self, Tally { skill, occasions, misses, .. }: Tally) -> SkillView {
        let count =
            msg::ReviewTally { count: occasions.into(), right: &u64::from(occasions - misses) };
        self.skill_view(skill, &count)
    }

    pub(super) fn skill_view(self, skill: Skill, count: &dyn Phrase) -> SkillView {
        let lesson = school::lesson_for(skill).map(|lesson| address::of_lesson(lesson.name));
        SkillView { name: skill.say(self.words), count: count.say(self.words), lesson }
    }

    fn turning_point(self, point: &review::TurningPoint) -> TurningPoint {
        let review::TurningPoint { moves_before, board, ref played, ref better, cost, .. } = *point;
        let heading = msg::ReviewTurningPoint { number: &(moves_before + 1), played };
        let answer = self.reviews.is_revealed(board).then(|| {
            let text = match &cost.merit() {
                Some(merit) => {
                    msg::CostMerit { better, played, merit }.say(self.words.about(&board))
                }
                None => msg::CostAhead { better, played }.say(self.words),
            };
            BetterMove { direction: *better, text, marks: cost.marks().collect() }
        });
        TurningPoint {
            moves_before: moves_before as u64,
            heading: heading.say(self.words),
            board,
            played: *played,
            cost: point.say(self.words),
            answer,
        }
    }
}
