//! A game in the terminal, and its messages. It knows nothing of keys or screens.

use std::{ops::ControlFlow, time::Duration};

use mulberry_engine::{Direction, Game, Start, hint::Search};

use crate::text::{counted, grouped};

#[derive(Clone, Copy, Debug)]
pub(super) enum Intent {
    Slide(Direction),
    Undo,
    Redo,
    Hint,
    Quit,
}

pub(super) struct Session {
    game: Game,
    search: Search,
    /// Whether the goal has been announced. Undo does not reset this, so it is announced only once.
    has_won: bool,
    /// The answer to the last key, if it needed one.
    feedback: Option<String>,
}

impl Session {
    pub(super) fn new(start: Start) -> Self {
        let game = Game::new(start);
        Self { has_won: game.has_goal(), game, search: Search::new(), feedback: None }
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn handle(&mut self, intent: Intent) -> ControlFlow<()> {
        let game = &mut self.game;
        self.feedback = match intent {
            Intent::Slide(_) if game.board().is_stuck() => None,
            Intent::Slide(way) => {
                game.play(way).is_none().then(|| format!("Nothing slides {way}."))
            }
            Intent::Undo => (!game.undo()).then(|| "Nothing to undo.".to_owned()),
            Intent::Redo => game.redo().is_none().then(|| "Nothing to redo.".to_owned()),
            Intent::Hint => (self.search.advise(&game.board()))
                .map(|hint| format!("Try {}: {}.", hint.best, hint.reason)),
            Intent::Quit => return ControlFlow::Break(()),
        };
        if !self.has_won && game.has_goal() {
            self.has_won = true;
            let next = if game.board().is_stuck() { "No moves left." } else { "Keep going." };
            self.feedback = Some(format!("You baked the {}! {next}", self.biggest_bake()));
        }
        ControlFlow::Continue(())
    }

    /// The line under the board.
    pub(super) fn status(&self) -> String {
        let goal = self.game.start().size().goal();
        match &self.feedback {
            Some(feedback) => feedback.clone(),
            None if self.game.board().is_stuck() => "No moves left. Undo, or quit.".to_owned(),
            None if self.game.has_goal() => format!("Biggest bake: {}", self.biggest_bake()),
            None => format!("Bake the {} ({goal}).", goal.bake().to_lowercase()),
        }
    }

    /// The text that stays on the terminal after the game.
    pub(super) fn summary(&self, time: Duration) -> String {
        let moves = counted(self.game.played(), "move");
        let score = grouped(self.game.score() as f64);
        let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
        let (bake, link) = (self.biggest_bake(), self.game.replay_link());
        format!(
            "{moves}, score {score}, time {minutes}:{seconds:02}\n\
             Biggest bake: {bake}\n\
             Replay: {link}"
        )
    }

    fn biggest_bake(&self) -> String {
        let tile = self.game.board().biggest();
        format!("{} ({tile})", tile.bake().to_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn statuses(board: &str, intents: &[Intent]) -> Vec<String> {
        let mut session = Session::new(Start::Board { board: board.parse().unwrap(), seed: 1 });
        let handle = |&intent| {
            assert!(session.handle(intent).is_continue());
            session.status()
        };
        intents.iter().map(handle).collect()
    }

    const LEFT: Intent = Intent::Slide(Direction::Left);

    #[test]
    fn a_hint_shows_until_the_next_key() {
        let statuses = statuses("0,0,0/0,0,0/2,4,8", &[Intent::Hint, LEFT]);
        assert!(statuses[0].starts_with("Try up: "), "{statuses:?}");
        assert_eq!(statuses[1], "Nothing slides left.");
    }

    #[test]
    fn the_goal_is_announced_once() {
        assert_eq!(
            statuses("128,128,0/0,0,0/0,0,0", &[LEFT, Intent::Undo, Intent::Redo]),
            [
                "You baked the strawberry tart (256)! Keep going.",
                "Bake the strawberry tart (256).",
                "Biggest bake: strawberry tart (256)",
            ]
        );
    }

    #[test]
    fn a_last_move_that_makes_the_goal_is_a_win_first() {
        assert_eq!(
            statuses("128,128,8/16,32,64/8,16,32", &[LEFT, LEFT]),
            [
                "You baked the strawberry tart (256)! No moves left.",
                "No moves left. Undo, or quit."
            ]
        );
    }
}
