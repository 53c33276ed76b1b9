//! The steps of `app/` that cannot work because one below them has failed.

use gpuvet_judge::Run;
use gpuvet_model::{Attempt, CaseInfo, CaseResult, Outcome, Target};
use gpuvet_suite::apps::Step;

use crate::recording::Recording;

/// What comes of an installed step whose foundation has failed. It is the same finding, so that both make one entry.
pub fn blocked(target: &Target, case: &CaseInfo, recording: &Recording) -> Option<Attempt> {
    let step = Step::of(&case.id)?;
    let below =
        recording.with_run(|run| failure(&step.foundations(), target, run).cloned()).filter(|_| step.is_installed())?;
    let mut attempt = Attempt::of(below.evidence.findings.first()?.clone());
    attempt.evidence.blocked = true;
    attempt.evidence.notes.push(format!("it was not run, since {} failed", below.id));
    Some(attempt)
}

/// The last of these steps' failures, if all that are installed have failed.
fn failure<'r>(steps: &[Step], target: &Target, run: &'r Run) -> Option<&'r CaseResult> {
    let result_of = |step: &Step| {
        let id = step.id();
        run.results.iter().find(|result| result.target == target.index && result.id == id)
    };
    // One that has not finished, or is not selected, may yet work.
    let mut results: Vec<&CaseResult> = steps.iter().map(result_of).collect::<Option<_>>()?;
    results.retain(|result| result.outcome != Outcome::Skip);
    results.last().copied().filter(|_| results.iter().all(|result| result.outcome == Outcome::Fail))
}
