//! Games that play themselves: a replay, and a computer player going on from a board.

use mulberry_engine::{
    Board, Direction, Game, Turn,
    players::{Habit, SimplePlayer},
};

use super::AdviceView;
use crate::{
    address,
    games::{Author, Place},
    intent::{Control, Seek},
};

/// Each speed's name, and its milliseconds between moves.
const SPEEDS: [(&str, u32); 4] = [("1×", 600), ("2×", 300), ("5×", 120), ("20×", 30)];

/// What a tick has led to.
pub(crate) enum Step {
    /// A move was made, and the next is due after this many milliseconds.
    Moved(Option<Turn>, u32),
    /// Playback is paused, possibly after one last move.
    Paused(Option<Turn>),
    /// The worker must choose the move on this board.
    Search(Board),
}

/// The game, the speed and the pause button that a replay and a watched game both have.
pub(crate) struct Playback {
    game: Game,
    is_playing: bool,
    /// An index into `SPEEDS`.
    speed: usize,
    /// The game that was being played when this began.
    origin: Place,
}

impl Playback {
    fn new(game: Game, is_playing: bool, origin: Place) -> Self {
        Self { game, is_playing, speed: 1, origin }
    }

    pub(super) fn origin(&self) -> Place {
        self.origin
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub(crate) fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].0
    }

    pub(crate) fn pause(&mut self) {
        self.is_playing = false;
    }

    /// Carries out `control`. If it starts playback, the caller must then call `tick`.
    pub(crate) fn control(&mut self, control: Control) {
        match control {
            Control::CycleSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Control::SpeedUp => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Control::SlowDown => self.speed = self.speed.saturating_sub(1),
            Control::PlayPause => self.is_playing = !self.is_playing,
        }
    }

    /// Pauses at another board. Returns the move to animate, if it went one move on.
    pub(crate) fn seek(&mut self, seek: Seek) -> Option<Turn> {
        self.pause();
        match seek {
            Seek::Forward => return self.game.redo(),
            Seek::Back => self.game.seek(self.game.played().saturating_sub(1)),
            Seek::To(moves) => self.game.seek(moves),
        }
        None
    }

    /// Plays `direction`, and pauses if `is_over` then holds.
    fn advance(&mut self, direction: Option<Direction>, is_over: fn(&Game) -> bool) -> Step {
        let turn = direction.and_then(|direction| self.game.play(direction));
        self.is_playing = !is_over(&self.game);
        if self.is_playing { Step::Moved(turn, SPEEDS[self.speed].1) } else { Step::Paused(turn) }
    }
}

/// A recorded game.
pub(crate) struct Replay {
    playback: Playback,
    author: Author,
    /// The fragment that opens it again.
    link: String,
    final_score: u64,
    ratings: Ratings,
}

/// The ratings of a replay's board.
enum Ratings {
    Off,
    /// The worker has been asked and has not answered. A fast replay may outrun the worker, so only
    /// one question is asked at a time.
    Asked,
    /// Ratings are on, and this is the latest answer. It is shown only while the replay is at the
    /// board that it rates.
    On(Option<AdviceView>),
}

impl Replay {
    /// Creates a replay that is paused before the first move of `game`.
    pub(crate) fn new(mut game: Game, author: Author, origin: Place) -> Self {
        let (mut link, final_score) = (game.replay_link().to_string(), game.score());
        if let Author::Other(name) = &author {
            link += &address::name_key(name);
        }
        game.seek(0);
        Self {
            playback: Playback::new(game, false, origin),
            author,
            link,
            final_score,
            ratings: Ratings::Off,
        }
    }

    pub(super) fn playback(&self) -> &Playback {
        &self.playback
    }

    pub(super) fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    pub(super) fn link(&self) -> &str {
        &self.link
    }

    pub(crate) fn author(&self) -> &Author {
        &self.author
    }

    pub(crate) fn final_score(&self) -> u64 {
        self.final_score
    }

    pub(crate) fn played(&self) -> usize {
        self.playback.game.played()
    }

    /// The move that was made on the present board.
    pub(crate) fn next_move(&self) -> Option<Direction> {
        self.playback.game.moves().get(self.played())
    }

    pub(crate) fn has_ratings(&self) -> bool {
        !matches!(self.ratings, Ratings::Off)
    }

    pub(crate) fn toggle_ratings(&mut self) {
        self.ratings = if self.has_ratings() { Ratings::Off } else { Ratings::On(None) };
    }

    pub(crate) fn hide_ratings(&mut self) {
        self.ratings = Ratings::Off;
    }

    pub(super) fn advice(&self) -> Option<&AdviceView> {
        let Ratings::On(Some(advice)) = &self.ratings else { return None };
        (advice.board == self.playback.game.board()).then_some(advice)
    }

    /// Starts waiting for the present board's ratings; `false` if there is no need to ask.
    pub(crate) fn await_ratings(&mut self) -> bool {
        let is_needed = matches!(self.ratings, Ratings::On(_))
            && self.advice().is_none()
            && !self.playback.game.board().is_stuck();
        if is_needed {
            self.ratings = Ratings::Asked;
        }
        is_needed
    }

    /// Stores the worker's answer. Returns the advice if it should be announced, which is when the
    /// replay is paused at the board that it rates.
    pub(crate) fn show_ratings(&mut self, advice: AdviceView) -> Option<&AdviceView> {
        if self.has_ratings() {
            // If the replay has moved on, the advice's text names the wrong move, so it is
            // discarded.
            let is_current = advice.board == self.playback.game.board();
            self.ratings = Ratings::On(is_current.then_some(advice));
        }
        self.advice().filter(|_| !self.playback.is_playing)
    }

    /// Plays the next move, unless paused. A replay that is at its end starts again from the
    /// beginning.
    pub(super) fn tick(&mut self) -> Option<Step> {
        let Playback { game, is_playing: true, .. } = &mut self.playback else { return None };
        if !game.can_redo() {
            game.seek(0);
        }
        let next = game.moves().get(game.played());
        Some(self.playback.advance(next, |game| !game.can_redo()))
    }
}

/// A game that the computer plays.
pub(crate) struct Watch {
    playback: Playback,
    /// The simple player, or `None` for the baker, who plays the hint.
    player: Option<(Habit, SimplePlayer)>,
}

impl Watch {
    /// Plays on from `game`. A game that is over is played again, with the same tiles.
    pub(crate) fn new(mut game: Game, habit: Option<Habit>, seed: u64, origin: Place) -> Self {
        rewind_if_over(&mut game);
        let player = habit.map(|habit| (habit, SimplePlayer::new(habit, seed)));
        Self { playback: Playback::new(game, true, origin), player }
    }

    pub(super) fn playback(&self) -> &Playback {
        &self.playback
    }

    pub(super) fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.playback.is_playing
    }

    pub(crate) fn habit(&self) -> Option<Habit> {
        self.player.as_ref().map(|&(habit, _)| habit)
    }

    /// Plays the next move or asks the worker for it, unless paused. A game that is over starts
    /// again from the beginning.
    pub(super) fn tick(&mut self) -> Option<Step> {
        let Playback { game, is_playing: true, .. } = &mut self.playback else { return None };
        rewind_if_over(game);
        let board = game.board();
        let next = match &mut self.player {
            Some((_, player)) => player.choose(&board),
            None if board.is_stuck() => None,
            None => return Some(Step::Search(board)),
        };
        Some(self.advance(next))
    }

    /// Plays the worker's move, if the baker is still waiting for it.
    pub(crate) fn follow(&mut self, board: Board, direction: Direction) -> Option<Step> {
        let Playback { game, is_playing, .. } = &self.playback;
        let is_awaited = *is_playing && self.player.is_none() && game.board() == board;
        is_awaited.then(|| self.advance(Some(direction)))
    }

    fn advance(&mut self, direction: Option<Direction>) -> Step {
        self.playback.advance(direction, |game| game.board().is_stuck())
    }
}

fn rewind_if_over(game: &mut Game) {
    if game.board().is_stuck() {
        game.seek(0);
    }
    game.forget_redo();
}
