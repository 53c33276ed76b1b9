//! The `t` of a case, and the running of one case from start to clean-up.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Deref;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use bytemuck::Pod;
use gpuvet_gpu::Error;
use gpuvet_model::protocol::{Group, Settings, Terms};
use gpuvet_model::{Attempt, Detail, Device, Finding, Outcome, Rule, RuleKind};
use gpuvet_sys::CallError;
use gpuvet_sys::tape::{self, Entry};
use parking_lot::Mutex;

use crate::check::Checker;
use crate::dialect::Basis;
use crate::finding::Circumstances;
use crate::link::Place;
use crate::log::Log;
use crate::registry::Case;
use crate::{AmdRule, Backend, Capability, Check, GUARD_BYTES, POISON, Stop, Storage, TestResult, Tracked, tracked};

/// Dereferences to the device's wrappers.
pub struct Test<B: Backend> {
    pub(crate) session: &'static B,
    pub(crate) log: Log,
    gpu: &'static B::Gpu,
    rule: (RuleKind, &'static str),
    next_seed: AtomicU64,
    helpers_calls: Mutex<Vec<String>>,
    pub(crate) place: &'static Place,
    pub(crate) role: Role,
    terms: Terms,
}

/// What this process is to its case.
pub(crate) enum Role {
    Alone,
    /// With the input that the case gave it.
    Helper(Vec<u8>),
    Member(Group),
}

impl<B: Backend> Deref for Test<B> {
    type Target = &'static B::Gpu;

    fn deref(&self) -> &Self::Target {
        &self.gpu
    }
}

impl<B: Backend> Check for Test<B> {
    fn checker(&self) -> Checker<'_> {
        Checker { log: &self.log, kind: self.rule.0, source: self.rule.1, basis: Basis::Case }
    }
}

impl<B: Backend> Test<B> {
    /// Skips the case without the capability. Prefer `needs(…)`, which `gpuvet explain` can show.
    pub fn require(&self, capability: impl Into<Option<Capability<B>>>) -> TestResult {
        match capability.into() {
            Some(Capability { name, is_offered }) if !is_offered(self.gpu)? => {
                Err(Stop::Skip(format!("the device lacks {name}")))
            }
            _ => Ok(()),
        }
    }

    pub fn settings(&self) -> &'static Settings {
        &self.place.settings
    }

    /// The file under test, with links resolved.
    pub fn library(&self) -> &'static std::path::Path {
        &self.place.library
    }

    /// The layer under test, as it stands in `LD_PRELOAD`.
    pub fn layer(&self) -> Option<&'static str> {
        self.place.layer.as_deref()
    }

    /// How long the case may wait for a program of its own, and still report that it hung.
    pub fn patience(&self) -> Duration {
        self.terms.timeout.map_or(Duration::MAX, |timeout| timeout / 6 * 5)
    }

    /// Ends the case with what went wrong in another process, which no check of this one has seen.
    pub fn stop_for(&self, finding: Finding) -> Stop {
        self.log.record(Finding { rule: Some(Rule { kind: self.rule.0, source: self.rule.1.into() }), ..finding });
        self.log.edit(|evidence| evidence.last_calls.clear());
        Stop::Logged
    }

    /// The name and addresses of the device under test.
    pub fn identity(&self) -> &'static Device {
        self.identity_of(self.place.device)
    }

    pub fn identity_of(&self, ordinal: usize) -> &'static Device {
        &self.place.devices[ordinal]
    }

    /// Records which way the case took, or which checks it had to leave out.
    pub fn note(&self, note: impl Into<String>) {
        self.log.note(note.into());
    }

    /// Keeps what the runtime said, such as an attribute, for `gpuvet diff`. Leave out what changes from run to run.
    pub fn value(&self, name: &str, value: impl ToString) {
        self.log.value(name, value.to_string());
    }

    /// A new number at each call, and the same numbers in each run of this case.
    pub fn seed(&self) -> u64 {
        // Far enough apart that no pattern is a shifted copy of another.
        self.next_seed.fetch_add(1 << 40, Ordering::Relaxed)
    }

    /// Position-dependent bytes, unlike any other pattern of this case or of another.
    pub fn pattern(&self, length: usize) -> Vec<u8> {
        let seed = self.seed();
        let bytes = tracked::pattern(seed, length);
        tape::note(|| Entry::Pattern { seed, bytes: bytes.clone() });
        bytes
    }

    /// Reads what a kernel wrote into a buffer, having checked that it wrote nothing past the end.
    pub fn results<T: Pod, S: Storage>(&self, buffer: &Tracked<S>) -> TestResult<Vec<T>> {
        let (items, guard) = buffer.items()?;
        if guard != [POISON; GUARD_BYTES] {
            self.must(self.rule.1).equal_lists("the guard bytes after the results", &[POISON; GUARD_BYTES], &guard)?;
        }
        Ok(items)
    }

    /// Releases what `step` has made as soon as its work has drained, for a case that would
    /// otherwise pile up memory. Nothing that it made may be used afterwards.
    pub fn scoped<T>(&self, step: impl FnOnce() -> TestResult<T>) -> TestResult<T> {
        let mark = self.session.ledger().mark();
        let value = step()?;
        self.session.drain()?;
        self.session.ledger().release_from(mark).into_iter().next().map_or(Ok(value), |error| Err(error.into()))
    }

    /// In a helper process, what the case passed to [`Self::run_helper`].
    pub fn helper_input(&self) -> Option<&[u8]> {
        if let Role::Helper(input) = &self.role { Some(input) } else { None }
    }

    /// Runs this same case in a second process, waits for it, and takes over its checks.
    pub fn run_helper(&self, input: &[u8]) -> TestResult {
        tape::note(|| Entry::Beyond("it needs a second process".into()));
        let helper = self.place.link.run_helper(input);
        let stops = helper.outcome() != Outcome::Pass && helper.outcome() != Outcome::Differs;
        self.log.count_checks(helper.evidence.checks);
        self.helpers_calls.lock().extend(helper.calls);
        for finding in helper.evidence.findings {
            let cause = if finding.outcome == Outcome::Skip {
                finding.cause
            } else {
                format!("{} (in the helper process)", finding.cause)
            };
            self.log.record(Finding { cause, ..finding });
        }
        if stops { Err(Stop::Logged) } else { Ok(()) }
    }

    /// Where AMD promises nothing, a call that fails is one more difference from CUDA.
    fn record_error(&self, error: &Error) {
        let mut finding = self.finding_for(error);
        if finding.outcome == Outcome::Fail && self.log.amd_rule == Some(AmdRule::CUDA_BEHAVIOUR) {
            finding.outcome = Outcome::Differs;
        }
        self.log.record(finding);
    }

    fn finding_for(&self, error: &Error) -> Finding {
        let ledger = self.session.ledger();
        let circumstances = Circumstances {
            version: self.session.version(),
            last_call: ledger.trace().newest_call(|_, _| true),
            needed_bytes: ledger.held().saturating_add(ledger.last_request()),
            fatal_calls: &self.terms.fatal_calls,
            is_bridge: self.log.dialect.is_bridge(),
        };
        let crowded_out = || self.session.free_memory().is_some_and(|free| free / 2 < ledger.last_request());
        if B::is_out_of_memory(error) && crowded_out() {
            circumstances.no_memory("another process has taken the device memory that it needs")
        } else {
            circumstances.finding_for(error)
        }
    }

    /// Drains the case's work and releases all that it holds. False if the device is left in an error state.
    fn clean_up(&self) -> bool {
        // A runtime that cannot wait has no pending work to wait for.
        let undrained = self.session.drain().err().filter(|error| !error.is_missing());
        undrained.iter().for_each(|error| self.record_error(error));
        self.session.ledger().release_from(0).iter().for_each(|error| self.record_error(error));
        undrained.is_none_or(|error| self.is_of_a_stub(&error))
    }

    fn is_of_a_stub(&self, error: &Error) -> bool {
        matches!(error, Error::Call(CallError::Returned(_, status)) if self.log.dialect.code(*status).unsupported)
    }
}

/// Whether a finding would be the same for any case that gets as far, in any worker.
fn blocks_the_case(finding: &Finding, terms: &Terms) -> bool {
    finding.lacking_call().is_some()
        || matches!(finding.detail(), Some(Detail::RefusedModule { .. }))
        || terms.fatal_calls.contains(finding)
}

/// Whichever way the case ends, its gates have opened by then. Its work drains before anything is released.
pub(crate) fn run<B: Backend>(
    case: &Case,
    session: &'static B,
    place: &'static Place,
    role: Role,
    terms: Terms,
) -> Attempt {
    let (start, ledger) = (Instant::now(), session.ledger());
    ledger.trace().restart();
    ledger.trace().withhold(terms.fatal_calls.iter().filter_map(|death| death.call.clone()).collect());
    let mut hasher = DefaultHasher::new();
    (&case.id, matches!(role, Role::Helper(_))).hash(&mut hasher);
    let dialect = session.dialect();
    let amd_rule = dialect.is_amd.then_some(case.amd_rule);
    if let Some(AmdRule::Undefined(source)) = amd_rule {
        return Attempt::of(Finding::new(Outcome::Skip, format!("its result is undefined on AMD ({source})")));
    }
    let mut log = Log::new(case.id.family(), dialect, amd_rule.map(AmdRule::source), ledger.trace());
    log.subjects = case.definition.calls;
    let test = Test {
        session,
        log,
        gpu: session.gpu(),
        rule: case.definition.rule,
        next_seed: hasher.finish().into(),
        helpers_calls: Mutex::default(),
        place,
        role,
        terms,
    };

    match catch_unwind(AssertUnwindSafe(|| case.run(&test))) {
        Ok(Ok(()) | Err(Stop::Logged)) => {}
        Ok(Err(Stop::Skip(reason))) => test.log.record(Finding::new(Outcome::Skip, reason)),
        Ok(Err(Stop::Gpu(error))) => test.record_error(&error),
        Err(panic) => {
            let message = panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref().copied());
            test.log.record(
                Finding::new(Outcome::Error, format!("{} panicked", case.id.family()))
                    .seen(message.unwrap_or_default()),
            );
        }
    }

    // After a provoked fault, or without a context, every call fails; the process ends instead.
    let traits = case.definition.traits;
    let broke_the_worker = !traits.disruptive && !traits.before_init && !test.clean_up();

    let mut evidence = test.log.into_evidence();
    let failures = || evidence.findings.iter().filter(|finding| finding.outcome.is_failure(false));
    evidence.blocked = failures().next().is_some() && failures().all(|finding| blocks_the_case(finding, &test.terms));
    if evidence.findings.first().is_some_and(|worst| worst.rule.is_some()) {
        evidence.description = Some(case.definition.description.replace('\n', " ").into());
    }
    let calls = if traits.is_conformance() {
        [ledger.trace().succeeded(), test.helpers_calls.into_inner()].concat()
    } else {
        Vec::new()
    };
    Attempt { evidence, seconds: start.elapsed().as_secs_f64(), calls, broke_the_worker }
}
