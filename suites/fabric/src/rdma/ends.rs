//! What the two ends of a pair tell each other of their ports before they connect, and what each reports afterwards.

use gpuvet_harness::rdma::prelude::*;
use gpuvet_model::fabric::PortUse;
use serde::{Deserialize, Serialize};

use super::ceiling::{Ceiling, ceiling_of, misplacements};
use super::ports::RULE;
use super::{gather, partner};

/// The rate that a software device reports means nothing.
const SOFTWARE_BYTES_UNDER_WAY: usize = 4 * MIB;
pub const MOST_BYTES_UNDER_WAY: usize = 64 * MIB;
/// At its ceiling, a pair takes this long for the bytes under way. So the first and the last message of a batch cost
/// under a percent, and a stream outlasts a pause of its processor.
const SECONDS_UNDER_WAY: f64 = 0.002;

#[derive(Serialize, Deserialize)]
struct End {
    worker: u32,
    address: Address,
    /// For host memory, and for the GPU's.
    ceilings: [Option<Ceiling>; 2],
    is_software: bool,
    is_ethernet: bool,
    has_gpu: bool,
    copied_by_cpu: usize,
}

/// Both ranks hold the same facts, and so decide alike.
pub struct Ends<'t> {
    t: &'t Rdma,
    pub adapter: Adapter,
    own: PortUse,
    both: Vec<End>,
    is_near: bool,
    before: Counters,
}

/// Fails the rank whose port is down, or has counted errors since its last case.
fn check_link(t: &Rdma, port: &Port, own: PortUse) -> TestResult {
    let errors: Vec<String> = t.new_link_errors(port).iter().map(|error| format!("{error} on {port}")).collect();
    let down = (!port.is_active()).then(|| format!("{port} {}", port.state()));
    t.report_port(PortUse { has_link_errors: down.is_some() || !errors.is_empty(), ..own });
    let risen = (!errors.is_empty()).then(|| ("no new errors".into(), errors.join(", ")));
    t.must(RULE).judge("the port's error counters", risen)?;
    t.must(RULE).judge("the state of the port", down.map(|down| ("active".into(), down)))
}

impl<'t> Ends<'t> {
    pub fn meet(t: &'t Rdma) -> TestResult<Self> {
        let (port, own) = t.port()?;
        check_link(t, &port, own.clone())?;
        let device = port.device();
        let is_near = device.as_ref().is_none_or(|device| t.move_near(device));
        let node = device.and_then(|device| device.numa_node());
        let node = node.map_or("no known NUMA node".into(), |node| format!("NUMA node {node}"));
        t.note(format!("rank {} uses {port}, on {node}", own.rank));
        let adapter = t.open(&port)?;
        let ours = End {
            worker: own.worker,
            address: adapter.address()?,
            ceilings: [None, t.gpu_device()].map(|gpu| ceiling_of(&port, gpu.as_ref(), t.options())),
            is_software: port.is_software(),
            is_ethernet: port.is_ethernet(),
            has_gpu: t.gpu.is_some() && t.settings().fabric.uses_gpu,
            copied_by_cpu: port.copied_by_cpu(),
        };
        Ok(Self { t, before: port.counters(), adapter, own, both: gather(t, &ours)?, is_near })
    }

    /// Ours, and the partner's.
    pub fn addresses(&self) -> [Address; 2] {
        [self.t.rank(), partner(self.t)].map(|index| self.both[index].address)
    }

    pub fn partners_worker(&self) -> usize {
        self.both[partner(self.t)].worker as usize
    }

    pub fn have_gpus(&self) -> bool {
        self.both.iter().all(|end| end.has_gpu)
    }

    pub fn is_software(&self) -> bool {
        self.both.iter().any(|end| end.is_software)
    }

    pub fn cross_infiniband(&self) -> bool {
        self.both.iter().all(|end| !end.is_ethernet) && !self.is_one_port()
    }

    /// Skips what the two cannot carry.
    pub fn require(&self, Workload { operation, connection, size }: Workload, memory: Memory) -> TestResult {
        let mtu = self.addresses().map(Address::mtu).into_iter().min().unwrap_or(0);
        Err(Stop::Skip(if memory != Memory::Host && !self.have_gpus() {
            "a port has no GPU on its PCIe switch, as others of its host have (--gpu-ports gives it one)".into()
        } else if size < self.smallest_size(operation, memory) {
            "the adapter has the CPU copy so small a message, and MLX5_SCATTER_TO_CQE keeps that on".into()
        } else if connection == Connection::Ud && size > mtu {
            format!("a datagram has at most {mtu} bytes on these ports")
        } else {
            return Ok(());
        }))
    }

    /// The smallest message that reaches `memory` without the CPU's help.
    pub fn smallest_size(&self, operation: Operation, memory: Memory) -> usize {
        let copied = self.both.iter().map(|end| end.copied_by_cpu).max().unwrap_or(0);
        if operation == Operation::Send && memory == Memory::Cuda { (copied + 1).next_power_of_two() } else { 1 }
    }

    /// How many bytes to have posted at a time.
    pub fn bytes_under_way(&self) -> usize {
        let at_ceiling = |ceiling: &Ceiling| (ceiling.gigabytes * 1e9 * SECONDS_UNDER_WAY) as usize;
        self.lowest_ceiling(Memory::Host).map_or(SOFTWARE_BYTES_UNDER_WAY, at_ceiling).min(MOST_BYTES_UNDER_WAY)
    }

    /// In GB/s over `directions`, with its basis.
    pub fn ceiling(&mut self, memory: Memory, directions: usize) -> Option<(f64, String)> {
        let exemption = match self.lowest_ceiling(memory) {
            None if self.is_software() => "a software device has none",
            None => "a port reports none",
            Some(_) if self.is_one_port() => "both ranks use one port, so nothing crosses the wire",
            Some(Ceiling { gigabytes, basis }) => {
                let ways = if directions == 1 { "" } else { " each way" };
                return Some((gigabytes * directions as f64, format!("{basis}{ways}")));
            }
        };
        self.t.note(format!("bandwidth is not held to line rate: {exemption}"));
        self.own.exemption = Some(exemption.into());
        None
    }

    /// Has rank 0 look into it, and enters what may have slowed this end.
    pub fn explain_slowness(&mut self, memory: Memory) -> &PortUse {
        let (port, gpu) = (&self.adapter.port, self.t.gpu_device().filter(|_| memory != Memory::Host));
        self.own.hindrances = misplacements(port, gpu.as_ref(), self.is_near);
        self.own.hindrances.extend(port.counters().hindrances_since(&self.before));
        self.t.mark_slow();
        &self.own
    }

    pub fn keep_timeline(&mut self, timeline: Vec<[f64; 2]>) {
        self.own.timeline = timeline;
    }

    /// Reports this end, and checks its link.
    pub fn finish(&self) -> TestResult {
        check_link(self.t, &self.adapter.port, self.own.clone())
    }

    fn is_one_port(&self) -> bool {
        self.both[0].address.gid == self.both[1].address.gid
    }

    fn lowest_ceiling(&self, memory: Memory) -> Option<&Ceiling> {
        let [one, other] = [0, 1].map(|end| self.both[end].ceilings[usize::from(memory != Memory::Host)].as_ref());
        Some(std::cmp::min_by(one?, other?, |one, other| one.gigabytes.total_cmp(&other.gigabytes)))
    }
}
