//! The main screen.

use mulberry_engine::{Board, Direction, Tile};
use strum::IntoStaticStr;

use super::{AdviceView, Card, DailyState, LinePicture, Mark, Viewer};
use crate::{
    games::Place,
    notices::Offer,
    saves::BoardKey,
    scene::{OrderScene, Play, Scene},
    words::{Label, Phrase, msg},
};

/// Everything outside the dialog.
#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    /// What kind of game is shown.
    pub mode: Mode,
    /// The tiles.
    pub board: Board,
    /// This game's score, or the moves left in an order.
    pub score: u64,
    /// The record for this board, or the tries left at an order.
    pub best: u64,
    /// Whether this game has beaten the record that it began with.
    pub holds_record: bool,
    /// Which game this is.
    pub title: String,
    /// Whether this game leaves the records alone, and there is an own game to go back to.
    pub is_practice: bool,
    /// The line above the tray. It may have a line break.
    pub line: String,
    /// The picture beside that line.
    pub picture: Option<LinePicture>,
    /// Whether the player has never moved, and should be shown [how](super::Demo).
    pub needs_demo: bool,
    /// Whether the line should be highlighted, because it is a hint or an exercise's outcome.
    pub is_news: bool,
    /// A notice in place of that line.
    pub notice: Option<NoticeView>,
    /// Whether some progress cannot be saved. The page shows that for as long as it lasts.
    pub is_unsaved: bool,
    /// The hinted direction.
    pub hint: Option<Direction>,
    /// Whether a hint has been asked for, and has not come.
    pub awaits_hint: bool,
    /// The full hint: every move's rating, and the tiles that its text mentions.
    pub advice: Option<AdviceView>,
    /// What the last move made for the first time ever.
    pub first_bake: Option<Tile>,
    /// Whether Undo would take a move back.
    pub can_undo: bool,
    /// Whether Redo would make a move.
    pub can_redo: bool,
    /// Whether Hint would give a hint.
    pub can_hint: bool,
    /// The state of today's daily.
    pub daily: DailyState,
    /// The state of today's orders, unless today is from before there were any.
    pub orders: Option<DailyState>,
    /// Those states and the streak in words, which a screen reader hears after the Today button's
    /// name.
    pub today_label: String,
    /// Whether today's first attempt at the board or the orders is on the screen.
    pub is_today: bool,
    /// The days in the current streak.
    pub streak: u64,
    /// The stars of the first attempt on the screen.
    pub stars: Option<u8>,
    /// Whether the tray shows something other than an own game or a first attempt at a daily, so
    /// that there is a game to go back to.
    pub is_away: bool,
    /// Whether the game's result is final, so that only its tiles can be played again.
    pub is_final: bool,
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
    /// The player's own game.
    Own,
    /// A date's first attempt.
    Daily,
    /// A game played by hand that does not count in the records.
    Practice,
    /// A recorded game.
    Replay,
    /// A game that the computer plays.
    Watch,
    /// A lesson or a puzzle.
    Exercise,
    /// One of a day's orders.
    Order,
}

/// A notice.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct NoticeView {
    /// What it says.
    pub text: String,
    /// The label of its button, if it has one.
    pub offer: Option<&'static str>,
    /// Whether the notice is shown as coming from the baker.
    pub is_bakers: bool,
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
    pub(crate) fn screen(self) -> Screen {
        let Self { games, scene, .. } = self;
        let (game, place, today) = (scene.game(games), scene.place(), games.now().today);
        let hint = scene.advice();
        let is_second_try = scene.play().is_some_and(|play| self.second_try(play).is_some());
        let is_advice = hint.is_some() || is_second_try;
        let (line, picture) = self.line();
        let mark = if let Scene::Exercise(exercise) = scene { Some(exercise.mark) } else { None };
        let (notice, daily) = (self.notice(), games.daily_state(today));
        let (orders, streak, order) =
            (games.orders_state(today), games.streak().days, scene.order());
        Screen {
            mode: self.mode(),
            board: scene.board(games).unwrap_or_else(|| game.board()),
            score: order.map_or_else(|| scene.figures(games).score, |it| it.moves_left() as u64),
            best: order.map_or_else(|| self.best(), |it| it.tries_left() as u64),
            holds_record: place.is_some_and(|place| games.holds_record(place)),
            title: self.scene_viewer().title(),
            is_practice: scene.is_practice(games),
            line,
            picture,
            needs_demo: order.map_or(place.is_some() && hint.is_none(), OrderScene::teaches_rule)
                && games.is_newcomer(),
            is_news: is_advice || mark.is_some_and(|it| it != Mark::Open),
            notice,
            is_unsaved: self.unsaved_cause().is_some(),
            hint: hint.map(|advice| advice.best),
            awaits_hint: scene.play().is_some_and(Play::awaits_hint),
            advice: hint.cloned(),
            first_bake: scene.play().and_then(Play::first_bake),
            can_undo: place.is_some_and(|place| games.can_undo(place)),
            can_redo: place.is_some_and(|place| games.redo_direction(place).is_some()),
            can_hint: place.map_or(mark == Some(Mark::Open), |place| games.can_hint(place)),
            daily,
            orders,
            today_label: self.today_label(orders, daily, streak),
            is_today: scene.is_today(games),
            streak,
            stars: self.scene_viewer().stars(),
            is_away: !matches!(place, Some(Place::Own(_) | Place::Daily(_))),
            is_final: place.is_some_and(|place| games.is_final(place)),
            card: self.scene_viewer().card(),
            transport: self.transport(),
        }
    }

    fn today_label(self, orders: Option<DailyState>, daily: DailyState, streak: u64) -> String {
        let mut label = String::new();
        label.extend(orders.map(|state| msg::TodayOrders { state: &state }.say(self.words)));
        label += &msg::TodayBoard { state: &daily }.say(self.words);
        label.extend((streak > 0).then(|| msg::DailyStreak { count: streak }.say(self.words)));
        label
    }

    /// Why some progress cannot be saved.
    pub(super) fn unsaved_cause(self) -> Option<Label> {
        match (self.games.has_newer_key(), self.notices.is_saving()) {
            (true, _) => Some(msg::UNSAVED_NEWER),
            (false, false) => Some(msg::UNSAVED_REFUSED),
            (false, true) => None,
        }
    }

    fn mode(self) -> Mode {
        match self.scene {
            Scene::Play(play) => match play.place() {
                _ if self.scene.is_practice(self.games) => Mode::Practice,
                Place::Daily(_) => Mode::Daily,
                _ => Mode::Own,
            },
            Scene::Replay(_) => Mode::Replay,
            Scene::Watch(_) => Mode::Watch,
            Scene::Exercise(_) => Mode::Exercise,
            Scene::Order(_) => Mode::Order,
        }
    }

    fn notice(self) -> Option<NoticeView> {
        if let Some(warning) = self.scene.play().and_then(Play::warning) {
            let offer = Some(self.words.label(msg::COACH_TAKE_BACK));
            return Some(NoticeView { text: warning.offer.clone(), offer, is_bakers: true });
        }
        let notice = self.notices.top()?;
        let offer = notice.offer().map(|offer| self.words.label(Label::of_offer(offer)));
        let is_bakers = matches!(notice.offer(), Some(Offer::Coach | Offer::Puzzles));
        Some(NoticeView { text: notice.say(self.words), offer, is_bakers })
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

    fn best(self) -> u64 {
        let size = self.scene.game(self.games).start().size();
        let of_size = || self.games.saves().records().marks(BoardKey::Size(size)).score;
        self.scene.place().map_or_else(of_size, |place| self.games.best(place))
    }
}
