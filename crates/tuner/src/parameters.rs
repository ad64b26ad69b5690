//! The parameters that a fit may change, scaled so that one step has about the same effect on each.

use mulberry_engine::hint::{Curve, Stake, Tuning};

/// The number of parameters. Each kind of line has one for empty squares and two for each curve,
/// and `stake` and `margin` have one each.
pub(crate) const COUNT: usize = 2 * (1 + 2 * 5) + 2;

/// One step multiplies a number by this.
const RATIO: f64 = 1.25;
/// One step adds this to a power.
const POWER_STEP: f64 = 0.125;
/// Changing a curve's power leaves its value at this exponent unchanged, so that its two parameters
/// have separate effects.
const PIVOT: f64 = 6.0;

/// One step adds this to a curve's value at the pivot, for a curve that may start at 0 or change
/// its sign.
const POINTS_STEP: f64 = 1500.0;

/// `tuning` with each parameter changed by its number of steps in `offsets`.
pub(crate) fn adjusted(tuning: &Tuning, offsets: &[f64]) -> Tuning {
    let mut offsets = offsets.iter().copied();
    let mut next = || offsets.next().expect("there is an offset for every parameter");
    let mut tuning = *tuning;
    for line in &mut tuning.weights {
        line.empty = scaled(line.empty, 2.0 * next()) as i32;
        for curve in [&mut line.merge, &mut line.disorder, &mut line.steps, &mut line.weight] {
            adjust_curve(curve, next(), next());
        }
        adjust_curve_additively(&mut line.end, next(), next());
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

fn adjust_curve(curve: &mut Curve, factor_steps: f64, power_steps: f64) {
    let old_power = f64::from(curve.power);
    let power = (old_power + power_steps.round() * POWER_STEP).max(0.0);
    let factor = f64::from(curve.factor) * PIVOT.powf(old_power - power);
    (curve.factor, curve.power) = (scaled(factor, factor_steps) as f32, power as f32);
}

fn adjust_curve_additively(curve: &mut Curve, factor_steps: f64, power_steps: f64) {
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
    fn zero_offsets_change_nothing_and_every_parameter_changes_something() {
        for current in [Size::Three, Size::Four].map(Tuning::of) {
            let text = |offsets: &[f64]| format!("{:?}", adjusted(current, offsets));
            assert_eq!(text(&[0.0; COUNT]), format!("{current:?}"));
            for parameter in 0..COUNT {
                let mut offsets = [0.0; COUNT];
                offsets[parameter] = 1.0;
                assert_ne!(text(&offsets), format!("{current:?}"), "parameter {parameter}");
            }
        }
    }
}
