//! The speed of `gpuvet run`.

use anyhow::Result;

use super::{Gpuvet, items};

/// Each allocates, uploads, copies, downloads and frees.
const CHEAP_CASES: &str = "copy/data:from=device:to=device:*:size=4099";
/// Copies nothing, so nearly all of its time is the harness's.
const EMPTY_CASE: &str = "copy/data:from=pageable:to=pageable:call=unified:mode=sync:size=0";

pub fn overhead(gpuvet: &Gpuvet) -> Result<()> {
    let run = |selector: &str, flags: &[&str]| -> Result<(f64, f64)> {
        let (seconds, report) = gpuvet.timed(&[&["run", "--api", "cuda", selector], flags].concat())?;
        Ok((seconds * 1e3, items(&report, "results").len() as f64))
    };
    let (shared, shared_cases) = run(CHEAP_CASES, &["--repeat", "500"])?;
    let (isolated, isolated_cases) = run(CHEAP_CASES, &["--repeat", "2", "--isolate"])?;
    let (shared, isolated) = (shared / shared_cases, isolated / isolated_cases);
    println!("cheap case, start-up included: {shared:.3} ms; with --isolate: {isolated:.1} ms");
    println!("ratio: {:.0} (target: 100 or more)", isolated / shared);

    let (one, _) = run(EMPTY_CASE, &[])?;
    let (many, cases) = run(EMPTY_CASE, &["--repeat", "20000"])?;
    println!("harness, reports included: {:.3} ms a case (target: under 0.2)", (many - one) / (cases - 1.0));
    Ok(())
}

pub fn suite(gpuvet: &Gpuvet) -> Result<()> {
    let (shell, cache) = (gpuvet.shell, gpuvet.shell.create_temp_dir()?);
    let _cold = ["POCL_CACHE_DIR", "CUDA_CACHE_PATH"].map(|variable| shell.push_env(variable, cache.path()));
    let files: Vec<String> =
        shell.read_dir("expectations")?.iter().map(|file| format!("--expect={}", file.display())).collect();
    let (seconds, report) =
        gpuvet.timed(&["run"].into_iter().chain(files.iter().map(String::as_str)).collect::<Vec<_>>())?;
    for target in items(&report, "targets") {
        let (api, device, seconds) =
            (&target["api"], &target["device"]["name"], target["seconds"].as_f64().unwrap_or(f64::NAN));
        println!("{api} {device}: {} in {seconds:.1} s", target["counts"]);
    }
    println!("wall time: {seconds:.1} s (targets: CUDA under 45 s on an H100, PoCL under 60 s with 2 cores)");
    Ok(())
}
