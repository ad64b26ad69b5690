//! The numbers that a fit may change, as knobs on which one step matters about equally.

use mulberry_engine::hint::{Curve, Stake, Tuning};

/// For each kind of line, one knob for empty squares and two for each curve; then the stake and
/// the margin.
pub(crate) const COUNT: usize = 2 * (1 + 2 * 5) + 2;

/// One step multiplies a number by this.
const RATIO: f64 = 1.25;
/// One step adds this to a power.
const POWER_STEP: f64 = 0.125;
/// A change of power keeps a curve's value at this exponent, so that its two knobs do different
/// things.
const PIVOT: f64 = 6.0;

/// What one step adds, at the pivot, to a curve that may start from nothing or change its sign.
const POINTS_STEP: f64 = 1500.0;

/// `tuning` with each knob turned by its number of steps in `turns`.
pub(crate) fn turned(tuning: &Tuning, turns: &[f64]) -> Tuning {
    let mut turns = turns.iter().copied();
    let mut next = || turns.next().expect("there is a turn for every knob");
    let mut tuning = *tuning;
    for line in &mut tuning.weights {
        line.empty = scaled(line.empty, 2.0 * next()) as i32;
        for curve in [&mut line.merge, &mut line.disorder, &mut line.steps, &mut line.weight] {
            turn(curve, next(), next());
        }
        turn_from_nothing(&mut line.end, next(), next());
    }
    tuning.stake = match tuning.stake {
        Stake::Points(points) => Stake::Points(scaled(points, 2.0 * next()) as u32),
        Stake::Odds(offset) => Stake::Odds(scaled(offset, next() / 2.0) as i32),
        other => other,
    };
    tuning.margin = scaled(tuning.margin, 2.0 * next()) as i32;
    tuning
}

fn scaled(number: impl Into<f64>, steps: f64) -> f64 {
    (number.into() * RATIO.powf(steps)).round()
}

fn turn(curve: &mut Curve, factor_steps: f64, power_steps: f64) {
    let old_power = f64::from(curve.power);
    let power = (old_power + power_steps.round() * POWER_STEP).max(0.0);
    let factor = f64::from(curve.factor) * PIVOT.powf(old_power - power);
    (curve.factor, curve.power) = (scaled(factor, factor_steps) as f32, power as f32);
}

fn turn_from_nothing(curve: &mut Curve, factor_steps: f64, power_steps: f64) {
    let old_power = f64::from(curve.power);
    let points = f64::from(curve.factor) * PIVOT.powf(old_power) + factor_steps * POINTS_STEP;
    let power = (old_power + (2.0 * power_steps).round() * POWER_STEP).max(0.0);
    (curve.factor, curve.power) = ((points / PIVOT.powf(power)).round() as f32, power as f32);
}

#[cfg(test)]
mod tests {
    use mulberry_engine::Size;

    use super::*;

    #[test]
    fn no_turn_changes_nothing_and_every_knob_changes_something() {
        for today in [Size::Three, Size::Four].map(Tuning::of) {
            let text = |turns: &[f64]| format!("{:?}", turned(today, turns));
            assert_eq!(text(&[0.0; COUNT]), format!("{today:?}"));
            for knob in 0..COUNT {
                let mut turns = [0.0; COUNT];
                turns[knob] = 1.0;
                assert_ne!(text(&turns), format!("{today:?}"), "knob {knob}");
            }
        }
    }
}
