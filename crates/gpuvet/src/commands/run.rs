//! `gpuvet run` and `gpuvet bench`, which differ in their cases and in a few flags.

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use gpuvet_judge::{ExitStatus, Expectations};
use gpuvet_model::protocol::Settings;
use gpuvet_model::{Api, Attempt, CaseInfo, CaseResult, Event, Outcome, RunInfo, Target, Traits, counted};
use gpuvet_runner::{Options, Plan, Policy, Supervisor};
use gpuvet_suite::Case;

use crate::cli::{BenchArguments, Manner, RunArguments, SuiteArguments};
use crate::earlier::{self, Baseline, Resumption};
use crate::recording::{Recording, command_line, run_info};
use crate::runtimes;
use crate::selection::{self, Purpose};

pub fn test(RunArguments { suite, manner }: &RunArguments) -> Result<ExitStatus> {
    execute(suite, manner, Purpose::Run, &Settings { workers: manner.jobs.into(), ..Settings::default() }, None)
}

pub fn measure(BenchArguments { suite, budget, prometheus }: &BenchArguments) -> Result<ExitStatus> {
    let settings = Settings { budget: budget.unwrap_or(Settings::default().budget), ..Settings::default() };
    execute(suite, &Manner::default(), Purpose::Bench, &settings, prometheus.as_deref())
}

fn execute(
    arguments: &SuiteArguments,
    manner: &Manner,
    purpose: Purpose,
    settings: &Settings,
    prometheus: Option<&Path>,
) -> Result<ExitStatus> {
    let (start, mut info) = (Instant::now(), RunInfo { shard: manner.shard, ..run_info(manner.shuffle) });
    let suite = gpuvet_suite::cases();
    let selected = selection::select(&suite, purpose, &arguments.selectors, arguments.runtime.api)?;
    let mut cases: Vec<CaseInfo> = selected.into_iter().flat_map(Case::infos).collect();
    // Devices share a power supply, a driver and the host, so `bench` measures one at a time.
    cases.iter_mut().for_each(|case| case.traits.whole_node |= purpose == Purpose::Bench);
    let expectations = Expectations::load(&arguments.expect)?;
    if let idle @ [first, ..] = &expectations.without_cases(&suite.iter().map(|case| &case.id).collect::<Vec<_>>())[..]
    {
        crate::tell(
            "warning",
            &format!("no case matches {}, the first at {first}", counted(idle.len(), "expectation")),
        );
    }

    let resumption = if manner.resume { Resumption::find(&arguments.out, &mut info)? } else { None };
    if manner.resume && resumption.is_none() {
        crate::tell("note", "there is no run to resume, so this one starts from the beginning");
    }

    let launcher = runtimes::launcher(arguments.timeout, manner.in_process)?;
    let discovery = runtimes::discover_for(&cases, &arguments.runtime, &launcher)?;
    let expectations = expectations.under(discovery.found.iter().map(|found| &found.runtime));
    let mut plans = runtimes::plans(&discovery, &arguments.device, &cases, settings)?;
    if let Some(shard) = manner.shard {
        for plan in &mut plans {
            let mut places = 0..;
            plan.cases.retain(|_| places.next().is_some_and(|place| shard.takes(place)));
        }
    }
    if manner.rerun_failed && !plans.is_empty() {
        earlier::keep_failed(&mut plans, &arguments.out)?;
        if plans.iter().all(|plan| plan.cases.is_empty()) {
            crate::print("Nothing was tested: none of these cases had an unexpected result in the earlier run\n")?;
            return Ok(ExitStatus::NothingTested);
        }
    }
    let tests_all = arguments.runtime.api.is_none() && arguments.runtime.lib.is_none() && arguments.device.is_empty();
    let baseline =
        manner.baseline.as_deref().map(|path| Baseline::read(path, &plans, &cases, tests_all)).transpose()?;
    let baseline = baseline.unwrap_or_default();

    let recording = Recording::begin(&arguments.out, &info, start, &discovery)?;
    let mut resumption = resumption.unwrap_or_default();
    // The supervisor plans the cases. Earlier results and lost devices need their targets before that.
    if manner.resume || !baseline.gone.is_empty() {
        plans
            .iter()
            .for_each(|plan| recording.carry_over(Event::TargetPlanned { target: plan.target.clone(), cases: 0 }));
    }
    resumption.take_over(&mut plans, &info).for_each(|event| recording.carry_over(event));
    for (target, reason) in baseline.gone.clone() {
        let index = recording.with_run(|run| run.targets.len());
        recording.record(Event::TargetPlanned { target: Target { index, ..target }, cases: 0 });
        recording.record(Event::TargetAbandoned { target: index, reason });
    }
    let policy =
        RunPolicy { arguments, manner, expectations, resumption, baseline, plans: &plans, recording: &recording };
    let options = Options { repeat: arguments.repeat, fail_fast: manner.fail_fast, isolate: manner.isolate };
    let ending = Supervisor::new(&info, options, &launcher, &policy).run(&plans);
    recording.finish(ending, prometheus)
}

struct RunPolicy<'a> {
    arguments: &'a SuiteArguments,
    manner: &'a Manner,
    expectations: Expectations,
    resumption: Resumption,
    baseline: Baseline,
    plans: &'a [Plan],
    recording: &'a Recording,
}

impl Policy for RunPolicy<'_> {
    fn disabled(&self, target: &Target, case: &CaseInfo) -> Option<String> {
        if case.traits.disruptive && !self.manner.disruptive {
            return Some("it may fault the device, and runs only with --disruptive".into());
        }
        self.expectations.disabled(target, &case.id).map(|reason| format!("disabled: {reason}"))
    }

    fn has_finished(&self, target: &Target, case: &CaseInfo, repetition: u32) -> bool {
        self.manner.resume && self.resumption.has_finished(target, case, repetition)
    }

    fn verdict(&self, target: &Target, case: &CaseInfo) -> Option<Attempt> {
        self.resumption.verdict(target, case)
    }

    fn foresees_failure(&self, target: &Target, case: &CaseInfo) -> bool {
        self.expectations.foresees_failure(target, &case.id)
    }

    fn judge(&self, target: &Target, case: &CaseInfo, result: &mut CaseResult) {
        self.expectations.judge(target, result, self.manner.strict);
        result.expected &= result.outcome != Outcome::Skip || !self.baseline.had_passed(target, case);
        if result.outcome > Outcome::Skip || !result.expected {
            let timeout = self.arguments.timeout.map(|timeout| ["--timeout".into(), timeout.as_secs_f64().to_string()]);
            let flags = timeout.into_iter().flatten().chain(self.manner.strict.then(|| "--strict".into()));
            result.command = Some(command_for(&self.plans[target.index], case, flags));
        }
    }

    fn record(&self, event: Event) -> bool {
        // It costs milliseconds, so only where a crash of the machine is to be feared.
        let needs_sync = (self.manner.resume || self.manner.disruptive) && matches!(event, Event::CaseStarted { .. });
        let is_stored = self.recording.record(event);
        needs_sync.then(|| self.recording.sync());
        is_stored
    }
}

/// The command that runs one case alone, on the same runtime and device.
pub fn command_for(plan: &Plan, case: &CaseInfo, flags: impl IntoIterator<Item = String>) -> String {
    let (Plan { target, source, settings, .. }, id) = (plan, case.id.to_string());
    let mut words: Vec<String> = match case.traits {
        Traits { health: true, .. } => vec!["gpuvet".into(), "check".into()],
        Traits { measurement, .. } => vec![
            "gpuvet".into(),
            if measurement { "bench" } else { "run" }.into(),
            id,
            "--api".into(),
            target.api.to_string(),
        ],
    };
    // The API alone finds the system's CUDA driver, but every OpenCL driver.
    let library = if source.library.starts_with('/') {
        Some(&source.library)
    } else {
        Some(&target.library).filter(|_| target.api == Api::OpenCl)
    };
    let peers = settings.peers.iter().filter(|_| case.traits.measurement);
    let devices = [&target.device.ordinal].into_iter().chain(peers).map(|ordinal| ("--device", ordinal.to_string()));
    let libraries = [("--lib", library), ("--preload", source.preload.as_ref())]
        .into_iter()
        .filter_map(|(flag, path)| Some((flag, path?.clone())));
    words.extend(libraries.chain(devices).flat_map(|(flag, value)| [flag.into(), value]));
    words.extend(flags.into_iter().chain(case.traits.disruptive.then(|| "--disruptive".into())));
    command_line(words)
}
