//! What a swipe, a key or a gamepad's button means in the scene that is on the screen.

use mulberry_engine::Direction;

use crate::{
    games::Games,
    input::{Key, PadPress},
    intent::{
        Action, AdviceIntent, Control, Intent, MenuIntent, OrderIntent, PlayIntent, PlaybackIntent,
        ReviewIntent, SchoolIntent, Seek,
    },
    pages::Panel,
    saves::Setting,
    scene::Scene,
    school::Mark,
};

#[derive(Clone, Copy)]
pub(crate) struct Controls<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) games: &'a Games,
    pub(crate) has_dialog: bool,
}

impl Controls<'_> {
    pub(crate) fn action(self, action: Action) -> Option<Intent> {
        use Action::{Back, Dismiss, Hint, Menu, NewGame, Redo, Slide, TryAgain, Undo};
        use Scene::{Exercise, Order, Play, Replay, Watch};

        Some(match (action, self.scene) {
            (Slide(_) | Undo | Redo | Hint, _) if self.has_dialog => return None,
            (Dismiss | Back, _) if self.has_dialog => MenuIntent::Close.into(),
            (Menu, _) => MenuIntent::Open(Panel::Menu).into(),

            (Back, Exercise(_)) => SchoolIntent::Leave.into(),
            (Back, Play(it)) if self.games.saved(it.place()).is_retry() => {
                ReviewIntent::Open.into()
            }
            (Back, _) => return None,

            (Slide(direction), Exercise(_)) => SchoolIntent::Slide(direction).into(),
            (Undo | NewGame | TryAgain, Exercise(_)) => SchoolIntent::Retry.into(),
            (Hint, Exercise(_)) => SchoolIntent::Hint.into(),
            (Dismiss, Exercise(it)) if it.advice.is_some() => SchoolIntent::HideHint.into(),

            (Slide(direction), Order(_)) => OrderIntent::Slide(direction).into(),
            (TryAgain, Order(it)) => OrderIntent::Practise(it.attempt.day.date()).into(),
            (Undo | Redo | Hint | NewGame, Order(_)) => return None,

            (Slide(direction), Play(_)) => PlayIntent::Slide(direction).into(),
            (Undo, Play(_)) => PlayIntent::Undo.into(),
            (Redo, Play(_)) => PlayIntent::Redo.into(),
            (Hint, Play(_)) => AdviceIntent::Hint.into(),
            (NewGame, Play(_)) => PlayIntent::NewGame.into(),

            (Slide(direction), Replay(_)) => in_replay(direction),
            (Hint, Replay(_)) => AdviceIntent::ToggleRatings.into(),
            (Slide(direction), Watch(_)) => PlayIntent::TakeOver(Some(direction)).into(),

            (TryAgain, _) => PlayIntent::Practise(self.scene.game(self.games).start()).into(),
            (Dismiss, _) => PlayIntent::Dismiss.into(),
            (Undo | Redo | NewGame, Replay(_) | Watch(_)) => return None,
            (Hint, Watch(_)) | (Redo, Exercise(_)) => return None,
        })
    }

    pub(crate) fn key(self, key: Key<'_>) -> Option<Intent> {
        if key.is_taken || self.has_dialog && key.key != "Escape" {
            return None;
        }
        // A key that is held down must not spend a try.
        if key.is_repeat && self.scene.order().is_some() {
            return None;
        }
        match (key.chord, key.in_game(self.games.is_on(Setting::LETTERS))) {
            (Some(chord), _) => self.action(key.in_shortcut(chord)?),
            (None, Some(action)) => self.action(action),
            (None, None) if key.key == "Enter" => self.scene.order().and(self.main_button()),
            (None, None) => self.scene.playback().and(key.in_playback()),
        }
    }

    pub(crate) fn pad(self, press: PadPress) -> Option<Intent> {
        if self.has_dialog {
            let closes = matches!(press, PadPress::Undo | PadPress::Bakery | PadPress::Menu);
            return closes.then(|| MenuIntent::Close.into());
        }
        self.action(match press {
            PadPress::Toward(direction) => Action::Slide(direction),
            PadPress::Undo => Action::Undo,
            PadPress::Redo => Action::Redo,
            PadPress::Hint => Action::Hint,
            PadPress::Menu => Action::Menu,
            PadPress::Bakery => return Some(MenuIntent::Open(Panel::Bakery).into()),
            PadPress::Accept => return self.main_button(),
        })
    }

    /// What the shelf's main button does, in the scenes that have one.
    fn main_button(self) -> Option<Intent> {
        match self.scene {
            Scene::Play(_) => None,
            Scene::Replay(_) | Scene::Watch(_) => {
                Some(PlaybackIntent::Control(Control::PlayPause).into())
            }
            Scene::Exercise(exercise) => match exercise.mark {
                Mark::Open => None,
                Mark::Passed => Some(SchoolIntent::Next.into()),
                Mark::Failed => Some(SchoolIntent::Retry.into()),
            },
            Scene::Order(order) => order.can_go_on().then(|| OrderIntent::GoOn.into()),
        }
    }
}

fn in_replay(direction: Direction) -> Intent {
    match direction {
        Direction::Up => PlaybackIntent::Control(Control::SpeedUp).into(),
        Direction::Right => PlayIntent::Seek(Seek::Forward).into(),
        Direction::Down => PlaybackIntent::Control(Control::SlowDown).into(),
        Direction::Left => PlayIntent::Seek(Seek::Back).into(),
    }
}
