//! Games that play themselves: replays, and a computer player going on from the board.

use mulberry_engine::{
    Direction, Game,
    players::{Habit, SimplePlayer},
};

use super::App;
use crate::{
    Control, Effect, Intent,
    baker::{Advice, Question},
    saves::Attempt,
    words::Number,
};

/// Each speed's name, and its milliseconds between moves.
const SPEEDS: [(&str, u32); 4] = [("1×", 600), ("2×", 300), ("5×", 120), ("20×", 30)];

/// Where the moves come from.
#[derive(Debug)]
pub(crate) enum Source {
    /// A record, with its link and final score.
    Replay {
        link: String,
        score: u64,
    },
    Baker,
    Simple(Habit, SimplePlayer),
}

#[derive(Debug)]
pub(crate) struct Playback {
    pub(crate) game: Game,
    pub(crate) source: Source,
    pub(crate) is_playing: bool,
    speed: usize,
}

impl Playback {
    /// A watched game has no address of its own: a reload returns to the game that it left.
    pub(super) fn address(&self) -> Option<&str> {
        match &self.source {
            Source::Replay { link, .. } => Some(link),
            Source::Baker | Source::Simple(..) => None,
        }
    }

    pub(crate) fn is_replay(&self) -> bool {
        self.address().is_some()
    }

    pub(crate) fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].0
    }

    fn is_at_end(&self) -> bool {
        if self.is_replay() { !self.game.can_redo() } else { self.game.board().is_stuck() }
    }
}

impl App {
    fn begin_playback(&mut self, mut game: Game, source: Source) {
        game.forget_redo();
        let mut playback = Playback { game, source, is_playing: false, speed: 1 };
        if playback.is_replay() {
            playback.game.seek(0);
        }
        self.playback = Some(playback);
        self.board_changed();
        self.close();
    }

    pub(super) fn replay(&mut self, game: Game) {
        let source = Source::Replay { link: game.replay_link().to_string(), score: game.score() };
        self.begin_playback(game, source);
        self.announce("Replay. Space plays and pauses, left and right step.".into());
    }

    pub(super) fn replay_shown(&mut self) {
        let game = self.whole_game();
        if game.played() == 0 {
            self.tell("This game has no moves to replay yet.".into());
        } else if self.may_show(game.start(), Intent::Replay) {
            self.replay(game);
        }
    }

    /// The game on the screen; for a replay, up to its end.
    pub(super) fn whole_game(&self) -> Game {
        let mut game = self.game().clone();
        if self.playback.as_ref().is_some_and(Playback::is_replay) {
            game.seek(usize::MAX);
        }
        game
    }

    /// A game that is over is played again, with the same tiles.
    pub(super) fn watch(&mut self, habit: Option<Habit>) {
        if self.may_show(self.game().start(), Intent::Watch(habit)) {
            let simple = |habit| Source::Simple(habit, SimplePlayer::new(habit, self.now.entropy));
            let mut game = self.game().clone();
            if game.board().is_stuck() {
                game.seek(0);
            }
            self.begin_playback(game, habit.map_or(Source::Baker, simple));
            self.announce("Watching. Space pauses, and any move takes over.".into());
            self.control(Control::PlayPause);
        }
    }

    /// Directions steer a replay, and take over a watched game.
    pub(super) fn steer(&mut self, direction: Direction) {
        if !self.playback.as_ref().is_some_and(Playback::is_replay) {
            self.control(Control::TakeOver);
            return self.slide(direction);
        }
        self.control(match direction {
            Direction::Up => Control::Faster,
            Direction::Right => Control::Forward,
            Direction::Down => Control::Slower,
            Direction::Left => Control::Back,
        });
    }

    pub(super) fn pause(&mut self) {
        if let Some(playback) = &mut self.playback {
            playback.is_playing = false;
        }
    }

    pub(super) fn control(&mut self, control: Control) {
        let Some(playback) = &mut self.playback else { return };
        let game = &mut playback.game;
        match control {
            Control::Faster => return playback.speed = (playback.speed + 1) % SPEEDS.len(),
            Control::Slower => return playback.speed = playback.speed.saturating_sub(1),
            Control::TakeOver => {
                game.forget_redo();
                let attempt = Attempt::new(game.clone());
                self.practise(attempt);
                return self.announce("Your move. This is practice.".into());
            }
            Control::PlayPause if playback.is_playing => {}
            Control::PlayPause => {
                if playback.is_at_end() && playback.is_replay() {
                    playback.game.seek(0);
                }
                playback.is_playing = true;
                return self.tick();
            }
            Control::Forward => self.effects.extend(game.redo().map(Effect::Animate)),
            Control::Back => drop(game.undo()),
            Control::Seek(moves) => game.seek(moves),
        }
        self.pause();
        self.announce_playback();
    }

    fn announce_playback(&mut self) {
        let game = self.game();
        self.announce(format!(
            "Move {}. Score {}.",
            Number(game.played() as u64),
            Number(game.score())
        ));
    }

    pub(super) fn tick(&mut self) {
        let Some(playback) = self.playback.as_mut().filter(|shown| shown.is_playing) else {
            return;
        };
        let game = &playback.game;
        let next = match &mut playback.source {
            Source::Replay { .. } => game.moves().get(game.played()),
            Source::Simple(_, player) => player.choose(&game.board()),
            Source::Baker if game.board().is_stuck() => None,
            Source::Baker => return self.effects.push(Effect::Ask(Question::Hint(game.board()))),
        };
        self.play_on(next);
    }

    pub(super) fn play_advice(&mut self, &Advice { board, direction, .. }: &Advice) {
        if let Some(Playback { game, source: Source::Baker, is_playing: true, .. }) = &self.playback
            && game.board() == board
        {
            self.play_on(Some(direction));
        }
    }

    fn play_on(&mut self, direction: Option<Direction>) {
        let Some(playback) = &mut self.playback else { return };
        self.effects.extend(direction.and_then(|way| playback.game.play(way)).map(Effect::Animate));
        if playback.is_at_end() {
            self.pause();
            self.announce_playback();
        } else {
            self.effects.push(Effect::Wait(SPEEDS[playback.speed].1));
        }
    }
}
