//! Running a replay, or a game that the computer plays.

use mulberry_engine::{Board, Direction, players::Habit};

use crate::{
    baker::Question,
    effect::Effect,
    games::Games,
    intent::{Control, PlayIntent, PlaybackIntent},
    notices::Notice,
    scene::{Scene, Step, Watch},
    ui::Ui,
    words::msg,
};

pub(crate) struct Feature<'a> {
    pub(crate) games: &'a mut Games,
    pub(crate) scene: &'a mut Scene,
    pub(crate) ui: &'a mut Ui,
}

/// Pauses a replay or a watched game while a dialog covers it.
pub(crate) fn pause_under_dialog(scene: &mut Scene, ui: &Ui) {
    if let Some(playback) = scene.playback_mut().filter(|_| ui.overlay.is_open()) {
        playback.pause();
    }
}

impl Feature<'_> {
    pub(crate) fn update(&mut self, intent: PlaybackIntent) {
        match intent {
            PlaybackIntent::Replay => self.replay(),
            PlaybackIntent::Watch(habit) => self.watch(habit),
            PlaybackIntent::Control(control) => self.control(control),
            PlaybackIntent::Tick => self.tick(),
            PlaybackIntent::Advised(board, direction) => self.play_advised(board, direction),
        }
    }

    fn replay(&mut self) {
        let game = self.scene.whole_game(self.games);
        if game.played() == 0 {
            self.ui.reply(Notice::NoMoves);
        } else {
            self.ui.send(PlayIntent::Replay(Box::new(game)));
        }
    }

    fn watch(&mut self, habit: Option<Habit>) {
        if let Some(own) = self.scene.own_game(self.games) {
            self.games.count_hint(own.handle());
        }
        let (game, seed) = (self.scene.game(self.games).clone(), self.games.now().entropy);
        *self.scene = Scene::Watch(Watch::new(game, habit, seed, self.scene.last_place()));
        self.ui.leave_scene();
        self.ui.announce(&msg::SAID_WATCHING);
        self.tick();
    }

    fn control(&mut self, control: Control) {
        let Some(playback) = self.scene.playback_mut() else { return };
        playback.control(control);
        match (control, playback.is_playing()) {
            (Control::PlayPause, true) => self.tick(),
            (Control::PlayPause, false) => self.report(Step::Paused(None)),
            _ => {}
        }
    }

    fn tick(&mut self) {
        if let Some(step) = self.scene.tick() {
            self.report(step);
        }
    }

    fn play_advised(&mut self, board: Board, direction: Direction) {
        if let Scene::Watch(watch) = self.scene
            && let Some(step) = watch.follow(board, direction)
        {
            self.report(step);
        }
    }

    fn report(&mut self, step: Step) {
        if let Step::Moved(Some(turn), _) | Step::Paused(Some(turn)) = &step {
            self.ui.push(Effect::Animate(turn.clone().into()));
        }
        match step {
            Step::Moved(_, delay) => self.ui.push(Effect::Wait(delay, PlaybackIntent::Tick.into())),
            Step::Search(board) => self.ui.push(Effect::Ask(Question::Hint(board))),
            Step::Paused(_) => self.ui.announce_position(self.scene.game(self.games)),
        }
    }
}
