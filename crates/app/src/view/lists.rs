//! The pages that list what the player has done: records and games.

use mulberry_engine::{Date, Link, Size, Start, Tile};
use strum::IntoStaticStr;

use crate::{
    games::{Games, handle_of},
    saves::{Attempt, Figures, PastGame, Role, Saves},
    words::{Bake, GameName, Label, Phrase, Words, msg},
};

/// One board's records.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordCard {
    /// The board.
    pub name: &'static str,
    /// Its biggest bake, once a game has been played.
    pub biggest: Option<Tile>,
    /// That bake in words.
    pub caption: String,
    /// The best score.
    pub best: u64,
    /// The best score with no undo or hint.
    pub unaided: u64,
    /// The games played.
    pub played: u64,
    /// The games that reached the goal.
    pub won: u64,
}

/// A game that can be replayed.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// The list that it is in.
    pub kind: ListKind,
    /// Its board and date.
    pub title: String,
    /// Its score and length.
    pub detail: String,
    /// Its biggest bake.
    pub biggest: Tile,
    /// Its replay link.
    pub link: String,
}

/// One of the lists of games. It converts to its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ListKind {
    /// The best game on each board.
    Best,
    /// The latest games.
    Recent,
    /// The latest dailies.
    Dailies,
}

/// The player's games: those that wait, and those that can be replayed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GameList {
    /// The games that can be resumed, the latest first.
    pub unfinished: Vec<UnfinishedGame>,
    /// The best games, and the recent ones that are not among the unfinished.
    pub replays: Vec<Listing>,
    /// Whether New game has put a game away from the board on the screen.
    pub can_take_back: bool,
}

/// A game that can be resumed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct UnfinishedGame {
    /// Names it in [`Intent::Resume`](crate::Intent::Resume) and [`Intent::End`](crate::Intent::End).
    pub handle: u64,
    /// Its board, its role and its date.
    pub title: String,
    /// Its score and length.
    pub detail: String,
    /// Its biggest bake.
    pub biggest: Tile,
    /// The name of the button that ends it.
    pub end_label: String,
}

pub(super) fn record_cards(saves: &Saves, words: Words) -> Vec<RecordCard> {
    let card = |name, Figures { marks, played, won }| {
        let biggest = (played > 0).then_some(marks.biggest);
        let caption: &dyn Phrase =
            if played > 0 { &Bake(marks.biggest) } else { &msg::RECORDS_UNPLAYED };
        let (best, unaided) = (marks.score, marks.unaided);
        RecordCard {
            name: words.label(name),
            biggest,
            caption: caption.say(words),
            best,
            unaided,
            played,
            won,
        }
    };
    let of_size = |size| card(Label::of_board(size), saves.records().figures(size));
    vec![
        of_size(Size::Four),
        card(msg::BOARD_DAILY, saves.all_days().figures()),
        of_size(Size::Three),
        of_size(Size::Five),
    ]
}

pub(super) fn game_list(games: &Games, can_take_back: bool, words: Words) -> GameList {
    let archive = games.saves().all_games();
    let list = |kind, past: &PastGame| listing(kind, Role::Own, past, words);
    let best = Size::ALL.into_iter().filter_map(|size| archive.best(size));
    let best: Vec<_> = best.map(|past| list(ListKind::Best, past)).collect();
    let latest = |past: &PastGame| {
        list(if past.is_daily() { ListKind::Dailies } else { ListKind::Recent }, past)
    };

    let (mut unfinished, mut waiting, mut replays) = (Vec::new(), Vec::new(), best);
    let mut finished = Vec::new();
    for (role, attempt) in games.saves().library().games() {
        if attempt.is_in_progress() {
            unfinished.push(unfinished_game(role, &attempt, words));
            waiting.extend((role != Role::Challenge).then(|| attempt.start()));
        } else if role != Role::Daily {
            finished.extend(PastGame::of(&attempt).map(|past| (role, past)));
        }
    }
    // The archive has one line from each start. The library may have other endings of it.
    let is_shown = |past: &&PastGame| !waiting.contains(&past.start);
    let shown: Vec<_> = archive.games().iter().filter(is_shown).collect();
    replays.extend(shown.iter().copied().map(latest));
    finished.retain(|(_, past)| {
        !shown.iter().any(|it| it.start == past.start && it.moves == past.moves)
    });
    replays
        .extend(finished.iter().map(|(role, past)| listing(ListKind::Recent, *role, past, words)));

    GameList { unfinished, replays, can_take_back }
}

fn unfinished_game(role: Role, attempt: &Attempt, words: Words) -> UnfinishedGame {
    let game = &attempt.game;
    let title = title(role, game.start(), attempt.date(), words);
    let detail = detail(game.score(), game.played(), words);
    UnfinishedGame {
        handle: handle_of(attempt),
        end_label: msg::ListingEnd { title: &title, detail: &detail }.say(words),
        title,
        detail,
        biggest: game.board().biggest(),
    }
}

fn listing(kind: ListKind, role: Role, past: &PastGame, words: Words) -> Listing {
    let PastGame { start, ref moves, date, score, biggest, .. } = *past;
    Listing {
        kind,
        title: title(role, start, Some(date), words),
        detail: detail(score, moves.len(), words),
        biggest,
        link: Link::Replay { start, moves: moves.clone() }.to_string(),
    }
}

fn title(role: Role, start: Start, date: Option<Date>, words: Words) -> String {
    let game = &GameName(start);
    let board: &dyn Phrase = match (role, start) {
        (Role::Challenge, Start::Daily(_)) => &msg::TitlePractice { game },
        (Role::Challenge, _) => &msg::ListingChallenge { game },
        _ => game,
    };
    match &date {
        Some(date) if !matches!(start, Start::Daily(_)) => {
            msg::ListingTitle { board, date }.say(words)
        }
        _ => board.say(words),
    }
}

pub(super) fn detail(score: u64, moves: usize, words: Words) -> String {
    let (points, moves) = (&msg::Points { count: score }, &msg::Moves { count: moves as u64 });
    msg::ListingDetail { points, moves }.say(words)
}
