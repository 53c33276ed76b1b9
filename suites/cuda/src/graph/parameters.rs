//! The parameters that nodes are made with.

use gpuvet_harness::cuda::prelude::*;

use super::job::{Change, Kind, NodeFixture, STAMP};
use super::{in_order, listed, run};
use crate::support::amd;
use crate::support::array::arrays;
use crate::support::array::geometry::ArrayShape;

const ADDING: &str = "Driver API, Graph Management: the calls that add a node and get its parameters";

/// A node has the type, all the dependencies and the parameters that it was made with, and does what they say.
///
/// This holds for cuGraphAddNode, cuGraphAddKernelNode, cuGraphAddMemcpyNode, cuGraphAddMemsetNode,
/// cuGraphAddHostNode, cuGraphAddChildGraphNode and cuGraphAddBatchMemOpNode, as seen by cuGraphKernelNodeGetParams,
/// cuGraphMemcpyNodeGetParams, cuGraphMemsetNodeGetParams, cuGraphHostNodeGetParams and cuGraphBatchMemOpNodeGetParams.
#[case(
    must = ADDING,
    amd(must = amd::GRAPHS),
    calls(
        cuGraphAddNode, cuGraphAddKernelNode, cuGraphAddMemcpyNode, cuGraphAddMemsetNode, cuGraphAddHostNode,
        cuGraphAddChildGraphNode, cuGraphAddBatchMemOpNode, cuGraphKernelNodeGetParams, cuGraphMemcpyNodeGetParams,
        cuGraphMemsetNodeGetParams, cuGraphHostNodeGetParams, cuGraphBatchMemOpNodeGetParams
    ),
    only = node.has(call),
    cuda_only = call == NodeCall::TypedV1 || node == Kind::Batch
)]
fn node_added(t: &Cuda, #[each(Kind::iter())] node: Kind, #[each(NodeCall::iter())] call: NodeCall) -> TestResult {
    let job = NodeFixture::variant(t, node, 1, Change::Any)?;
    let graph = check_added(t, call, &job.spec, |graph, after| graph.add_node(call, after, &job.spec))?;
    run(t, &graph)?;
    job.check_ran(t)
}

/// The same holds for nodes that write nothing: by cuGraphAddNode, cuGraphAddEmptyNode, cuGraphAddEventRecordNode and
/// cuGraphAddEventWaitNode, as seen by cuGraphEventRecordNodeGetEvent and cuGraphEventWaitNodeGetEvent.
#[case(
    must = ADDING,
    amd(must = amd::GRAPHS, only = node != "empty" || call == NodeCall::Typed),
    calls(
        cuGraphAddNode, cuGraphAddEmptyNode, cuGraphAddEventRecordNode, cuGraphAddEventWaitNode,
        cuGraphEventRecordNodeGetEvent, cuGraphEventWaitNodeGetEvent
    )
)]
fn ordering_node_added(
    t: &Cuda,
    #[values("empty", "record", "wait")] node: &str,
    #[values(NodeCall::Typed, NodeCall::Generic)] call: NodeCall,
) -> TestResult {
    let spec = match node {
        "record" => NodeSpec::Record(t.event()?.raw()),
        "wait" => NodeSpec::Wait(t.event()?.raw()),
        _ => NodeSpec::Empty,
    };
    check_added(t, call, &spec, |graph, after| graph.add_node(call, after, &spec)).map(drop)
}

/// The first version of cuGraphAddNode, which takes no edge data, does as the second.
#[case(must = ADDING, calls(cuGraphAddNode), cuda_only)]
fn first_generic_call(t: &Cuda) -> TestResult {
    let job = NodeFixture::new(t, Kind::Fill)?;
    run(t, &check_added(t, NodeCall::Typed, &job.spec, |graph, after| graph.add_node_v1(after, &job.spec))?)?;
    job.check_ran(t)
}

fn check_added(
    t: &Cuda,
    call: NodeCall,
    spec: &NodeSpec,
    add: impl FnOnce(&Graph, &[Node]) -> gpuvet_gpu::Result<Node>,
) -> TestResult<Graph> {
    let graph = t.graph()?;
    let after = [graph.add_empty(&[])?, graph.add_empty(&[])?, graph.add_empty(&[])?];
    let node = add(&graph, &after)?;
    t.equal("the node's type", spec.node_type(), graph.node_type(node)?)?;
    t.equal("the node's dependencies", in_order(&after), listed(&graph, NodeList::DependenciesOf(node))?)?;
    if !matches!(spec, NodeSpec::Empty | NodeSpec::Child(_)) {
        t.equal("the parameters that the node reports", spec, &graph.node_spec(call, node, spec)?)?;
    }
    Ok(graph)
}

/// Without a function, a kernel node runs the library's kernel that it names, in the current context.
#[case(
    must = "Driver API, Data types: CUDA_KERNEL_NODE_PARAMS; cuGraphAddKernelNode, cuGraphAddNode",
    calls(cuGraphAddKernelNode, cuGraphAddNode),
    cuda_only
)]
fn library_kernel_node(t: &Cuda, #[values(NodeCall::Typed, NodeCall::Generic)] call: NodeCall) -> TestResult {
    let (job, image) = (NodeFixture::new(t, Kind::Kernel)?, [STAMP.ptx.as_bytes(), &[0]].concat());
    let library = t.load_library(LibrarySource::Image(&image), &JitOptions::NONE, false)?;
    let graph = t.graph()?;
    graph.add_library_kernel(call, library.kernel("stamp")?, &job.spec)?;
    run(t, &graph)?;
    job.check_ran(t)
}

/// Copy nodes reach a part of an array, and bring a part of that back.
#[case(
    must = "Driver API, Graph Management: cuGraphAddMemcpyNode, cuGraphAddNode",
    calls(cuGraphAddMemcpyNode, cuGraphAddNode),
    needs(arrays(ArrayShape::D2))
)]
fn array_copy_nodes(t: &Cuda, #[values(NodeCall::Typed, NodeCall::Generic)] call: NodeCall) -> TestResult {
    let array =
        t.array(ArrayDescriptor { extent: [64, 16, 0], format: CU_AD_FORMAT_UNSIGNED_INT8, channels: 1, flags: 0 })?;
    let (graph, source, mut target) =
        (t.graph()?, t.patterned(Memory::Pinned, 40 * 6)?, t.poisoned(Memory::Device, 32 * 3)?);
    let (from, to) = (
        CopyNodeSide::new(source.span(0, 40 * 6), [0; 3], 40, 6),
        CopyNodeSide::new(target.span(0, 32 * 3), [0; 3], 32, 3),
    );
    let up = CopyNodeSpec { to: CopyNodeSide::in_array(*array, [8, 4, 0]), from, extent: [40, 6, 1] };
    let down = CopyNodeSpec { to, from: CopyNodeSide::in_array(*array, [12, 6, 0]), extent: [20, 3, 1] };
    graph.add_node(call, &[graph.add_node(call, &[], &NodeSpec::Copy(up))?], &NodeSpec::Copy(down))?;
    run(t, &graph)?;
    (0..3).for_each(|row| target.expect(32 * row, &source.model()[40 * (row + 2) + 4..][..20]));
    t.contents("what came back from the array", &target)
}

/// A fill or a copy of more than 4 GiB reaches its last bytes, and no further.
#[case(
    must = "Driver API, Graph Management: cuGraphAddMemsetNode, cuGraphAddMemcpyNode",
    calls(cuGraphAddMemsetNode, cuGraphAddMemcpyNode)
)]
fn node_past_32_bits(t: &Cuda, #[values(Kind::Fill, Kind::Copy)] node: Kind) -> TestResult {
    const END: usize = 4 * KIB;
    const LENGTH: usize = 4 * GIB + END;
    let (graph, target) = (t.graph()?, t.allocate(Memory::Device, LENGTH + END)?);
    let mut expected = vec![POISON; 2 * END];
    t.upload(target.span(LENGTH - END, 2 * END), &expected)?;
    if node == Kind::Fill {
        expected[..END].fill(0x3C);
        let fill =
            MemsetNodeSpec { element_bytes: 1, width: LENGTH, ..MemsetNodeSpec::words(target.span(0, LENGTH), 0x3C) };
        graph.add_node(NodeCall::Typed, &[], &NodeSpec::Fill(fill))?;
    } else {
        let source = t.allocate(Memory::Device, LENGTH)?;
        expected[..END].copy_from_slice(&t.pattern(END));
        t.upload(source.span(LENGTH - END, END), &expected[..END])?;
        graph.add_copy(&[], target.span(0, LENGTH), source.all())?;
    }
    t.synchronize()?;
    run(t, &graph)?;
    let mut seen = vec![0; 2 * END];
    t.download(&mut seen, target.span(LENGTH - END, 2 * END))?;
    t.equal_lists("the bytes around the end", &expected, &seen)
}

/// A node takes no parameters of another type's. NVIDIA's driver will not report any either.
#[case(
    must = "Driver API, Graph Management: cuGraphNodeSetParams, cuGraphMemsetNodeSetParams",
    calls(cuGraphNodeSetParams, cuGraphMemsetNodeSetParams)
)]
fn node_of_other_type(t: &Cuda, #[values(NodeCall::Typed, NodeCall::Generic)] call: NodeCall) -> TestResult {
    let (copy, fill) = (NodeFixture::new(t, Kind::Copy)?, NodeFixture::new(t, Kind::Fill)?);
    let (graph, node) = copy.graph(t)?;
    t.refused("the change", CUDA_ERROR_INVALID_VALUE, graph.set_node(call, node, &fill.spec))?;
    t.observed(ADDING).status("the query", CUDA_ERROR_INVALID_VALUE, graph.node_spec(call, node, &fill.spec))?;
    copy.check_launch(t, &graph.instantiate()?, &fill)
}
