//! What the supervisor is given: the cases of each target, and what it leaves to its caller.

use std::num::NonZero;

use gpuvet_model::protocol::{Settings, Source};
use gpuvet_model::{Attempt, CaseInfo, CaseResult, Event, GIB, Target};

const MOST_WORKERS: usize = 8;
/// Processes take turns on a GPU and in its kernel module, so more than this only help to compile, or to start programs.
pub(crate) const DRIVING_WORKERS: usize = 4;
/// A further worker costs a context, and is worth that for so many cases, or for one lengthy case.
const CASES_PER_WORKER: usize = 100;
const BYTES_PER_WORKER: u64 = 2 * GIB as u64;
/// A worker's thread spins while it waits, and its driver has threads too.
const PROCESSORS_PER_WORKER: usize = 2;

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

/// Gives each plan as many workers as its cases, its device and this process's share of the host are good for.
pub fn choose_workers(plans: &mut [Plan]) {
    let side_by_side =
        std::collections::HashSet::<_>::from_iter(plans.iter().map(|plan| &plan.target.device.pci)).len();
    let processors = std::thread::available_parallelism().map_or(1, NonZero::get) / side_by_side.max(1);
    for Plan { target: Target { device, .. }, settings, cases, .. } in plans {
        let compilers = cases.iter().filter(|case| case.traits.compiles).count() / CASES_PER_WORKER;
        let lengthy = cases.iter().filter(|case| case.traits.lengthy).count();
        let limits = [
            if device.is_exclusive { 1 } else { MOST_WORKERS },
            if device.pci.is_some() { DRIVING_WORKERS + compilers + lengthy } else { MOST_WORKERS },
            processors / PROCESSORS_PER_WORKER,
            cases.len() / CASES_PER_WORKER + lengthy,
            device.memory_bytes.map_or(MOST_WORKERS, |bytes| (bytes / BYTES_PER_WORKER) as usize),
        ];
        settings.workers = limits.into_iter().min().unwrap_or(1).max(1);
    }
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
    fn stored_attempt(&self, _target: &Target, _case: &CaseInfo) -> Option<Attempt> {
        None
    }
    /// Whether the case is known to fail. Such cases run last, where they can harm no other.
    fn expects_failure(&self, _target: &Target, _case: &CaseInfo) -> bool {
        false
    }
    /// Sets `expected`, `expectation` and `command`.
    fn judge(&self, target: &Target, case: &CaseInfo, result: &mut CaseResult);
    /// False if the event could not be stored, which ends the run.
    fn record(&self, event: Event) -> bool;
}
