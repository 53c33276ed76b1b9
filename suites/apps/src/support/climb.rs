//! Runs one step on the driver under test, and judges it.

use std::path::Path;
use std::process::Command;

use gpuvet_harness::cuda::prelude::*;
use gpuvet_model::{Finding, Outcome, WorkerEnd};
use gpuvet_trace::{Profile, Record, Session, shipped};

use super::blame::{Culprit, culprits, undefined_symbol};
use super::child::{self, Ended};
use super::programs::{Machine, cannot, program};
use super::report::Report;
use super::step::{CudartPart, Step};

/// A folder into which each step that passes writes its profile.
const PROFILES: &str = "GPUVET_APP_PROFILES";
/// More than any step takes, with its context and its libraries' code.
const STEP_BYTES: usize = 3 * GIB;
const FURTHER_CULPRITS: usize = 4;
/// The GPUs that all current libraries have machine code for.
const MAINSTREAM: std::ops::RangeInclusive<usize> = 80..=90;

pub fn climb(t: &Cuda, step: Step) -> TestResult {
    if t.identity().is_exclusive {
        return Err(Stop::Skip("the device admits one process at a time, and the step is a second".into()));
    }
    let capability = t.compute_capability().or_else(|error| if step.is_installed() { Err(error) } else { Ok(0) })?;
    let machine = Machine { driver: t.version, capability, device: t.ordinal };
    let profiles = std::env::var_os(PROFILES).filter(|_| !matches!(step, Step::Cudart(_, CudartPart::Start)));
    let session = Session::new(t.library()).and_then(|it| if profiles.is_some() { it.keeping_ptx() } else { Ok(it) });
    let session = session.map_err(cannot)?;
    let mut program = program(t, step, machine, session.folder())?;
    // The sanitizer of the library under test would report the other software's leaks too.
    program.command.envs(std::env::var("ASAN_OPTIONS").map(|options| ("ASAN_OPTIONS", options + ":detect_leaks=0")));
    t.note(format!("it used {}", program.file.display()));

    let Ended { trouble, output } = child::run(session.apply_to(&mut program.command), t.patience()).map_err(cannot)?;
    let (record, (report, output)) = (session.record().map_err(cannot)?, Report::find_in(&output));
    // The supervisor keeps the end of what a failing case prints.
    eprint!("{output}");
    match (report, trouble) {
        (Some(Report::Skipped { reason }), _) => Err(Stop::Skip(reason)),
        (Some(Report::Verified { checks }), None) => {
            if !record.calls().any(|call| call.starts_with(step.witness())) {
                return Err(Stop::Skip(format!("{} got round the library under test", step.software())));
            }
            t.within("the results that the program verified", 1.., checks)?;
            profiles.map_or(Ok(()), |folder| write_profile(&session, &record, step, folder.as_ref()).map_err(cannot))
        }
        _ if record.calls_itself => Err(Stop::Skip(
            "the library opens libcuda.so.1 by name, so it cannot stand in for it; give it the driver's path".into(),
        )),
        (report, trouble) => {
            let is_kept_from_driver = record.used.is_empty() && calls_without_layer(t, &session, &mut program.command);
            Err(failure(t, step, machine, &record, report, trouble, is_kept_from_driver))
        }
    }
}

/// Tells a layer that stops the program from a broken installation. The driver gets no call that bypasses the layer.
fn calls_without_layer(t: &Cuda, session: &Session, command: &mut Command) -> bool {
    let Some(layer) = t.layer() else { return false };
    let preloaded = std::env::var("LD_PRELOAD").unwrap_or_default();
    let others: Vec<&str> = preloaded.split(' ').filter(|&library| library != layer).collect();
    command.env("LD_PRELOAD", others.join(" "));
    let ended = session.end_at_first_call().and_then(|()| child::run(command, t.patience() / 8));
    ended.and_then(|_| session.record()).is_ok_and(|record| !record.used.is_empty())
}

fn write_profile(session: &Session, record: &Record, step: Step, folder: &Path) -> std::io::Result<()> {
    let profile = Profile::of(record, session.ptx_forms()?);
    std::fs::write(folder.join(format!("{}.toml", step.profile())), profile.to_string())
}

fn failure(
    t: &Cuda,
    step: Step,
    machine: Machine,
    record: &Record,
    report: Option<Report>,
    trouble: Option<WorkerEnd>,
    is_kept_from_driver: bool,
) -> Stop {
    let software = step.software();
    let symptom = match (&report, &trouble) {
        (Some(Report::Wrong { what, expected, seen }), _) => {
            format!("{software} got {what} wrong: expected {expected}, saw {seen}")
        }
        (Some(Report::Stopped { error }), _) => format!("{software} stopped: {error}"),
        (Some(_), Some(end)) => format!("{software} {end} after it had done its work"),
        (_, Some(end)) => format!("{software} {end}"),
        (_, None) => format!("{software} exited before it had done its work"),
    };
    let reference = shipped::profile(&step.profile()).unwrap_or_default();
    // A program that has found a wrong result exits by itself, whatever call another thread is in.
    let end = trouble.as_ref().filter(|_| !matches!(report, Some(Report::Wrong { .. })));
    let mut culprits = culprits(record, &reference, end, &symptom).into_iter();
    let culprit = culprits.next();
    let status = culprit.as_ref().and_then(Culprit::status);
    let finding = match (culprit, report) {
        _ if is_kept_from_driver => {
            Finding::new(Outcome::Fail, "the layer stops the program before any call reaches the driver").seen(symptom)
        }
        // The loader stops a program that links a missing call before it has made any.
        _ if record.used.is_empty() && undefined_symbol(&symptom).is_none() => {
            return Stop::Skip(format!("before its first call of the driver, {symptom}"));
        }
        _ if status == Some(CUDA_ERROR_NO_BINARY_FOR_GPU) && !MAINSTREAM.contains(&machine.capability) => {
            return Stop::Skip(format!("{software} has no code for this GPU"));
        }
        _ if status == Some(CUDA_ERROR_OUT_OF_MEMORY) && t.free_memory().is_ok_and(|free| free < STEP_BYTES) => {
            return Stop::Skip(format!("{software} needs more device memory than is free"));
        }
        (Some(culprit), _) => culprit.finding().seen(symptom),
        (None, Some(Report::Wrong { what, expected, seen })) => {
            let finding =
                Finding::new(Outcome::Fail, format!("{software} got {what} wrong, and no driver call failed"));
            Finding { expected: Some(expected), ..finding.seen(seen) }
        }
        (None, _) => {
            let last = record.used.last().map(|entry| format!("; the last that it began to use was {entry}"));
            Finding::new(Outcome::Fail, format!("{software} failed, and no driver call did"))
                .seen(symptom + &last.unwrap_or_default())
        }
    };
    culprits.take(FURTHER_CULPRITS).for_each(|other| t.note(format!("also, {}", other.finding().cause)));
    t.stop_for(finding)
}
