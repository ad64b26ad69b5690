//! The words and links that go to a friend.

use mulberry_engine::{Board, Link, Start, Tile, order::Outcome};

use super::{SceneViewer, orders};
use crate::{
    address::Address,
    games::{GameFigures, Place, date_dealt_by},
    intent::ShareForm,
    saves::{OrderAttempt, ScoreToBeat, Summary},
    words::{Bake, OrdersName, Phrase, msg},
};

/// One for an empty square, then one for each bake: the nearest that Unicode has.
const EMOJI: &str = "⬜🌾🍞🍪🥐🥨🧁🍩🍓🥧🍰🎂🏠🍡🗼🦢🎠🏰✨";

impl SceneViewer<'_> {
    /// `site` is the page's address without its fragment.
    pub(crate) fn shared_text(self, form: ShareForm, site: &str) -> String {
        if let Some(order) = self.scene.order() {
            return self.orders_result(&order.attempt, site);
        }
        let game = self.scene.whole_game(self.games);
        let figures =
            self.scene.place().map_or(GameFigures::of(&game), |it| self.games.figures(it));
        // Only a first attempt can fairly be compared with a friend's daily, so any other score on
        // a daily's tiles is labelled as practice.
        let is_practice = self.scene.is_practice() && date_dealt_by(game.start()).is_some();
        let beat = (figures.score > 0).then_some(ScoreToBeat { score: figures.score, is_practice });
        let address = match form {
            ShareForm::Result | ShareForm::Challenge => Address::of_game(game.start(), beat),
            ShareForm::Position => {
                // The game's own seed would give away its coming tiles.
                let board = self.scene.board(self.games).unwrap_or_else(|| game.board());
                Address::of_game(Start::Board { board, seed: 0 }, None)
            }
            ShareForm::Replay => game.replay_link().into(),
        };
        let result = if form == ShareForm::Result {
            self.result(
                figures,
                self.scene.place().map_or(Some(game.board()), |it| self.games.board(it)),
            )
        } else {
            String::new()
        };
        format!("{result}{site}{address}")
    }

    /// The text of a shared result: the title, the score, and then any streak, board and help.
    fn result(self, GameFigures { score, biggest }: GameFigures, board: Option<Board>) -> String {
        let (title, points) = (&self.title(), &msg::Points { count: score });
        let stars = &"⭐".repeat(self.stars().unwrap_or(0).into());
        let mut lines = vec![
            msg::ShareTitle { title }.say(self.words),
            msg::ShareResult { points, bake: &Bake(biggest), stars }.say(self.words).trim().into(),
        ];
        if let Some(count @ 1..) = self.streak() {
            lines.push(msg::ShareStreak { count }.say(self.words));
        }
        lines.extend(board.into_iter().flat_map(grid));
        lines.extend(self.help());
        lines.join("\n") + "\n"
    }

    /// The day's number, a line for each order, and the link. It gives away no tray and no move.
    fn orders_result(self, attempt: &OrderAttempt, site: &str) -> String {
        let mut text = msg::ShareTitle { title: &OrdersName(attempt) }.say(self.words);
        for row in orders::rows(attempt, self.words) {
            text.extend(['\n', emoji(Some(row.customer.bake)), ' ']);
            text.extend(row.tries.into_iter().map(|outcome| match outcome {
                Outcome::AtPar => "🟩⭐",
                Outcome::Filled => "🟩",
                Outcome::Open | Outcome::Missed => "🟥",
            }));
            text.extend((!row.is_over).then(|| emoji(None)));
        }
        format!("{text}\n{site}{}", Link::Orders(Some(attempt.day.date())))
    }

    /// The streak as of the first attempt on the screen.
    fn streak(self) -> Option<u64> {
        match self.scene.place()? {
            Place::Daily(_) if self.scene.is_today(self.games) => Some(self.games.streak()),
            Place::Daily(date) => Some(self.games.saves().streaks().on(date)),
            _ => None,
        }
    }

    fn help(self) -> Option<String> {
        let Summary { undos, hints, .. } = self.games.saved(self.scene.place()?).summary;
        let used = [
            (undos > 0).then(|| msg::Undos { count: undos }.say(self.words)),
            (hints > 0).then(|| msg::Hints { count: hints }.say(self.words)),
        ];
        let help = &self.words.list(used.into_iter().flatten());
        (!help.is_empty()).then(|| msg::ShareHelp { help }.say(self.words))
    }
}

fn emoji(tile: Option<Tile>) -> char {
    let index = tile.map_or(0, |tile| tile.bake_tile().exponent().into());
    EMOJI.chars().nth(index).expect("every bake has an emoji")
}

fn grid(board: Board) -> Vec<String> {
    let cells = Vec::from_iter(board.size().squares().map(|square| emoji(board.get(square))));
    cells.chunks(board.size().side()).map(String::from_iter).collect()
}
