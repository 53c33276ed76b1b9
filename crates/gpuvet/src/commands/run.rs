//! `gpuvet run` and `gpuvet bench`, which differ in their cases and in a few flags.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use gpuvet_judge::{ExitStatus, Expectations, KnownFaults};
use gpuvet_model::protocol::Settings;
use gpuvet_model::{Api, Attempt, CaseInfo, CaseResult, Event, Outcome, RunInfo, Scope, Size, Target, Traits, counted};
use gpuvet_runner::{ExitGuard, Options, Plan, Policy, Supervisor};
use gpuvet_suite::Case;
use xxhash_rust::xxh3::Xxh3;

use crate::cli::{BenchArguments, RunArguments, RunOptions, SuiteArguments};
use crate::demands::Demand;
use crate::earlier::{self, Baseline, Resumption};
use crate::profile::{self, Program};
use crate::recording::{Recording, command_line, run_info};
use crate::selection::{self, Purpose};
use crate::{ladder, runtimes};

pub fn test(RunArguments { suite, options }: &RunArguments) -> Result<ExitStatus> {
    let _guard = options.in_process.then(ExitGuard::arm);
    let (workers, exhaustive, quota) = (options.jobs.unwrap_or(1).into(), options.exhaustive, options.quota);
    let settings = Settings { workers, exhaustive, quota, ..Settings::default() };
    execute(suite, options, Purpose::Run, &settings, None)
}

pub fn measure(BenchArguments { suite, budget, prometheus }: &BenchArguments) -> Result<ExitStatus> {
    let settings = Settings { budget: budget.unwrap_or(Settings::default().budget), ..Settings::default() };
    execute(suite, &RunOptions::default(), Purpose::Bench, &settings, prometheus.as_deref())
}

fn execute(
    arguments: &SuiteArguments,
    options: &RunOptions,
    purpose: Purpose,
    settings: &Settings,
    prometheus: Option<&Path>,
) -> Result<ExitStatus> {
    let (start, suite) = (Instant::now(), gpuvet_suite::cases());
    let selected = selection::select(&suite, purpose, &arguments.selectors, arguments.runtime.api)?;
    let selected = selection::about_calls(&suite, selected, &options.call)?;
    let program = Program::read(options.program.as_deref(), arguments.runtime.api)?;
    let selected = profile::cases_for(program.as_ref(), selected)?;
    let mut cases: Vec<CaseInfo> = selected.iter().copied().flat_map(Case::infos).collect();
    cases.retain(|case| program.is_none() || case.api == Api::Cuda);
    // Devices share a power supply, a driver and the host, so `bench` measures one at a time.
    cases.iter_mut().for_each(|case| case.traits.whole_node |= purpose == Purpose::Bench);
    let scope = Some(scope(&suite, purpose, arguments, options, program.as_ref())?);
    let program_calls = program.iter().flat_map(|program| program.profile.calls.clone()).collect();
    let mut info = RunInfo { shard: options.shard, scope, program_calls, ..run_info(options.shuffle) };
    program.iter().for_each(|program| profile::tell_what_is_not_covered(&program.profile, &suite));
    let expectations = load_expectations(&arguments.expect, &suite)?;
    let resumption = if options.resume { Resumption::find(&arguments.out, &info)? } else { None };

    let launcher = runtimes::launcher(arguments.timeout, options.in_process)?;
    let discovery = runtimes::discover_for(&cases, &arguments.runtime, &launcher)?;
    let runtimes = || discovery.found.iter().map(|found| &found.runtime);
    let is_excused = |api| purpose == Purpose::Run && !options.no_known && runtimes().any(|runtime| runtime.api == api);
    let known_faults = KnownFaults::of(is_excused, arguments.runtime.lib.is_some());
    let expectations = expectations.under(runtimes()).with_known_faults(known_faults);
    let resumption = resumption.filter(|resumption| resumption.is_of_these_builds(&discovery, &info));
    info.suspects = resumption.iter().flat_map(Resumption::suspects).collect();

    let mut plans = runtimes::plans(&discovery, &arguments.device, &cases, settings)?;
    if let Some(shard) = options.shard {
        for plan in &mut plans {
            let mut places = 0..;
            plan.cases.retain(|_| places.next().is_some_and(|place| shard.takes(place)));
        }
    }
    if options.rerun_failed && !plans.is_empty() {
        earlier::keep_unsettled(&mut plans, &discovery, &arguments.out)?;
        if plans.iter().all(|plan| plan.cases.is_empty()) {
            crate::print("Nothing was tested: none of these cases had an unexpected result in the earlier run\n")?;
            return Ok(ExitStatus::NothingTested);
        }
    }
    if purpose == Purpose::Run && options.jobs.is_none() && !options.in_process {
        gpuvet_runner::choose_workers(&mut plans);
    }
    let baseline = options.baseline.as_deref().map(|path| Baseline::read(path, &discovery, &plans, &cases, arguments));
    let baseline = baseline.transpose()?.unwrap_or_default();

    let recording = Recording::begin(&arguments.out, &info, start, &discovery)?;
    let mut resumption = resumption.unwrap_or_default();
    // The supervisor plans the cases. Earlier results and lost devices need their targets before that.
    if options.resume || !baseline.gone.is_empty() {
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
    let (program, plans) = (program.as_ref(), &plans[..]);
    let policy =
        RunPolicy { arguments, options, program, expectations, resumption, baseline, plans, recording: &recording };
    let supervision = Options { repeat: arguments.repeat, fail_fast: options.fail_fast, isolate: options.isolate };
    let ending = Supervisor::new(&info, supervision, &launcher, &policy).run(plans);

    let mut demands = Demand::of_selectors(&arguments.selectors, &cases);
    for call in &options.call {
        let ids: HashSet<_> =
            selected.iter().filter(|case| selection::is_about(case, call)).map(|case| &case.id).collect();
        demands.push(Demand::new(call.clone(), &cases, |case| ids.contains(&case.id)));
    }
    demands.extend(options.quota.map(|_| Demand::new("--quota".into(), &cases, |case| case.traits.fills_quota)));
    recording.record_unmet(&demands);
    let untested = program.and_then(|program| recording.with_run(|run| program.left_untested(&selected, run)));
    untested.map(|event| recording.record(event));
    recording.finish(ending, prometheus)
}

/// Shards may name their runtimes differently, so the API is left out.
fn scope(
    suite: &[Case],
    purpose: Purpose,
    arguments: &SuiteArguments,
    options: &RunOptions,
    program: Option<&Program>,
) -> Result<Scope> {
    let cases =
        selection::about_calls(suite, selection::select(suite, purpose, &arguments.selectors, None)?, &options.call)?;
    let (cases, mut digest) = (profile::cases_for(program, cases)?, Xxh3::new());
    options.quota.inspect(|quota| digest.update(&quota.to_le_bytes()));
    let flags = [options.strict, options.disruptive, options.no_known, options.exhaustive].map(u8::from);
    digest.update(&[&flags[..], &arguments.repeat.to_le_bytes()].concat());
    cases.iter().for_each(|case| digest.update(case.id.as_str().as_bytes()));
    Ok(Scope { digest: format!("{:016x}", digest.digest()), is_rerun: options.rerun_failed })
}

fn load_expectations(paths: &[PathBuf], suite: &[Case]) -> Result<Expectations> {
    let expectations = Expectations::load(paths)?;
    if let idle @ [first, ..] = &expectations.without_cases(&Vec::from_iter(suite.iter().map(|case| &case.id)))[..] {
        crate::tell(
            "warning",
            &format!("no case matches {}, the first at {first}", counted(idle.len(), "expectation")),
        );
    }
    Ok(expectations)
}

struct RunPolicy<'a> {
    arguments: &'a SuiteArguments,
    options: &'a RunOptions,
    program: Option<&'a Program>,
    expectations: Expectations,
    resumption: Resumption,
    baseline: Baseline,
    plans: &'a [Plan],
    recording: &'a Recording,
}

impl Policy for RunPolicy<'_> {
    fn disabled(&self, target: &Target, case: &CaseInfo) -> Option<String> {
        if case.traits.disruptive && !self.options.disruptive {
            return Some("it may fault the device, and runs only with --disruptive".into());
        }
        if case.traits.fills_quota && self.options.quota.is_none() {
            return Some("it uses up a sharing layer's memory, and runs only with --quota".into());
        }
        if case.traits.lengthy && self.arguments.selectors.is_empty() && self.program.is_none() {
            return Some(format!(
                "it takes seconds, and runs only when selected, as by `gpuvet run {}/`",
                case.id.area()
            ));
        }
        self.expectations.disabled(target, &case.id).map(|reason| format!("disabled: {reason}"))
    }

    fn has_finished(&self, target: &Target, case: &CaseInfo, repetition: u32) -> bool {
        self.options.resume && self.resumption.has_finished(target, case, repetition)
    }

    fn stored_attempt(&self, target: &Target, case: &CaseInfo) -> Option<Attempt> {
        self.resumption.stored_attempt(target, case).or_else(|| ladder::blocked(target, case, self.recording))
    }

    fn expects_failure(&self, target: &Target, case: &CaseInfo) -> bool {
        self.expectations.expects_failure(target, &case.id)
    }

    fn judge(&self, target: &Target, case: &CaseInfo, result: &mut CaseResult) {
        self.program.inspect(|program| program.excuse(result));
        let strict = self.options.strict || (self.program.is_some() && gpuvet_suite::profiles::is_vital(&case.id));
        self.expectations.judge(target, result, strict);
        result.expected &= result.outcome != Outcome::Skip || !self.baseline.had_passed(target, case);
        if result.outcome > Outcome::Skip || !result.expected {
            let timeout = self.arguments.timeout.map(|timeout| ["--timeout".into(), timeout.as_secs_f64().to_string()]);
            let switches = [(strict, "--strict"), (self.options.no_known, "--no-known")];
            let switches = switches.into_iter().filter(|switch| switch.0).map(|switch| switch.1.into());
            let flags = timeout.into_iter().flatten().chain(switches);
            result.command = Some(command_for(&self.plans[target.index], case, flags));
        }
    }

    fn record(&self, event: Event) -> bool {
        // It costs milliseconds, so only where a crash of the machine is to be feared.
        let needs_sync = (self.options.resume || self.options.disruptive) && matches!(event, Event::CaseStarted { .. });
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
    words.extend(settings.exhaustive.then(|| "--exhaustive".into()));
    let quota = settings.quota.filter(|_| case.traits.fills_quota);
    words.extend(quota.into_iter().flat_map(|bytes| ["--quota".into(), Size(bytes).to_string()]));
    command_line(words)
}
