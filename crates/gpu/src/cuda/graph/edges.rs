//! Lists of edges, and the data on them.

use gpuvet_sys::cuda::*;

use super::{Graph, Node, array_or_null};
use crate::Result;
use crate::arguments::list_or_null;

/// `CUgraphEdgeData`, in a form that can be compared.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct EdgeData {
    pub from_port: u8,
    pub to_port: u8,
    pub kind: u8,
    pub reserved: [u8; 5],
}

const _: () = assert!(size_of::<EdgeData>() == size_of::<CUgraphEdgeData>());

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub from: Node,
    pub to: Node,
    pub data: EdgeData,
}

#[derive(Clone, Copy)]
pub enum EdgeList {
    All,
    Into(Node),
    OutOf(Node),
}

impl EdgeData {
    /// The optional array that goes with a list of nodes.
    pub(super) fn beside(nodes: &[Node], data: &[Self]) -> *const CUgraphEdgeData {
        assert!(data.is_empty() || data.len() == nodes.len());
        list_or_null(data).cast()
    }
}

impl Edge {
    pub fn plain(from: Node, to: Node) -> Self {
        Self { from, to, data: EdgeData::default() }
    }
}

/// The three arrays that the driver takes.
fn columns(edges: &[Edge]) -> (Vec<Node>, Vec<Node>, Vec<EdgeData>) {
    edges.iter().map(|edge| (edge.from, edge.to, edge.data)).collect()
}

impl Graph {
    /// By the first or second version of the call. The second gets data unless all edges are plain.
    pub fn add_edges(&self, version: u32, edges: &[Edge]) -> Result {
        let api = self.gpu.api;
        // SAFETY: the graph is live, and each list is null or has `count` items.
        Ok(lend(edges, |from, to, data, count| unsafe {
            match version {
                1 => api.cuGraphAddDependencies(self.raw, from, to, count),
                _ => api.cuGraphAddDependencies_v2(self.raw, from, to, data, count),
            }
        })?)
    }

    pub fn remove_edges(&self, version: u32, edges: &[Edge]) -> Result {
        let api = self.gpu.api;
        // SAFETY: the graph is live, and each list is null or has `count` items.
        Ok(lend(edges, |from, to, data, count| unsafe {
            match version {
                1 => api.cuGraphRemoveDependencies(self.raw, from, to, count),
                _ => api.cuGraphRemoveDependencies_v2(self.raw, from, to, data, count),
            }
        })?)
    }

    /// Offers the second version of the queries the first `room` of `edges`, or no arrays if that is 0.
    /// Returns the count that it gives. A query of one node's edges leaves that node's end alone.
    pub fn list_edges(&self, list: EdgeList, edges: &mut [Edge], mut room: usize, with_data: bool) -> Result<usize> {
        let (api, (mut from, mut to, mut data)) = (self.gpu.api, columns(edges));
        let (starts, ends) = (array_or_null(&mut from[..room]), array_or_null(&mut to[..room]));
        let notes = array_or_null(&mut data[..if with_data { room } else { 0 }]).cast();
        // SAFETY: each array is null or has `room` entries.
        unsafe {
            match list {
                EdgeList::All => api.cuGraphGetEdges_v2(self.raw, starts, ends, notes, &mut room),
                EdgeList::Into(node) => api.cuGraphNodeGetDependencies_v2(node, starts, notes, &mut room),
                EdgeList::OutOf(node) => api.cuGraphNodeGetDependentNodes_v2(node, ends, notes, &mut room),
            }
        }?;
        for (index, edge) in edges.iter_mut().enumerate() {
            *edge = Edge { from: from[index], to: to[index], data: data[index] };
        }
        Ok(room)
    }
}

fn lend<T>(edges: &[Edge], call: impl FnOnce(*const Node, *const Node, *const CUgraphEdgeData, usize) -> T) -> T {
    let (from, to, mut data) = columns(edges);
    if data.iter().all(|data| *data == EdgeData::default()) {
        data.clear();
    }
    call(list_or_null(&from), list_or_null(&to), EdgeData::beside(&from, &data), edges.len())
}
