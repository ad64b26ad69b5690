//! The page of games: the unfinished games, and the games that can be replayed.

use std::cmp::Reverse;

use mulberry_engine::{Link, Size, Start, Tile};

use super::Viewer;
use crate::{
    pages::ListKind,
    saves::{Role, SavedGame, Summary},
    words::{GameName, Phrase, Words, msg},
};

/// A list shows this many games until the player asks for all, so the page does not grow with time.
const SHORT_LIST: usize = 5;

/// The player's games. Each list has the latest first.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GameList {
    /// The games that can be resumed.
    pub unfinished: Vec<UnfinishedGame>,
    /// The best games, and the finished ones.
    pub replays: Vec<Listing>,
    /// Each list that is not shown whole, with the label of the button that shows the rest.
    pub shortened: Vec<(ListKind, String)>,
    /// Whether New game has replaced a game on this board that the player can take back.
    pub can_take_back: bool,
}

/// A game that can be resumed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct UnfinishedGame {
    /// Identifies the game in the intents that resume it or end it.
    pub handle: u64,
    /// Its board, its role and its date.
    pub title: String,
    /// Its score and length.
    pub detail: String,
    /// Its biggest bake.
    pub biggest: Tile,
    /// The name of the button that ends it.
    pub end_label: String,
    /// The label of the button that makes the game its day's result. Only an unchosen attempt has
    /// one.
    pub result_label: Option<String>,
}

/// A game that can be replayed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Listing {
    /// The list that it is in.
    pub kind: ListKind,
    /// Identifies the game in the intent that makes it its day's result.
    pub handle: u64,
    /// Its board, its role and its date.
    pub title: String,
    /// Its score and length.
    pub detail: String,
    /// Its biggest bake.
    pub biggest: Tile,
    /// Its replay link, or the link of its day if its moves are no longer kept.
    pub link: String,
    /// The label of the button that makes the game its day's result. Only an unchosen attempt has
    /// one.
    pub result_label: Option<String>,
}

impl Viewer<'_> {
    pub(super) fn game_list(self, full_lists: &[ListKind]) -> GameList {
        let (saves, words, mut shortened) = (self.games.saves(), self.words, Vec::new());
        // An unchosen attempt is listed even without its moves, so that it can still be chosen.
        let unchosen =
            saves.daily_games().filter(|it| it.summary.role == Role::Unchosen && !it.has_moves());
        let mut games = Vec::from_iter(saves.games().iter().chain(unchosen));
        games.sort_unstable_by_key(|game| Reverse((game.summary.time, game.handle())));
        let mut shown = |kind| {
            let mut list = Vec::from_iter(
                games.iter().copied().filter(|it| list_of(&it.summary) == Some(kind)),
            );
            // A list is not shortened by just one game, because the button would take as much room.
            if list.len() > SHORT_LIST + 1 && !full_lists.contains(&kind) {
                shortened.push((kind, msg::ListingAll { number: &list.len() }.say(words)));
                list.truncate(SHORT_LIST);
            }
            list.into_iter()
        };
        let unfinished = shown(ListKind::Unfinished).map(|it| unfinished_game(it, words)).collect();
        let best = Size::ALL.map(|size| saves.best_game(size, |game| game.summary.moves > 0));
        let best = best.into_iter().flatten().map(|game| listing(ListKind::Best, game, words));
        let finished = [ListKind::Recent, ListKind::Dailies]
            .into_iter()
            .flat_map(|kind| shown(kind).map(move |game| listing(kind, game, words)));
        let replays = best.chain(finished).collect();
        GameList { unfinished, replays, shortened, can_take_back: self.can_take_back() }
    }
}

fn list_of(game: &Summary) -> Option<ListKind> {
    match (game.is_over(), game.role.is_first_attempt()) {
        (true, true) => Some(ListKind::Dailies),
        (true, false) => Some(ListKind::Recent),
        (false, _) => game.is_unfinished().then_some(ListKind::Unfinished),
    }
}

fn unfinished_game(game: &SavedGame, words: Words) -> UnfinishedGame {
    let (title, detail) = (title(game, words), detail(&game.summary, words));
    UnfinishedGame {
        handle: game.handle(),
        end_label: msg::ListingEnd { title: &title, detail: &detail }.say(words),
        result_label: result_label(&game.summary, words),
        title,
        detail,
        biggest: game.summary.marks.biggest,
    }
}

fn listing(kind: ListKind, game: &SavedGame, words: Words) -> Listing {
    let day = Link::Game { start: Start::Daily(game.summary.date), beat: None };
    Listing {
        kind,
        handle: game.handle(),
        title: title(game, words),
        detail: detail(&game.summary, words),
        biggest: game.summary.marks.biggest,
        link: game.replay_link().unwrap_or(day).to_string(),
        result_label: result_label(&game.summary, words),
    }
}

fn result_label(game: &Summary, words: Words) -> Option<String> {
    (game.role == Role::Unchosen)
        .then(|| msg::ListingResult { date: &game.date, detail: &detail(game, words) }.say(words))
}

pub(super) fn title(saved: &SavedGame, words: Words) -> String {
    let Summary { role, date, size, .. } = saved.summary;
    // A game without moves has no seed, and its name needs none.
    let start = saved.start().unwrap_or(Start::Seeded { size, seed: 0 });
    let (game, is_dated) =
        (&GameName::new(start, saved.summary.late_start()), matches!(start, Start::Daily(_)));
    let board: &dyn Phrase = match role {
        Role::Own | Role::Daily => game,
        Role::Challenge if !is_dated => &msg::ListingChallenge { game },
        Role::Unchosen | Role::Challenge | Role::Late | Role::Scratch => {
            &msg::TitlePractice { game }
        }
    };
    if is_dated { board.say(words) } else { msg::ListingTitle { board, date: &date }.say(words) }
}

pub(super) fn detail(game: &Summary, words: Words) -> String {
    let (points, moves) =
        (&msg::Points { count: game.score }, &msg::Moves { count: game.moves as u64 });
    msg::ListingDetail { points, moves }.say(words)
}
