//! Runs each target's cases and turns what happens into events.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use gpuvet_model::protocol::{Settings, Source};
use gpuvet_model::{Attempt, CaseInfo, CaseResult, Ending, Event, RunInfo, Target};
use parking_lot::{Mutex, RwLock};

use crate::Launcher;
use crate::lane::{Lane, Shared};
use crate::schedule::Schedule;

#[derive(Clone, Copy)]
pub struct Options {
    pub repeat: u32,
    pub fail_fast: bool,
    /// A process for each case.
    pub isolate: bool,
}

#[derive(Clone)]
pub struct Plan {
    pub target: Target,
    pub source: Source,
    pub settings: Settings,
    pub cases: Vec<CaseInfo>,
}

/// What the supervisor leaves to its caller.
pub trait Policy: Sync {
    /// The reason, if the case must not run.
    fn disabled(&self, target: &Target, case: &CaseInfo) -> Option<String>;
    /// Whether this repetition has a result already.
    fn has_finished(&self, _target: &Target, _case: &CaseInfo, _repetition: u32) -> bool {
        false
    }
    /// What comes of the case, if that is settled without running it.
    fn verdict(&self, _target: &Target, _case: &CaseInfo) -> Option<Attempt> {
        None
    }
    /// Whether the case is known to fail. Such cases run last, where they can harm no other.
    fn foresees_failure(&self, _target: &Target, _case: &CaseInfo) -> bool {
        false
    }
    /// Sets `expected`, `expectation` and `command`.
    fn judge(&self, target: &Target, case: &CaseInfo, result: &mut CaseResult);
    /// False if the event could not be stored, which ends the run.
    fn record(&self, event: Event) -> bool;
}

pub struct Supervisor<'a> {
    pub(crate) info: &'a RunInfo,
    pub(crate) options: Options,
    pub(crate) launcher: &'a Launcher,
    pub(crate) policy: &'a dyn Policy,
    /// Held for writing by a case that has the whole node to itself.
    pub(crate) node: RwLock<()>,
    ending: OnceLock<Ending>,
}

impl<'a> Supervisor<'a> {
    pub fn new(info: &'a RunInfo, options: Options, launcher: &'a Launcher, policy: &'a dyn Policy) -> Self {
        Self { info, options, launcher, policy, node: RwLock::new(()), ending: OnceLock::new() }
    }

    /// Devices run side by side. Runtimes that share a device, or the CPU, take turns.
    /// A later call may run more cases on the same targets.
    pub fn run(&self, plans: &[Plan]) -> Ending {
        let mut by_device: BTreeMap<Option<&str>, Vec<&Plan>> = BTreeMap::new();
        for plan in plans {
            self.record(Event::TargetPlanned {
                target: plan.target.clone(),
                cases: plan.cases.len() * self.options.repeat as usize,
            });
            let pci = plan.target.device.pci.as_deref().filter(|_| self.launcher.in_process.is_none());
            by_device.entry(pci).or_default().push(plan);
        }
        std::thread::scope(|scope| {
            for plans in by_device.values() {
                scope.spawn(|| plans.iter().for_each(|plan| self.run_target(plan)));
            }
        });
        if self.launcher.is_interrupted() {
            Ending::Interrupted
        } else {
            self.ending.get().copied().unwrap_or(Ending::Complete)
        }
    }

    fn run_target(&self, plan: &Plan) {
        let schedule = Mutex::new(Schedule::new(
            &plan.cases,
            |case| self.policy.foresees_failure(&plan.target, case),
            self.info.seed,
            self.options.repeat,
        ));
        let shared = Shared { plan, schedule, device: RwLock::new(()), covered: Mutex::default() };
        std::thread::scope(|scope| {
            for _ in 0..plan.settings.workers {
                scope.spawn(|| Lane::new(self, &shared).run());
            }
        });
    }

    pub(crate) fn record(&self, event: Event) {
        if !self.policy.record(event) {
            self.end(Ending::OutputFailed);
        }
    }

    pub(crate) fn end(&self, ending: Ending) {
        self.ending.get_or_init(|| ending);
    }

    pub(crate) fn is_ending(&self) -> bool {
        self.ending.get().is_some() || self.launcher.is_interrupted()
    }
}
