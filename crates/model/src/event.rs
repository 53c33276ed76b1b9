//! The stream of events from which every report is built.

use serde::{Deserialize, Serialize};

use crate::{Absence, CaseId, CaseResult, Health, Placement, Runtime, Target};

/// The version of `events.jsonl` and `report.json`.
pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunInfo {
    pub format: u32,
    /// The version of gpuvet.
    pub gpuvet: String,
    pub command: String,
    pub host: String,
    pub rank: u32,
    pub started: jiff::Timestamp,
    /// The seed of `--shuffle`.
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Complete,
    /// `--fail-fast` met a failure.
    FailedFast,
    Interrupted,
    /// The results could no longer be written.
    OutputFailed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    RunStarted(RunInfo),
    RuntimeFound(Runtime),
    RuntimeAbsent(Absence),
    TargetPlanned {
        target: Target,
        cases: usize,
    },
    /// Written before the case runs, so that the stream names a case that took the machine down.
    CaseStarted {
        id: CaseId,
        target: usize,
    },
    CaseFinished(Box<CaseResult>),
    /// These calls succeeded in a case of the function `family` that held all of its `must` rules, for the first time.
    CallsCovered {
        target: usize,
        family: String,
        calls: Vec<String>,
    },
    /// The target's remaining cases will not run.
    TargetAbandoned {
        target: usize,
        reason: String,
    },
    HealthJudged(Health),
    RankPlaced(Placement),
    /// Ranks are missing or lost, so the run cannot go on.
    RanksFailed {
        reason: String,
    },
    RunFinished {
        ending: Ending,
        seconds: f64,
    },
}
