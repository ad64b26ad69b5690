//! The main screen.

use mulberry_engine::{Board, Direction, Start, Tile};
use strum::IntoStaticStr;

use super::{AdviceView, Card, DailyState, Mark, Viewer};
use crate::{
    games::{Place, date_dealt_by},
    saves::Kind,
    scene::{Play, Scene},
    words::{GameName, Label, Phrase, msg},
};

/// Everything outside the dialog.
#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// What kind of game is shown.
    pub mode: Mode,
    /// The tiles.
    pub board: Board,
    /// This game's score.
    pub score: u64,
    /// The record for this board.
    pub best: u64,
    /// Which game this is.
    pub title: String,
    /// Whether this game leaves the records alone, and there is an own game to go back to.
    pub is_practice: bool,
    /// The line above the tray.
    pub line: String,
    /// Whether that line is news, which stands out.
    pub is_news: bool,
    /// A notice in place of that line.
    pub banner: Option<NoticeView>,
    /// The notice's text, and its button's label if it has one.
    #[deprecated = "use `banner`"]
    pub notice: Option<(String, Option<&'static str>)>,
    /// Whether some progress cannot be saved. The page shows that for as long as it lasts.
    pub is_unsaved: bool,
    /// The hinted direction.
    pub hint: Option<Direction>,
    /// Whether a hint has been asked for, and has not come.
    pub awaits_hint: bool,
    /// The directions that the hint warns against.
    pub risky: Vec<Direction>,
    /// The whole of the hint: every move's rating, and the tiles that it speaks of.
    pub advice: Option<AdviceView>,
    /// What the last move made for the first time ever.
    pub first_bake: Option<Tile>,
    /// The display case holds this bake and all below it.
    pub finest_bake: Tile,
    /// Whether Undo would take a move back.
    pub can_undo: bool,
    /// Whether Redo would make a move.
    pub can_redo: bool,
    /// Whether Hint would give a hint.
    pub can_hint: bool,
    /// How today's board stands.
    pub daily: DailyState,
    /// The same in words, which a screen reader hears after the Daily button's name.
    pub daily_label: &'static str,
    /// How today's board stands: `new`, `begun` or `done`.
    #[deprecated = "use `daily`"]
    pub today: &'static str,
    /// Whether today's first attempt is the game on the screen.
    pub is_today: bool,
    /// The button beside the scores.
    pub chip: Chip,
    /// The card over the tray.
    pub card: Option<Card>,
    /// The controls of a replay or a watched game.
    pub transport: Option<Transport>,
}

/// What kind of game is on the screen. It converts to its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Mode {
    /// The player's own game on one of the three boards.
    Own,
    /// A date's first attempt.
    Daily,
    /// A game played by hand that counts nowhere.
    Practice,
    /// A recorded game.
    Replay,
    /// A game that the computer plays.
    Watch,
    /// A lesson or a puzzle.
    Exercise,
}

/// The button beside the scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Chip {
    /// It opens the display case.
    Bakes,
    /// It opens the calendar.
    Streak,
    /// It leads back to the player's own game.
    Home,
}

/// A notice.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct NoticeView {
    /// What it says.
    pub text: String,
    /// The label of its button, if it has one.
    pub offer: Option<&'static str>,
}

/// The state of a replay or a watched game.
#[derive(Clone, Debug, PartialEq)]
pub struct Transport {
    /// Whether the game is moving.
    pub is_playing: bool,
    /// The name of the button that plays or pauses.
    pub play_label: &'static str,
    /// The speed, such as `2×`.
    pub speed: &'static str,
    /// For a replay, the moves shown so far and the moves in all.
    pub progress: Option<(usize, usize)>,
    /// Whether a replay shows the ratings of each board.
    pub has_ratings: bool,
}

impl Viewer<'_> {
    #[expect(deprecated, reason = "released fields keep their values")]
    pub(crate) fn screen(self) -> Screen {
        let Self { games, scene, words, .. } = self;
        let (game, place, today) = (scene.game(games), scene.place(), games.now().today);
        let hint = scene.advice();
        let first_bake = scene.play().and_then(Play::first_bake);
        let mark = if let Scene::Exercise(exercise) = scene { Some(exercise.mark) } else { None };
        let (banner, daily) = (self.banner(), games.daily_state(today));
        Screen {
            mode: self.mode(),
            board: game.board(),
            score: scene.outcome(games).score,
            best: self.best(),
            title: self.title(),
            is_practice: scene.is_practice(),
            line: self.line(),
            is_news: hint.is_some()
                || first_bake.is_some()
                || mark.is_some_and(|it| it != Mark::Open),
            notice: banner.clone().map(|NoticeView { text, offer }| (text, offer)),
            banner,
            is_unsaved: self.unsaved_cause().is_some(),
            hint: hint.map(|advice| advice.best),
            awaits_hint: scene.play().is_some_and(Play::awaits_hint),
            risky: hint.map(AdviceView::dangerous).unwrap_or_default(),
            advice: hint.cloned(),
            first_bake,
            finest_bake: games.saves().records().finest_bake(),
            can_undo: place.is_some_and(|place| games.can_undo(place)),
            can_redo: place.is_some_and(|place| games.redo_direction(place).is_some()),
            can_hint: place.map_or(mark == Some(Mark::Open), |place| games.can_hint(place)),
            daily,
            daily_label: words.label(match daily {
                DailyState::Early | DailyState::Fresh => msg::DAILY_NEW,
                DailyState::Open => msg::DAILY_BEGUN,
                DailyState::Closed | DailyState::Missed => msg::DAILY_DONE,
            }),
            today: daily.name(),
            is_today: self.is_today(),
            chip: match (scene.is_practice(), place.is_some_and(Place::is_daily)) {
                (true, _) => Chip::Home,
                (false, true) => Chip::Streak,
                (false, false) => Chip::Bakes,
            },
            card: self.card(),
            transport: self.transport(),
        }
    }

    /// Why some progress cannot be saved.
    pub(super) fn unsaved_cause(self) -> Option<Label> {
        match (self.games.saves().has_newer_key(), self.notices.is_saving()) {
            (true, _) => Some(msg::UNSAVED_NEWER),
            (false, false) => Some(msg::UNSAVED_REFUSED),
            (false, true) => None,
        }
    }

    fn mode(self) -> Mode {
        match self.scene {
            Scene::Play(play) => match play.place() {
                Place::Own(_) => Mode::Own,
                Place::Daily(_) => Mode::Daily,
                Place::Challenge(..) | Place::Scratch(..) => Mode::Practice,
            },
            Scene::Replay(_) => Mode::Replay,
            Scene::Watch(_) => Mode::Watch,
            Scene::Exercise(_) => Mode::Exercise,
        }
    }

    fn banner(self) -> Option<NoticeView> {
        let notice = self.notices.top()?;
        let offer = notice.offer().map(|offer| self.words.label(Label::of_offer(offer)));
        Some(NoticeView { text: notice.say(self.words), offer })
    }

    fn transport(self) -> Option<Transport> {
        let playback = self.scene.playback()?;
        let (game, is_playing) = (playback.game(), playback.is_playing());
        let label = if is_playing { msg::TRANSPORT_PAUSE } else { msg::TRANSPORT_PLAY };
        Some(Transport {
            is_playing,
            play_label: self.words.label(label),
            speed: playback.speed_name(),
            progress: (self.mode() == Mode::Replay).then(|| (game.played(), game.moves().len())),
            has_ratings: matches!(self.scene, Scene::Replay(replay) if replay.has_ratings()),
        })
    }

    pub(crate) fn is_today(self) -> bool {
        let start = self.scene.game(self.games).start();
        !self.scene.is_practice() && start == Start::Daily(self.games.now().today)
    }

    pub(super) fn title(self) -> String {
        if let Scene::Exercise(exercise) = self.scene {
            return exercise.title.clone();
        }
        let start = self.scene.game(self.games).start();
        let game = &GameName(date_dealt_by(start).map_or(start, Start::Daily));
        let title: &dyn Phrase =
            if self.scene.is_practice() { &msg::TitlePractice { game } } else { game };
        title.say(self.words)
    }

    pub(super) fn best(self) -> u64 {
        let saves = self.games.saves();
        if self.scene.place().is_some_and(Place::is_daily) {
            let attempts = saves.rack(Kind::Daily).iter().map(|attempt| attempt.marks.score);
            attempts.fold(saves.past_days().figures().marks.score, u64::max)
        } else {
            saves.records().figures(self.scene.game(self.games).start().size()).marks.score
        }
    }
}
