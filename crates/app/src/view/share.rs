//! The result that goes to a friend, as text or as a picture.

use mulberry_engine::{Board, Tile, order::Outcome};

use super::{OrderRow, SceneViewer, orders};
use crate::{
    games::{GameFigures, result_of_orders},
    saves::{Contest, OrderAttempt, Role, SavedGame, SharedResult, stars},
    words::{Bake, OrdersName, Phrase, msg},
};

/// One for an empty square, then one for each bake: the nearest that Unicode has.
const EMOJI: &str = "⬜🌾🍞🍪🥐🥨🧁🍩🍓🥧🍰🎂🏠🍡🗼🦢🎠🏰✨";

/// A picture of a result, to save or send.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Picture {
    /// The tiles.
    pub board: Board,
    /// Which game it is.
    pub title: String,
    /// The score in words.
    pub score: String,
    /// Who played, and all else that the shared text says of how.
    pub notes: String,
    /// The day's stars, if it is a first attempt.
    pub stars: Option<u8>,
    /// What a screen reader says of the picture.
    pub description: String,
}

/// What is about to be shared, and the forms that it can take.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sharing {
    /// Which game or day it is.
    pub title: String,
    /// A game's score in words; empty for the orders.
    pub score: String,
    /// A game's last board, which the picture needs. That of an old result may not be known.
    pub board: Option<Board>,
    /// The result of the orders. They have no other form, since any would give the tray away.
    pub orders: Option<[OrderRow; 3]>,
    /// Whether the moves are still kept.
    pub has_replay: bool,
    /// Whether the board on the screen is one that a friend could play on from.
    pub has_position: bool,
}

/// All that is told of a game. The text and the picture are both made from this.
struct Told {
    title: String,
    figures: GameFigures,
    /// The last board, unless it is of an old result that kept none.
    board: Option<Board>,
    stars: Option<u8>,
    notes: Vec<String>,
    streak: Option<String>,
}

impl SceneViewer<'_> {
    /// The contest on the screen, with the result that the player's links give for it. There is none
    /// if the moves are someone else's.
    pub(crate) fn own_result(self) -> Option<(Contest, SharedResult)> {
        if let Some(attempt) = self.scene.order().map(|order| &order.attempt) {
            return Some((Contest::Orders(attempt.day.date()), result_of_orders(attempt)?));
        }
        let game = self.scene.own_game(self.games)?;
        game.contest().zip(self.games.result_of(game))
    }

    /// The lines that go before the link of a result.
    pub(crate) fn shared_text(self) -> String {
        let (title, lines) = match self.scene.order().map(|order| &order.attempt) {
            Some(attempt) => (OrdersName(attempt).say(self.words), self.order_lines(attempt)),
            None => {
                let told = self.told();
                (told.title.clone(), self.game_lines(told))
            }
        };
        format!("{}\n{}\n", msg::ShareTitle { title: &title }.say(self.words), lines.join("\n"))
    }

    pub(super) fn sharing(self) -> Sharing {
        if let Some(attempt) = self.scene.order().map(|order| &order.attempt) {
            return Sharing {
                title: OrdersName(attempt).say(self.words),
                score: String::new(),
                board: None,
                orders: Some(orders::rows(attempt, self.words)),
                has_replay: false,
                has_position: false,
            };
        }
        let Told { title, figures, board, .. } = self.told();
        Sharing {
            title,
            score: msg::Points { count: figures.score }.say(self.words),
            board,
            orders: None,
            has_replay: self.scene.has_moves(self.games),
            has_position: self.scene.board(self.games).is_some_and(|it| !it.is_stuck()),
        }
    }

    pub(super) fn picture(self) -> Picture {
        let Told { title, figures, board, stars, mut notes, streak } = self.told();
        let score = msg::Points { count: figures.score }.say(self.words);
        notes.extend(streak);
        let notes = notes.join(" · ");
        Picture {
            board: board.unwrap_or_else(|| self.scene.game(self.games).board()),
            description: msg::PictureDescription { title: &title, points: &score, notes: &notes }
                .say(self.words),
            notes,
            title,
            score,
            stars,
        }
    }

    /// A stored game is told in the same way whether it is being played or replayed.
    fn told(self) -> Told {
        let name = &self.game_name();
        let Some(saved) = self.scene.own_game(self.games) else {
            let game = self.scene.whole_game(self.games);
            return Told {
                title: self.scene.playback().map_or_else(|| self.title(), |_| name.say(self.words)),
                figures: GameFigures::of(&game),
                board: Some(game.board()),
                stars: None,
                notes: vec![self.credit(false)],
                streak: None,
            };
        };
        let summary = &saved.summary;
        let title: &dyn Phrase = match self.games.result_of(saved) {
            _ if !summary.role.is_practice() => name,
            Some(result) if !result.is_practice => &msg::ListingChallenge { game: name },
            _ => &msg::TitlePractice { game: name },
        };
        let is_daily = summary.role == Role::Daily;
        let credit = self.credit(summary.has_begun() && !summary.is_over());
        let missed = summary.is_missed_late_start().then(|| msg::CARD_MISSED.say(self.words));
        Told {
            title: title.say(self.words),
            figures: GameFigures::of_saved(saved),
            board: saved.board(),
            stars: is_daily.then(|| stars(summary.marks.biggest)),
            notes: missed.into_iter().chain([credit]).chain(self.help(saved)).collect(),
            streak: self.streak(is_daily),
        }
    }

    fn game_lines(self, Told { figures, board, stars, notes, streak, .. }: Told) -> Vec<String> {
        let (points, bake) = (&msg::Points { count: figures.score }, &Bake(figures.biggest));
        let stars = &"⭐".repeat(stars.unwrap_or(0).into());
        let score = msg::ShareResult { points, bake, stars }.say(self.words).trim().into();
        let lines = [score].into_iter().chain(board.into_iter().flat_map(grid)).chain(notes);
        lines.chain(streak.map(with_flame)).collect()
    }

    /// A line for each order, which gives away no tray and no move.
    fn order_lines(self, attempt: &OrderAttempt) -> Vec<String> {
        let rows = orders::rows(attempt, self.words).map(|row| {
            let marks = row.tries.into_iter().map(|outcome| match outcome {
                Outcome::AtPar => "🟩⭐",
                Outcome::Filled => "🟩",
                Outcome::Open | Outcome::Missed => "🟥",
            });
            let mut line =
                format!("{} {}", emoji(Some(row.customer.bake)), String::from_iter(marks));
            line.extend((!row.is_over).then(|| emoji(None)));
            line
        });
        let credit = self.credit(attempt.has_begun() && !attempt.is_finished());
        let streak = self.streak(!attempt.is_practice()).map(with_flame);
        rows.into_iter().chain([credit]).chain(streak).collect()
    }

    /// Says whose moves they were, and whether they are still playing.
    fn credit(self, is_open: bool) -> String {
        let open = is_open.then(|| msg::STANDING_OPEN.say(self.words));
        let own_name = self.games.saves().player().shown_name();
        self.words.list([self.scene.author().credit(&own_name, self.words)].into_iter().chain(open))
    }

    fn streak(self, is_first_attempt: bool) -> Option<String> {
        let count = self.games.streak().days;
        (is_first_attempt && count > 0).then(|| msg::StreakDays { count }.say(self.words))
    }

    fn help(self, game: &SavedGame) -> impl Iterator<Item = String> {
        let (undos, hints, count) =
            (game.summary.undos, game.summary.hints, game.taken_over() as u64);
        let used = [
            (undos > 0).then(|| msg::Undos { count: undos }.say(self.words)),
            (hints > 0).then(|| msg::Hints { count: hints }.say(self.words)),
        ];
        let help = &self.words.list(used.into_iter().flatten());
        let lines = [
            (count > 0).then(|| msg::ShareTakenOver { count }.say(self.words)),
            (!help.is_empty()).then(|| msg::ShareHelp { help }.say(self.words)),
        ];
        lines.into_iter().flatten()
    }
}

fn with_flame(streak: String) -> String {
    format!("🔥 {streak}")
}

fn emoji(tile: Option<Tile>) -> char {
    let index = tile.map_or(0, |tile| tile.bake_tile().exponent().into());
    EMOJI.chars().nth(index).expect("every bake has an emoji")
}

fn grid(board: Board) -> Vec<String> {
    let cells = Vec::from_iter(board.size().squares().map(|square| emoji(board.get(square))));
    cells.chunks(board.size().side()).map(String::from_iter).collect()
}
