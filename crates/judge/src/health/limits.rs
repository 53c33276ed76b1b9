//! How fast a GPU has to be: by its specification, by a file of limits, or by a baseline.

use std::collections::BTreeMap;
use std::path::Path;

use globset::GlobMatcher;
use gpuvet_model::{
    Api, CaseId, CaseResult, Condition, Device, Measurement, Quantity, Selector, Target, Throttle, Unit,
};
use serde::Deserialize;
use toml::Spanned;

use super::{Chart, Examination};
use crate::user_file::{Texts, UserFile};
use crate::{FileError, StoredRun, StoredTarget};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    #[serde(rename = "format")]
    _format: Option<u32>,
    link_generation: Option<u32>,
    link_width: Option<u32>,
    nvlinks: Option<u32>,
    #[serde(default)]
    limit: Vec<Spanned<Table>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[limit]] table")]
struct Table {
    cases: Spanned<Texts>,
    measurement: Option<Spanned<String>>,
    device: Option<Spanned<String>>,
    min: Option<f64>,
    max: Option<f64>,
    min_share: Option<f64>,
}

struct Entry {
    cases: Vec<Selector>,
    measurement: Option<String>,
    device: Option<GlobMatcher>,
    min: Option<f64>,
    max: Option<f64>,
    min_share: Option<f64>,
    /// The built-in limits make allowances that a user's own do not.
    built_in: bool,
}

#[derive(Default)]
pub struct Limits {
    pub(super) link_generation: Option<u32>,
    pub(super) link_width: Option<u32>,
    pub(super) nvlinks: Option<u32>,
    entries: Vec<Entry>,
    baseline: Option<StoredRun>,
}

const MEASUREMENTS: [&str; 4] = ["bandwidth", "throughput", "frequency", "time"];

impl Limits {
    /// The built-in limits, then those of `path`. Each entry has to select one of `cases`.
    pub fn load(path: Option<&Path>, baseline: Option<StoredRun>, cases: &[&CaseId]) -> Result<Self, FileError> {
        let mut limits = Self { baseline, ..Self::default() };
        limits.add(&UserFile::decode("built-in limits".into(), include_bytes!("default_limits.toml"))?, cases, true)?;
        if let Some(path) = path {
            limits.add(&UserFile::read(path)?, cases, false)?;
        }
        Ok(limits)
    }

    fn add(&mut self, file: &UserFile, cases: &[&CaseId], built_in: bool) -> Result<(), FileError> {
        let document: Document = file.parse()?;
        (self.link_generation, self.link_width, self.nvlinks) =
            (document.link_generation, document.link_width, document.nvlinks);
        let selector = |text: &str| match text.parse::<Selector>() {
            Ok(selector) if cases.iter().any(|id| selector.matches(id)) => Ok(selector),
            Ok(_) => {
                Err("this selects nothing that `gpuvet check` measures; `gpuvet list --check` shows what it does"
                    .into())
            }
            Err(error) => Err(error.to_string()),
        };
        let measurement = |text: &str| {
            let name = text.trim().to_lowercase();
            if MEASUREMENTS.contains(&name.as_str()) {
                Ok(name)
            } else {
                Err(format!("`{text}` is none of {}", MEASUREMENTS.join(", ")))
            }
        };
        for table in document.limit {
            let (span, table) = (table.span(), table.into_inner());
            let bounds: Vec<f64> = [table.min, table.max, table.min_share].into_iter().flatten().collect();
            if bounds.is_empty() || bounds.iter().any(|bound| bound.is_nan() || *bound < 0.0) {
                return Err(file.error(span, "a limit needs min, max or min_share, each 0 or more"));
            }
            if table.min_share > Some(1.0) {
                return Err(file.error(span, "min_share is a fraction: write 0.9 for 90%"));
            }
            self.entries.push(Entry {
                cases: file.each(table.cases, selector)?,
                measurement: table.measurement.map(|name| file.value(&name, measurement)).transpose()?,
                device: file.glob(table.device)?,
                min: table.min,
                max: table.max,
                min_share: table.min_share,
                built_in,
            });
        }
        Ok(())
    }

    /// The last that applies.
    fn entry(&self, device: &Device, id: &CaseId, figure: &Measurement) -> Option<&Entry> {
        self.entries.iter().rev().find(|entry| {
            entry.cases.iter().any(|selector| selector.matches(id))
                && entry.measurement.as_ref().is_none_or(|name| *name == figure.name)
                && entry.device.as_ref().is_none_or(|glob| glob.is_match(&device.name))
        })
    }

    fn baseline_for(&self, device: &Device) -> Option<&StoredTarget> {
        self.baseline.as_ref()?.baseline_for(&Target {
            index: 0,
            api: Api::Cuda,
            library: String::new(),
            device: device.clone(),
        })
    }

    /// `None` if there is nothing to hold the figure against, or else how it falls short, if it does.
    fn assess(&self, device: &Device, id: &CaseId, figure: &Measurement, maybe_capped: bool) -> Option<Option<String>> {
        let entry =
            self.entry(device, id, figure).filter(|entry| entry.min.or(entry.max).is_some() || figure.limit.is_some());
        let by_baseline = self.baseline_for(device).and_then(|stored| stored.loss(id, figure));
        let is_excused = |entry: &&Entry| entry.built_in && maybe_capped && figure.unit == Unit::Megahertz;
        let by_entry = entry.filter(|entry| !is_excused(entry)).and_then(|entry| entry.shortfall(figure));
        (entry.is_some() || by_baseline.is_some()).then(|| by_entry.or(by_baseline.flatten()))
    }

    /// Whether a figure of this result is outside its limits, and so worth measuring again.
    pub fn doubts(&self, device: &Device, result: &CaseResult) -> bool {
        result
            .evidence
            .measurements
            .iter()
            .any(|figure| self.assess(device, &result.id, figure, true).flatten().is_some())
    }
}

impl Entry {
    fn shortfall(&self, figure: &Measurement) -> Option<String> {
        let low = self
            .min
            .filter(|&min| figure.median < min)
            .map(|min| format!("below the limit of {}", Quantity(min, figure.unit)));
        let high = self
            .max
            .filter(|&max| figure.median > max)
            .map(|max| format!("above the limit of {}", Quantity(max, figure.unit)));
        let small = self.min_share.zip(figure.limit.as_ref()).filter(|(min, limit)| limit.share < *min);
        low.or(high).or(small.map(|(min, limit)| {
            format!(
                "{:.0}% of what the hardware allows ({}); the limit is {:.0}%",
                limit.share * 100.0,
                limit.basis,
                min * 100.0
            )
        }))
    }
}

pub(super) fn judge(chart: &mut Chart, limits: &Limits, examination: &Examination, results: &[&CaseResult]) {
    if limits.baseline.is_some() && limits.baseline_for(&examination.device).is_none() {
        chart.add(
            Condition::Inconclusive,
            "the baseline has no figures of a GPU like this one",
            "make a baseline on like hardware",
        );
    }
    // Without NVML, a power cap cannot be ruled out.
    let maybe_capped = examination.watch.ok().is_none_or(|watch| watch.was_throttled(Throttle::PowerCap));
    let (mut within, mut unknown) = (0, Vec::new());
    for ((id, _), figure) in best_figures(results) {
        match limits.assess(&examination.device, id, figure, maybe_capped) {
            Some(Some(shortfall)) => chart.add(
                Condition::Degraded,
                format!("{id}: {}, {shortfall}", figure.quantity()),
                next_step(id, figure),
            ),
            Some(None) => within += 1,
            None if limits.entry(&examination.device, id, figure).is_some() => unknown.push(id.family()),
            None => {}
        }
    }
    chart.confirmed.push(format!("{} within their limits", gpuvet_model::counted(within, "figure")));
    unknown.dedup();
    if !unknown.is_empty() {
        chart.not_checked.push(format!(
            "the speed of {}: the hardware's limit is not known; give --limits or --baseline",
            unknown.join(", ")
        ));
    }
}

/// Where a figure was measured again, the better one counts: a fault lasts, and noise does not.
fn best_figures<'a>(results: &[&'a CaseResult]) -> BTreeMap<(&'a CaseId, &'a str), &'a Measurement> {
    let mut best: BTreeMap<_, &Measurement> = BTreeMap::new();
    for (id, figure) in
        results.iter().flat_map(|result| result.evidence.measurements.iter().map(|figure| (&result.id, figure)))
    {
        let kept = best.entry((id, figure.name.as_str())).or_insert(figure);
        if figure.merit() > kept.merit() {
            *kept = figure;
        }
    }
    best
}

fn next_step(id: &CaseId, figure: &Measurement) -> &'static str {
    match (id.family(), figure.unit) {
        ("bandwidth/host" | "bandwidth/blocking", _) => {
            "check the PCIe path, the IOMMU and NUMA settings, and what else loads the host's memory"
        }
        (_, Unit::Microseconds) => "look for a layer between the program and the driver, and for an overloaded host",
        _ => {
            "look for locked clocks or a low power limit in `nvidia-smi -q`, then compare with a like GPU by `gpuvet bench`"
        }
    }
}
