//! The ways to instantiate a graph, their flags, and uploads.

use gpuvet_harness::cuda::prelude::*;

use super::job::{Kind, NodeFixture};
use super::launch::rehearsed;
use super::launch_and_wait;
use crate::support::amd;
use crate::support::stream::{StreamKind, WriteThenRead, independent_streams};

const INSTANTIATE: &str =
    "Driver API, Graph Management: cuGraphInstantiate, cuGraphInstantiateWithFlags, cuGraphExecGetFlags";
const WITH_PARAMETERS: &str = "Driver API, Graph Management: cuGraphInstantiateWithParams";
const UPLOAD: &str = "Driver API, Graph Management: cuGraphUpload";

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
#[repr(u32)]
enum Flags {
    None = 0,
    AutoFree = CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH,
    DeviceLaunch = CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH,
    NodePriority = CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY,
    Upload = CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD,
    Several = CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH | CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY,
}

impl Flags {
    fn capability(self) -> Option<Capability> {
        (self == Self::DeviceLaunch).then(unified_addressing)
    }
}

/// The job runs at the launch, and has not before.
fn check_runs(t: &Cuda, executable: &Executable, job: &NodeFixture) -> TestResult {
    t.synchronize()?;
    job.check_idle(t)?;
    launch_and_wait(executable, &t.stream()?)?;
    job.check_ran(t)
}

fn flags_since_cuda_12() -> Capability {
    Capability::new("a driver for CUDA 12.0", |gpu: &Gpu| Ok(gpu.vendor == Vendor::Amd || gpu.version >= 12000))
}

/// An executable reports the flags that it was made with, and the host can launch it with any of them.
#[case(
    must = INSTANTIATE,
    calls(cuGraphInstantiate, cuGraphInstantiateWithFlags, cuGraphExecGetFlags),
    only = flags != Flags::Upload,
    needs(flags_since_cuda_12(), flags.capability()),
    cuda_only = flags == Flags::DeviceLaunch
)]
fn instantiated_with_flags(t: &Cuda, #[each(Flags::iter())] flags: Flags) -> TestResult {
    let job = NodeFixture::new(t, Kind::Kernel)?;
    let executable = job.graph(t)?.0.instantiate_with(flags as u32)?;
    t.equal("the flags", flags as u64, executable.flags()?)?;
    check_runs(t, &executable, &job)
}

/// The same holds with a struct of parameters, which then names success and no node. The flag for an upload
/// is not kept.
#[case(
    must = WITH_PARAMETERS,
    calls(cuGraphInstantiateWithParams),
    needs(flags.capability()),
    only = !twin || flags == Flags::Upload,
    cuda_only = twin || flags == Flags::DeviceLaunch
)]
fn instantiated_with_parameters(
    t: &Cuda,
    #[each(Flags::iter())] flags: Flags,
    #[values(false, true)] twin: bool,
) -> TestResult {
    let (job, stream) = (
        NodeFixture::new(t, if t.hip.is_some() { Kind::Fill } else { Kind::Kernel })?,
        if twin { StreamKind::PerThread.stream(t)?.with_ptsz() } else { t.stream()? },
    );
    let Instantiation { executable, result, culprit } =
        job.graph(t)?.0.instantiate_with_parameters(flags as u32, &stream);
    let executable = executable?;
    t.equal("the result and the node at fault", (CUDA_GRAPH_INSTANTIATE_SUCCESS, Node::NULL), (result, culprit))?;
    // ROCm 6.3 has no query of the flags.
    if t.hip.is_none() {
        t.equal("the flags", u64::from(flags as u32 & !(Flags::Upload as u32)), executable.flags()?)?;
    }
    check_runs(t, &executable, &job)
}

/// The call that older programs link gives an executable too, and stays inside its log.
#[case(must = "Driver API, Graph Management: cuGraphInstantiate", amd(must = amd::GRAPHS), calls(cuGraphInstantiate))]
fn instantiated_with_log(t: &Cuda) -> TestResult {
    let (job, mut log) = (NodeFixture::new(t, Kind::Fill)?, [POISON; 32]);
    let executable = job.graph(t)?.0.instantiate_logged(&mut log[..16])?;
    t.equal_lists("the bytes past the log", &[POISON; 16], &log[16..])?;
    check_runs(t, &executable, &job)
}

/// A refusal says why: a host node cannot be launched by the device, and neither can a graph that frees by itself.
#[case(must = WITH_PARAMETERS, calls(cuGraphInstantiateWithParams), needs(unified_addressing()))]
fn instantiation_refused(t: &Cuda, #[values("host_node", "auto_free")] because: &str) -> TestResult {
    let (graph, first) = NodeFixture::new(t, Kind::Fill)?.graph(t)?;
    let (flags, expected) = match because {
        "host_node" => (0, (CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED, graph.add_host(&[first], || ())?)),
        _ => (Flags::AutoFree as u32, (CUDA_GRAPH_INSTANTIATE_ERROR, Node::NULL)),
    };
    let flags = flags | Flags::DeviceLaunch as u32;
    let Instantiation { executable, result, culprit } = graph.instantiate_with_parameters(flags, &t.stream()?);
    t.refused("the instantiation", CUDA_ERROR_INVALID_VALUE, executable)?;
    t.equal("the result and the node at fault", expected, (result, culprit))?;
    t.refused("the instantiation by flags alone", CUDA_ERROR_INVALID_VALUE, graph.instantiate_with(flags))
}

/// A cycle that gets as far as instantiation is called an invalid structure.
#[case(must = WITH_PARAMETERS, calls(cuGraphInstantiateWithParams))]
fn cycle_explained(t: &Cuda) -> TestResult {
    let job = NodeFixture::new(t, Kind::Fill)?;
    let (graph, first) = job.graph(t)?;
    let second = graph.add_node(NodeCall::Typed, &[first], &job.spec)?;
    if let refusal @ Err(_) = graph.add_edge(second, first) {
        return t.refused("the edge that closes the cycle", CUDA_ERROR_INVALID_VALUE, refusal);
    }
    let Instantiation { executable, result, culprit } = graph.instantiate_with_parameters(0, &t.stream()?);
    t.refused("the instantiation", CUDA_ERROR_INVALID_VALUE, executable)?;
    t.equal("the result", CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE, result)?;
    t.satisfies("the node at fault", "one of the cycle", culprit, |node| [first, second].contains(node))
}

/// An upload does not run the graph, and the launch after it does.
#[case(must = UPLOAD, amd(must = amd::GRAPHS), calls(cuGraphUpload))]
fn upload_runs_nothing(t: &Cuda, #[values(Kind::Kernel, Kind::Copy, Kind::Host)] node: Kind) -> TestResult {
    let (job, stream) = (NodeFixture::new(t, node)?, t.stream()?);
    let executable = job.graph(t)?.0.instantiate()?;
    executable.upload(&stream)?;
    check_runs(t, &executable, &job)
}

/// An upload waits for the executable's earlier launch, even on an unrelated stream.
#[case(must = UPLOAD, calls(cuGraphUpload))]
fn upload_follows_launch(t: &Cuda) -> TestResult {
    let ([held, other], handover) = (independent_streams(t)?, WriteThenRead::new(t, [])?);
    let executable = rehearsed(&handover.graph(t)?, &held, &handover)?;
    let gate = t.gate(&held)?;
    executable.launch(&held)?;
    t.blocks("the upload and the wait for it", &gate, || executable.upload(&other).and_then(|()| other.synchronize()))?;
    handover.check(t)
}
