use std::{collections::BTreeMap, time::Instant};

use mulberry_engine::{Direction, Game, hint::Search, review::TurningPoint};

use crate::{
    percent, seeds,
    support::{
        boards::review_of,
        keen::Keen,
        person::{HELD_OUT_STRONG, HELD_OUT_WEAK, MIDDLING, PUPIL, Person, STRONG, Style, WEAK},
        player::Player,
    },
};

pub(crate) fn weak() {
    points_of_person(HELD_OUT_WEAK, 160, 500);
}

pub(crate) fn middling() {
    points_of_person(PUPIL, 160, 500);
}

pub(crate) fn strong() {
    points_of_person(HELD_OUT_STRONG, 48, 250);
}

pub(crate) fn keen() {
    let (mut playing, mut judging) = (Search::new(), Search::new());
    points(
        seeds(48)
            .map(|(seed, orientation)| (Keen::new(&mut playing, seed).play(seed), orientation)),
        150,
        |point, opening, _, seed| Keen::new(&mut judging, seed).lasts(point.board, opening, seed),
    );
}

fn points_of_person(style: Style, games: u64, trials: u64) {
    let person = |orientation, seed| Person::new(style, orientation, seed);
    points(
        seeds(games).map(|(seed, orientation)| (person(orientation, seed).play(seed), orientation)),
        trials,
        |point, opening, orientation, seed| {
            person(orientation, seed).lasts(point.board, opening, seed)
        },
    );
}

/// Whether the turning points of lost `games` would have helped their player. A point's gain is
/// how much more often that player `lasts` after the better move, over so many `trials`.
fn points(
    games: impl Iterator<Item = (Game, usize)>,
    trials: u64,
    mut lasts: impl FnMut(&TurningPoint, Direction, usize, u64) -> bool,
) {
    let mut search = Search::new();
    let (mut gains, mut verdicts, mut tiles) = (Vec::new(), BTreeMap::new(), BTreeMap::new());
    let (mut total, mut with_point, mut recovered, mut cornerless) = (0, 0, 0, 0);
    let mut slowest = (0.0, 0);
    for (game, orientation) in games {
        let began = Instant::now();
        let review = review_of(&game, &mut search);
        if began.elapsed().as_secs_f64() > slowest.0 {
            slowest = (began.elapsed().as_secs_f64(), game.played());
        }
        for point in &review.turning_points {
            let [better, played] = [point.better, point.played].map(|opening| {
                let seeds = 1_000_000..1_000_000 + trials;
                seeds.filter(|&seed| lasts(point, opening, orientation, seed)).count() as f64
            });
            gains.push(100.0 * (better - played) / trials as f64);
            recovered += usize::from(point.is_recovered);
        }
        total += 1;
        with_point += usize::from(!review.turning_points.is_empty());
        cornerless += usize::from(review.home.is_none());
        let verdict = format!("{:?}", review.verdict);
        *verdicts.entry(verdict.split(' ').next().unwrap().to_owned()).or_insert(0) += 1;
        *tiles.entry(game.board().biggest().value()).or_insert(0) += 1;
    }
    let count = |is_counted: fn(&&f64) -> bool| {
        percent(gains.iter().filter(is_counted).count(), gains.len())
    };
    println!("biggest tiles: {tiles:?}");
    println!("games with a turning point: {}", percent(with_point, total));
    println!("turning points a game: {:.2}", gains.len() as f64 / total as f64);
    println!("recovered from: {}", percent(recovered, gains.len()));
    println!("gain 10 points: {}", count(|gain| **gain >= 10.0));
    println!("gain nothing: {}", count(|gain| **gain <= 0.0));
    println!("mean gain: {:.1} points", gains.iter().sum::<f64>() / gains.len() as f64);
    println!("verdicts: {verdicts:?}\ngames with no corner: {}", percent(cornerless, total));
    println!("slowest review: {:.1} s, of {} moves", slowest.0, slowest.1);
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
