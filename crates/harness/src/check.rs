//! The checks that a case makes. Each shows what was expected and what was seen.

use std::fmt::{Debug, Display};
use std::ops::RangeBounds;

use gpuvet_gpu::Error;
use gpuvet_model::{Finding, Mismatch, Rule, RuleKind};
use gpuvet_sys::{Call, CallError, Status};

use crate::dialect::Basis;
use crate::gate::Hold;
use crate::log::Log;
use crate::{AmdRule, Gate, RuleSource, Stop, Storage, TestResult, Tracked, mismatch};

/// Checks under one rule.
#[derive(Clone, Copy)]
pub struct Checker<'t> {
    pub(crate) log: &'t Log,
    pub(crate) kind: RuleKind,
    pub(crate) source: &'static str,
    pub(crate) basis: Basis,
}

impl Checker<'_> {
    /// The rule as it holds on this runtime.
    fn in_force(self) -> RuleSource {
        match (self.log.amd_rule, self.basis) {
            (None, _) | (_, Basis::Amd) => (self.kind, self.source),
            (Some(of_case), Basis::Case) => of_case,
            (_, Basis::NvidiaOnly) => AmdRule::CUDA_BEHAVIOUR,
        }
    }

    /// `call` is the one that the check is about, if that is known for sure.
    fn check(self, what: &str, call: Option<&'static Call>, mismatch: Option<Mismatch>) -> TestResult {
        let (kind, source) = self.in_force();
        self.log.count_checks(1);
        let Some(mismatch) = mismatch else { return Ok(()) };
        let call = call.or_else(|| self.log.call_under_test(&mismatch.detail));
        let finding = Finding::of_check(&self.log.family, what, Rule { kind, source: source.into() }, mismatch);
        self.log.record(finding.about(call.map(|call| call.name)));
        // What follows a `must` relies on it, also where it is only observed.
        if kind == RuleKind::Must || self.kind == RuleKind::Must { Err(Stop::Logged) } else { Ok(()) }
    }

    /// An empty list accepts any error.
    fn check_status(self, what: &str, accepted: &[Status], Returned { call, status }: Returned) -> TestResult {
        let is_right = if accepted.is_empty() { status != Status::SUCCESS } else { accepted.contains(&status) };
        let code = |status| self.log.dialect.code(status);
        let mismatch = || Mismatch::status(accepted.iter().copied().map(code).collect(), code(status));
        self.check(what, call, (!is_right).then(mismatch))
    }

    /// A missing call has no status to check, and neither has one that is not supported, unless that is
    /// `expected`. Both end the case.
    fn status_of<T>(
        self,
        what: &str,
        expected: &[Status],
        result: Result<T, impl Into<Error>>,
    ) -> TestResult<Returned> {
        match result.map_err(Into::into) {
            // Before the value is dropped, which may make further calls.
            Ok(_) => Ok(self.success(what)),
            // If a call that has to fail succeeds, that is the fault, whatever handle it gave.
            Err(Error::Null(_)) if !expected.contains(&Status::SUCCESS) => Ok(self.success(what)),
            Err(
                Error::Call(CallError::Returned(call, status))
                | Error::Refused { error: CallError::Returned(call, status), .. },
            ) if Some(status) != self.log.dialect.not_supported || expected.contains(&status) => {
                Ok(Returned { call: Some(call), status })
            }
            Err(error) => Err(error.into()),
        }
    }

    fn success(self, what: &str) -> Returned {
        Returned { call: self.log.successful_call(what), status: Status::SUCCESS }
    }
}

/// A status, and the call that gave it.
#[derive(Clone, Copy)]
struct Returned {
    call: Option<&'static Call>,
    status: Status,
}

impl Check for Checker<'_> {
    fn checker(&self) -> Checker<'_> {
        *self
    }
}

/// A broken `must` rule ends the case. A broken `observed` rule is logged and the case goes on,
/// so that it cannot hide a worse fault.
///
/// `what` names the thing that is checked and holds no values, since failures are grouped by it.
pub trait Check {
    #[doc(hidden)]
    fn checker(&self) -> Checker<'_>;

    /// Checks under a documented rule other than the case's own.
    fn must(&self, source: &'static str) -> Checker<'_> {
        Checker { kind: RuleKind::Must, source, basis: Basis::Case, ..self.checker() }
    }

    /// Checks under the vendor's behaviour, rather than the case's own rule.
    fn observed(&self, source: &'static str) -> Checker<'_> {
        Checker { kind: RuleKind::Observed, source, basis: Basis::NvidiaOnly, ..self.checker() }
    }

    /// The same for AMD's runtime.
    fn observed_on_amd(&self, source: &'static str) -> Checker<'_> {
        Checker { basis: Basis::Amd, ..self.observed(source) }
    }

    /// The check that the others are made of. `mismatch` is a [`Mismatch`], or what was expected and seen in words.
    fn judge(&self, what: &str, mismatch: Option<impl Into<Mismatch>>) -> TestResult {
        self.checker().check(what, None, mismatch.map(Into::into))
    }

    fn equal<T: PartialEq + Debug>(&self, what: &str, expected: T, seen: T) -> TestResult {
        self.judge(what, (expected != seen).then(|| mismatch::unequal(&expected, &seen)))
    }

    fn within<T: PartialOrd + Debug>(&self, what: &str, range: impl RangeBounds<T> + Debug, seen: T) -> TestResult {
        self.judge(what, (!range.contains(&seen)).then(|| mismatch::outside(&range, &seen)))
    }

    /// `expected` says in words what `accepts` wants.
    fn satisfies<T: Debug>(
        &self,
        what: &str,
        expected: impl Display,
        seen: T,
        accepts: impl FnOnce(&T) -> bool,
    ) -> TestResult {
        self.judge(what, (!accepts(&seen)).then(|| (expected.to_string(), format!("{seen:?}"))))
    }

    fn equal_lists<T: PartialEq + Debug>(&self, what: &str, expected: &[T], seen: &[T]) -> TestResult {
        self.matching_lists(what, expected, seen, T::eq)
    }

    /// Compares item by item, for tolerances and for models that leave some items undefined.
    fn matching_lists<E: Debug, T: Debug>(
        &self,
        what: &str,
        expected: &[E],
        seen: &[T],
        matches: impl Fn(&E, &T) -> bool,
    ) -> TestResult {
        assert!(!expected.is_empty(), "{what}: a comparison of no items cannot fail");
        if expected.len() != seen.len() {
            return self.judge(what, Some((format!("{} items", expected.len()), format!("{} items", seen.len()))));
        }
        let mut wrong = (0..seen.len()).filter(|&index| !matches(&expected[index], &seen[index]));
        let mismatch = wrong
            .next()
            .map(|first| mismatch::of_items(first, seen.len(), wrong.count() + 1, &expected[first], &seen[first]));
        self.judge(what, mismatch)
    }

    /// The whole buffer, guard bytes included, equals its model.
    fn contents<S: Storage>(&self, what: &str, buffer: &Tracked<S>) -> TestResult {
        self.judge(what, buffer.mismatch()?)
    }

    fn status<T>(&self, what: &str, expected: Status, result: Result<T, impl Into<Error>>) -> TestResult {
        self.status_among(what, &[expected], result)
    }

    fn status_among<T>(&self, what: &str, expected: &[Status], result: Result<T, impl Into<Error>>) -> TestResult {
        let checker = self.checker();
        let seen = checker.status_of(what, expected, result)?;
        if !expected.iter().any(|&status| checker.log.dialect.has(status)) {
            return Err(Error::Unpaired(expected[0].name(gpuvet_sys::cuda::STATUS_NAMES)).into());
        }
        if expected.len() > 1 {
            checker.log.value(what, seen.status.name(checker.log.dialect.status_names));
        }
        checker.check_status(what, expected, seen)
    }

    /// The call has to fail, and the vendor's runtime does so with `usual`. Another error only `differs`.
    fn refused<T>(&self, what: &str, usual: Status, result: Result<T, impl Into<Error>>) -> TestResult {
        let checker @ Checker { log, source, .. } = self.checker();
        let seen = checker.status_of(what, &[usual], result)?;
        // `usual` is the choice of CUDA's driver, so any error will do on AMD, and where HIP has no such status.
        if log.dialect.is_amd || !log.dialect.has(usual) {
            checker.check_status(what, &[], seen)
        } else if seen.status == Status::SUCCESS {
            checker.check(
                what,
                seen.call,
                Some(Mismatch::accepted(log.dialect.code(usual), log.dialect.code(seen.status))),
            )
        } else {
            self.observed(source).check_status(what, &[usual], seen)
        }
    }

    /// The call has to fail, and no status is the usual one.
    fn refused_somehow<T>(&self, what: &str, result: Result<T, impl Into<Error>>) -> TestResult {
        self.checker().check_status(what, &[], self.checker().status_of(what, &[], result)?)
    }

    /// `call` returns only after the gate has opened, which it does by itself in a moment.
    fn blocks<T>(&self, what: &str, gate: &Gate, call: impl FnOnce() -> Result<T, Error>) -> TestResult<T> {
        let (value, blocked) = gate.call(Hold::Short, call)?;
        self.judge(what, (!blocked).then(|| Mismatch::blocking(true)))?;
        Ok(value)
    }

    /// `call` returns while the gate is closed. If it blocks, the gate opens after a long hold.
    fn returns_early<T>(&self, what: &str, gate: &Gate, call: impl FnOnce() -> Result<T, Error>) -> TestResult<T> {
        let (kind, _) = self.checker().in_force();
        let hold = if kind == RuleKind::Must { Hold::Conclusive } else { Hold::Long };
        let (value, blocked) = gate.call(hold, call)?;
        self.judge(what, blocked.then(|| Mismatch::blocking(false)))?;
        Ok(value)
    }
}

#[cfg(test)]
mod tests {
    use gpuvet_model::Outcome;
    use gpuvet_sys::hip::{CALLS, STATUS_NAMES, hipErrorInvalidHandle, hipErrorInvalidValue, hipErrorNotSupported};

    use super::*;
    use crate::Dialect;

    /// How a case that NVIDIA's docs require ends, and its findings, where AMD's source is all that backs it.
    fn on_amd(case: impl FnOnce(Checker) -> TestResult) -> (TestResult, Vec<Outcome>) {
        let dialect = Dialect { status_names: STATUS_NAMES, not_supported: Some(hipErrorNotSupported), is_amd: true };
        let log = Log::new("area/name", dialect, Some((RuleKind::Observed, "clr")), Box::leak(Box::default()));
        let result = case(Checker { log: &log, kind: RuleKind::Must, source: "NVIDIA's docs", basis: Basis::Case });
        (result, log.into_evidence().findings.iter().map(|finding| finding.outcome).collect())
    }

    #[test]
    fn on_amd_nvidias_rules_only_differ() {
        let (result, outcomes) = on_amd(|t| t.must("NVIDIA's guide").equal("a value", 1, 2));
        assert!(result.is_err() && outcomes == [Outcome::Differs]);
        let nvidia_only =
            on_amd(|t| t.equal("a value", 1, 1).and(t.observed("NVIDIA's driver").equal("another", 1, 2)));
        assert!(nvidia_only.0.is_ok() && nvidia_only.1 == [Outcome::Differs]);
        assert_eq!(on_amd(|t| t.observed_on_amd("clr").equal("a value", 1, 2)).1, [Outcome::Differs]);
    }

    #[test]
    fn a_null_handle_is_neither_a_refusal_nor_a_right_success() {
        let null = || Err::<(), _>(Error::Null("stream"));
        assert_eq!(on_amd(|t| t.status("a call", hipErrorInvalidValue, null())).1, [Outcome::Differs]);
        assert_eq!(on_amd(|t| t.refused("a call", hipErrorInvalidValue, null())).1, [Outcome::Differs]);
        assert!(matches!(on_amd(|t| t.status("a call", Status::SUCCESS, null())).0, Err(Stop::Gpu(_))));
    }

    #[test]
    fn any_error_is_a_refusal_but_not_supported() {
        let refused_with = |status| {
            on_amd(|t| t.refused("a call", hipErrorInvalidValue, Err::<(), _>(CallError::Returned(&CALLS[0], status))))
        };
        assert!(matches!(refused_with(hipErrorInvalidHandle), (Ok(()), outcomes) if outcomes.is_empty()));
        assert!(matches!(refused_with(hipErrorNotSupported).0, Err(Stop::Gpu(_))));
        let as_cuda_does = Err::<(), _>(CallError::Returned(&CALLS[0], hipErrorNotSupported));
        assert!(on_amd(|t| t.refused("a call", hipErrorNotSupported, as_cuda_does)).0.is_ok());
    }
}
