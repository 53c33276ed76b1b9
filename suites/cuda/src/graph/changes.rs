//! Changing one node, in a graph or in an executable.

use gpuvet_harness::cuda::prelude::*;

use super::job::{Change, Kind, NodeFixture};
use super::{add_step, check_steps, launch_and_wait};
use crate::support::amd;

const IN_GRAPH: &str = "Driver API, Graph Management: the calls that set a node's parameters";
const IN_EXECUTABLE: &str = "Driver API, Graph Management: the calls that set an executable's parameters";
const ENABLING: &str = "Driver API, Graph Management: cuGraphNodeSetEnabled, cuGraphNodeGetEnabled";

/// A node reports all of its new parameters, and later executables follow them. An earlier executable does not.
///
/// This holds for cuGraphNodeSetParams, cuGraphKernelNodeSetParams, cuGraphMemcpyNodeSetParams,
/// cuGraphMemsetNodeSetParams, cuGraphHostNodeSetParams and cuGraphBatchMemOpNodeSetParams.
#[case(
    must = IN_GRAPH,
    amd(must = amd::GRAPHS),
    calls(
        cuGraphNodeSetParams, cuGraphKernelNodeSetParams, cuGraphMemcpyNodeSetParams, cuGraphMemsetNodeSetParams,
        cuGraphHostNodeSetParams, cuGraphBatchMemOpNodeSetParams
    ),
    only = node.has(call) && (node != Kind::Child || call == NodeCall::Generic),
    cuda_only = call == NodeCall::TypedV1
        || !matches!(node, Kind::Kernel | Kind::PackedKernel | Kind::Copy | Kind::Fill | Kind::Host)
)]
fn node_changed(t: &Cuda, #[each(Kind::iter())] node: Kind, #[each(NodeCall::iter())] call: NodeCall) -> TestResult {
    let [old, new] = NodeFixture::pair(t, node, Change::Any)?;
    let (graph, node) = old.graph(t)?;
    let earlier = graph.instantiate()?;
    graph.set_node(call, node, &new.spec)?;
    new.check_reported(t, call, &graph, node)?;
    new.check_launch(t, &graph.instantiate()?, &old)?;
    old.check_launch(t, &earlier, &new)
}

/// An executable follows new parameters from its next launch on, as often as they change. Its other
/// nodes, its graph and that graph's other executables keep theirs.
///
/// This holds for cuGraphExecNodeSetParams, cuGraphExecKernelNodeSetParams, cuGraphExecMemcpyNodeSetParams,
/// cuGraphExecMemsetNodeSetParams, cuGraphExecHostNodeSetParams, cuGraphExecChildGraphNodeSetParams and
/// cuGraphExecBatchMemOpNodeSetParams.
#[case(
    must = IN_EXECUTABLE,
    amd(must = amd::GRAPHS),
    calls(
        cuGraphExecNodeSetParams, cuGraphExecKernelNodeSetParams, cuGraphExecMemcpyNodeSetParams,
        cuGraphExecMemsetNodeSetParams, cuGraphExecHostNodeSetParams, cuGraphExecChildGraphNodeSetParams,
        cuGraphExecBatchMemOpNodeSetParams
    ),
    only = node.has(call),
    cuda_only = call == NodeCall::TypedV1 || node == Kind::Batch
)]
fn executable_changed(
    t: &Cuda,
    #[each(Kind::iter())] node: Kind,
    #[each(NodeCall::iter())] call: NodeCall,
) -> TestResult {
    let ([old, new], neighbour) = (NodeFixture::pair(t, node, Change::Executable)?, NodeFixture::new(t, node)?);
    let (graph, first) = neighbour.graph(t)?;
    let node = graph.add_node(call, &[first], &old.spec)?;
    let (executable, sibling) = (graph.instantiate()?, graph.instantiate()?);
    executable.set_node(call, node, &new.spec)?;
    new.check_launch(t, &executable, &old)?;
    neighbour.check_ran(t)?;
    old.check_reported(t, call, &graph, node)?;
    old.check_launch(t, &sibling, &new)?;
    old.check_launch(t, &graph.instantiate()?, &new)?;
    executable.set_node(call, node, &old.spec)?;
    old.check_launch(t, &executable, &new)
}

/// A launch that is still pending keeps the parameters that it was made with.
#[case(must = IN_EXECUTABLE, calls(cuGraphLaunch), cuda_only = node == Kind::Batch)]
fn changed_in_flight(t: &Cuda, #[each(Kind::iter())] node: Kind, #[values("node", "graph")] by: &str) -> TestResult {
    let ([old, new], stream) = (NodeFixture::pair(t, node, Change::Executable)?, t.stream()?);
    let ((graph, node), (newer, _)) = (old.graph(t)?, new.graph(t)?);
    let executable = graph.instantiate()?;
    old.check_launch(t, &executable, &new)?;
    let gate = t.gate(&stream)?;
    executable.launch(&stream)?;
    gate.either("the change", || match by {
        "node" => executable.set_node(NodeCall::Typed, node, &new.spec),
        _ => executable.update(2, &newer).status,
    })?;
    gate.open()?;
    stream.synchronize()?;
    old.check_ran(t)?;
    new.check_idle(t)?;
    new.check_launch(t, &executable, &old)
}

/// An executable refuses a copy of several rows, and another shape for a fill of several. It then runs as before.
#[case(
    must = "Driver API, Graph Management: cuGraphExecMemcpyNodeSetParams, cuGraphExecMemsetNodeSetParams",
    calls(cuGraphExecMemcpyNodeSetParams, cuGraphExecMemsetNodeSetParams)
)]
fn executable_keeps_shape(
    t: &Cuda,
    #[values(Kind::Copy, Kind::Fill)] node: Kind,
    #[values(NodeCall::Typed, NodeCall::Generic)] call: NodeCall,
) -> TestResult {
    let (old, new) =
        (NodeFixture::new(t, node)?, NodeFixture::variant(t, node, usize::from(node == Kind::Fill), Change::Any)?);
    let (graph, node) = old.graph(t)?;
    let executable = graph.instantiate()?;
    t.refused("the change", CUDA_ERROR_INVALID_VALUE, executable.set_node(call, node, &new.spec))?;
    old.check_launch(t, &executable, &new)
}

/// A disabled node does nothing, in that executable alone. Any number but 0 enables it again, with
/// the parameters that it has been given meanwhile.
#[case(must = ENABLING, amd(must = amd::GRAPHS), calls(cuGraphNodeSetEnabled, cuGraphNodeGetEnabled))]
fn node_disabled(t: &Cuda, #[values(Kind::Kernel, Kind::Copy, Kind::Fill)] node: Kind) -> TestResult {
    let ([old, new], neighbour) = (NodeFixture::pair(t, node, Change::Executable)?, NodeFixture::new(t, node)?);
    let (graph, node) = old.graph(t)?;
    let next = graph.add_node(NodeCall::TypedV1, &[node], &neighbour.spec)?;
    let (executable, sibling) = (graph.instantiate()?, graph.instantiate()?);
    let states = || TestResult::Ok([executable.enabled(node)?, executable.enabled(next)?, sibling.enabled(node)?]);
    let what = "whether the node, the next and the node in another executable are enabled";
    t.equal(what, [1, 1, 1], states()?)?;
    executable.set_enabled(node, 0)?;
    t.equal(what, [0, 1, 1], states()?)?;
    neighbour.check_launch(t, &executable, &old)?;
    old.check_launch(t, &sibling, &new)?;
    executable.set_enabled(node, 1)?;
    old.check_launch(t, &executable, &new)?;

    executable.set_enabled(node, 0)?;
    executable.set_node(NodeCall::TypedV1, node, &new.spec)?;
    neighbour.check_launch(t, &executable, &new)?;
    executable.set_enabled(node, 1 << 16)?;
    t.equal(what, [1, 1, 1], states()?)?;
    new.check_launch(t, &executable, &old)
}

/// A disabled node passes order on as an empty one does. A launch that is pending still runs it.
#[case(must = ENABLING, amd(must = amd::GRAPHS), calls(cuGraphNodeSetEnabled, cuGraphNodeGetEnabled))]
fn disabled_in_chain(t: &Cuda) -> TestResult {
    let (graph, stream, words) = (t.graph()?, t.stream()?, t.patterned(Memory::Device, 4 * KIB)?);
    let last = add_step(t, &graph, &[], &words, 3)?;
    let middle = add_step(t, &graph, &[add_step(t, &graph, &[], &words, 1)?], &words, 2)?;
    graph.add_edge(middle, last)?;
    let executable = graph.instantiate()?;
    launch_and_wait(&executable, &stream)?;
    let gate = t.gate(&stream)?;
    executable.launch(&stream)?;
    gate.either("disabling the node", || executable.set_enabled(middle, 0))?;
    gate.open()?;
    launch_and_wait(&executable, &stream)?;
    check_steps(t, words, &[1, 2, 3, 1, 2, 3, 1, 3])
}

/// Only kernels, copies and fills can be disabled.
#[case(must = ENABLING, calls(cuGraphNodeSetEnabled, cuGraphNodeGetEnabled))]
fn host_node_stays_enabled(t: &Cuda) -> TestResult {
    let (graph, node) = NodeFixture::new(t, Kind::Host)?.graph(t)?;
    t.refused("disabling the node", CUDA_ERROR_INVALID_VALUE, graph.instantiate()?.set_enabled(node, 0))
}
