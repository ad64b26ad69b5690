//! What is on the screen.

mod advice;
mod coaching;
mod exercise;
mod order;
mod play;
mod playback;

use mulberry_engine::{Board, Game};

pub use advice::{AdviceView, RatedMove};
pub(crate) use coaching::{Coaching, LastMove, Occasion, Warning};
pub(crate) use exercise::{Exercise, Round, Source, Task, Wait};
pub(crate) use order::{OrderCard, OrderScene};
pub(crate) use play::{HintState, Play};
pub(crate) use playback::{Playback, Replay, Step, Watch};

use crate::{
    games::{Author, GameFigures, Games, Place},
    saves::{Contest, Handle, SavedGame, Status},
};

/// Each scene holds all of its own state, so a replay cannot have a card.
pub(crate) enum Scene {
    /// The player's own game, a daily or practice, as its [`Place`] says.
    Play(Play),
    Replay(Replay),
    Watch(Watch),
    Exercise(Box<Exercise>),
    Order(Box<OrderScene>),
}

impl Scene {
    /// The game on the screen.
    pub(crate) fn game<'a>(&'a self, games: &'a Games) -> &'a Game {
        match self {
            Self::Play(play) => games.game(play.place()),
            Self::Replay(replay) => replay.playback().game(),
            Self::Watch(watch) => watch.playback().game(),
            Self::Exercise(exercise) => &exercise.game,
            Self::Order(order) => &order.game,
        }
    }

    /// The current board, or `None` for an old result whose board is not known.
    pub(crate) fn board(&self, games: &Games) -> Option<Board> {
        self.place()
            .map_or_else(|| Some(self.game(games).board()), |place| games.saved(place).board())
    }

    /// Whether the moves of the game on the screen are known, even if there are none yet.
    pub(crate) fn has_moves(&self, games: &Games) -> bool {
        self.place().is_none_or(|place| games.saved(place).has_moves())
    }

    /// The moves that lead to the board on the screen; for a replay, all of its moves.
    pub(crate) fn whole_game(&self, games: &Games) -> Game {
        let mut game = self.game(games).clone();
        if let Self::Replay(_) = self {
            game.seek(usize::MAX);
        }
        game.forget_redo();
        game
    }

    /// The fragment that a reload returns to. A watched game has no link, so it uses
    /// the fragment of the game that it began from.
    pub(crate) fn fragment(&self, games: &Games) -> Option<String> {
        let place = match self {
            Self::Replay(replay) => return Some(replay.link().into()),
            Self::Order(order) => return Some(order.address(games).to_string()),
            Self::Exercise(exercise) => return Some(exercise.link.clone()),
            Self::Play(_) | Self::Watch(_) => self.last_place(),
        };
        games.has_game(place).then(|| games.address(place).to_string())
    }

    /// The game that is being played by hand, or else the game that was last played by hand.
    pub(crate) fn last_place(&self) -> Place {
        match self {
            Self::Play(play) => play.place(),
            Self::Replay(replay) => replay.playback().origin(),
            Self::Watch(watch) => watch.playback().origin(),
            Self::Exercise(exercise) => exercise.origin,
            Self::Order(order) => order.origin,
        }
    }

    /// The figures of the board on the screen.
    pub(crate) fn figures(&self, games: &Games) -> GameFigures {
        match self.place() {
            Some(place) => GameFigures::of_saved(games.saved(place)),
            None => GameFigures::of(self.game(games)),
        }
    }

    /// Whether what happens here leaves the records alone.
    pub(crate) fn is_practice(&self, games: &Games) -> bool {
        match self {
            Self::Order(order) => order.attempt.is_practice(),
            _ => self.place().is_none_or(|place| games.saved(place).summary.role.is_practice()),
        }
    }

    /// Whose moves are on the screen.
    pub(crate) fn author(&self) -> Author {
        match self {
            Self::Replay(replay) => replay.author().clone(),
            Self::Watch(watch) => Author::Computer(watch.habit()),
            Self::Play(_) | Self::Exercise(_) | Self::Order(_) => Author::Me,
        }
    }

    /// The player's stored game that is being played or replayed.
    pub(crate) fn own_game<'a>(&self, games: &'a Games) -> Option<&'a SavedGame> {
        match self {
            Self::Play(play) => Some(games.saved(play.place())),
            Self::Replay(replay) if *replay.author() == Author::Me => {
                games.stored_as(&self.whole_game(games))
            }
            Self::Replay(_) | Self::Watch(_) | Self::Exercise(_) | Self::Order(_) => None,
        }
    }

    /// The contest that the player is playing in, whose table can be shown.
    pub(crate) fn contest(&self, games: &Games) -> Option<Contest> {
        match self {
            Self::Order(order) => Some(Contest::Orders(order.attempt.day.date())),
            _ => games.saved(self.place()?).contest(),
        }
    }

    /// Whether the table has been opened over the tray. The next move closes it.
    pub(crate) fn is_table_open(&self) -> bool {
        self.play().is_some_and(|it| it.is_table_open)
            || self.order().is_some_and(|it| it.is_table_open)
    }

    pub(crate) fn set_table_open(&mut self, is_open: bool) {
        match self {
            Self::Play(play) => play.is_table_open = is_open,
            Self::Order(order) => order.is_table_open = is_open,
            Self::Replay(_) | Self::Watch(_) | Self::Exercise(_) => {}
        }
    }

    /// Whether it is today's first attempt, at the daily board or at the orders.
    pub(crate) fn is_today(&self, games: &Games) -> bool {
        match self {
            Self::Order(order) => order.is_today(games),
            _ => self.place() == Some(Place::Daily(games.now().today)),
        }
    }

    /// Whether it is a game with no move and no hint yet, in which a notice interrupts nothing.
    pub(crate) fn is_untouched(&self, games: &Games) -> bool {
        self.play().is_some_and(|play| {
            let (place, has_hint) = (play.place(), play.awaits_hint() || play.advice().is_some());
            games.game(place).moves().is_empty()
                && !games.saved(place).summary.has_begun()
                && !has_hint
        })
    }

    /// The game whose time may run: it has begun, and no card or table lies over it.
    pub(crate) fn timed_game(&self, games: &Games) -> Option<Handle> {
        let saved = games.saved(self.place()?);
        let is_covered = saved.is_win_card_pending() || self.is_table_open();
        (saved.summary.status == Status::Open && !is_covered).then(|| saved.handle())
    }

    /// The game that is being played by hand, if any is.
    pub(crate) fn place(&self) -> Option<Place> {
        self.play().map(Play::place)
    }

    /// Whether it is a lesson or a puzzle that the latest review led to.
    pub(crate) fn is_of_review(&self) -> bool {
        matches!(self, Self::Exercise(exercise) if exercise.source == Some(Source::Review))
    }

    /// Whether there is a game to review. An exercise is none, but it may have come from a review.
    pub(crate) fn can_review(&self, games: &Games) -> bool {
        match self {
            Self::Exercise(_) => self.is_of_review(),
            Self::Play(play) if games.saved(play.place()).is_retry() => true,
            _ => !self.game(games).moves().is_empty(),
        }
    }

    /// The last move, if the baker has yet to judge it.
    pub(crate) fn move_to_judge(&self) -> Option<LastMove> {
        if let Coaching::Due(made) = self.play()?.coaching { Some(made) } else { None }
    }

    /// The advice that is shown about the present board.
    pub(crate) fn advice(&self) -> Option<&AdviceView> {
        match self {
            Self::Play(play) => play.advice(),
            Self::Replay(replay) => replay.advice(),
            Self::Exercise(exercise) => exercise.advice.as_ref(),
            Self::Watch(_) | Self::Order(_) => None,
        }
    }

    pub(crate) fn hide_advice(&mut self) {
        match self {
            Self::Play(play) => {
                play.clear_hint();
                play.coaching = Coaching::Silent;
            }
            Self::Replay(replay) => replay.hide_ratings(),
            Self::Exercise(exercise) => exercise.advice = None,
            Self::Watch(_) | Self::Order(_) => {}
        }
    }

    pub(crate) fn hide_card(&mut self) {
        match self {
            Self::Play(play) => play.set_card_hidden(true),
            Self::Order(order) => order.card = None,
            Self::Replay(_) | Self::Watch(_) | Self::Exercise(_) => {}
        }
    }

    pub(crate) fn order(&self) -> Option<&OrderScene> {
        if let Self::Order(order) = self { Some(order) } else { None }
    }

    pub(crate) fn play(&self) -> Option<&Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub(crate) fn play_mut(&mut self) -> Option<&mut Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub(crate) fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Play(_) | Self::Exercise(_) | Self::Order(_) => None,
            Self::Replay(replay) => Some(replay.playback()),
            Self::Watch(watch) => Some(watch.playback()),
        }
    }

    pub(crate) fn playback_mut(&mut self) -> Option<&mut Playback> {
        match self {
            Self::Play(_) | Self::Exercise(_) | Self::Order(_) => None,
            Self::Replay(replay) => Some(replay.playback_mut()),
            Self::Watch(watch) => Some(watch.playback_mut()),
        }
    }

    /// Makes the next move of a replay or a watched game, unless it is paused.
    pub(crate) fn tick(&mut self) -> Option<Step> {
        match self {
            Self::Play(_) | Self::Exercise(_) | Self::Order(_) => None,
            Self::Replay(replay) => replay.tick(),
            Self::Watch(watch) => watch.tick(),
        }
    }
}
