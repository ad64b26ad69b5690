//! One stored game: its summary, and its moves for as long as they are kept.

use std::cell::OnceCell;

use mulberry_engine::{Board, Date, Direction, Game, LateStart, Link, Moves, Start, Turn};
use serde::{Deserialize, Serialize};

use super::{
    Contest, MOVES_FOR_A_DAY, Role, Status, Summary,
    format::{self, is_default},
    records::Ticket,
    stars,
    summary::tiles_of,
};

/// Identifies a stored game in this browser. For a game with moves it equals the game's number.
///
/// Unlike a handle, [`Summary::id`] is the same on every device, and two versions of a game share it.
pub(crate) type Handle = u64;

#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    /// The number in the game's storage key. It is the game's id, unless that number was taken.
    pub(super) number: u32,
    pub(crate) summary: Summary,
    pub(super) play: Option<Box<Play>>,
    /// The game that results from replaying the moves, or `None` if they are damaged. It is
    /// computed on first use, which keeps start-up quick.
    replayed: OnceCell<Option<Box<Game>>>,
}

/// All that is needed to replay a game or to play on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Play {
    #[serde(with = "format::start")]
    pub(super) start: Start,
    /// Every move, those that can be redone included.
    pub(super) moves: Moves,
    /// A game that counts in the records gets a ticket at its first move. Practice has no ticket.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) ticket: Option<Ticket>,
    /// The score to beat for a new record: the best score of the board's other games, as of this
    /// game's last move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) record: u64,
    /// Whether the win card has been dismissed or skipped, so that it must not be shown again.
    #[serde(rename = "cheered", default, skip_serializing_if = "is_default")]
    pub(super) win_card_dismissed: bool,
    /// How many of the first moves were taken over from someone else.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) taken_over: usize,
    /// How many moves a practice game began with. A second try has that in `retry`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) began: usize,
    /// The scores that the player shared with version 1. Its links name no sender, so these tell
    /// which of them are the player's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) shared: Vec<u64>,
    /// For a second try at a reviewed game: all of that game's moves, and how many were kept.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) retry: Option<(Moves, usize)>,
}

/// Folds a seed or random bits into an id, which is never 0.
pub(super) fn id_from(bits: u64) -> u32 {
    ((bits ^ bits >> 32) as u32).max(1)
}

impl SavedGame {
    /// Makes a new saved game of `role` from `game` at its current position.
    pub(crate) fn new(role: Role, game: Game, today: Date, entropy: u64) -> Self {
        let start = game.start();
        // An own game's id comes from its seed. Version 1 identified its results in the same way,
        // so they can be matched with their games.
        let id = id_from(if role == Role::Own { start.seed() } else { entropy });
        let date = match start {
            Start::Daily(date) if role == Role::Daily => date,
            _ => today,
        };
        let mut summary = Summary::new(role, start.size(), id, date);
        summary.update_from(&game);
        let play = Play {
            start,
            moves: game.moves().clone(),
            ticket: None,
            record: 0,
            win_card_dismissed: game.has_goal(),
            taken_over: 0,
            began: 0,
            shared: Vec::new(),
            retry: None,
        };
        Self { number: id, summary, play: Some(play.into()), replayed: Some(game.into()).into() }
    }

    pub(super) fn without_moves(summary: Summary) -> Self {
        Self { number: summary.id, summary, play: None, replayed: OnceCell::new() }
    }

    /// Returns `None` if `play` is inconsistent with `summary`.
    pub(super) fn with_moves(number: u32, summary: Summary, play: Play) -> Option<Self> {
        let fits_role = match (summary.role, play.start) {
            (Role::Own, start) => matches!(start, Start::Seeded { .. }),
            (Role::Daily | Role::Unchosen, start) => start == Start::Daily(summary.date),
            (Role::Late, _) => summary.late_start().is_some(),
            (Role::Challenge | Role::Scratch, _) => true,
        };
        let fits = fits_role && summary.size == play.start.size();
        (fits && summary.moves <= play.moves.len()).then(|| Self {
            number,
            play: Some(play.into()),
            ..Self::without_moves(summary)
        })
    }

    /// The handle of a game with moves is its number. A game without moves has no key of its own,
    /// so its handle is built from its date, its id and the fingerprint of its line.
    pub(crate) fn handle(&self) -> Handle {
        let Summary { date, id, score, .. } = self.summary;
        match self.play {
            Some(_) => self.number.into(),
            None => {
                u64::from(date.day_number()) << 32
                    | u64::from(id ^ self.fingerprint().unwrap_or(score as u32))
            }
        }
    }

    /// Whether its list of moves is stored, even an empty one. An old game keeps only its summary.
    pub(crate) fn has_moves(&self) -> bool {
        self.play.is_some()
    }

    /// How the game began. Returns `None` if the moves have been dropped, except for a first
    /// attempt, whose start follows from its date.
    pub(crate) fn start(&self) -> Option<Start> {
        let by_date =
            self.summary.role.is_first_attempt().then_some(Start::Daily(self.summary.date));
        self.play.as_ref().map(|play| play.start).or(by_date)
    }

    pub(crate) fn contest(&self) -> Option<Contest> {
        self.start().map(Contest::of)
    }

    /// Whether this game's line begins with the moves that lead to the present board of `game`.
    pub(crate) fn has_moves_of(&self, game: &Game) -> bool {
        self.play.as_ref().is_some_and(|play| {
            let played = game.played();
            play.start == game.start()
                && play.moves.iter().take(played).eq(game.moves().iter().take(played))
        })
    }

    /// The game at its current position, or `None` if its moves are damaged. If the moves have been
    /// dropped, a first attempt returns its opening position and any other game returns `None`.
    pub(crate) fn game(&self) -> Option<&Game> {
        let replay = || {
            let moves = self.play.as_ref().map(|play| play.moves.clone()).unwrap_or_default();
            let mut game = Game::replay(self.start()?, moves).ok()?;
            game.seek(self.summary.moves);
            // If the seed is damaged the moves may still be legal, but they lead to a different
            // board.
            let is_intact = !self.has_moves() || self.summary.tiles == tiles_of(&game.board());
            is_intact.then(|| game.into())
        };
        self.replayed.get_or_init(replay).as_deref()
    }

    /// The present board; `None` for a result of which version 1 kept no board.
    pub(crate) fn board(&self) -> Option<Board> {
        if self.has_moves() { self.game().map(Game::board) } else { self.summary.board() }
    }

    /// The link that replays the moves to the present board, if they are kept.
    pub(crate) fn replay_link(&self) -> Option<Link> {
        let play = self.play.as_deref()?;
        let mut moves = play.moves.clone();
        moves.truncate(self.summary.moves);
        Some(Link::Replay { start: play.start, moves })
    }

    pub(super) fn drop_moves(&mut self) {
        if let Some(line) = self.fingerprint() {
            self.summary.lines.retain(|&other| other != line);
            self.summary.lines.insert(0, line);
        }
        (self.play, self.replayed) = (None, OnceCell::new());
    }

    /// Whether the game holds nothing that its link does not, so that it need not be stored.
    pub(crate) fn is_blank(&self) -> bool {
        let Summary { role, status, hints, .. } = self.summary;
        (status, hints) == (Status::New, 0)
            && !matches!(role, Role::Own | Role::Late)
            && self.play.as_ref().is_some_and(|play| play.moves.is_empty())
    }

    fn edit_play(&mut self, edit: impl FnOnce(&mut Play)) {
        if let Some(play) = &mut self.play {
            edit(play);
        }
    }

    /// Changes the game, and brings the stored moves and the summary up to date.
    fn edit_game<T>(&mut self, edit: impl FnOnce(&mut Game, &mut Summary) -> T) -> Option<T> {
        self.game()?;
        let (game, play) = (self.replayed.get_mut()?.as_mut()?, self.play.as_mut()?);
        let outcome = edit(game, &mut self.summary);
        play.moves.clone_from(game.moves());
        self.summary.update_from(game);
        Some(outcome)
    }

    /// Makes a move; `None` if the direction is blocked.
    pub(crate) fn play(&mut self, direction: Direction) -> Option<Turn> {
        self.game()?.board().slide(direction)?;
        self.begin_change();
        self.summary.notes.milliseconds = self.summary.milliseconds();
        self.summary.status = Status::Open;
        self.edit_game(|game, _| game.play(direction))?
    }

    pub(crate) fn undo(&mut self) {
        self.begin_change();
        self.dismiss_win_card();
        self.edit_game(|game, summary| {
            summary.undos = summary.undos.saturating_add(game.undo().into());
        });
    }

    /// Prepares for a move or an undo. The review is cleared, because it describes the old moves.
    /// An unchosen attempt becomes a challenge, because once it has been played on as practice it
    /// can no longer be its day's result.
    fn begin_change(&mut self) {
        self.summary.set_review(None, None);
        if self.summary.role == Role::Unchosen {
            self.summary.role = Role::Challenge;
            self.edit_play(|play| play.ticket = None);
        }
    }

    /// Ends the game permanently at its current position, and drops any moves that could be redone.
    pub(crate) fn end(&mut self) {
        if self.line_length() > self.summary.moves {
            self.remember_line();
        }
        self.edit_game(|game, _| game.forget_redo());
        self.edit_play(|play| play.win_card_dismissed = true);
        self.summary.status = Status::Ended;
    }

    /// Gives the game its ticket, so that the records count it. An own game is dated `today`, and a
    /// daily keeps the date of its board.
    pub(crate) fn begin(&mut self, ticket: Ticket, today: Date) {
        if self.summary.role == Role::Own {
            self.summary.date = today;
        }
        self.edit_play(|play| play.ticket = Some(ticket));
    }

    pub(crate) fn record(&self) -> u64 {
        self.play.as_ref().map_or(0, |play| play.record)
    }

    /// Stores the board's `best` score as the record to beat, unless this game has itself reached
    /// that score.
    pub(crate) fn update_record(&mut self, best: u64) {
        if best > self.summary.marks.score {
            self.edit_play(|play| play.record = best);
        }
    }

    pub(crate) fn is_win_card_pending(&self) -> bool {
        self.play.as_ref().is_some_and(|play| !play.win_card_dismissed) && self.has_goal()
    }

    fn has_goal(&self) -> bool {
        self.game().is_some_and(|game| game.board().biggest() >= self.summary.goal())
    }

    /// Makes the tile of `start` the goal of this new game.
    pub(crate) fn set_late_start(&mut self, start: LateStart) {
        self.summary.set_late_start(start);
        let has_goal = self.has_goal();
        self.edit_play(|play| play.win_card_dismissed = has_goal);
    }

    /// Records that the win card has been dismissed. Does nothing unless the card is pending.
    pub(crate) fn dismiss_win_card(&mut self) {
        if self.is_win_card_pending() {
            self.edit_play(|play| play.win_card_dismissed = true);
        }
    }

    /// Marks this game as a second try at `reviewed` that branches off at the current position.
    pub(crate) fn set_retried(&mut self, reviewed: &Game) {
        let kept = self.summary.moves;
        self.edit_play(|play| play.retry = Some((reviewed.moves().clone(), kept)));
    }

    /// Marks the current position as the one at which this practice begins.
    pub(crate) fn set_beginning(&mut self) {
        let moves = self.summary.moves;
        self.edit_play(|play| play.began = moves);
    }

    /// How many moves it began with. Undo and New game go back no further.
    pub(crate) fn beginning(&self) -> usize {
        self.play.as_ref().map_or(0, |play| play.retry.as_ref().map_or(play.began, |it| it.1))
    }

    pub(crate) fn is_retry(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.retry.is_some())
    }

    /// The move that the reviewed game made on the present board, if that is its turning point.
    pub(crate) fn retried_move(&self) -> Option<Direction> {
        let (moves, kept) = self.play.as_ref()?.retry.as_ref()?;
        moves.get(*kept).filter(|_| *kept == self.summary.moves)
    }

    /// Whether its first board has no move.
    pub(crate) fn is_unplayable(&self) -> bool {
        matches!(self.start(), Some(Start::Board { board, .. }) if board.is_stuck())
    }

    /// The game that this is a second try at.
    pub(crate) fn retried(&self) -> Option<Game> {
        let play = self.play.as_ref()?;
        Game::replay(play.start, play.retry.clone()?.0).ok()
    }

    /// Copies the counts of undos and hints from `original`. If `original` was won, this game will
    /// not show the win card again.
    pub(crate) fn copy_help(&mut self, original: &Self) {
        (self.summary.undos, self.summary.hints) = (original.summary.undos, original.summary.hints);
        self.edit_play(|play| play.win_card_dismissed = original.summary.is_won());
    }

    /// How many of the moves to the present board were someone else's.
    pub(crate) fn taken_over(&self) -> usize {
        self.play.as_ref().map_or(0, |play| play.taken_over.min(self.summary.moves))
    }

    pub(crate) fn set_taken_over(&mut self, moves: usize) {
        self.edit_play(|play| play.taken_over = moves);
    }

    /// Whether version 1 shared a link to this game with `score`.
    pub(crate) fn was_shared_with(&self, score: u64) -> bool {
        self.play.as_ref().is_some_and(|play| play.shared.contains(&score))
    }

    /// Whether this is a first attempt that makes its day count toward the streak.
    pub(super) fn earns_day(&self) -> bool {
        let Summary { role, status, marks, .. } = self.summary;
        // A star takes far more moves than are needed, even if they have since been undone.
        let is_long = self.line_length() >= MOVES_FOR_A_DAY || stars(marks.biggest) > 0;
        role.is_first_attempt() && (status == Status::Stuck || is_long)
    }

    pub(crate) fn count_hint(&mut self) {
        self.summary.hints = self.summary.hints.saturating_add(1);
    }
}
