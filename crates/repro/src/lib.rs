//! Writes a failed case as a C program, from the [tape](gpuvet_sys::tape) of its run.

#![forbid(unsafe_code)]

mod claim;
mod data;
mod replay;
mod source;

use gpuvet_model::{Api, CaseResult, Outcome};
use gpuvet_sys::tape::Entry;
use gpuvet_sys::{Call, cuda, hip, opencl};

/// The program exits with this if the check fails.
pub const FAILS: i32 = 1;

/// Why a case cannot be written, to follow "because".
type Obstacle = String;

/// `library` is the one that the program loads unless it is given another.
pub fn program(tape: &[Entry], result: &CaseResult, library: &str) -> Result<String, Obstacle> {
    if ![Api::Cuda, Api::Hip, Api::OpenCl].contains(&result.api) {
        return Err(format!("{} is no C API", result.api));
    }
    if matches!(result.outcome, Outcome::Error | Outcome::Unstable) {
        return Err(format!("its outcome is {}", result.outcome));
    }
    let finding = result.evidence.findings.first().ok_or("it has no finding")?;
    let end = tape.iter().position(|entry| matches!(entry, Entry::Found(cause) if *cause == finding.cause));
    let mut replay = replay::Replay::of(&tape[..end.unwrap_or(tape.len())], result.api)?;
    let check = claim::check(&mut replay, finding)?;
    source::write(&replay, &check, result, library)
}

fn description(name: &str) -> Option<&'static Call> {
    [cuda::CALLS, hip::CALLS, opencl::CALLS].into_iter().flatten().find(|call| call.name == name)
}
