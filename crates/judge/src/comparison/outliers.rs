//! Three or more like devices against their median.

use gpuvet_model::{CaseId, Unit};
use indexmap::IndexMap;
use rayon::prelude::*;
use serde::Serialize;

use super::history::{History, Sighting};
use super::{Concern, Loss, Matter};
use crate::noise::{SMALLEST_GROUP, median, norm};
use crate::{Figure, Reading, shortfall};

#[derive(Serialize)]
pub struct HardwareGroup<'a> {
    pub hardware: String,
    pub devices: usize,
    pub spreads: Vec<Spread<'a>>,
}

/// How one measurement is distributed over like devices, and over all their peers.
#[derive(Serialize)]
pub struct Spread<'a> {
    pub case: &'a CaseId,
    pub name: &'a str,
    pub unit: Unit,
    pub values: usize,
    pub median: f64,
    /// The least, the quartiles and the most by which the values that are not named are better than their median.
    pub gains: [f64; 4],
    /// The host and device of each value that is named, and the share by which it is worse. The worst first.
    pub outliers: Vec<(String, f64)>,
}

struct Value<'a> {
    sighting: Sighting<'a>,
    figure: &'a Figure,
    reading: Reading,
}

impl Value<'_> {
    /// Pairs of devices in one node are wired differently, so a link compares only with the same link elsewhere.
    fn link(&self) -> Option<(usize, usize)> {
        self.figure.peer.map(|peer| (self.sighting.target().device.ordinal, peer))
    }
}

/// `None` if no figure is shared by enough devices.
pub fn judge<'a>(class: &[&History<'a>], concerns: &mut Vec<Concern<'a>>) -> Option<HardwareGroup<'a>> {
    let sightings: Vec<Sighting> = class.iter().filter_map(|history| history.latest_with_figures()).collect();
    let mut by_measurement: IndexMap<_, Vec<Value>> = IndexMap::new();
    for &sighting in &sightings {
        for (figure, &reading) in &sighting.stored.figures {
            let measurement = (&figure.case, &figure.name, reading.unit);
            by_measurement.entry(measurement).or_default().push(Value { sighting, figure, reading });
        }
    }
    let measurements: Vec<_> = by_measurement.into_values().collect();
    let (spreads, named): (Vec<_>, Vec<_>) = measurements.into_par_iter().filter_map(judge_measurement).unzip();
    concerns.extend(named.into_iter().flatten());
    (!spreads.is_empty()).then(|| HardwareGroup {
        hardware: sightings[0].hardware(),
        devices: sightings.len(),
        spreads,
    })
}

fn judge_measurement<'a>(mut values: Vec<Value<'a>>) -> Option<(Spread<'a>, Vec<Concern<'a>>)> {
    values.sort_by_key(Value::link);
    let (mut gains, mut outliers, mut concerns) = (Vec::new(), Vec::new(), Vec::new());
    for group in values.chunk_by(|one, next| one.link() == next.link()).filter(|group| group.len() >= SMALLEST_GROUP) {
        let norm = norm(&group.iter().map(|value| value.reading).collect::<Vec<_>>());
        for &Value { sighting, figure, reading } in group {
            let Some(shortfall) = shortfall(norm, reading) else {
                gains.extend(reading.gain_over(norm));
                continue;
            };
            outliers.push((format!("{} {}", sighting.run.host, sighting.label()), shortfall.worse_by));
            let loss = Loss::new(figure, norm, reading, shortfall);
            concerns.push(sighting.concern(Matter::Outlier { loss, devices: group.len() }));
        }
    }
    gains.sort_by(f64::total_cmp);
    outliers.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let (last, Value { figure, reading, .. }) = (gains.len().checked_sub(1)?, &values[0]);
    let spread = Spread {
        case: &figure.case,
        name: &figure.name,
        unit: reading.unit,
        values: gains.len() + outliers.len(),
        median: median(values.iter().map(|value| value.reading.median)),
        gains: [0, last / 4, last - last / 4, last].map(|rank| gains[rank]),
        outliers,
    };
    Some((spread, concerns))
}
