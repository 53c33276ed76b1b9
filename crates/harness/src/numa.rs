//! Keeps a case on the processors nearest to a device, so that the memory it touches first is near too.

use std::sync::LazyLock;

use gpuvet_model::processors;
use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

use crate::{Backend, Test};

impl<B: Backend> Test<B> {
    /// Binds this thread until the case ends, if the system knows the NUMA node of the device at `pci`.
    pub fn bind_near(&self, pci: Option<&str>) {
        let (Some(pci), Ok(allowed)) = (pci, *ALLOWED) else { return };
        let read =
            |file: &str| std::fs::read_to_string(format!("/sys/bus/pci/devices/{pci}/{file}")).unwrap_or_default();
        let Ok(node) = read("numa_node").trim().parse::<u32>() else { return };
        let mut near = CpuSet::new();
        processors(&read("local_cpulist"))
            .filter(|&cpu| cpu < CpuSet::MAX_CPU && allowed.is_set(cpu))
            .for_each(|cpu| near.set(cpu));
        if sched_setaffinity(None, &near).is_err() {
            return self.note(format!("this process may not run on NUMA node {node}, where {pci} is"));
        }
        self.note(format!("bound to NUMA node {node} for {pci}"));
        self.session.ledger().defer(move || {
            sched_setaffinity(None, &allowed).ok();
            Ok(())
        });
    }
}

/// As they were before the first binding, so that a case can move from one node to another.
static ALLOWED: LazyLock<rustix::io::Result<CpuSet>> = LazyLock::new(|| sched_getaffinity(None));
