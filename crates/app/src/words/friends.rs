//! The words for friends, their results and the player's place among them.

use super::{Phrase, Player, Words, msg};
use crate::{
    games::{Author, Standings},
    saves::{Name, SharedResult},
};

/// A friend's name, or `A friend` if they have given none.
impl Phrase for Name {
    fn say(&self, words: Words) -> String {
        if self.is_empty() { msg::STANDING_FRIEND.say(words) } else { self.as_str().into() }
    }
}

/// The player's place, and the winner once nobody is still playing.
impl Phrase for Standings<'_> {
    fn say(&self, words: Words) -> String {
        let Some(mine) = &self.mine else {
            return msg::StandingFriends { count: self.friends.len() as u64 }.say(words);
        };
        let (place, players) = (&self.place(mine), &self.players());
        let own: &dyn Phrase = match () {
            () if !self.is_final() => return msg::StandingSoFar { place, players }.say(words),
            () if self.is_tied(mine) => &msg::StandingTie { place, players },
            () if self.wins(mine) => &msg::StandingWon { players },
            () => &msg::StandingPlace { place, players },
        };
        let winner = self.friends.iter().find(|it| self.wins(&it.result));
        let winner = winner.map(|it| msg::StandingWinner { name: &it.sender.name });
        words.sentences([own.say(words)].into_iter().chain(winner.map(|it| it.say(words))))
    }
}

impl Author {
    /// Says whose moves they were, such as `Played by Ann`.
    pub(crate) fn credit(&self, own_name: &Name, words: Words) -> String {
        let message: &dyn Phrase = match self {
            Self::Me if own_name.is_empty() => &msg::SHARE_BY_ME,
            Self::Me => &msg::ShareBy { name: own_name },
            Self::Other(name) if name.is_empty() => &msg::SHARE_BY_OTHER,
            Self::Other(name) => &msg::ShareBy { name },
            Self::Computer(habit) => &msg::ShareByComputer { player: &Player(*habit) },
        };
        message.say(words)
    }
}

/// What sets `result` apart from a finished first try with no help.
pub(crate) fn remarks(result: &SharedResult, words: Words) -> impl Iterator<Item = String> {
    let remarks = [
        (!result.is_final).then_some(msg::STANDING_OPEN),
        result.is_helped.then_some(msg::STANDING_HELPED),
        result.is_practice.then_some(msg::STANDING_PRACTICE),
    ];
    remarks.into_iter().flatten().map(move |label| label.say(words))
}
