use std::collections::BTreeMap;

use mulberry_engine::{Board, Game, Size, Start, hint::Search};

use crate::{
    percent, seeds,
    support::{
        oracle::{is_true, kind},
        person::{MIDDLING, PUPIL, Person},
        player::Player,
    },
};

/// Ten boards, evenly spaced, from each of 40 games.
fn boards() -> impl Iterator<Item = Board> {
    seeds(40).flat_map(|(seed, orientation)| {
        let mut game = Person::new(MIDDLING, orientation, seed).play(seed);
        let moves = game.played();
        (0..10).map(move |tenth| {
            game.seek((2 * tenth + 1) * moves / 20);
            game.board()
        })
    })
}

/// How varied the reasons are, and how often they tell the top two moves apart.
pub(crate) fn reasons() {
    let mut search = Search::new();
    let (mut kinds, mut ratings) = (BTreeMap::new(), BTreeMap::new());
    let (mut total, mut differing, mut separated, mut departures) = (0, 0, 0, 0);
    for board in boards() {
        let advice = search.advise(&board).expect("a board with a move");
        let merit = advice.reason.merit().map(|merit| merit.to_string());
        let without_merit = if advice.reason.is_close() { "about as good" } else { "no merit" };
        *kinds.entry(merit.as_deref().map_or(without_merit.into(), kind)).or_insert(0) += 1;
        advice.ratings().for_each(|(_, rating)| *ratings.entry(rating).or_insert(0) += 1);
        total += 1;
        departures += usize::from(advice.reason.departure().is_some());

        let others = advice.ratings().filter(|&(direction, _)| direction != advice.best);
        let Some(second) = others.map(|(_, rating)| rating).min().filter(|it| !it.is_good()) else {
            continue;
        };
        differing += 1;
        let separates = merit.zip(advice.reason.rival()).is_some_and(|(merit, rival)| {
            advice.rating(rival) == Some(second)
                && is_true(&merit, &board, advice.best)
                && !is_true(&merit, &board, rival)
        });
        separated += usize::from(separates);
    }
    kinds.iter().for_each(|(kind, &count)| println!("{kind}: {}", percent(count, total)));
    println!("ratings: {ratings:?}");
    println!("leaves the corner: {}", percent(departures, total));
    println!("separates top two moves of different ratings: {}", percent(separated, differing));
}

/// How often the coach steps in, and how much that helps. The pupil takes the move back and makes
/// its own next choice: it is never told the hint's move.
pub(crate) fn coach() {
    const GAMES: usize = 400;
    let mut search = Search::new();
    for is_coached in [false, true] {
        let (mut wins, mut moves, mut warnings) = (0, 0, 0);
        for (seed, orientation) in seeds(GAMES as u64) {
            let mut pupil = Person::new(PUPIL, orientation, seed);
            let mut game = Game::new(Start::Seeded { size: Size::Four, seed });
            let mut taken_back = Vec::new();
            while let Some(direction) = pupil.choose_except(&game.board(), &taken_back)
                && !game.has_goal()
            {
                let advice = is_coached.then(|| search.advise(&game.board())).flatten();
                if advice.is_some_and(|advice| advice.calls_for_coach(direction)) {
                    taken_back.push(direction);
                } else {
                    warnings += taken_back.drain(..).count();
                    game.play(direction);
                }
            }
            wins += usize::from(game.has_goal());
            moves += game.played();
        }
        println!("coached: {is_coached}; makes 2048 in {}", percent(wins, GAMES));
        println!("  warnings: {}", percent(warnings, moves));
    }
}
