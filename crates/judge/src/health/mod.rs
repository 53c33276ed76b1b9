//! From the results and the readings of `gpuvet check` to one verdict for each GPU.

mod limits;
mod outcomes;
mod sensors;
#[cfg(test)]
mod tests;
mod watch;

use gpuvet_model::{CaseResult, Condition, Device, Health, Symptom, counted};

pub use limits::Limits;
pub use outcomes::stops_the_check;
pub use watch::Watch;

/// All that is known of one GPU.
pub struct Examination<'a> {
    pub device: Device,
    /// Or why NVML tells nothing of it.
    pub watch: Result<&'a Watch, &'a str>,
    pub tests: Tests<'a>,
}

pub enum Tests<'a> {
    Passive,
    /// Other processes were there first, so none was run.
    Busy(u32),
    /// Why CUDA cannot use the GPU.
    Impossible(&'a str),
    Ran {
        results: Vec<&'a CaseResult>,
        abandoned: Option<&'a str>,
        complete: bool,
    },
}

#[derive(Default)]
struct Chart {
    symptoms: Vec<Symptom>,
    confirmed: Vec<String>,
    not_checked: Vec<String>,
}

impl Chart {
    fn add(&mut self, condition: Condition, evidence: impl Into<String>, next_step: &str) {
        self.symptoms.push(Symptom { condition, evidence: evidence.into(), next_step: next_step.into() });
    }

    fn into_health(mut self, device: Option<Device>) -> Health {
        self.symptoms.sort_by_key(|symptom| std::cmp::Reverse(symptom.condition));
        let verdict = self.symptoms.first().map_or(Condition::Healthy, |worst| worst.condition);
        Health { device, verdict, symptoms: self.symptoms, confirmed: self.confirmed, not_checked: self.not_checked }
    }
}

/// `node` holds every GPU that NVML sees, since like GPUs are each other's yardstick.
pub fn examine(examination: Examination, node: &[Watch], limits: &Limits) -> Health {
    let mut chart = Chart::default();
    let loaded = outcomes::judge(&mut chart, &examination, limits);
    match examination.watch {
        Ok(watch) => sensors::judge(&mut chart, watch, node, loaded, limits),
        Err(reason) => {
            chart.not_checked.push(format!("link, ECC, remapped rows, NVLink, Xids and throttling: {reason}"))
        }
    }
    chart.into_health(Some(examination.device))
}

/// What is wrong with the node as a whole, if anything. `why_none` explains a count of 0.
pub fn examine_node(
    found: usize,
    expected: Option<usize>,
    why_none: &str,
    [cuda_death, nvml_death]: [Option<&str>; 2],
) -> Option<Health> {
    let mut chart = Chart::default();
    let reason = if found == 0 { format!(": {why_none}") } else { String::new() };
    match expected {
        Some(expected) if found < expected => chart.add(
            Condition::Faulty,
            format!("{} found, of {expected} expected{reason}", counted(found, "GPU")),
            "look for Xid 79 in the kernel's log and for the GPU in lspci; check CUDA_VISIBLE_DEVICES; then power-cycle the node",
        ),
        _ if found == 0 && cuda_death.is_none() => chart.add(Condition::Inconclusive, format!("no GPU was found{reason}"), "run `gpuvet doctor`"),
        _ => {}
    }
    for (library, condition, death) in
        [("CUDA", Condition::Faulty, cuda_death), ("NVML", Condition::Degraded, nvml_death)]
    {
        if let Some(death) = death {
            let next_step = "look for Xids in the kernel's log, and reboot the node";
            chart.add(condition, format!("{library} did not answer: {death}"), next_step);
        }
    }
    (!chart.symptoms.is_empty()).then(|| chart.into_health(None))
}
