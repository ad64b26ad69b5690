//! Climbs a noisy hill by simultaneous perturbation (SPSA).
//!
//! Each pair plays one trial twice: with every knob turned a step one way or the other at random,
//! and with every knob turned the opposite way. The knobs then move toward the side that did better.

use rand_pcg::{Pcg32, rand_core::Rng};
use rayon::prelude::*;

/// The pairs that are played from one place, side by side.
const BATCH: u64 = 64;
const REPORTS: u64 = 20;

/// The turns of `knobs` knobs, in steps from 0, at which `play` does best. `play` takes a thread's
/// scratch state, the turns and the trial's number. `rate` is the steps moved for a gain of 1.
pub(crate) fn climb<S: Default>(
    knobs: usize,
    pairs: u64,
    rate: f64,
    play: impl Fn(&mut S, &[f64], u64) -> f64 + Sync,
) -> Vec<f64> {
    let batches = pairs.div_ceil(BATCH);
    let (mut turns, mut average) = (vec![0.0; knobs], vec![0.0; knobs]);
    let mut recent = Vec::new();
    for batch in 0..batches {
        let pair = |state: &mut S, trial| {
            let steps = random_steps(knobs, trial);
            let results = [1.0, -1.0].map(|way| play(state, &moved(&turns, &steps, way), trial));
            (steps, results)
        };
        let trials = (batch * BATCH..(batch + 1) * BATCH).into_par_iter();
        for (steps, [ahead, back]) in trials.map_init(S::default, pair).collect::<Vec<_>>() {
            turns = moved(&turns, &steps, rate * (ahead - back));
            recent.extend([ahead, back]);
        }

        // The knobs wander about the top, so their mean over the second half is nearer to it.
        if batch >= batches / 2 {
            average = moved(&average, &turns, 1.0 / batches.div_ceil(2) as f64);
        }
        if (batch + 1) % batches.div_ceil(REPORTS) == 0 {
            let percent = 100.0 * recent.iter().sum::<f64>() / recent.len() as f64;
            eprintln!("{} pairs: {percent:.1}% at {turns:+.1?}", (batch + 1) * BATCH);
            recent.clear();
        }
    }
    average
}

fn random_steps(knobs: usize, trial: u64) -> Vec<f64> {
    let mut random = Pcg32::new(trial, trial);
    (0..knobs).map(|_| if random.next_u32().is_multiple_of(2) { 1.0 } else { -1.0 }).collect()
}

fn moved(turns: &[f64], steps: &[f64], times: f64) -> Vec<f64> {
    turns.iter().zip(steps).map(|(turn, step)| turn + times * step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_top_of_a_hill_from_wins_and_losses_alone() {
        let top = [2.0, -1.5, 0.0];
        let play = |_: &mut (), turns: &[f64], trial| {
            let distance: f64 = turns.iter().zip(top).map(|(at, top)| (at - top).powi(2)).sum();
            let luck = f64::from(Pcg32::new(trial, 0).next_u32()) / f64::from(u32::MAX);
            f64::from(luck < 0.9 - 0.03 * distance)
        };
        let found = climb(top.len(), 10_000, 0.02, play);
        assert!(found.iter().zip(top).all(|(at, top)| (at - top).abs() < 0.3), "{found:?}");
    }
}
