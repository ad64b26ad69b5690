//! Chooses a trial player who is about as strong as the player under review.

use super::{
    Move,
    home_preference::HomePreference,
    steady::Sight,
    trials::{self, Method, TrialPlayer},
};
use crate::hint::Search;

/// One strength of trial player.
#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    pub(super) method: Method,
    /// The percentage of moves that are made at random.
    pub(super) slips: u32,
    /// Its trial games are slower, so it plays this many times fewer.
    pub(super) cost: u64,
    /// A player with this accuracy or more is too strong for it.
    outgrown_at: u8,
}

/// The strongest level whose trial games are cheap enough for a second opinion.
pub(super) const MIDDLING: Level =
    Level { method: Method::Steady(Sight::Careful), slips: 2, cost: 4, outgrown_at: 94 };

const WEAKEST: Level =
    Level { method: Method::Steady(Sight::OneSlide), slips: 12, cost: 1, outgrown_at: 80 };

/// The only level on a big board, where even a weak player is seldom in danger, and every trial
/// game is slow.
const ON_BIG_BOARDS: Level = Level { cost: 16, ..WEAKEST };

/// The levels for a player who keeps a chain, from the weakest.
const STEADY_LEVELS: [Level; 3] = [
    WEAKEST,
    MIDDLING,
    Level { method: Method::Steady(Sight::Deep), slips: 0, cost: 12, outgrown_at: u8::MAX },
];

/// The levels for a player who moves as the search does, or is too strong for the others.
const SEARCH_LEVELS: [Level; 3] = [
    Level { method: Method::Search { nodes: 0 }, slips: 6, cost: 12, outgrown_at: 94 },
    Level { method: Method::Search { nodes: 0 }, slips: 2, cost: 12, outgrown_at: 94 },
    Level { method: Method::Search { nodes: 0 }, slips: 0, cost: 12, outgrown_at: u8::MAX },
];

const STRONGEST: Level =
    Level { method: Method::Search { nodes: 300 }, slips: 0, cost: 24, outgrown_at: u8::MAX };

/// The boards of the game from which a level is tried, with one trial game each.
const PROBES: usize = 120;
/// The most moves from which a player's style is told.
const STYLE_PROBES: usize = 600;
/// How many times as many of those moves must agree with the search as with the steady player. In
/// doubt the steady player serves, since people are taught to keep a chain.
const SEARCH_STYLE_RATIO: f64 = 1.3;
/// A level is too weak if it would lose this many more times than the player did, in the course of
/// the game.
const MAX_EXTRA_LOSSES: f64 = 1.5;
/// However long the game, a level is strong enough if it lasts this often.
const ENOUGH_LASTING: f64 = 0.92;
/// The accuracy of a shorter game says too little to choose the weakest level by.
const MIN_MOVES: usize = 50;

/// The weakest trial player who plays about as accurately, and could have lasted through `moves`.
pub(super) fn trial_player(
    search: &mut Search,
    moves: &[Move],
    accuracy: u8,
    preference: HomePreference,
) -> TrialPlayer {
    let player = |level: &Level| TrialPlayer { level: *level, preference };
    if moves.first().is_some_and(|made| made.board.size().is_big()) {
        return player(&ON_BIG_BOARDS);
    }
    // On the wide board, only a shallow player is quick enough.
    let is_judged = |last: &&Move| moves.len() >= MIN_MOVES && trials::stays_narrow(&last.board);
    let Some(last) = moves.last().filter(is_judged) else { return player(&MIDDLING) };

    // A weak player has too little style to tell, so the weakest level is always tried.
    let steady_count =
        if prefers_search(search, moves, preference) { 1 } else { STEADY_LEVELS.len() };
    let trial_lengths = moves.len() as f64 / f64::from(trials::length(last.board.size()));
    let max_losses = f64::from(u8::from(last.is_near_loss)) + MAX_EXTRA_LOSSES;
    let is_strong_enough = |level: &&Level| {
        let probes = (0..PROBES).map(|probe| {
            let (board, seed) = (&moves[probe * moves.len() / PROBES].board, probe as u64);
            player(level).sample(search, board, None, seed..seed + 1)
        });
        let sample = probes.reduce(|all, probe| all + probe).unwrap_or_default();
        let lasting = sample.chance().probability();
        lasting >= ENOUGH_LASTING || (1.0 - lasting) * trial_lengths <= max_losses
    };
    let levels = STEADY_LEVELS[..steady_count].iter().chain(&SEARCH_LEVELS);
    let mut accurate = levels.filter(|level| accuracy < level.outgrown_at);
    player(accurate.find(is_strong_enough).unwrap_or(&STRONGEST))
}

/// Whether the moves agree clearly more often with a shallow search than with the steady player.
fn prefers_search(search: &mut Search, moves: &[Move], preference: HomePreference) -> bool {
    let probes = moves.iter().step_by(moves.len().div_ceil(STYLE_PROBES));
    let [steady, searching] = [MIDDLING, SEARCH_LEVELS[0]].map(|level| {
        let player = TrialPlayer { level, preference };
        probes.clone().filter(|made| player.would_play(search, made)).count() as f64
    });
    searching > SEARCH_STYLE_RATIO * steady
}
