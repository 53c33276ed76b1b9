//! Clones of graphs, and graphs inside nodes.

use gpuvet_harness::cuda::prelude::*;

use super::job::{Change, Kind, NodeFixture};
use super::{add_step, check_steps, in_order, launch_and_wait, listed, run};
use crate::support::amd;

const CLONE: &str = "Driver API, Graph Management: cuGraphClone, cuGraphNodeFindInClone";
const CHILD: &str = "Driver API, Graph Management: cuGraphAddChildGraphNode, cuGraphChildGraphNodeGetGraph";

/// A clone has its own copy of a node's parameters: it keeps them when the original changes, and when that is
/// destroyed.
#[case(
    must = CLONE,
    amd(must = amd::GRAPHS),
    calls(cuGraphClone, cuGraphNodeFindInClone),
    cuda_only = node == Kind::Batch
)]
fn clone_of_node(t: &Cuda, #[each(Kind::iter())] node: Kind) -> TestResult {
    let [old, new] = NodeFixture::pair(t, node, Change::Any)?;
    let (graph, original) = old.graph(t)?;
    let clone = graph.duplicate()?;
    let counterpart = clone.counterpart(original)?;
    if node != Kind::Child {
        graph.set_node(NodeCall::TypedV1, original, &new.spec)?;
    }
    graph.destroy()?;
    old.check_reported(t, NodeCall::TypedV1, &clone, counterpart)?;
    old.check_launch(t, &clone.instantiate()?, &new)
}

/// A clone has a node of its own for each of the original's, with the same edges. Nodes that either gets
/// later are its alone.
#[case(must = CLONE, amd(must = amd::GRAPHS), calls(cuGraphClone, cuGraphNodeFindInClone))]
fn clone_of_edges(t: &Cuda) -> TestResult {
    let (graph, words) = (t.graph()?, t.patterned(Memory::Device, 4 * KIB)?);
    let last = add_step(t, &graph, &[], &words, 3)?;
    let first = add_step(t, &graph, &[], &words, 1)?;
    let middle = add_step(t, &graph, &[first], &words, 2)?;
    graph.add_edges(1, &[Edge::plain(middle, last), Edge::plain(first, last)])?;
    let clone = graph.duplicate()?;
    let copies = [clone.counterpart(first)?, clone.counterpart(middle)?, clone.counterpart(last)?];
    t.equal("the clone's nodes", in_order(&copies), listed(&clone, NodeList::All)?)?;
    for (index, &copy) in copies.iter().enumerate() {
        t.equal(
            "the dependencies in the clone",
            in_order(&copies[..index]),
            listed(&clone, NodeList::DependenciesOf(copy))?,
        )?;
    }
    let later = add_step(t, &graph, &[last], &words, 4)?;
    add_step(t, &clone, &copies[2..], &words, 5)?;
    t.refused("the search for a later node", CUDA_ERROR_INVALID_VALUE, clone.counterpart(later))?;
    t.refused("the search in a graph that is no clone", CUDA_ERROR_INVALID_VALUE, t.graph()?.counterpart(first))?;
    run(t, &clone)?;
    run(t, &graph)?;
    check_steps(t, words, &[1, 2, 3, 5, 1, 2, 3, 4])
}

/// A child runs whole between its node's neighbours, at any depth, and as often as it is embedded.
#[case(must = CHILD, amd(must = amd::GRAPHS), calls(cuGraphAddChildGraphNode, cuGraphChildGraphNodeGetGraph))]
fn child_in_order(t: &Cuda, #[values(1, 3)] depth: u32) -> TestResult {
    let (mut graph, words) = (t.graph()?, t.patterned(Memory::Device, 4 * KIB)?);
    add_step(t, &graph, &[], &words, 0)?;
    let mut steps = vec![0];
    for level in 1..=depth {
        let (parent, child) = (t.graph()?, NodeSpec::Child(graph.raw()));
        let last = add_step(t, &parent, &[], &words, 10 * level)?;
        let first = parent.add_node(NodeCall::Typed, &[], &child)?;
        let between = add_step(t, &parent, &[first], &words, level)?;
        parent.add_edge(parent.add_node(NodeCall::Typed, &[between], &child)?, last)?;
        (graph, steps) = (parent, [&steps[..], &[level], &steps, &[10 * level]].concat());
    }
    run(t, &graph)?;
    check_steps(t, words, &steps)
}

/// A node embeds a clone. A change to the original does not reach it, a change to the graph that it
/// gives out does, and a clone of the parent has a child of its own.
#[case(must = CHILD, amd(must = amd::GRAPHS), calls(cuGraphAddChildGraphNode, cuGraphChildGraphNodeGetGraph))]
fn child_is_embedded(t: &Cuda, #[values(NodeCall::Typed, NodeCall::Generic)] call: NodeCall) -> TestResult {
    let (parent, original, words) = (t.graph()?, t.graph()?, t.patterned(Memory::Device, 4 * KIB)?);
    let first = add_step(t, &original, &[], &words, 1)?;
    let node = parent.add_node(call, &[], &NodeSpec::Child(original.raw()))?;
    add_step(t, &original, &[first], &words, 2)?;
    let (clone, embedded) = (parent.duplicate()?, parent.child_of(node)?);
    add_step(t, &embedded, &listed(&embedded, NodeList::All)?, &words, 3)?;
    original.destroy()?;
    run(t, &parent)?;
    run(t, &clone)?;
    check_steps(t, words, &[1, 3, 1])
}

/// An executable takes no child of another shape, and then runs as before.
#[case(
    must = "Driver API, Graph Management: cuGraphExecChildGraphNodeSetParams",
    calls(cuGraphExecChildGraphNodeSetParams)
)]
fn child_keeps_shape(t: &Cuda) -> TestResult {
    let (parent, child, words) = (t.graph()?, t.graph()?, t.patterned(Memory::Device, 4 * KIB)?);
    let (first, spec) = (add_step(t, &child, &[], &words, 1)?, NodeSpec::Child(child.raw()));
    let node = parent.add_node(NodeCall::Typed, &[], &spec)?;
    let executable = parent.instantiate()?;
    add_step(t, &child, &[first], &words, 2)?;
    t.refused("the change", CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE, executable.set_node(NodeCall::Typed, node, &spec))?;
    launch_and_wait(&executable, &t.stream()?)?;
    check_steps(t, words, &[1])
}
