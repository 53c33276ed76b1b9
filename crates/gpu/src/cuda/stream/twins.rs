//! The `_ptsz` twins of the calls, which a program links if it is built for per-thread default streams.

use std::ptr::null_mut;

use gpuvet_sys::cuda::*;

use super::{CU_STREAM_LEGACY, CU_STREAM_PER_THREAD, Stream};
use crate::Result;
use crate::cuda::module::with_parameters;
use crate::cuda::{CallForm, CopyCall, Kernel, KernelArgument, Span};

/// Makes a call, or its twin if the stream uses those. The closure turns the stream's handle into the arguments.
macro_rules! on_stream {
    ($stream:expr, $plain:ident | $twin:ident, |$on:ident| ($($argument:expr),*)) => {
        match ($stream.twin_handle(), $stream.raw()) {
            (Some($on), _) => $stream.gpu().api.$twin($($argument),*),
            (None, $on) => $stream.gpu().api.$plain($($argument),*),
        }
    };
}
pub(in crate::cuda) use on_stream;

impl Stream {
    /// The same stream, as such a program names it: there the null handle is the thread's own stream.
    /// The wrappers of streams, events, graphs, pools and prefetches then call the twins.
    pub fn through_twins(&self) -> Self {
        let handle = match self.raw {
            raw if raw == CU_STREAM_PER_THREAD => CUstream::NULL,
            raw if raw == CUstream::NULL => CU_STREAM_LEGACY,
            raw => raw,
        };
        Self { gpu: self.gpu, raw: self.raw, twin_handle: Some(handle), ticket: None }
    }

    pub(in crate::cuda) fn twin_handle(&self) -> Option<CUstream> {
        self.twin_handle
    }

    pub fn fill_by_twin(&self, words: Span, value: u32) -> Result {
        let (address, count) = (words.address(), words.length() / 4);
        // SAFETY: the span has that many words.
        Ok(unsafe { self.gpu.api.cuMemsetD32Async_ptsz(address, value, count, self.handle_for_twin()) }?)
    }

    pub fn copy_by_twin(&self, to: Span, from: Span) -> Result {
        let on = self.gpu.builtin_stream(self.handle_for_twin());
        self.gpu.copy_in_form(CopyCall::Unified, to, from, CallForm { stream: Some(&on), per_thread: true })
    }

    /// Runs one block.
    pub fn launch_by_twin(&self, kernel: Kernel, threads: u32, arguments: &[&dyn KernelArgument]) -> Result {
        let (kernel, on) = (kernel.raw(), self.handle_for_twin());
        // SAFETY: the driver copies the arguments before it returns.
        Ok(with_parameters(arguments, |parameters| unsafe {
            self.gpu.api.cuLaunchKernel_ptsz(kernel, 1, 1, 1, threads, 1, 1, 0, on, parameters, null_mut())
        })?)
    }

    fn handle_for_twin(&self) -> CUstream {
        self.twin_handle.expect("the stream comes from `through_twins`")
    }
}
