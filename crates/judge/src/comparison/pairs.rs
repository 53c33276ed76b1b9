//! One device against one other: itself in the run before, or its like on the only other host.

use std::collections::HashMap;

use gpuvet_model::Unit;
use rayon::prelude::*;
use serde::Serialize;

use super::history::{History, Sighting};
use super::{Concern, Loss, Matter};
use crate::noise::{GROUP_DEVIATIONS, SMALLEST_GROUP, median, scatter};
use crate::{Figure, Reading, StoredRun, StoredTarget, shortfall};

/// One figure of one device in two runs.
#[derive(Serialize)]
pub struct Row<'a> {
    pub device: String,
    #[serde(flatten)]
    pub figure: &'a Figure,
    pub unit: Unit,
    /// In the order of the runs.
    pub values: [f64; 2],
    /// The index of the value that is worse beyond noise.
    pub worse: Option<usize>,
}

/// Figures and outcomes are paired apart, since a node may have run `bench` and `run` in turns.
#[derive(Clone, Copy, PartialEq)]
enum Aspect {
    Figures,
    Outcomes,
}

impl Aspect {
    fn is_shared(self, one: &StoredTarget, other: &StoredTarget) -> bool {
        match self {
            Self::Figures => one.figures.keys().any(|figure| other.figures.contains_key(figure)),
            Self::Outcomes => one.passed.keys().any(|case| other.passed.contains_key(case)),
        }
    }

    fn latest(self, sightings: &[Sighting]) -> Option<usize> {
        sightings.iter().rposition(|sighting| self.is_shared(sighting.stored, sighting.stored))
    }
}

pub struct Pair<'a> {
    aspect: Aspect,
    reference: Sighting<'a>,
    seen: Sighting<'a>,
}

impl<'a> Pair<'a> {
    fn other_host(&self) -> Option<&'a str> {
        Some(&*self.reference.run.host).filter(|&host| host != self.seen.run.host)
    }

    /// Each shared figure with its reference and what was seen.
    fn readings(&self) -> impl Iterator<Item = (&'a Figure, Reading, Reading)> + use<'a> {
        let (reference, seen) = (&self.reference.stored.figures, &self.seen.stored.figures);
        let count = if self.aspect == Aspect::Figures { seen.len() } else { 0 };
        seen.iter().take(count).filter_map(|(figure, &seen)| Some((figure, *reference.get(figure)?, seen)))
    }
}

/// Of two hosts neither is the reference, so their devices are paired both ways.
pub fn within<'a>(class: &[&History<'a>]) -> Vec<Pair<'a>> {
    let hosts: Vec<_> = class.chunk_by(|one, next| one.latest().run.host == next.latest().run.host).collect();
    let mut pairs = Vec::new();
    for aspect in [Aspect::Figures, Aspect::Outcomes] {
        pairs.extend(class.iter().filter_map(|History(sightings)| {
            let latest = aspect.latest(sightings)?;
            let seen = sightings[latest];
            let reference =
                *sightings[..latest].iter().rfind(|earlier| aspect.is_shared(earlier.stored, seen.stored))?;
            Some(Pair { aspect, reference, seen })
        }));
        let [left, right] = hosts[..] else { continue };
        let latest = |History(sightings): &History<'a>| Some(sightings[aspect.latest(sightings)?]);
        for (one, other) in left.iter().zip(right).filter_map(|(one, other)| latest(one).zip(latest(other))) {
            if aspect.is_shared(one.stored, other.stored) {
                pairs.extend([(one, other), (other, one)].map(|(reference, seen)| Pair { aspect, reference, seen }));
            }
        }
    }
    pairs
}

/// How far each figure moves from run to run across the class. It is measured around the usual change, so
/// that a loss which all devices share is still named.
fn drift<'a>(pairs: &[Pair<'a>]) -> HashMap<&'a Figure, f64> {
    let mut gains: HashMap<&Figure, Vec<f64>> = HashMap::new();
    for (figure, reference, seen) in pairs.iter().filter(|pair| pair.other_host().is_none()).flat_map(Pair::readings) {
        gains.entry(figure).or_default().extend(seen.gain_over(reference));
    }
    gains.retain(|_, gains| gains.len() >= SMALLEST_GROUP);
    let deviation = |gains: &[f64]| {
        // From the better middle value, so that one half that regressed does not count as drift.
        scatter(gains.iter().copied(), -median(gains.iter().map(|gain| -gain)))
    };
    gains.into_iter().map(|(figure, gains)| (figure, GROUP_DEVIATIONS * deviation(&gains))).collect()
}

pub fn concerns<'a>(pairs: &[Pair<'a>]) -> Vec<Concern<'a>> {
    let drift = drift(pairs);
    let of_pair = |pair: &Pair<'a>| {
        let other_host = pair.other_host();
        let mut matters = Vec::new();
        for (figure, reference, seen) in pair.readings() {
            let tolerance = reference.tolerance.max(drift.get(figure).copied().unwrap_or(0.0));
            if let Some(shortfall) = shortfall(Reading { tolerance, ..reference }, seen) {
                matters.push(Matter::Regression { loss: Loss::new(figure, reference, seen, shortfall), other_host });
            }
        }
        if pair.aspect == Aspect::Outcomes {
            let failed = pair.seen.stored.passed.iter().filter(|&(_, &passed)| !passed).map(|(case, _)| case);
            let newly = failed.filter(|&case| pair.reference.stored.passed.get(case) == Some(&true));
            matters.extend(newly.map(|case| Matter::FailedCase { case, other_host }));
        }
        matters.into_iter().map(|matter| pair.seen.concern(matter)).collect::<Vec<_>>()
    };
    pairs.par_iter().flat_map_iter(of_pair).collect()
}

/// `named` are the concerns of these pairs.
pub fn rows<'a>(pairs: &[Pair<'a>], named: &[Concern], first: &StoredRun) -> Vec<Row<'a>> {
    let is_named = |sighting: Sighting, figure: &Figure| {
        let own = sighting.stored.figures.get_key_value(figure).map(|(own, _)| own);
        named.iter().any(|concern| match &concern.matter {
            Matter::Regression { loss, .. } => own.is_some_and(|own| std::ptr::eq(own, loss.figure)),
            _ => false,
        })
    };
    let mut rows = Vec::new();
    for pair in pairs.iter().filter(|pair| std::ptr::eq(pair.reference.run, first)) {
        rows.extend(pair.readings().filter(|(_, reference, seen)| reference.unit == seen.unit).map(
            |(figure, reference, seen)| Row {
                device: pair.seen.label(),
                figure,
                unit: seen.unit,
                values: [reference.median, seen.median],
                worse: [pair.reference, pair.seen].into_iter().position(|sighting| is_named(sighting, figure)),
            },
        ));
    }
    rows
}
