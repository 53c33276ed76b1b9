//! When a difference between two measurements means something.

use gpuvet_model::{Measurement, Unit};

/// How many standard deviations of their samples two medians may lie apart.
const OWN_DEVIATIONS: f64 = 3.0;
/// Turns the median distance from the median into the standard deviation of a normal distribution.
const DEVIATIONS_PER_DISTANCE: f64 = 1.4826;

/// Fewer readings have no norm.
pub(crate) const SMALLEST_GROUP: usize = 3;
/// A large fleet or fabric has very many figures, with longer tails than a normal distribution's.
pub(crate) const GROUP_DEVIATIONS: f64 = 7.0;

/// What a comparison needs of a [`Measurement`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub unit: Unit,
    pub median: f64,
    pub spread: f64,
    pub tolerance: f64,
}

impl From<&Measurement> for Reading {
    fn from(&Measurement { unit, median, spread, tolerance, .. }: &Measurement) -> Self {
        Self { unit, median, spread, tolerance }
    }
}

impl Reading {
    /// The share by which this is better than `reference`, or below 0, worse. `None` if they do not compare.
    pub fn gain_over(self, reference: Self) -> Option<f64> {
        let rise = (self.median - reference.median) / reference.median;
        (self.unit == reference.unit && rise.is_finite()).then_some(if self.unit.higher_is_better() {
            rise
        } else {
            -rise
        })
    }
}

/// Both are shares of the reference.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortfall {
    pub worse_by: f64,
    /// The most that noise would explain.
    pub noise: f64,
}

/// `Some` if `seen` is worse than `reference` by more than their tolerance and by more than their spreads explain.
pub fn shortfall(reference: Reading, seen: Reading) -> Option<Shortfall> {
    let worse_by = -seen.gain_over(reference)?;
    let deviation = (reference.spread * reference.median).hypot(seen.spread * seen.median) / reference.median;
    let noise = reference.tolerance.max(seen.tolerance).max(OWN_DEVIATIONS * deviation);
    (worse_by > noise).then_some(Shortfall { worse_by, noise })
}

/// The lower of the two middle values. Panics on none.
pub(crate) fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    let middle = (values.len() - 1) / 2;
    *values.select_nth_unstable_by(middle, f64::total_cmp).1
}

/// The standard deviation around `centre`, of which up to half of the values may lie arbitrarily far.
pub(crate) fn scatter(values: impl Iterator<Item = f64>, centre: f64) -> f64 {
    DEVIATIONS_PER_DISTANCE * median(values.map(|value| (value - centre).abs()))
}

/// The middle one of several readings, with their usual spread. Of two middle ones it takes the better, so
/// that the bad half of a group does not become its norm.
pub(crate) fn typical(readings: &[Reading]) -> Reading {
    let sign = if readings[0].unit.higher_is_better() { -1.0 } else { 1.0 };
    let middle = |field: fn(&Reading) -> f64| median(readings.iter().map(field));
    Reading {
        unit: readings[0].unit,
        median: sign * median(readings.iter().map(|reading| sign * reading.median)),
        spread: middle(|reading| reading.spread),
        tolerance: middle(|reading| reading.tolerance),
    }
}

/// A group's middle, with a tolerance wide enough for the group's own scatter.
pub(crate) fn norm(group: &[Reading]) -> Reading {
    let middle = typical(group);
    let deviation = scatter(group.iter().map(|reading| reading.gain_over(middle).unwrap_or(0.0)), 0.0);
    Reading { tolerance: middle.tolerance.max(GROUP_DEVIATIONS * deviation), ..middle }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(unit: Unit, (reference, seen): (f64, f64), spread: f64) -> bool {
        let reading = |median| Reading { unit, median, spread, tolerance: 0.05 };
        shortfall(reading(reference), reading(seen)).is_some()
    }

    #[test]
    fn only_a_change_for_the_worse_beyond_the_tolerance_counts() {
        assert!(named(Unit::GigabytesPerSecond, (100.0, 94.0), 0.001));
        assert!(!named(Unit::GigabytesPerSecond, (100.0, 96.0), 0.001));
        assert!(!named(Unit::GigabytesPerSecond, (100.0, 200.0), 0.001));
        assert!(named(Unit::Microseconds, (100.0, 106.0), 0.001));
        assert!(!named(Unit::Microseconds, (100.0, 50.0), 0.001));
    }

    #[test]
    fn a_wide_spread_excuses_a_small_loss_and_not_a_large_one() {
        assert!(!named(Unit::Gigaflops, (100.0, 85.0), 0.05));
        assert!(named(Unit::Gigaflops, (100.0, 70.0), 0.05));
    }

    #[test]
    fn a_reference_of_zero_does_not_compare() {
        assert!(!named(Unit::Nanoseconds, (0.0, 6.0), 0.0));
    }
}
