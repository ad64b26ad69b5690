//! A hint as it is shown. It is put into words once, when it arrives, and the scene then holds it.

use mulberry_engine::{
    Board, Direction, Square,
    hint::{Advice, Rating},
    odds::Odds,
};

use crate::words::{Phrase, Words, msg};

/// The baker's advice on one board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AdviceView {
    /// The board that it is about.
    pub board: Board,
    /// The move to make.
    pub best: Direction,
    /// That move and its reason, in words.
    pub text: String,
    /// Every legal move, clockwise from up.
    pub moves: Vec<RatedMove>,
    /// The squares of the tiles that the reason mentions.
    pub marks: Vec<Square>,
    /// The square on which the plan is to make its next tile.
    pub planned: Option<Square>,
}

/// One legal move, with its rating.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RatedMove {
    /// The move.
    pub direction: Direction,
    /// How good the move is.
    pub rating: Rating,
    /// The rating in words, with the move's chance where that is exact.
    pub label: String,
}

impl AdviceView {
    /// Puts `advice` into words, after the sentence `lead` if there is one.
    pub(crate) fn new(board: Board, advice: &Advice, lead: Option<String>, words: Words) -> Self {
        let words = words.about(&board);
        let odds = advice.odds.filter(Odds::is_possible);
        let rated = |(direction, rating): (Direction, Rating)| {
            let label = match &odds.and_then(|odds| odds.after(direction)) {
                Some(chance) => msg::RatingWithChance { rating: &rating, chance }.say(words),
                None => rating.say(words),
            };
            RatedMove { direction, rating, label }
        };
        Self {
            board,
            best: advice.best,
            text: words.sentences(lead.into_iter().chain([advice.say(words)])),
            moves: advice.ratings().map(rated).collect(),
            marks: advice.reason.marks().collect(),
            planned: advice.reason.next_tile().map(|next| next.square),
        }
    }
}

/// What a screen reader hears: the words, and then the ratings of the other moves.
impl Phrase for AdviceView {
    fn say(&self, words: Words) -> String {
        let others = self.moves.iter().filter(|it| it.direction != self.best);
        let ratings = others
            .map(|it| msg::SaidRating { direction: &it.direction, rating: &it.label }.say(words));
        words.sentences([self.text.clone()].into_iter().chain(ratings))
    }
}
