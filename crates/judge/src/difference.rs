//! What changed between two runs, or between two runtimes.

use std::collections::{BTreeMap, BTreeSet};

use gpuvet_model::{CaseId, CaseResult, Outcome, Quantity, Target};

use crate::merge::are_alike;
use crate::{Run, shortfall};

/// A function's time counts as changed past both of these. Cases are no benchmarks.
const TIME_FACTOR: f64 = 2.0;
const TIME_SECONDS: f64 = 0.05;

/// The same change in one or more cases.
pub struct Change<'a> {
    pub subject: String,
    pub before: String,
    pub after: String,
    pub cases: Vec<&'a CaseId>,
}

pub struct Difference<'a> {
    pub targets: [&'a Target; 2],
    pub shared: usize,
    /// How many cases only the first has, and only the second.
    pub unshared: [usize; 2],
    pub outcomes: Vec<Change<'a>>,
    /// Of cases whose outcome is the same: the status or the value that broke a rule.
    pub findings: Vec<Change<'a>>,
    /// Attributes, statuses where the docs allow several, and the ways that cases took.
    pub values: Vec<Change<'a>>,
    /// The greatest factor first.
    pub timings: Vec<Change<'a>>,
}

/// Each target of the first run with its like in the second. The rest pair in order, within an API if they can.
pub fn between<'a>(runs: [&'a Run; 2]) -> Vec<Difference<'a>> {
    let [mut left, mut right] = runs.map(|run| run.targets.iter().map(|planned| &planned.target).collect::<Vec<_>>());
    let mut pairs = Vec::new();
    let is_single = left.len() == 1 && right.len() == 1;
    for is_exact in [true, false] {
        let fit = |one: &Target, other: &Target| {
            if is_exact { are_alike(one, other) } else { one.api == other.api || is_single }
        };
        left.retain(|&one| {
            let place = right.iter().position(|other| fit(one, other));
            place.map(|place| pairs.push([one, right.remove(place)])).is_none()
        });
    }
    pairs.into_iter().map(|targets| Difference::of(runs, targets)).collect()
}

/// Under `--repeat`, a case's worst result stands for it.
fn results<'a>(run: &'a Run, target: &Target) -> BTreeMap<&'a CaseId, &'a CaseResult> {
    let mut worst: BTreeMap<&CaseId, &CaseResult> = BTreeMap::new();
    for result in run.results.iter().filter(|result| result.target == target.index) {
        let kept = worst.entry(&result.id).or_insert(result);
        *kept = if result.outcome > kept.outcome { result } else { kept };
    }
    worst
}

/// Addresses differ from one run to the next.
fn without_addresses(text: &str) -> String {
    let is_address = |word: &str| {
        word.len() > 10 && (word.starts_with("0x") || word.parse::<u64>().is_ok_and(|number| number >> 44 > 0))
    };
    text.split(' ')
        .map(|word| if is_address(word.trim_end_matches([',', ';'])) { "ADDRESS" } else { word })
        .collect::<Vec<_>>()
        .join(" ")
}

#[derive(Default)]
struct Changes<'a>(BTreeMap<[String; 3], Vec<&'a CaseId>>);

impl<'a> Changes<'a> {
    fn add(&mut self, id: &'a CaseId, subject: &str, [before, after]: [String; 2]) {
        if before != after {
            self.0.entry([subject.into(), before, after]).or_default().push(id);
        }
    }

    fn list(self) -> Vec<Change<'a>> {
        self.0.into_iter().map(|([subject, before, after], cases)| Change { subject, before, after, cases }).collect()
    }
}

impl<'a> Difference<'a> {
    fn of(runs: [&'a Run; 2], targets: [&'a Target; 2]) -> Self {
        let [before, after] = [0, 1].map(|side| results(runs[side], targets[side]));
        let pairs: Vec<[&CaseResult; 2]> =
            before.iter().filter_map(|(id, &one)| Some([one, *after.get(id)?])).collect();
        let [mut outcomes, mut findings, mut values] = std::array::from_fn(|_| Changes::default());
        for &pair @ [one, other] in &pairs {
            let (id, ran) = (&one.id, pair.iter().all(|result| result.outcome != Outcome::Skip));
            if one.outcome != other.outcome {
                let subject = [other.cause(), one.cause()].into_iter().find(|cause| !cause.is_empty());
                outcomes.add(id, subject.unwrap_or(id.family()), pair.map(|result| result.outcome.to_string()));
            } else if ran {
                findings.add(id, id.family(), pair.map(|result| without_addresses(&result.message)));
            }
            let names: BTreeSet<&String> = pair.iter().flat_map(|result| result.evidence.values.keys()).collect();
            // A case that stopped early has not got to all of its values.
            let has_all = pair.iter().all(|result| matches!(result.outcome, Outcome::Pass | Outcome::Differs));
            for name in names {
                let seen = pair.map(|result| result.evidence.values.get(name).cloned());
                if has_all || seen.iter().all(Option::is_some) {
                    values.add(id, name, seen.map(|value| value.unwrap_or("none".into())));
                }
            }
        }
        let mut outcomes = outcomes.list();
        outcomes.sort_by_key(|change| (change.after == "pass", std::cmp::Reverse(change.cases.len())));
        let (shared, timings) = (pairs.len(), timings(&pairs));
        let unshared = [before.len() - shared, after.len() - shared];
        Self { targets, shared, unshared, outcomes, findings: findings.list(), values: values.list(), timings }
    }

    /// Times do not count.
    pub fn is_empty(&self) -> bool {
        self.outcomes.is_empty() && self.findings.is_empty() && self.values.is_empty()
    }
}

/// The figures of measurements, and the times of other functions, where both runs passed.
fn timings<'a>(pairs: &[[&'a CaseResult; 2]]) -> Vec<Change<'a>> {
    let (mut changes, mut functions) = (Vec::new(), BTreeMap::<&str, ([f64; 2], Vec<&CaseId>)>::new());
    for [one, other] in pairs.iter().filter(|pair| pair.iter().all(|result| result.outcome == Outcome::Pass)) {
        for (before, after) in one.evidence.measurements.iter().zip(&other.evidence.measurements) {
            let has_moved = shortfall(before.into(), after.into()).or(shortfall(after.into(), before.into())).is_some();
            if has_moved && (&before.name, before.peer) == (&after.name, after.peer) {
                let figures = [before, after].map(|figure| Quantity(figure.median, figure.unit).to_string());
                changes.push((
                    after.median / before.median,
                    format!("{} {}", one.id, before.name),
                    figures,
                    vec![&one.id],
                ));
            }
        }
        if one.evidence.measurements.is_empty() {
            let ([before, after], cases) = functions.entry(one.id.family()).or_default();
            (*before, *after) = (*before + one.seconds, *after + other.seconds);
            cases.push(&one.id);
        }
    }
    for (function, (seconds @ [before, after], cases)) in functions {
        if before.max(after) > TIME_FACTOR * before.min(after) && (after - before).abs() > TIME_SECONDS {
            changes.push((after / before, function.into(), seconds.map(|seconds| format!("{seconds:.3} s")), cases));
        }
    }
    changes.sort_by(|one, other| other.0.ln().abs().total_cmp(&one.0.ln().abs()));
    changes.into_iter().map(|(_, subject, [before, after], cases)| Change { subject, before, after, cases }).collect()
}
