//! The checks that a case makes. Each shows what was expected and what was seen.

use std::fmt::{Debug, Display};
use std::ops::RangeBounds;

use gpuvet_gpu::Error;
use gpuvet_model::{Finding, Outcome, Rule, RuleKind};
use gpuvet_sys::{CallError, Status};

use crate::dialect::Basis;
use crate::gate::Hold;
use crate::log::Log;
use crate::{Gate, RuleSource, Stop, Storage, Tracked, Verdict};

/// Checks under one rule.
#[derive(Clone, Copy)]
pub struct Ruling<'t> {
    pub(crate) log: &'t Log,
    pub(crate) kind: RuleKind,
    pub(crate) source: &'static str,
    pub(crate) basis: Basis,
}

impl Ruling<'_> {
    /// The rule as it holds on this runtime, if it does.
    fn in_force(self) -> Option<RuleSource> {
        match (self.log.amd_rule, self.basis) {
            (None, _) | (_, Basis::Amd) => Some((self.kind, self.source)),
            (of_case, Basis::Case) => of_case,
            (_, Basis::Habit) => None,
        }
    }

    /// A missing call has no status to check, and neither has one that is not supported. Both end the case.
    fn status_of<T>(self, result: Result<T, impl Into<Error>>) -> Verdict<Status> {
        match result.map_err(Into::into) {
            Ok(_) => Ok(Status::SUCCESS),
            Err(
                Error::Call(CallError::Returned(_, status))
                | Error::Refused { error: CallError::Returned(_, status), .. },
            ) if Some(status) != self.log.dialect.not_supported => Ok(status),
            Err(error) => Err(error.into()),
        }
    }

    /// The same for a call that has to fail. If it succeeds, that is the fault, whatever handle it gave.
    fn refusal_of<T>(self, result: Result<T, impl Into<Error>>) -> Verdict<Status> {
        match result.map_err(Into::into) {
            Err(Error::Null(_)) => Ok(Status::SUCCESS),
            result => self.status_of(result),
        }
    }
}

impl Check for Ruling<'_> {
    fn ruling(&self) -> Ruling<'_> {
        *self
    }
}

/// A broken `must` rule ends the case. A broken `observed` rule is logged and the case goes on,
/// so that it cannot hide a worse fault.
///
/// `what` names the thing that is checked and holds no values, since failures are grouped by it.
pub trait Check {
    #[doc(hidden)]
    fn ruling(&self) -> Ruling<'_>;

    /// Checks under a documented rule other than the case's own.
    fn must(&self, source: &'static str) -> Ruling<'_> {
        Ruling { kind: RuleKind::Must, source, basis: Basis::Case, ..self.ruling() }
    }

    /// Checks under the vendor's behaviour, rather than the case's own rule.
    fn observed(&self, source: &'static str) -> Ruling<'_> {
        Ruling { kind: RuleKind::Observed, source, basis: Basis::Habit, ..self.ruling() }
    }

    /// The same for AMD's runtime, where the checks under [`Self::observed`] are left out.
    fn observed_on_amd(&self, source: &'static str) -> Ruling<'_> {
        Ruling { basis: Basis::Amd, ..self.observed(source) }
    }

    /// The check that the others are made of. `mismatch` is what was expected and what was seen.
    fn judge(&self, what: &str, mismatch: Option<(String, String)>) -> Verdict {
        let ruling @ Ruling { log, .. } = self.ruling();
        let Some((kind, source)) = ruling.in_force() else { return Ok(()) };
        log.count_checks(1);
        let Some((expected, seen)) = mismatch else { return Ok(()) };
        log.record(Finding {
            outcome: if kind == RuleKind::Must { Outcome::Fail } else { Outcome::Differs },
            cause: format!("{}: {what}", log.family),
            rule: Some(Rule { kind, source: source.into() }),
            expected: Some(expected),
            seen: Some(seen),
        });
        // What follows a `must` relies on it, also where it is only observed.
        if kind == RuleKind::Must || ruling.kind == RuleKind::Must { Err(Stop::Logged) } else { Ok(()) }
    }

    fn equal<T: PartialEq + Debug>(&self, what: &str, expected: T, seen: T) -> Verdict {
        self.judge(what, (expected != seen).then(|| (format!("{expected:?}"), format!("{seen:?}"))))
    }

    fn within<T: PartialOrd + Debug>(&self, what: &str, range: impl RangeBounds<T> + Debug, seen: T) -> Verdict {
        self.judge(what, (!range.contains(&seen)).then(|| (format!("a value in {range:?}"), format!("{seen:?}"))))
    }

    /// `expected` says in words what `accepts` wants.
    fn satisfies<T: Debug>(
        &self,
        what: &str,
        expected: impl Display,
        seen: T,
        accepts: impl FnOnce(&T) -> bool,
    ) -> Verdict {
        self.judge(what, (!accepts(&seen)).then(|| (expected.to_string(), format!("{seen:?}"))))
    }

    fn equal_lists<T: PartialEq + Debug>(&self, what: &str, expected: &[T], seen: &[T]) -> Verdict {
        self.matching_lists(what, expected, seen, T::eq)
    }

    /// Compares item by item, for tolerances and for models that leave some items undefined.
    fn matching_lists<E: Debug, T: Debug>(
        &self,
        what: &str,
        expected: &[E],
        seen: &[T],
        matches: impl Fn(&E, &T) -> bool,
    ) -> Verdict {
        assert!(!expected.is_empty(), "{what}: a comparison of no items cannot fail");
        if expected.len() != seen.len() {
            return self.judge(what, Some((format!("{} items", expected.len()), format!("{} items", seen.len()))));
        }
        let mut wrong = (0..seen.len()).filter(|&index| !matches(&expected[index], &seen[index]));
        let mismatch = wrong.next().map(|first| {
            let seen = format!("{:?} ({} of {} items differ)", seen[first], wrong.count() + 1, seen.len());
            (format!("{:?} at index {first}", expected[first]), seen)
        });
        self.judge(what, mismatch)
    }

    /// The whole buffer, guard bytes included, equals its model.
    fn contents<S: Storage>(&self, what: &str, buffer: &Tracked<S>) -> Verdict {
        self.judge(what, buffer.mismatch()?)
    }

    fn status<T>(&self, what: &str, expected: Status, result: Result<T, impl Into<Error>>) -> Verdict {
        self.status_among(what, &[expected], result)
    }

    fn status_among<T>(&self, what: &str, expected: &[Status], result: Result<T, impl Into<Error>>) -> Verdict {
        let (ruling, may_succeed) = (self.ruling(), expected.contains(&Status::SUCCESS));
        let seen = if may_succeed { ruling.status_of(result) } else { ruling.refusal_of(result) }?;
        let names = ruling.log.dialect.status_names;
        if !expected.iter().any(|&status| ruling.log.dialect.has(status)) {
            return Err(Error::Unpaired(expected[0].name(gpuvet_sys::cuda::STATUS_NAMES)).into());
        }
        if expected.len() > 1 {
            ruling.log.value(what, seen.name(names));
        }
        let expected_names = || expected.iter().map(|status| status.name(names)).collect::<Vec<_>>().join(" or ");
        self.judge(what, (!expected.contains(&seen)).then(|| (expected_names(), seen.name(names))))
    }

    /// The call has to fail, and the vendor's runtime does so with `usual`. Another error only `differs`.
    fn refused<T>(&self, what: &str, usual: Status, result: Result<T, impl Into<Error>>) -> Verdict {
        let (seen, Ruling { log, source, .. }) = (self.ruling().refusal_of(result)?, self.ruling());
        // `usual` is the choice of CUDA's driver, so any error will do on AMD, and where HIP has no such status.
        let (names, is_open) = (log.dialect.status_names, log.dialect.is_amd || !log.dialect.has(usual));
        let is_right = if is_open { seen != Status::SUCCESS } else { seen == usual };
        let expected = || if is_open { "an error".into() } else { usual.name(names) };
        let mismatch = (!is_right).then(|| (expected(), seen.name(names)));
        if seen == Status::SUCCESS || is_open {
            self.judge(what, mismatch)
        } else {
            self.observed(source).judge(what, mismatch)
        }
    }

    /// The call has to fail, and no status is the usual one.
    fn refused_somehow<T>(&self, what: &str, result: Result<T, impl Into<Error>>) -> Verdict {
        let (seen, log) = (self.ruling().refusal_of(result)?, self.ruling().log);
        let name = seen.name(log.dialect.status_names);
        self.judge(what, (seen == Status::SUCCESS).then(|| ("an error".into(), name)))
    }

    /// `call` returns only after the gate has opened, which it does by itself in a moment.
    fn blocks<T>(&self, what: &str, gate: &Gate, call: impl FnOnce() -> Result<T, Error>) -> Verdict<T> {
        let (value, blocked) = gate.call(Hold::Short, call)?;
        self.judge(
            what,
            (!blocked)
                .then(|| ("it to wait for earlier work".into(), "it return while that work was held back".into())),
        )?;
        Ok(value)
    }

    /// `call` returns while the gate is closed. If it blocks, the gate opens after a long hold.
    fn returns_early<T>(&self, what: &str, gate: &Gate, call: impl FnOnce() -> Result<T, Error>) -> Verdict<T> {
        let Some((kind, _)) = self.ruling().in_force() else { return gate.either(what, call) };
        let hold = if kind == RuleKind::Must { Hold::Conclusive } else { Hold::Long };
        let (value, blocked) = gate.call(hold, call)?;
        self.judge(
            what,
            blocked.then(|| ("it to return while earlier work was held back".into(), "it wait for that work".into())),
        )?;
        Ok(value)
    }
}

#[cfg(test)]
mod tests {
    use gpuvet_sys::hip::{CALLS, STATUS_NAMES, hipErrorInvalidHandle, hipErrorInvalidValue, hipErrorNotSupported};

    use super::*;
    use crate::Dialect;

    /// How a case that NVIDIA's docs require ends, and its findings, where AMD's source is all that backs it.
    fn on_amd(case: impl FnOnce(Ruling) -> Verdict) -> (Verdict, Vec<Outcome>) {
        let dialect = Dialect { status_names: STATUS_NAMES, not_supported: Some(hipErrorNotSupported), is_amd: true };
        let log = Log::new("area/name", dialect, Some((RuleKind::Observed, "clr")), Box::leak(Box::default()));
        let verdict = case(Ruling { log: &log, kind: RuleKind::Must, source: "NVIDIA's docs", basis: Basis::Case });
        (verdict, log.into_evidence().findings.iter().map(|finding| finding.outcome).collect())
    }

    #[test]
    fn on_amd_only_its_own_rules_hold() {
        let (verdict, outcomes) = on_amd(|t| t.must("NVIDIA's guide").equal("a value", 1, 2));
        assert!(verdict.is_err() && outcomes == [Outcome::Differs]);
        let habit = on_amd(|t| t.equal("a value", 1, 1).and(t.observed("NVIDIA's driver").equal("another", 1, 2)));
        assert!(habit.0.is_ok() && habit.1.is_empty());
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
    }
}
