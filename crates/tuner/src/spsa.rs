//! Maximises a noisy function by simultaneous perturbation stochastic approximation (SPSA).
//!
//! Each pair plays one trial twice: first with every parameter moved one step up or down at random,
//! and then with the opposite perturbation. The parameters then move toward the side that did
//! better.

use rand_pcg::{Pcg32, rand_core::Rng};
use rayon::prelude::*;

/// The number of pairs that are played in parallel from the same offsets.
const BATCH: u64 = 64;
const REPORTS: u64 = 20;

/// Finds the offsets at which `play` does best, in steps from 0, one for each of `parameters`.
/// `play` takes a thread's scratch state, the offsets and the trial's number. `learning_rate` is
/// the number of steps moved for a gain of 1.
pub(crate) fn maximise<S: Default>(
    parameters: usize,
    pairs: u64,
    learning_rate: f64,
    play: impl Fn(&mut S, &[f64], u64) -> f64 + Sync,
) -> Vec<f64> {
    let batches = pairs.div_ceil(BATCH);
    let (mut offsets, mut average) = (vec![0.0; parameters], vec![0.0; parameters]);
    let mut recent = Vec::new();
    for batch in 0..batches {
        let pair = |state: &mut S, trial| {
            let steps = random_perturbation(parameters, trial);
            let results =
                [1.0, -1.0].map(|way| play(state, &add_scaled(&offsets, &steps, way), trial));
            (steps, results)
        };
        let trials = (batch * BATCH..(batch + 1) * BATCH).into_par_iter();
        for (steps, [plus, minus]) in trials.map_init(S::default, pair).collect::<Vec<_>>() {
            offsets = add_scaled(&offsets, &steps, learning_rate * (plus - minus));
            recent.extend([plus, minus]);
        }

        // The offsets fluctuate around the optimum, so their mean over the second half of the run
        // is a better estimate than their last value.
        if batch >= batches / 2 {
            average = add_scaled(&average, &offsets, 1.0 / batches.div_ceil(2) as f64);
        }
        if (batch + 1) % batches.div_ceil(REPORTS) == 0 {
            let percent = 100.0 * recent.iter().sum::<f64>() / recent.len() as f64;
            eprintln!("{} pairs: {percent:.1}% at {offsets:+.1?}", (batch + 1) * BATCH);
            recent.clear();
        }
    }
    average
}

fn random_perturbation(parameters: usize, trial: u64) -> Vec<f64> {
    let mut random = Pcg32::new(trial, trial);
    (0..parameters).map(|_| if random.next_u32().is_multiple_of(2) { 1.0 } else { -1.0 }).collect()
}

fn add_scaled(offsets: &[f64], steps: &[f64], times: f64) -> Vec<f64> {
    offsets.iter().zip(steps).map(|(offset, step)| offset + times * step).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_maximum_from_wins_and_losses_alone() {
        let top = [2.0, -1.5, 0.0];
        let play = |_: &mut (), offsets: &[f64], trial| {
            let distance: f64 = offsets.iter().zip(top).map(|(at, top)| (at - top).powi(2)).sum();
            let luck = f64::from(Pcg32::new(trial, 0).next_u32()) / f64::from(u32::MAX);
            f64::from(luck < 0.9 - 0.03 * distance)
        };
        let found = maximise(top.len(), 10_000, 0.02, play);
        assert!(found.iter().zip(top).all(|(at, top)| (at - top).abs() < 0.3), "{found:?}");
    }
}
