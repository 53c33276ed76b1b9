//! Updating an executable from a whole graph.

use gpuvet_harness::cuda::prelude::*;

use super::job::{Change, Kind, NodeFixture};
use super::{add_step, check_steps, launch_and_wait};
use crate::support::amd;
use crate::support::stream::Setting;

const UPDATE: &str = "Driver API, Graph Management: cuGraphExecUpdate";

fn check_updated(t: &Cuda, report: UpdateReport) -> TestResult {
    report.status?;
    t.equal("the result of the update", CU_GRAPH_EXEC_UPDATE_SUCCESS, report.result)
}

/// An executable takes a node's parameters from a graph of the same shape, and keeps them when that graph is destroyed.
#[case(
    must = UPDATE,
    amd(must = amd::GRAPHS),
    calls(cuGraphExecUpdate),
    cuda_only = node == Kind::Batch || version == 2
)]
fn updated(t: &Cuda, #[each(Kind::iter())] node: Kind, #[values(1, 2)] version: u32) -> TestResult {
    let [old, new] = NodeFixture::pair(t, node, Change::Executable)?;
    let ((graph, _), (newer, _)) = (old.graph(t)?, new.graph(t)?);
    let executable = graph.instantiate()?;
    old.check_launch(t, &executable, &new)?;
    check_updated(t, executable.update(version, &newer))?;
    newer.destroy()?;
    new.check_launch(t, &executable, &old)?;
    check_updated(t, executable.update(version, &graph))?;
    old.check_launch(t, &executable, &new)
}

/// An update reaches every node, each with the parameters of the one in its place.
#[case(must = UPDATE, amd(must = amd::GRAPHS), calls(cuGraphExecUpdate))]
fn update_pairs_nodes(t: &Cuda) -> TestResult {
    let (stream, words) = (t.stream()?, t.patterned(Memory::Device, 4 * KIB)?);
    let chain = |steps: [u32; 4]| {
        let graph = t.graph()?;
        steps
            .into_iter()
            .try_fold(None, |last: Option<Node>, step| add_step(t, &graph, last.as_slice(), &words, step).map(Some))?;
        TestResult::Ok(graph)
    };
    let executable = chain([1, 2, 3, 4])?.instantiate()?;
    check_updated(t, executable.update(2, &chain([5, 6, 7, 8])?))?;
    launch_and_wait(&executable, &stream)?;
    check_steps(t, words, &[5, 6, 7, 8])
}

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
enum Difference {
    ExtraNode,
    ExtraEdge,
    NodeType,
    FillShape,
}

/// An update from a graph that differs in more than it may is refused, with the reason and the node
/// at fault. The executable then runs as before.
#[case(must = UPDATE, calls(cuGraphExecUpdate))]
fn update_refused(
    t: &Cuda,
    #[each(Difference::iter())] difference: Difference,
    #[values(1, 2)] version: u32,
) -> TestResult {
    let old = NodeFixture::new(t, Kind::Fill)?;
    let new = match difference {
        Difference::NodeType => NodeFixture::new(t, Kind::Host)?,
        Difference::FillShape => NodeFixture::variant(t, Kind::Fill, 1, Change::Any)?,
        _ => NodeFixture::new(t, Kind::Fill)?,
    };
    let scratch = NodeFixture::new(t, Kind::Fill)?;
    // The job's node, and a chain of two behind it.
    let build = |job: &NodeFixture| {
        let (graph, first) = job.graph(t)?;
        let middle = graph.add_node(NodeCall::Typed, &[first], &scratch.spec)?;
        let last = graph.add_node(NodeCall::Typed, &[middle], &scratch.spec)?;
        TestResult::Ok((graph, first, last))
    };
    let (executable, (newer, first, last)) = (build(&old)?.0.instantiate()?, build(&new)?);
    let expected = match difference {
        Difference::ExtraNode => {
            newer.add_node(NodeCall::Typed, &[last], &scratch.spec)?;
            (CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED, Node::NULL)
        }
        Difference::ExtraEdge => {
            newer.add_edge(first, last)?;
            (CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED, last)
        }
        Difference::NodeType => (CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED, first),
        Difference::FillShape => (CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED, first),
    };
    let report = executable.update(version, &newer);
    t.status("the update", CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE, report.status)?;
    // Today's docs tell how the second version pairs nodes, and the first does it in another way.
    if version == 2 || expected.0 != CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED {
        t.equal("the reason", expected.0, report.result)?;
        t.equal("the node at fault", expected.1, report.culprit)?;
    }
    old.check_launch(t, &executable, &new)
}

/// An update cannot make a kernel cooperative. It cannot change a kernel's priority if, and only if,
/// the executable goes by its nodes' priorities.
#[case(
    must = "Driver API, Graph Management: cuGraphExecUpdate, cuGraphKernelNodeSetAttribute, cuGraphInstantiate",
    calls(cuGraphExecUpdate, cuGraphKernelNodeSetAttribute, cuGraphInstantiate),
    cuda_only
)]
fn update_of_attribute(
    t: &Cuda,
    #[values(Setting::Cooperative, Setting::Priority)] attribute: Setting,
    #[values(false, true)] node_priorities: bool,
) -> TestResult {
    let ([_, value], job) = (attribute.values(t)?, NodeFixture::new(t, Kind::Kernel)?);
    let ((graph, _), (newer, node)) = (job.graph(t)?, job.graph(t)?);
    let flags = if node_priorities { CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY } else { 0 };
    let executable = graph.instantiate_with(flags)?;
    newer.set_node_attribute(node, attribute as u32, &value)?;
    let report = executable.update(2, &newer);
    if attribute == Setting::Priority && !node_priorities {
        return check_updated(t, report);
    }
    t.status("the update", CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE, report.status)?;
    t.equal("the node at fault", node, report.culprit)
}
