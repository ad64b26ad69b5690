//! Checks orders with a plain solver that shares no code with the engine, not even the merge rule.

use std::collections::{HashMap, HashSet};

use mulberry_engine::order::{Day, Grade, Order};

/// Tile values row by row, 0 for empty.
pub(crate) type Tray = [[u32; 4]; 4];

const MOVES: [&str; 4] = ["up", "right", "down", "left"];

/// The most that random swipes may fill on one try, by grade.
const RANDOM_LIMITS: [f64; 3] = [0.15, 0.03, 0.01];

/// The first `count` days.
pub(crate) fn days(count: usize) -> impl Iterator<Item = Day> {
    let dates = std::iter::successors(Some(Day::FIRST.date()), |date| date.next());
    dates.take(count).map(|date| Day::new(date).unwrap())
}

pub(crate) fn tray(order: &Order) -> Tray {
    let text = order.board().to_string();
    let mut values = text.split([',', '/']).map(|value| value.parse().unwrap());
    [(); 4].map(|()| [(); 4].map(|()| values.next().unwrap()))
}

fn turned_clockwise(tray: Tray) -> Tray {
    [0, 1, 2, 3].map(|row| [0, 1, 2, 3].map(|col| tray[3 - col][row]))
}

fn slid_left(row: [u32; 4]) -> [u32; 4] {
    let mut tiles = row.into_iter().filter(|&value| value > 0).peekable();
    [(); 4].map(|()| tiles.next().map_or(0, |value| value + tiles.next_if_eq(&value).unwrap_or(0)))
}

/// The tray after a move; `None` if it is blocked.
pub(crate) fn slid(tray: Tray, name: &str) -> Option<Tray> {
    let turns = ["left", "down", "right", "up"].iter().position(|&it| it == name).unwrap();
    let turn = |tray, times| (0..times).fold(tray, |tray, _| turned_clockwise(tray));
    Some(turn(turn(tray, turns).map(slid_left), 4 - turns)).filter(|&after| after != tray)
}

fn next_trays(tray: Tray) -> Vec<Tray> {
    MOVES.into_iter().filter_map(|name| slid(tray, name)).collect()
}

pub(crate) fn tiles(tray: Tray) -> usize {
    tray.as_flattened().iter().filter(|&&value| value > 0).count()
}

/// The fewest moves that leave one tile, if that is at most `limit`.
pub(crate) fn fewest_moves(tray: Tray, limit: usize) -> Option<usize> {
    let mut reached = HashSet::from([tray]);
    (0..=limit).find(|_| {
        let is_filled = reached.iter().any(|&it| tiles(it) == 1);
        reached = reached.drain().flat_map(next_trays).collect();
        is_filled
    })
}

/// The chance that random legal moves leave one tile within `limit`.
fn random_chance(tray: Tray, limit: usize) -> f64 {
    let (mut chances, mut filled) = (HashMap::from([(tray, 1.0)]), 0.0);
    for _ in 0..limit {
        for (tray, chance) in std::mem::take(&mut chances) {
            let next = next_trays(tray);
            for &after in &next {
                let sum =
                    if tiles(after) == 1 { &mut filled } else { chances.entry(after).or_default() };
                *sum += chance / next.len() as f64;
            }
        }
    }
    filled
}

/// The least of the tray's eight turned and mirrored forms.
fn canonical(tray: Tray) -> Tray {
    let turns = |tray| std::iter::successors(Some(tray), |&it| Some(turned_clockwise(it))).take(4);
    turns(tray).chain(turns([tray[3], tray[2], tray[1], tray[0]])).min().unwrap()
}

/// What was found about one order.
pub(crate) struct Facts {
    pub(crate) random_chance: f64,
    pub(crate) has_losing_first_move: bool,
}

/// Checks all that is promised of orders, which it must be given in the order of their days.
#[derive(Default)]
pub(crate) struct Checker {
    /// The number of the last day that had each tray.
    seen: HashMap<Tray, u32>,
}

impl Checker {
    pub(crate) fn check(&mut self, day: Day, grade: Grade, order: &Order) -> Facts {
        let (start, limit) = (tray(order), order.limit());
        let name = format!("the {} order of {}", grade.name(), day.date());
        assert_eq!(fewest_moves(start, limit), Some(order.par()), "the par of {name}");
        assert_eq!(limit, order.par() + 2);

        let (mut now, mut has_trap, mut has_quiet_move) = (start, false, false);
        for (made, direction) in order.solution().iter().enumerate() {
            let loses = |it: Tray| fewest_moves(it, limit - made - 1).is_none();
            has_trap = has_trap
                || next_trays(now).into_iter().any(|it| tiles(it) < tiles(now) && loses(it));
            let next = slid(now, direction.name()).expect(&name);
            has_quiet_move |= tiles(next) == tiles(now);
            now = next;
        }
        assert_eq!(now.as_flattened().iter().max(), Some(&day.bake(grade).value()), "{name}");
        assert_eq!(tiles(now), 1, "the solution of {name}");
        assert!(has_trap || grade == Grade::Easy, "{name} has no merge that loses");
        assert!(has_quiet_move || grade != Grade::Hard, "{name} merges at every move");

        let random_chance = random_chance(start, limit);
        assert!(random_chance <= RANDOM_LIMITS[grade as usize], "{name}: {random_chance}");
        let last_seen = self.seen.insert(canonical(start), day.number());
        assert!(last_seen.is_none_or(|it| day.number() - it > 366), "{name} is a repeat");
        let mut openings = next_trays(start).into_iter();
        let has_losing_first_move = openings.any(|it| fewest_moves(it, limit - 1).is_none());
        Facts { random_chance, has_losing_first_move }
    }
}

/// A simulated player who looks `depth` slides ahead for the fewest tiles. They never repeat a move
/// that has lost a try, and break ties by `luck`. Returns whether they fill the order in three tries.
pub(crate) fn fills_in_three_tries(
    order: &Order,
    depth: usize,
    luck: &mut impl FnMut() -> u32,
) -> bool {
    fn outlook(tray: Tray, depth: usize) -> (usize, usize) {
        let further = next_trays(tray).into_iter().filter(|_| depth > 0 && tiles(tray) > 1);
        let best = further.map(|next| outlook(next, depth - 1)).min();
        best.map_or((tiles(tray), 0), |(tiles, moves)| (tiles, moves + usize::from(tiles == 1)))
    }
    let mut lost = Vec::new();
    (0..3).any(|_| {
        let mut now = tray(order);
        for moves_left in (0..order.limit()).rev() {
            let choices =
                next_trays(now).into_iter().filter(|it| !lost.contains(&(*it, moves_left)));
            now = choices.min_by_key(|&it| (outlook(it, depth - 1), luck())).unwrap();
            match fewest_moves(now, moves_left) {
                Some(0) => return true,
                Some(_) => {}
                None => {
                    lost.push((now, moves_left));
                    break;
                }
            }
        }
        false
    })
}
