//! New entries, one for each cause.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use gpuvet_model::{CaseId, CaseInfo, CaseResult, Outcome, Target, printable};

use super::selectors::Catalogue;
use crate::Run;

const NAMED_CALLS: usize = 5;

pub fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

fn list(items: impl IntoIterator<Item = String>, is_tall: bool) -> String {
    match &items.into_iter().map(|item| quoted(&item)).collect::<Vec<_>>()[..] {
        [only] => only.clone(),
        items if is_tall => format!("[\n    {},\n]", items.join(",\n    ")),
        items => format!("[{}]", items.join(", ")),
    }
}

/// The outcomes to expect of a case with these results, and the start of their messages if they share one.
fn pattern<'a>(results: &[&'a CaseResult]) -> (BTreeSet<Outcome>, Option<&'a str>) {
    let mut outcomes: BTreeSet<Outcome> = results.iter().map(|result| result.outcome).collect();
    let unstable = results.iter().filter_map(|result| result.instability.as_ref());
    outcomes.extend(unstable.flat_map(|instability| [Outcome::Pass, instability.first_outcome]));
    // A case meets its missing calls one at a time, and a timeout's text names the limit.
    let has_cause = outcomes.len() == 1
        && !outcomes.iter().any(|outcome| matches!(outcome, Outcome::Pass | Outcome::Missing | Outcome::Timeout));
    let cause = results[0].cause();
    (outcomes, Some(cause).filter(|_| has_cause && results.iter().all(|result| result.cause() == cause)))
}

fn reason(results: &[&CaseResult]) -> String {
    let worst = results.iter().rev().max_by_key(|result| result.outcome).expect("an entry has a result");
    let calls: BTreeSet<&str> = results
        .iter()
        .filter(|result| result.outcome == Outcome::Missing)
        .filter_map(|result| result.evidence.lacking_call())
        .collect();
    match worst.outcome {
        Outcome::Pass => "An exception to an earlier entry.".into(),
        Outcome::Missing if calls.len() > NAMED_CALLS => "They need calls that are not exported yet.".into(),
        Outcome::Missing => format!("Not exported yet: {}.", Vec::from_iter(calls).join(", ")),
        _ => format!("Not explained yet: {}", printable(worst.message.lines().next().unwrap_or_default())),
    }
}

/// The text of each entry that the cases in `wanted`, each with its target, need.
pub fn entries(run: &Run, wanted: &BTreeSet<(usize, &CaseId)>, suite: &[CaseInfo]) -> Vec<String> {
    let mut entries = Vec::new();
    for target in run.targets.iter().map(|planned| &planned.target) {
        // No key of an entry tells like devices apart, so it has to hold for them all.
        let is_like = |other: &Target| {
            (other.api, &other.device.platform, &other.device.name)
                == (target.api, &target.device.platform, &target.device.name)
        };
        let mut by_case: HashMap<&CaseId, Vec<&CaseResult>> = HashMap::new();
        let (skipped, ran): (Vec<_>, Vec<_>) = run
            .results
            .iter()
            .filter(|result| is_like(&run.targets[result.target].target))
            .partition(|result| result.outcome == Outcome::Skip);
        ran.into_iter().for_each(|result| by_case.entry(&result.id).or_default().push(result));
        let skipped: BTreeSet<&CaseId> = skipped
            .into_iter()
            .filter(|result| result.expectation.is_none() && !result.cause().starts_with("disabled"))
            .map(|result| &result.id)
            .filter(|id| !by_case.contains_key(id))
            .collect();
        let mut groups: BTreeMap<_, BTreeSet<&CaseId>> = BTreeMap::new();
        for &(_, id) in wanted.iter().filter(|(index, _)| *index == target.index) {
            groups.entry(pattern(&by_case[id])).or_default().insert(id);
        }
        // Other devices of the same API must not be covered.
        let others = run
            .targets
            .iter()
            .map(|other| &other.target)
            .filter(|other| other.api == target.api)
            .map(|other| &other.device);
        let keys = [
            ("platform", &target.device.platform, others.clone().any(|other| other.platform != target.device.platform)),
            (
                "device",
                &target.device.name,
                others
                    .clone()
                    .any(|other| other.platform == target.device.platform && other.name != target.device.name),
            ),
        ];
        let keys: String = keys
            .iter()
            .filter(|key| key.2)
            .map(|(key, text, _)| format!("{key} = {}\n", quoted(&globset::escape(text))))
            .collect();
        let catalogue = Catalogue::new(suite.iter().filter(|case| case.api == target.api).map(|case| &case.id));
        for ((outcomes, cause), ids) in groups {
            let results: Vec<&CaseResult> = ids.iter().flat_map(|id| &by_case[id]).copied().collect();
            let entry = format!(
                "\n[[expect]]\ncases = {}\napi = \"{}\"\n{keys}outcome = {}\n{}",
                list(catalogue.selectors(&ids, |id| skipped.contains(id)), true),
                target.api,
                list(outcomes.iter().map(Outcome::to_string), false),
                cause.map_or(String::new(), |cause| format!("message = {}\n", quoted(&regex::escape(cause)))),
            );
            if !entries.iter().any(|earlier: &String| earlier.starts_with(&entry)) {
                entries.push(format!("{entry}reason = {}\n", quoted(&reason(&results))));
            }
        }
    }
    entries
}
