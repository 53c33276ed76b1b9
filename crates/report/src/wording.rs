//! The sentences that all reports share. Text that passes through here is safe to print.

use gpuvet_judge::{ExitStatus, Group, Run, TargetRun};
use gpuvet_model::{Absence, AbsenceKind, Api, CaseResult, Condition, Ending, Outcome, counted, printable};

/// All that is not a plain pass, grouped by cause under a title. The unexpected results come first.
pub fn sections(run: &Run) -> [(&'static str, Vec<Group<'_>>); 4] {
    [
        ("Unexpected results", run.groups(|result| !result.expected && !lacks_a_call(result))),
        (
            "Known failures",
            run.groups(|result| result.expected && result.outcome.is_failure(false) && !lacks_a_call(result)),
        ),
        (
            "Legal, but unlike the vendor's runtime",
            run.groups(|result| result.expected && result.outcome == Outcome::Differs),
        ),
        ("Skipped", run.groups(|result| result.expected && result.outcome == Outcome::Skip)),
    ]
}

/// Whether it is `missing` or has met a stub, unless an expectation says otherwise.
fn lacks_a_call(result: &CaseResult) -> bool {
    result.outcome != Outcome::Skip
        && result.evidence.lacking_call().is_some()
        && (result.expected || result.expectation.is_none())
}

/// What [`sections`] leaves out: each call that is missing or a stub, the one that stops the most cases first.
pub fn blocking_calls(run: &Run) -> (&'static str, Vec<Group<'_>>) {
    let mut groups = run.groups(lacks_a_call);
    groups.sort_by_key(|group| std::cmp::Reverse(group.results.len()));
    ("Missing calls, by the cases that each blocks", groups)
}

pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

/// The cause of a result, for the head of its group.
pub fn headline(result: &CaseResult) -> String {
    printable(&match result.outcome {
        Outcome::Pass => "passed, though it is listed as a known failure".into(),
        Outcome::Skip if !result.expected => {
            format!("lost coverage: it passed in the baseline, and now {}", result.cause())
        }
        _ => result.cause().to_owned(),
    })
}

/// Everything about one result, as labelled lines.
pub fn details(result: &CaseResult) -> Vec<(&'static str, String)> {
    let evidence = &result.evidence;
    let worst = evidence.findings.first();
    let lines = |items: Vec<String>| Some(items.join("\n")).filter(|text| !text.is_empty());
    let instability = result.instability.as_ref().map(|instability| {
        let seed = instability.seed.map_or(String::new(), |seed| format!(" with --shuffle {seed}"));
        let last = instability.preceded_by.last().map_or(String::new(), |id| format!(", the last {id}"));
        format!(
            "{} after {} in its worker{seed}{last}",
            instability.first_outcome,
            counted(instability.preceded_by.len(), "case")
        )
    });
    let fields = [
        ("case", Some(result.id.to_string())),
        ("rule", worst.and_then(|finding| finding.rule.as_ref()).map(ToString::to_string)),
        ("expected", worst.and_then(|finding| finding.expected.clone())),
        ("seen", worst.and_then(|finding| finding.seen.clone())),
        (
            "besides",
            lines(evidence.findings.iter().skip(1).map(|finding| format!("{}: {finding}", finding.outcome)).collect()),
        ),
        ("first run", instability),
        ("listed", result.expectation.clone()),
        ("notes", lines(evidence.notes.clone())),
        ("calls", lines(evidence.last_calls.clone())),
        ("printed", lines(vec![evidence.output.clone()])),
        ("run alone", result.command.clone()),
    ];
    fields.into_iter().filter_map(|(label, text)| Some((label, printable(&text?)))).collect()
}

/// "1200 pass, 3 skip, 2 fail (1 unexpected)".
pub fn tally(target: &TargetRun) -> String {
    let mut parts: Vec<String> = target.counts.iter().map(|(outcome, count)| format!("{count} {outcome}")).collect();
    if target.not_run() > 0 {
        parts.push(format!("{} not run", target.not_run()));
    }
    let any_failure = target.counts.keys().any(|outcome| outcome.is_failure(false));
    let remark = match target.unexpected {
        0 if any_failure => " (all known)".into(),
        0 => String::new(),
        count => format!(" ({count} unexpected)"),
    };
    parts.join(", ") + &remark
}

/// What kept cases from running, other than skips.
pub fn obstacles(run: &Run) -> Vec<String> {
    let broken = run
        .broken_runtimes()
        .map(|absence| format!("{} runtime {} did not start: {}", absence.api, absence.library, absence.reason));
    let abandoned = run
        .targets
        .iter()
        .filter_map(|target| Some(format!("{} was given up: {}", target.target, target.abandoned.as_ref()?)));
    broken.chain(abandoned).chain(run.ranks_failed.clone()).map(|text| printable(&text)).collect()
}

pub fn conclusion(run: &Run) -> String {
    let unexpected = counted(run.unexpected(), "unexpected result");
    if let (Some(verdict), Some(Ending::Complete)) = (run.verdict(), run.ending) {
        let gpus = || run.health.iter().filter(|health| health.device.is_some());
        let healthy = gpus().filter(|health| health.verdict == Condition::Healthy).count();
        return format!("Verdict: {verdict}; {healthy} of {} healthy", counted(gpus().count(), "GPU"));
    }
    match run.exit_status() {
        ExitStatus::AsExpected => "All as expected".into(),
        ExitStatus::Unexpected if run.ending == Some(Ending::FailedFast) => {
            "Stopped at the first unexpected result".into()
        }
        ExitStatus::Unexpected if run.ranks_failed.is_some() => "The job lacks a rank".into(),
        ExitStatus::Unexpected if run.unexpected() == 0 => "A runtime could not be tested".into(),
        ExitStatus::Unexpected => unexpected,
        ExitStatus::BadInput => format!("Stopped because results could not be written, with {unexpected}"),
        ExitStatus::NothingTested if run.runtimes.is_empty() => "Nothing was tested: no runtime works here".into(),
        ExitStatus::NothingTested if run.results.is_empty() => {
            "Nothing was tested: the selected cases belong to another API, or to another shard".into()
        }
        ExitStatus::NothingTested => "Nothing was tested: every case was skipped".into(),
        ExitStatus::Interrupted => format!("Interrupted, with {unexpected} so far"),
    }
}

/// What to do about an absent runtime.
pub fn advice(absence: &Absence) -> &'static str {
    match (absence.kind, absence.api) {
        (AbsenceKind::NotInstalled | AbsenceKind::Foreign, Api::Hip) => {
            "install ROCm 6 or 7, set ROCM_PATH, or name a library with --lib"
        }
        (AbsenceKind::NoDevice, Api::Hip) => {
            "check rocminfo and HIP_VISIBLE_DEVICES, and that you may open /dev/kfd and /dev/dri"
        }
        (AbsenceKind::NotInstalled, Api::Rdma | Api::Ucc | Api::Nccl) => {
            "install it on every node, and put its folder on LD_LIBRARY_PATH"
        }
        (AbsenceKind::NotInstalled, Api::Sycl) => {
            "install DPC++ or AdaptiveCpp and set up its environment, or name a compiler with --sycl-compiler"
        }
        (AbsenceKind::NoDevice, Api::Sycl) => "check what sycl-ls or acpp-info finds, and ONEAPI_DEVICE_SELECTOR",
        (AbsenceKind::Refused, Api::Sycl) => {
            "have the plug-in built with another --sycl-compiler or other --sycl-flags"
        }
        (AbsenceKind::Foreign, _) => "name the library that holds the runtime itself",
        (AbsenceKind::NotInstalled, Api::Cuda) => {
            "install NVIDIA's driver (in a container, pass the GPU through), or name a library with --lib"
        }
        (AbsenceKind::NotInstalled, _) => {
            "install the vendor's driver (for a CPU, pocl-opencl-icd), or name a library with --lib"
        }
        (AbsenceKind::NoDevice, Api::Cuda) => {
            "check nvidia-smi and CUDA_VISIBLE_DEVICES, and that this is not the toolkit's stub library"
        }
        (AbsenceKind::NoDevice, _) => "check that the device is present and that you may open it",
        (AbsenceKind::Refused, _) => "check that the library matches the kernel module, and look at the kernel's log",
        (AbsenceKind::Died, _) => "repeat the run under a debugger, with --in-process",
    }
}
