//! Time and memory of very large runs.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::Gpuvet;

/// Ten cases with ids of the usual length.
const CASES: &str = "copy/data:from={pageable,pinned,registered,device,managed}:to=device:call=*:mode=sync:size=1";

/// The wall time in seconds, and the most megabytes that the process itself has held.
fn watch(command: &mut Command) -> Result<(f64, f64)> {
    let (start, mut child) = (Instant::now(), command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
    let (status, mut kibibytes) = (format!("/proc/{}/status", child.id()), 0.0);
    loop {
        let text = std::fs::read_to_string(&status).unwrap_or_default();
        let peak = text.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        kibibytes = peak.unwrap_or(kibibytes);
        if let Some(status) = child.try_wait()? {
            ensure!(matches!(status.code(), Some(0 | 1)), "{command:?} ended with {status}");
            return Ok((start.elapsed().as_secs_f64(), kibibytes * 1024.0 / 1e6));
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub fn measure(gpuvet: &Gpuvet) -> Result<()> {
    for results in [50_000, 500_000] {
        let scratch = gpuvet.shell.create_temp_dir()?;
        let mut run = Command::new(&gpuvet.binary);
        run.args(["run", CASES, "--api", "cuda", "--repeat", &(results / 10).to_string(), "--out"]).arg(scratch.path());
        let (seconds, megabytes) =
            watch(run.args(gpuvet.lib.iter().flat_map(|lib| ["--lib".as_ref(), lib.as_os_str()])))?;
        let (again, then) = watch(Command::new(&gpuvet.binary).arg("report").arg(scratch.path()))?;
        println!(
            "{results} results: run {seconds:.1} s, {megabytes:.0} MB; report {again:.1} s, {then:.0} MB (target: 500 MB)"
        );
    }
    Ok(())
}
