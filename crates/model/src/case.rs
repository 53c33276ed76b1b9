//! What is known of a case without running it.

use std::fmt;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Api;

/// `area/name`, then `:param=value` for each parameter.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct CaseId(#[schemars(pattern("^[^/:]+/[^/:]+(:[^:=]+=[^:=]*)*$"))] pub(crate) Arc<str>);

impl CaseId {
    /// The id of the result that a worker gets if it crashes or hangs as its process exits. No case has it.
    pub const WORKER_EXIT: &str = "worker/exit";

    pub fn is_worker_exit(&self) -> bool {
        self.as_str() == Self::WORKER_EXIT
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn area(&self) -> &str {
        self.0.split_once('/').map_or(&self.0, |(area, _)| area)
    }

    /// `area/name`, which all parameter sets of one function share.
    pub fn family(&self) -> &str {
        self.0.split_once(':').map_or(&self.0, |(family, _)| family)
    }

    /// Names and values.
    pub fn parameters(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.split(':').filter_map(|parameter| parameter.split_once('='))
    }
}

impl<T: Into<String>> From<T> for CaseId {
    fn from(id: T) -> Self {
        Self(id.into().into())
    }
}

impl fmt::Display for CaseId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RuleKind {
    /// The vendor's docs or the spec promise it.
    Must,
    /// The vendor's runtime does it, and programs rely on that.
    Observed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Rule {
    pub kind: RuleKind,
    /// The page or section that the rule comes from.
    pub source: String,
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({})", self.kind, self.source)
    }
}

/// What a case asks of the supervisor.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Traits {
    /// It belongs to `gpuvet bench`, and not to `gpuvet run`.
    pub measurement: bool,
    /// It belongs to `gpuvet fabric`, and runs on all ranks together unless one of the next three is set.
    pub fabric: bool,
    /// It runs on pairs of ranks, one partner for each.
    pub pairs: bool,
    /// It runs on pairs of ranks, in every round.
    pub matrix: bool,
    /// It runs on all pairs of ports at once, in changing pairings, for as long as `--duration` says.
    pub load: bool,
    /// With `pairs`: a port that misses its limit tries further partners, and is judged by the best.
    pub best_partner: bool,
    /// The other library of collectives skips it, and starts no process for it.
    pub ucc_only: bool,
    pub nccl_only: bool,
    /// It belongs to `gpuvet check` alone.
    pub health: bool,
    /// No other case runs on any device meanwhile, because devices share their links.
    pub whole_node: bool,
    /// No other case runs on the device meanwhile.
    pub exclusive: bool,
    /// It runs in a worker that has run nothing before and runs nothing after.
    pub fresh_process: bool,
    /// It runs in a fresh process that has loaded the library and made no call.
    pub before_init: bool,
    /// It may fault the device, so it runs only on request, in a fresh process.
    pub disruptive: bool,
    /// It takes milliseconds and is known to deadlock faulty runtimes, so its default timeout is short.
    pub brief: bool,
    /// Most of its time goes into compiling a module of its own, so it gains from more workers.
    pub compiles: bool,
    /// It takes seconds, so it runs only when it is selected, and its default timeout is long.
    pub lengthy: bool,
    /// It uses up a sharing layer's memory, so it runs only with `--quota`.
    pub fills_quota: bool,
}

/// One parameter set of one function, for one API.
#[derive(Clone, Debug)]
pub struct CaseInfo {
    pub id: CaseId,
    pub api: Api,
    pub traits: Traits,
}

impl Traits {
    pub const NONE: Self = Self {
        measurement: false,
        fabric: false,
        pairs: false,
        matrix: false,
        load: false,
        best_partner: false,
        ucc_only: false,
        nccl_only: false,
        health: false,
        whole_node: false,
        exclusive: false,
        fresh_process: false,
        before_init: false,
        disruptive: false,
        brief: false,
        compiles: false,
        lengthy: false,
        fills_quota: false,
    };

    /// Whether its worker runs nothing else.
    pub fn has_own_process(self) -> bool {
        self.fresh_process || self.before_init || self.disruptive
    }

    pub fn runs_on_pairs(self) -> bool {
        self.pairs || self.matrix || self.load
    }

    /// Whether it belongs to `gpuvet run`.
    pub fn is_conformance(self) -> bool {
        !self.measurement && !self.health && !self.fabric
    }
}
