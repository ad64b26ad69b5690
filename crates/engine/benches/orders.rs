//! Checks ten years of orders with an independent solver, and says how hard they are.
//!
//! ```text
//! cargo bench -p mulberry-engine --bench orders
//! ```

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use mulberry_engine::order::Grade;
use rand_pcg::{Pcg32, rand_core::Rng};

use support::orders::{Checker, days, fills_in_three_tries};

const DAYS: usize = 3653;

#[derive(Default)]
struct Totals {
    pars: [usize; 10],
    random_sum: f64,
    random_most: f64,
    losing_first_moves: usize,
    /// The orders that a simulated player fills, by how many slides they look ahead, from 1.
    filled: [usize; 3],
}

fn main() {
    let (mut checker, mut luck) = (Checker::default(), Pcg32::new(1, 1));
    let (mut totals, mut times) = (<[Totals; 3]>::default(), Vec::<(Duration, _)>::new());
    for day in days(DAYS) {
        let began = Instant::now();
        let orders = Grade::ALL.map(|grade| day.order(grade));
        times.push((began.elapsed(), day.date()));
        for ((grade, order), totals) in Grade::ALL.into_iter().zip(orders).zip(&mut totals) {
            let facts = checker.check(day, grade, &order);
            totals.pars[order.par()] += 1;
            totals.random_sum += facts.random_chance;
            totals.random_most = totals.random_most.max(facts.random_chance);
            totals.losing_first_moves += usize::from(facts.has_losing_first_move);
            for (depth, filled) in (1..).zip(&mut totals.filled) {
                *filled +=
                    usize::from(fills_in_three_tries(&order, depth, &mut || luck.next_u32()));
            }
        }
    }
    println!("{DAYS} days: every par is true, and no tray repeats within a year.");
    Grade::ALL.into_iter().zip(totals).for_each(|(grade, totals)| report(grade, &totals));
    times.sort();
    let (slowest, date) = times[DAYS - 1];
    println!("A day takes {:.0?} at the median, and {slowest:.0?} on {date}.", times[DAYS / 2].0);
}

fn report(grade: Grade, totals: &Totals) {
    let percent = |count: usize| format!("{:.0}%", 100.0 * count as f64 / DAYS as f64);
    let pars = totals.pars.iter().enumerate().filter(|&(_, &count)| count > 0);
    let pars = Vec::from_iter(pars.map(|(par, count)| format!("{par} on {count} days")));
    println!("{}: par {}", grade.name(), pars.join(", "));
    let (mean, most) = (100.0 * totals.random_sum / DAYS as f64, 100.0 * totals.random_most);
    println!("  random swipes fill {mean:.2}% of tries, and at most {most:.3}%");
    println!("  a first move can lose on {} of days", percent(totals.losing_first_moves));
    println!(
        "  filled in three tries, 1 to 3 slides ahead: {}",
        totals.filled.map(percent).join(", ")
    );
}
