//! `report.html`: one file that loads nothing else.

use std::collections::BTreeMap;
use std::io::{self, Write};

use askama::Template;
use gpuvet_judge::{ExitStatus, Figure, Group, Run};
use gpuvet_model::{CaseResult, Health, Measurement, Outcome, Quantity, Target, counted, printable};

use crate::pictures;
use crate::plots::Picture;
use crate::wording::{advice, blocking_calls, conclusion, details, headline, obstacles, sections, tally};

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    run: &'a Run,
    passed: bool,
    sections: Vec<(&'static str, Vec<Group<'a>>)>,
    /// For each target, its results by area.
    areas: Vec<BTreeMap<&'a str, Area<'a>>>,
    peer_pictures: Vec<Picture>,
    measured: Vec<Measured<'a>>,
}

/// The figures of one target.
struct Measured<'a> {
    target: &'a Target,
    pictures: Vec<Picture>,
    tables: [(&'static str, Vec<(&'a CaseResult, &'a Measurement)>); 2],
}

#[derive(Default)]
struct Area<'a> {
    counts: BTreeMap<Outcome, usize>,
    results: Vec<&'a CaseResult>,
}

pub fn write(run: &Run, out: &mut dyn Write) -> io::Result<()> {
    let mut areas: Vec<BTreeMap<&str, Area>> = run.targets.iter().map(|_| BTreeMap::new()).collect();
    for result in &run.results {
        let area = areas[result.target].entry(result.id.area()).or_default();
        *area.counts.entry(result.outcome).or_default() += 1;
        area.results.push(result);
    }
    Page {
        run,
        passed: run.exit_status() == ExitStatus::AsExpected,
        sections: sections(run).into_iter().chain([blocking_calls(run)]).collect(),
        areas,
        peer_pictures: pictures::of_peers(run),
        measured: run.targets.iter().filter_map(|target| measured(run, &target.target)).collect(),
    }
    .write_into(out)
}

fn measured<'a>(run: &'a Run, target: &'a Target) -> Option<Measured<'a>> {
    let results: Vec<_> = run.results.iter().filter(|result| result.target == target.index).collect();
    let (drawn, single): (Vec<_>, Vec<_>) =
        pictures::measured(&results).partition(|(result, measurement)| pictures::is_in_a_grid(&result.id, measurement));
    (drawn.len() + single.len() > 0).then(|| Measured {
        target,
        pictures: pictures::of_target(&results),
        tables: [("Single figures", single), ("The figures of sweeps and matrices", drawn)],
    })
}

fn scope_of_check(health: &Health) -> [(&'static str, &[String]); 2] {
    [("Confirmed", &health.confirmed), ("Not checked", &health.not_checked)]
}
