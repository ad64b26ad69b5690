use std::collections::BTreeMap;

use mulberry_engine::{
    hint::Search,
    review::{TurningPoint, Verdict},
};

use crate::{
    percent, seeds,
    support::{
        boards::review_of,
        person::{MIDDLING, Person, ROW_BY_ROW, SLOPING, STRONG, Style, WEAK},
    },
};

/// The number of games that the simulated player plays after each of the two moves.
const JUDGE_GAMES: u64 = 500;

/// The percentage points by which the better move raises the simulated player's chance of lasting
/// 100 moves.
fn gain(point: &TurningPoint, style: Style, orientation: usize) -> f64 {
    let lasted = |opening| {
        let seeds = 1_000_000..1_000_000 + JUDGE_GAMES;
        seeds
            .filter(|&seed| Person::new(style, orientation, seed).lasts(point.board, opening, seed))
            .count()
    };
    100.0 * (lasted(point.better) as f64 - lasted(point.played) as f64) / JUDGE_GAMES as f64
}

/// Whether the turning points of lost games would have helped the player that they are shown to.
pub(crate) fn points() {
    [ROW_BY_ROW, MIDDLING, SLOPING].into_iter().for_each(points_of);
}

fn points_of(style: Style) {
    const GAMES: usize = 80;
    let mut search = Search::new();
    let (mut gains, mut verdicts, mut habits) = (Vec::new(), BTreeMap::new(), BTreeMap::new());
    let games = seeds(10 * GAMES as u64)
        .map(|(seed, orientation)| (Person::new(style, orientation, seed).play(seed), orientation));
    for (game, orientation) in games.filter(|(game, _)| !game.has_goal()).take(GAMES) {
        let review = review_of(&game, &mut search);
        gains.extend(review.turning_points.iter().map(|point| gain(point, style, orientation)));
        let verdict = match review.verdict {
            Verdict::NoCorner => "no corner",
            Verdict::LostCorner { .. } => "lost the corner",
            Verdict::Turned { .. } => "turned",
            _ => "no one move",
        };
        *verdicts.entry(verdict).or_insert(0) += 1;
        *habits.entry(review.to_work_on.map(|tally| tally.skill)).or_insert(0) += 1;
    }
    let count = |is_counted: fn(&&f64) -> bool| {
        percent(gains.iter().filter(is_counted).count(), gains.len())
    };
    println!("{style:?}");
    println!("{:.2} turning points a lost game, over {GAMES}", gains.len() as f64 / GAMES as f64);
    println!("gain 10 points: {}", count(|gain| **gain >= 10.0));
    println!("gain nothing: {}", count(|gain| **gain <= 0.0));
    println!("mean gain: {:.1} points", gains.iter().sum::<f64>() / gains.len() as f64);
    println!("verdicts: {verdicts:?}\nto work on: {habits:?}");
}

/// Whether the share of good moves, which the page shows, separates weak, middling and strong
/// players.
pub(crate) fn headline() {
    const GAMES: usize = 24;
    let mut search = Search::new();
    for style in [WEAK, MIDDLING, STRONG] {
        let (mut wins, mut good_moves, mut accuracies) = (0, Vec::new(), Vec::new());
        for (seed, orientation) in seeds(GAMES as u64) {
            let game = Person::new(style, orientation, seed).play(seed);
            let review = review_of(&game, &mut search);
            wins += usize::from(game.has_goal());
            good_moves.extend(review.good_moves);
            accuracies.push(review.accuracy);
        }
        println!("{style:?} makes 2048 in {}", percent(wins, GAMES));
        for (name, mut figures) in [("good moves", good_moves), ("accuracy", accuracies)] {
            figures.sort_unstable();
            println!("  {name}: median {}, {figures:?}", figures[figures.len() / 2]);
        }
    }
}
