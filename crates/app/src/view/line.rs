//! The line above the tray: its words, and the picture beside them.

use mulberry_engine::{Game, Tile, hint::Rating};
use strum::IntoStaticStr;

use super::{Mark, Viewer};
use crate::{
    games::Standings,
    input::Device,
    saves::{Contest, Summary, next_star},
    scene::{Coaching, Play, Scene},
    words::{Bake, Phrase, Player, msg, remarks},
};

/// The picture beside the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinePicture {
    /// The bake to aim for.
    Bake(Tile),
    /// The baker, who is speaking.
    Baker(Mood),
}

/// The baker's expression. It converts to its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named by its look")]
pub enum Mood {
    Thinking,
    Pleased,
    Worried,
    Delighted,
}

type Line = (String, Option<LinePicture>);

impl Viewer<'_> {
    /// The most pressing thing that there is to say.
    pub(super) fn line(self) -> Line {
        if let Some(advice) = self.scene.advice() {
            let is_warning = advice.moves.iter().any(|it| it.rating == Rating::Dangerous);
            return self
                .baker(if is_warning { Mood::Worried } else { Mood::Pleased }, &advice.text);
        }
        let game = self.scene.game(self.games);
        match self.scene {
            Scene::Play(play) => self.line_in_play(play),
            Scene::Exercise(exercise) => {
                let mood = match exercise.mark {
                    Mark::Open => Mood::Pleased,
                    Mark::Passed => Mood::Delighted,
                    Mark::Failed => Mood::Worried,
                };
                self.baker(mood, &exercise.line)
            }
            Scene::Order(order) => self.plain(&order.line),
            Scene::Replay(replay) => self.plain(&msg::LineReplay {
                played: &game.played(),
                moves: &game.moves().len(),
                points: &msg::Points { count: replay.final_score() },
            }),
            Scene::Watch(watch) => {
                let player = &Player(watch.habit());
                let message: &dyn Phrase = match (game.board().is_stuck(), watch.is_playing()) {
                    (true, _) => &msg::LineWatched { player },
                    (false, true) => &msg::LineWatching { player },
                    (false, false) => &msg::LINE_PAUSED,
                };
                let picture = watch.habit().is_none().then_some(LinePicture::Baker(Mood::Thinking));
                (message.say(self.words), picture)
            }
        }
    }

    fn line_in_play(self, play: &Play) -> Line {
        let (game, summary) =
            (self.games.game(play.place()), &self.games.saved(play.place()).summary);
        if let Some(line) = self.second_try(play) {
            return line;
        }
        match self.games.standings(Contest::of(game.start())) {
            _ if self.games.is_final(play.place()) => self.plain(&msg::LINE_DAILY_FINAL),
            _ if game.board().is_stuck() => self.plain(&msg::LINE_STUCK),
            Some(standings) => self.challenge(&standings, summary),
            None => self.aim(game, summary, play.place().is_daily()),
        }
    }

    /// What the baker says before and after a second try at a move.
    pub(super) fn second_try(self, play: &Play) -> Option<Line> {
        Some(match &play.coaching {
            Coaching::TakenBack(warning) => self.baker(Mood::Thinking, &warning.task),
            Coaching::Feedback { text, is_good: true } => self.baker(Mood::Delighted, text),
            Coaching::Feedback { text, is_good: false } => self.baker(Mood::Worried, text),
            Coaching::Silent | Coaching::Due(_) | Coaching::Offer(_) => {
                let played = &self.games.saved(play.place()).retried_move()?;
                self.baker(Mood::Thinking, &msg::LineRetry { played })
            }
        })
    }

    /// The next friend to beat, and below that the player's place.
    fn challenge(self, standings: &Standings<'_>, summary: &Summary) -> Line {
        let best = &standings.friends.iter().map(|it| it.result.score).max().unwrap_or(0);
        let target = standings.next_to_beat(summary.score).map(|friend| {
            let (name, score) = (&friend.sender.name, &friend.result.score);
            let remark = remarks(&friend.result, self.words).last().filter(|_| name.is_empty());
            let about = &remark.clone().unwrap_or_else(|| name.shortened().say(self.words));
            let message: &dyn Phrase = match () {
                () if score < best => &msg::LineNextToBeat { score, about },
                () if name.is_empty() && remark.is_none() => &msg::LineToBeat { score },
                () => &msg::LineToBeatFriend { score, about },
            };
            message.say(self.words)
        });
        let target = target.unwrap_or_else(|| msg::LineBeaten { score: best }.say(self.words));
        let has_place = standings.mine.is_some() && self.scene_viewer().is_first_try();
        (self.two_lines(&target, self.how_to_move().or(has_place.then_some(standings))), None)
    }

    /// The line that names the tile to aim for: a daily's next star, or else the board's goal. After
    /// the goal, it is the next bigger tile in this game.
    fn aim(self, game: &Game, summary: &Summary, is_daily: bool) -> Line {
        let (goal, biggest) = (summary.goal(), game.board().biggest());
        let star = next_star(summary.marks.biggest).filter(|_| is_daily);
        let next = star.unwrap_or(goal.max(biggest.doubled().unwrap_or(biggest)));
        let bake = &Bake(next);
        let aim: &dyn Phrase = match () {
            () if star.is_some() => &msg::LineNextStar { bake },
            () if next == goal => &msg::LineGoal { bake },
            () => &msg::LineNext { bake },
        };
        let text = match (self.how_to_move(), self.games.moves_to_count(summary)) {
            (Some(how), _) => self.two_lines(aim, Some(how)),
            _ if is_daily && !summary.has_begun() => {
                self.two_lines(aim, Some(&msg::LINE_DAILY_FRESH))
            }
            (_, Some(count)) => self.two_lines(aim, Some(&msg::LineDailyStreak { count })),
            (_, None) => aim.say(self.words),
        };
        (text, Some(LinePicture::Bake(next)))
    }

    fn how_to_move(self) -> Option<&'static dyn Phrase> {
        self.games.is_newcomer().then_some(match self.device {
            Some(Device::Touch) => &msg::LINE_FIRST_SWIPE,
            Some(Device::Keys) => &msg::LINE_FIRST_KEY,
            None => &msg::LINE_FIRST_VISIT,
        })
    }

    fn two_lines(self, first: &dyn Phrase, second: Option<&dyn Phrase>) -> String {
        let first = first.say(self.words);
        second.map_or(first.clone(), |second| [first, second.say(self.words)].join("\n"))
    }

    fn plain(self, message: &dyn Phrase) -> Line {
        (message.say(self.words), None)
    }

    fn baker(self, mood: Mood, message: &dyn Phrase) -> Line {
        (message.say(self.words), Some(LinePicture::Baker(mood)))
    }
}
