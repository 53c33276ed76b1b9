//! Capture of a stream's work into a graph.

use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering};

use gpuvet_sys::cuda::*;

use super::{EdgeData, Graph, Node, listed};
use crate::arguments::list_or_null;
use crate::cuda::answer::answer;
use crate::cuda::stream::on_stream;
use crate::cuda::{Gpu, Stream};
use crate::{Error, Result};

/// Unlike other wrappers, it makes a call when dropped: a context cannot be drained during a capture.
pub struct Capture<'s> {
    stream: &'s Stream,
    /// The graph that it was given, which is in the ledger already.
    existing: Option<CUgraph>,
    ended: AtomicBool,
}

/// All but the status is valid only while the capture is active.
#[derive(Debug, PartialEq)]
pub struct CaptureInfo {
    pub status: CUstreamCaptureStatus,
    pub id: u64,
    pub graph: CUgraph,
    pub dependencies: Vec<Node>,
    /// Empty unless it was asked for.
    pub edge_data: Vec<EdgeData>,
}

impl Gpu {
    /// Sets the calling thread's mode and returns its last one. Nothing restores it: use a thread that ends.
    pub fn exchange_capture_mode(&self, mut mode: CUstreamCaptureMode) -> Result<CUstreamCaptureMode> {
        // SAFETY: the mode is a live integer.
        unsafe { self.api.cuThreadExchangeStreamCaptureMode(&mut mode) }?;
        Ok(mode)
    }
}

impl Stream {
    pub fn begin_capture(&self, mode: CUstreamCaptureMode) -> Result<Capture<'_>> {
        // SAFETY: the stream is live.
        unsafe { on_stream!(self, cuStreamBeginCapture_v2 | cuStreamBeginCapture_v2_ptsz, |on| (on, mode)) }?;
        Ok(Capture { stream: self, existing: None, ended: AtomicBool::new(false) })
    }

    /// `data` is empty, or has an item for each of `after`.
    pub fn begin_capture_into(
        &self,
        graph: &Graph,
        after: &[Node],
        data: &[EdgeData],
        mode: CUstreamCaptureMode,
    ) -> Result<Capture<'_>> {
        // HIP lays it out differently, and its docs want none.
        if self.gpu().hip.is_some() && !data.is_empty() {
            return Err(Error::Unpaired("the data of a capture's edges".into()));
        }
        let (nodes, data, count) = (list_or_null(after), EdgeData::beside(after, data), after.len());
        // SAFETY: the stream and the graph are live, and each list is null or has `count` items.
        unsafe {
            on_stream!(self, cuStreamBeginCaptureToGraph | cuStreamBeginCaptureToGraph_ptsz, |on| (
                on, graph.raw, nodes, data, count, mode
            ))
        }?;
        Ok(Capture { stream: self, existing: Some(graph.raw), ended: AtomicBool::new(false) })
    }

    /// By the first, second or third version of `cuStreamGetCaptureInfo`. The first gives only the status and the id.
    pub fn capture_info(&self, version: u32, with_data: bool) -> Result<CaptureInfo> {
        let (mut status, mut id, mut graph) = (CUstreamCaptureStatus::MAX, u64::MAX, CUgraph::NULL);
        let (mut nodes, mut data, mut count) = (null(), null::<CUgraphEdgeData>(), 0);
        let data_output = if with_data { &raw mut data } else { null_mut() };
        // SAFETY: the stream and the outputs are live. An active capture's arrays last until the next call.
        unsafe {
            match version {
                1 => on_stream!(self, cuStreamGetCaptureInfo | cuStreamGetCaptureInfo_ptsz, |on| (
                    on,
                    &mut status,
                    &mut id
                )),
                2 => on_stream!(self, cuStreamGetCaptureInfo_v2 | cuStreamGetCaptureInfo_v2_ptsz, |on| (
                    on,
                    &mut status,
                    &mut id,
                    &mut graph,
                    &mut nodes,
                    &mut count
                )),
                _ => on_stream!(self, cuStreamGetCaptureInfo_v3 | cuStreamGetCaptureInfo_v3_ptsz, |on| (
                    on,
                    &mut status,
                    &mut id,
                    &mut graph,
                    &mut nodes,
                    data_output,
                    &mut count
                )),
            }?;
            if status != CU_STREAM_CAPTURE_STATUS_ACTIVE {
                (nodes, data) = (null(), null());
            }
            Ok(CaptureInfo {
                status,
                id,
                graph,
                dependencies: listed(nodes, count),
                edge_data: listed(data.cast(), count),
            })
        }
    }

    /// By `cuStreamGetCaptureInfo`, with none of its optional outputs.
    pub fn bare_capture_info(&self) -> Result<CUstreamCaptureStatus> {
        // SAFETY: the stream and the one required output are live.
        answer(CUstreamCaptureStatus::MAX, |status| unsafe {
            self.gpu().api.cuStreamGetCaptureInfo_v3(
                self.raw(),
                status,
                null_mut(),
                null_mut(),
                null_mut(),
                null_mut(),
                null_mut(),
            )
        })
    }

    /// By the first or second version of the call. Only the second takes `data`, which may be empty.
    pub fn update_capture_dependencies(&self, version: u32, nodes: &[Node], data: &[EdgeData], flags: u32) -> Result {
        let (nodes, data, count) = (list_or_null(nodes).cast_mut(), EdgeData::beside(nodes, data), nodes.len());
        // SAFETY: the stream is live, and each list, which the driver only reads, is null or has `count` items.
        Ok(unsafe {
            match version {
                1 => {
                    on_stream!(self, cuStreamUpdateCaptureDependencies | cuStreamUpdateCaptureDependencies_ptsz, |on| (
                        on, nodes, count, flags
                    ))
                }
                _ => on_stream!(
                    self,
                    cuStreamUpdateCaptureDependencies_v2 | cuStreamUpdateCaptureDependencies_v2_ptsz,
                    |on| (on, nodes, data, count, flags)
                ),
            }
        }?)
    }

    pub fn capture_status(&self) -> Result<CUstreamCaptureStatus> {
        let mut status = CUstreamCaptureStatus::MAX;
        // SAFETY: the stream and the output are live.
        unsafe { on_stream!(self, cuStreamIsCapturing | cuStreamIsCapturing_ptsz, |on| (on, &mut status)) }?;
        Ok(status)
    }
}

impl Capture<'_> {
    pub fn end(&self) -> Result<Graph> {
        let (gpu, mut raw) = (self.stream.gpu(), CUgraph::NULL);
        // SAFETY: the stream and the output are live.
        unsafe { on_stream!(self.stream, cuStreamEndCapture | cuStreamEndCapture_ptsz, |on| (on, &mut raw)) }?;
        self.ended.store(true, Ordering::Relaxed);
        if self.existing == Some(raw) { gpu.borrow_graph(raw) } else { gpu.adopt_graph(raw) }
    }
}

impl Drop for Capture<'_> {
    fn drop(&mut self) {
        // An end that failed may have left the capture open. If it did not, this one is refused.
        if !*self.ended.get_mut() {
            self.end().ok();
        }
    }
}
