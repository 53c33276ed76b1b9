//! `gpuvet check`.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use gpuvet_judge::health::{self, Examination, Limits, Tests};
use gpuvet_judge::{ExitStatus, Expectations, Run};
use gpuvet_model::protocol::Settings;
use gpuvet_model::{AbsenceKind, Api, CaseInfo, CaseResult, Ending, Event, Health, Outcome, Target};
use gpuvet_runner::{Discovery, Launcher, Options, Plan, Policy, Supervisor};
use parking_lot::Mutex;

use crate::cli::CheckArguments;
use crate::recording::{Recording, run_info};
use crate::runtimes;
use crate::selection::{self, Purpose};
use crate::watching::Watching;

const PASSIVE_WATCH: Duration = Duration::from_secs(1);
/// A figure outside its limits is measured this many times more before it counts.
const SECOND_CHANCES: usize = 2;

pub fn execute(arguments: &CheckArguments) -> Result<ExitStatus> {
    let (start, info) = (Instant::now(), run_info(None));
    let cases: Vec<CaseInfo> = selection::cases_for(&gpuvet_suite::cases(), Purpose::Check)
        .into_iter()
        .map(|case| case.info(Api::Cuda))
        .collect();
    let measured: Vec<_> = cases.iter().filter(|case| !case.traits.is_conformance()).map(|case| &case.id).collect();
    let baseline = super::read_baseline(arguments.baseline.as_deref())?;
    let limits = Limits::load(arguments.limits.as_deref(), baseline, &measured)?;
    let launcher = runtimes::launcher(None, false)?;

    let watching = Watching::start(&launcher);
    let discovery = if arguments.passive {
        Discovery::default()
    } else {
        runtimes::discover(&arguments.runtime(), &[Api::Cuda], &launcher)?
    };
    let settings = Settings { load: arguments.duration.unwrap_or(Settings::default().load), ..Settings::default() };
    let plans = runtimes::plans(&discovery, &arguments.device, &cases, &settings)?;
    let busy: Vec<u32> = plans.iter().map(|plan| watching.processes_on(&plan.target.device)).collect();
    let recording = Recording::begin(&arguments.out, &info, start, &discovery)?;

    let policy = CheckPolicy { recording: &recording, plans: &plans, watching: &watching, crowded: Mutex::default() };
    let supervisor =
        Supervisor::new(&info, Options { repeat: 1, fail_fast: false, isolate: false }, &launcher, &policy);
    let ending = watching.during(|| {
        if arguments.passive {
            return wait(&launcher, arguments.duration.unwrap_or(PASSIVE_WATCH));
        }
        let only = |keep: &dyn Fn(&Plan, &CaseInfo) -> bool| -> Vec<Plan> {
            plans
                .iter()
                .map(|plan| Plan {
                    cases: plan.cases.iter().filter(|case| keep(plan, case)).cloned().collect(),
                    ..plan.clone()
                })
                .collect()
        };
        let mut ending = supervisor.run(&only(&|plan, _| busy[plan.target.index] == 0));
        for _ in 0..SECOND_CHANCES {
            ending = supervisor
                .run(&recording.with_run(|run| only(&|plan, case| is_doubtful(run, &limits, &plan.target, case))));
        }
        ending
    });

    let verdicts = recording.with_run(|run| verdicts(arguments, run, &discovery, &watching, &busy, &limits))?;
    verdicts.into_iter().for_each(|health| _ = recording.record(Event::HealthJudged(health)));
    recording.finish(ending, arguments.prometheus.as_deref())
}

fn wait(launcher: &Launcher, duration: Duration) -> Ending {
    let start = Instant::now();
    while start.elapsed() < duration && !launcher.is_interrupted() {
        std::thread::sleep(Duration::from_millis(20));
    }
    if launcher.is_interrupted() { Ending::Interrupted } else { Ending::Complete }
}

/// The load is long enough to speak for itself.
fn is_doubtful(run: &Run, limits: &Limits, target: &Target, case: &CaseInfo) -> bool {
    let latest = run.results.iter().rfind(|result| result.target == target.index && result.id == case.id);
    case.traits.measurement && latest.is_some_and(|result| limits.doubts(&target.device, result))
}

fn verdicts(
    arguments: &CheckArguments,
    run: &Run,
    discovery: &Discovery,
    watching: &Watching,
    busy: &[u32],
    limits: &Limits,
) -> Result<Vec<Health>> {
    let state = watching.state();
    let without_nvml = state.absence();
    let mut examinations: Vec<Examination> = Vec::new();
    for (target, &processes) in run.targets.iter().zip(busy) {
        let (device, results) = (
            target.target.device.clone(),
            run.results.iter().filter(|result| result.target == target.target.index).collect(),
        );
        let ran = Tests::Ran { results, abandoned: target.abandoned.as_deref(), complete: target.not_run() == 0 };
        let watch = state.watches.iter().find(|watch| watch.covers(&device)).ok_or(&*without_nvml);
        examinations.push(Examination {
            device,
            watch,
            tests: if processes > 0 { Tests::Busy(processes) } else { ran },
        });
    }
    let why_no_cuda = discovery.absent.first().map_or("", |absence| &absence.reason);
    let by_nvml_alone = run.targets.is_empty();
    let devices: Vec<_> = state.watches.iter().map(|watch| watch.device()).collect();
    let wanted = runtimes::chosen(&devices, if by_nvml_alone { &arguments.device } else { &[] })?;
    for watch in state.watches.iter().filter(|watch| wanted.contains(&watch.device())) {
        // CUDA does not list a GPU that has dropped off, so that one is judged even beside tested ones.
        if by_nvml_alone || (watch.is_lost() && !run.targets.iter().any(|target| watch.covers(&target.target.device))) {
            let tests = if arguments.passive {
                Tests::Passive
            } else {
                Tests::Impossible(if by_nvml_alone { why_no_cuda } else { "it is not listed" })
            };
            examinations.push(Examination { device: watch.device().clone(), watch: Ok(watch), tests });
        }
    }
    let listed = discovery.found.iter().map(|found| found.runtime.devices.len()).sum();
    let found = if by_nvml_alone { state.watches.iter().filter(|watch| !watch.is_lost()).count() } else { listed };
    let cuda_death = discovery.absent.iter().find(|absence| absence.kind == AbsenceKind::Died);
    let node = health::examine_node(
        found,
        arguments.expect_gpus,
        if arguments.passive { &without_nvml } else { why_no_cuda },
        [cuda_death.map(|absence| &*absence.reason), state.death()],
    );
    Ok(examinations
        .into_iter()
        .map(|examination| health::examine(examination, &state.watches, limits))
        .chain(node)
        .collect())
}

struct CheckPolicy<'a> {
    recording: &'a Recording,
    plans: &'a [Plan],
    watching: &'a Watching,
    /// The targets on which a case has met another process.
    crowded: Mutex<HashSet<usize>>,
}

impl Policy for CheckPolicy<'_> {
    fn disabled(&self, target: &Target, _: &CaseInfo) -> Option<String> {
        let crowded = self.crowded.lock().contains(&target.index);
        let shared =
            || self.watching.state().watches.iter().any(|watch| watch.covers(&target.device) && watch.was_shared());
        (crowded || shared()).then(|| "the GPU is not free for testing".into())
    }

    fn judge(&self, target: &Target, case: &CaseInfo, result: &mut CaseResult) {
        Expectations::default().judge(target, result, false);
        // A call that a layer lacks says nothing about the GPU.
        result.expected |= result.evidence.blocked;
        if result.outcome > Outcome::Skip {
            result.command = Some(super::run::command_for(&self.plans[target.index], case, []));
        }
        if health::stops_the_check(result) {
            self.crowded.lock().insert(target.index);
        }
    }

    fn record(&self, event: Event) -> bool {
        self.recording.record(event)
    }
}
