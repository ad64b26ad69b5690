//! The card over the tray, at the goal and at the end.

use std::cmp::Ordering;

use mulberry_engine::Tile;

use super::{DailyState, Viewer};
use crate::words::{Bake, Phrase, Words, msg};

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
    /// The buttons that it has.
    pub buttons: &'static [CardButton],
    /// The one of them that stands out.
    pub main: CardButton,
}

/// A button of the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is named by its label")]
pub enum CardButton {
    KeepGoing,
    NewGame,
    Undo,
    Review,
    Share,
    SeeBoard,
}

/// What a screen reader hears when the card appears.
impl Phrase for Card {
    fn say(&self, words: Words) -> String {
        msg::Sentences { first: &self.heading.to_owned(), second: &self.verdict }.say(words)
    }
}

impl Viewer<'_> {
    pub(crate) fn card(self) -> Option<Card> {
        use CardButton::{KeepGoing, NewGame, Review, SeeBoard, Share, Undo};

        let play = self.scene.play()?;
        let attempt = self.games.attempt(play.place());
        let (board, score) = (attempt.game.board(), attempt.game.score());
        let is_win = attempt.awaits_cheer();
        let heading = match () {
            () if is_win => msg::CARD_WIN,
            () if play.is_card_hidden() => return None,
            () if board.is_stuck() => msg::CARD_OVER,
            () if attempt.closed => msg::CARD_DAY,
            () => return None,
        };
        let verdict = match attempt.beat {
            Some(beat) => self.challenge_verdict(score, beat, is_win && !board.is_stuck()),
            None if attempt.closed => self.daily_verdict(),
            None if !self.scene.is_practice() && score == self.best() => {
                msg::CARD_BEST.say(self.words)
            }
            None => String::new(),
        };
        let (buttons, main): (&[_], _) = match (is_win, self.is_today()) {
            (true, _) => (&[KeepGoing, NewGame, Review, Share], KeepGoing),
            (false, true) => (&[NewGame, Undo, Review, Share, SeeBoard], Share),
            (false, false) => (&[NewGame, Undo, Review, Share, SeeBoard], NewGame),
        };
        let (points, bake) = (&msg::Points { count: score }, &Bake(board.biggest()));
        Some(Card {
            is_win,
            heading: self.words.label(heading),
            biggest: board.biggest(),
            summary: msg::CardSummary { points, bake }.say(self.words),
            verdict,
            buttons,
            main,
        })
    }

    fn daily_verdict(self) -> String {
        let today = self.games.now().today;
        if self.games.daily_state(today) == DailyState::Fresh {
            return msg::CARD_NEW_DAILY.say(self.words);
        }
        match self.games.saves().all_days().streaks(today).current {
            0 => msg::CARD_MIDNIGHT.say(self.words),
            count => msg::CardStreak { count }.say(self.words),
        }
    }

    fn challenge_verdict(self, ours: u64, theirs: u64, can_go_on: bool) -> String {
        let (score, gap) = (&theirs, &ours.abs_diff(theirs));
        let message: &dyn Phrase = match ours.cmp(&theirs) {
            Ordering::Greater => &msg::CardAhead { score, gap },
            _ if can_go_on => &msg::CardKeepGoing { score },
            Ordering::Equal => &msg::CardTie { score },
            Ordering::Less => &msg::CardBehind { score, gap },
        };
        message.say(self.words)
    }
}
