//! The card over the tray, at the goal and at the end.

use std::cmp::Ordering;

use mulberry_engine::Tile;

use crate::{
    App,
    app::Standing,
    words::{Bake, Count, Number},
};

/// The win card, or the card at the end.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// Whether it is the win card.
    pub is_win: bool,
    /// What happened.
    pub heading: &'static str,
    /// The biggest bake.
    pub biggest: Tile,
    /// The score and that bake in words.
    pub summary: String,
    /// Who won a challenge, or what the result means; may be empty.
    pub verdict: String,
}

impl App {
    pub(crate) fn card(&self) -> Option<Card> {
        let attempt = self.attempt();
        let (board, score) = (attempt.game.board(), attempt.game.score());
        let is_win = attempt.awaits_cheer();
        let heading = match () {
            () if self.playback.is_some() => return None,
            () if is_win => "You win!",
            () if self.is_card_hidden => return None,
            () if board.is_stuck() => "Game over!",
            () if attempt.closed => "The day's result",
            () => return None,
        };
        let verdict = match attempt.beat {
            Some(beat) => challenge_verdict(score, beat, is_win && !board.is_stuck()),
            None if attempt.closed => self.daily_verdict(),
            None if !self.is_practice() && score == self.best() => "Your best score yet.".into(),
            None => String::new(),
        };
        let summary = format!("{}\n{}", Count(score, "point"), Bake(board.biggest()));
        Some(Card { is_win, heading, biggest: board.biggest(), summary, verdict })
    }

    fn daily_verdict(&self) -> String {
        if self.standing(self.now.today) == Standing::Fresh {
            return "A new daily board is ready.".into();
        }
        match self.saves.all_days().streaks(self.now.today).current {
            0 => "Next board at midnight.".into(),
            days => format!("{}-day streak.\nNext board at midnight.", Number(days)),
        }
    }
}

fn challenge_verdict(score: u64, beat: u64, can_go_on: bool) -> String {
    let (theirs, gap) = (Number(beat), Number(score.abs_diff(beat)));
    match score.cmp(&beat) {
        Ordering::Greater => format!("You beat your friend's {theirs} by {gap}."),
        _ if can_go_on => format!("Keep going to beat {theirs}."),
        Ordering::Equal => format!("A tie with your friend at {theirs}."),
        Ordering::Less => format!("Your friend wins with {theirs}, by {gap}."),
    }
}
