//! One worker after another, taking cases from a target's schedule.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use gpuvet_model::protocol::{Reply, Request};
use gpuvet_model::{Attempt, CaseId, CaseInfo, CaseResult, Ending, Event, Finding, Instability, Outcome};
use parking_lot::{Mutex, RwLock};

use crate::schedule::{Job, Schedule};
use crate::worker::{DEFAULT_TIMEOUT, Loss, StartError, Worker, attempt_of};
use crate::{Launcher, Plan, Supervisor};

const BRIEF_TIMEOUT: Duration = Duration::from_secs(5);
/// Enough to hold any one pass over the suite, without growing under `--repeat`.
const KEPT_HISTORY: usize = 20_000;

/// What the lanes of one target share.
pub struct Shared<'a> {
    pub plan: &'a Plan,
    pub schedule: Mutex<Schedule<'a>>,
    /// Held for writing by a case that has the device to itself.
    pub device: RwLock<()>,
    /// By function, the calls that have been reported as covered.
    pub covered: Mutex<HashMap<&'a str, HashSet<String>>>,
}

pub struct Lane<'a, 'p> {
    supervisor: &'a Supervisor<'a>,
    shared: &'a Shared<'p>,
    worker: Option<Worker>,
    /// What that worker has run.
    history: Vec<&'p CaseId>,
    /// It has met a known failure, and so serves only cases that are known to fail.
    tainted: bool,
}

impl<'a, 'p> Lane<'a, 'p> {
    pub fn new(supervisor: &'a Supervisor<'a>, shared: &'a Shared<'p>) -> Self {
        Self { supervisor, shared, worker: None, history: Vec::new(), tainted: false }
    }

    pub fn run(mut self) {
        while !self.supervisor.is_ending() {
            let Some(job) = self.shared.schedule.lock().next() else { break };
            if self.supervisor.policy.has_finished(&self.shared.plan.target, job.case, job.repetition) {
                continue;
            }
            match self.run_job(job) {
                Ok(result) => self.report(result),
                Err(StartError::Interrupted) => return,
                Err(StartError::Absent(absence)) => {
                    self.shared.schedule.lock().clear();
                    self.abandon(format!("the device could not be opened: {}", absence.reason));
                }
            }
        }
        if !self.supervisor.launcher.is_interrupted() {
            self.dismiss_worker();
        }
    }

    fn report(&self, result: CaseResult) {
        if !result.expected && self.supervisor.options.fail_fast {
            self.supervisor.end(Ending::FailedFast);
        }
        let mut schedule = self.shared.schedule.lock();
        let given_up = schedule.observe(&result).filter(|_| schedule.clear());
        drop(schedule);
        self.supervisor.record(Event::CaseFinished(Box::new(result)));
        if let Some(reason) = given_up {
            self.abandon(reason);
        }
    }

    fn report_coverage(&self, case: &'p CaseInfo, attempt: &mut Attempt) {
        let (family, mut calls) = (case.id.family(), std::mem::take(&mut attempt.calls));
        if matches!(attempt.outcome(), Outcome::Pass | Outcome::Differs) {
            let mut covered = self.shared.covered.lock();
            let known = covered.entry(family).or_default();
            calls.retain(|call| !known.contains(call) && known.insert(call.clone()));
            if !calls.is_empty() {
                let target = self.shared.plan.target.index;
                self.supervisor.record(Event::CallsCovered { target, family: family.into(), calls });
            }
        }
    }

    fn abandon(&self, reason: String) {
        self.supervisor.record(Event::TargetAbandoned { target: self.shared.plan.target.index, reason });
    }

    fn run_job(&mut self, job: Job<'p>) -> Result<CaseResult, StartError> {
        let (Supervisor { options, policy, launcher, .. }, target) = (self.supervisor, &self.shared.plan.target);
        let skipped = policy.disabled(target, job.case).map(|reason| Attempt::of(Finding::new(Outcome::Skip, reason)));
        if let Some(settled) = skipped.or_else(|| policy.verdict(target, job.case)) {
            return Ok(self.judged(job, settled));
        }
        self.supervisor.record(Event::CaseStarted { id: job.case.id.clone(), target: target.index });
        let traits = job.case.traits;
        let own_process = options.isolate || traits.has_own_process();
        let exclusive = traits.exclusive || traits.disruptive;
        if own_process || (self.tainted && !job.known_to_fail) {
            self.dismiss_worker();
        }
        let mut first = self.attempt(job.case, exclusive)?;
        self.report_coverage(job.case, &mut first);
        // A real failure may have damaged the runtime's state, and the next case would pay for it.
        let harmful = first.outcome().is_failure(false) && !first.evidence.blocked;
        let bearable = first.outcome() == Outcome::Fail && job.known_to_fail;
        let was_alone = self.history.is_empty() && (exclusive || self.shared.plan.settings.workers == 1);
        let mut result = self.judged(job, first.clone());
        let doubtful =
            !result.expected && (first.outcome().is_failure(true) || self.tainted) && !first.evidence.blocked;
        if doubtful && !was_alone && launcher.in_process.is_none() {
            result = self.rerun_alone(job, first, result)?;
        } else if self.history.len() < KEPT_HISTORY {
            self.history.push(&job.case.id);
        }
        self.tainted |= harmful;
        if doubtful || (harmful && !bearable) {
            self.kill_worker();
        } else if own_process {
            self.dismiss_worker();
        }
        Ok(result)
    }

    fn rerun_alone(
        &mut self,
        job: Job<'p>,
        mut first: Attempt,
        first_result: CaseResult,
    ) -> Result<CaseResult, StartError> {
        let (preceded_by, tainted) = (self.history.iter().copied().cloned().collect(), self.tainted);
        self.kill_worker();
        // If the run is interrupted or the device is gone, the first failure stands.
        let Ok(second) = self.attempt(job.case, true) else { return Ok(first_result) };
        let first_outcome = first.outcome();
        // What happened after another known failure says nothing about this case.
        if tainted || second.outcome() >= first_outcome {
            return Ok(self.judged(job, second));
        }
        if second.outcome().is_failure(false) {
            return Ok(first_result);
        }
        let cause = format!("failed among other cases and not alone: {}", first_result.cause());
        let finding = Finding { outcome: Outcome::Unstable, cause, ..first.evidence.findings[0].clone() };
        first.evidence.findings[0] = finding;
        let mut result = self.judged(job, first);
        result.instability =
            Some(Box::new(Instability { first_outcome, seed: self.supervisor.info.seed, preceded_by }));
        Ok(result)
    }

    fn attempt(&mut self, case: &CaseInfo, exclusive: bool) -> Result<Attempt, StartError> {
        let Shared { plan, device, .. } = self.shared;
        let _turn = (exclusive.then(|| device.write()), (!exclusive).then(|| device.read()));
        let mut worker = match self.worker.take() {
            Some(worker) => worker,
            None if case.traits.before_init => {
                self.supervisor.launcher.load_only(&plan.source, plan.target.device.ordinal)?
            }
            None => self.open_worker(self.supervisor.launcher)?,
        };
        let (node, whole_node) = (&self.supervisor.node, case.traits.whole_node);
        let _node_turn = (whole_node.then(|| node.write()), (!whole_node).then(|| node.read()));
        let attempt = self.converse(&mut worker, case, None)?;
        self.worker = Some(worker);
        Ok(attempt)
    }

    fn converse(
        &self,
        worker: &mut Worker,
        case: &CaseInfo,
        helper_input: Option<Vec<u8>>,
    ) -> Result<Attempt, StartError> {
        let launcher = self.supervisor.launcher;
        let timeout = launcher.timeout.unwrap_or(if case.traits.brief { BRIEF_TIMEOUT } else { DEFAULT_TIMEOUT });
        let timeout =
            timeout.saturating_add(if case.traits.health { self.shared.plan.settings.load } else { Duration::ZERO });
        let mut request = Request::Run { id: case.id.clone(), helper_input };
        loop {
            request = match worker.ask(&request, timeout) {
                Ok(Reply::NeedsHelper(input)) => Request::HelperFinished(self.run_helper(case, input)?),
                Ok(last) => return Ok(attempt_of(last)),
                Err(Loss::Died(attempt)) => return Ok(*attempt),
                Err(Loss::Interrupted) => return Err(StartError::Interrupted),
            };
        }
    }

    fn run_helper(&self, case: &CaseInfo, input: Vec<u8>) -> Result<Attempt, StartError> {
        match self.open_worker(&Launcher { in_process: None, ..self.supervisor.launcher.clone() }) {
            Ok(mut helper) => self.converse(&mut helper, case, Some(input)),
            // A device may well serve one process at a time.
            Err(StartError::Absent(absence)) => Ok(Attempt::of(
                Finding::new(Outcome::Skip, "a second process cannot open the device").seen(absence.reason),
            )),
            Err(interrupted) => Err(interrupted),
        }
    }

    fn open_worker(&self, launcher: &Launcher) -> Result<Worker, StartError> {
        launcher.open(&self.shared.plan.source, self.shared.plan.target.device.ordinal, &self.shared.plan.settings)
    }

    fn dismiss_worker(&mut self) {
        (self.history, self.tainted) = (Vec::new(), false);
        self.worker.take().into_iter().for_each(Worker::dismiss);
    }

    fn kill_worker(&mut self) {
        (self.history, self.tainted) = (Vec::new(), false);
        self.worker = None;
    }

    fn judged(&self, job: Job, attempt: Attempt) -> CaseResult {
        let (info, target) = (self.supervisor.info, &self.shared.plan.target);
        let mut result = CaseResult {
            outcome: attempt.outcome(),
            message: attempt.message(),
            seconds: attempt.seconds,
            repetition: job.repetition,
            evidence: attempt.evidence,
            ..CaseResult::new(job.case.id.clone(), target, info)
        };
        self.supervisor.policy.judge(target, job.case, &mut result);
        result
    }
}
