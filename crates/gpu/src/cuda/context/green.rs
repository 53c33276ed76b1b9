//! Sets of multiprocessors, and the green contexts that run on them.

use std::ptr::null_mut;

use gpuvet_sys::cuda::*;

use super::Context;
use crate::arguments::optional;
use crate::cuda::answer::{answer, handle, optional_handle};
use crate::cuda::{DeviceHandle, Event, Gpu, Stream};
use crate::{Resource, Result, Ticket};

/// It starts as a resource of no type, and only the driver writes it.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct Multiprocessors(CUdevResource);

pub struct GreenContext {
    gpu: &'static Gpu,
    raw: CUgreenCtx,
    ticket: Ticket,
}

impl Multiprocessors {
    /// 0 if it is no set of multiprocessors.
    pub fn count(&self) -> u32 {
        if self.0.type_ == CU_DEV_RESOURCE_TYPE_SM { self.details().smCount } else { 0 }
    }

    pub fn details(&self) -> CUdevSmResource {
        // SAFETY: any bytes are valid integers.
        unsafe { self.0.__bindgen_anon_1.sm }
    }
}

impl DeviceHandle {
    pub fn multiprocessors(self) -> Result<Multiprocessors> {
        // SAFETY: the output is live.
        answer(Multiprocessors::default(), |set| unsafe {
            self.gpu.api.cuDeviceGetDevResource(self.raw, &mut set.0, CU_DEV_RESOURCE_TYPE_SM)
        })
    }

    pub fn green_context(self, description: CUdevResourceDesc, flags: u32) -> Result<GreenContext> {
        let (gpu, api) = (self.gpu, self.gpu.api);
        // SAFETY: the description and the output are live.
        let raw = answer(CUgreenCtx::NULL, |raw| unsafe { api.cuGreenCtxCreate(raw, description, self.raw, flags) })?;
        // SAFETY: its streams are entered later, and so released earlier.
        let destroy = move || Ok(unsafe { api.cuGreenCtxDestroy(raw) }?);
        Ok(GreenContext { gpu, raw, ticket: gpu.ledger.enter(Resource::handle("green", raw.address()), destroy)? })
    }
}

impl Context {
    pub fn multiprocessors(&self) -> Result<Multiprocessors> {
        // SAFETY: the context and the output are live.
        answer(Multiprocessors::default(), |set| unsafe {
            self.gpu().api.cuCtxGetDevResource(self.raw(), &mut set.0, CU_DEV_RESOURCE_TYPE_SM)
        })
    }
}

impl Gpu {
    /// Gives the number of groups that were made or, without `groups`, that would be.
    pub fn split_multiprocessors(
        &self,
        set: &Multiprocessors,
        (least, flags): (u32, u32),
        groups: Option<&mut [Multiprocessors]>,
        rest: Option<&mut Multiprocessors>,
    ) -> Result<usize> {
        let (groups, room) = groups.map_or((null_mut(), 0), |groups| (groups.as_mut_ptr().cast(), groups.len() as u32));
        // SAFETY: there is room for that many groups, and the other outputs are live or optional.
        let count = answer(room, |count| unsafe {
            self.api.cuDevSmResourceSplitByCount(groups, count, &set.0, optional(rest).cast(), flags, least)
        });
        Ok(count? as usize)
    }

    pub fn describe_multiprocessors(&self, sets: &[Multiprocessors]) -> Result<CUdevResourceDesc> {
        // SAFETY: there are that many sets, which are only read, and the output is live.
        handle("description", |description| unsafe {
            self.api.cuDevResourceGenerateDesc(description, sets.as_ptr().cast_mut().cast(), sets.len() as u32)
        })
    }

    /// Null stands for the current green context.
    pub fn green_context_id(&self, context: CUgreenCtx) -> Result<u64> {
        // SAFETY: the context is live or null, and the output is live.
        answer(u64::MAX, |id| unsafe { self.api.cuGreenCtxGetId(context, id) })
    }

    /// Null for a stream that is in no green context.
    pub fn green_context_of(&self, stream: &Stream) -> Result<CUgreenCtx> {
        // SAFETY: the stream and the output are live.
        optional_handle(|context| unsafe { self.api.cuStreamGetGreenCtx(stream.raw(), context) })
    }
}

impl GreenContext {
    pub fn raw(&self) -> CUgreenCtx {
        self.raw
    }

    pub fn as_context(&self) -> Result<Context> {
        // SAFETY: the green context and the output are live.
        Ok(self.gpu.context_at(handle("context", |raw| unsafe { self.gpu.api.cuCtxFromGreenCtx(raw, self.raw) })?))
    }

    pub fn multiprocessors(&self) -> Result<Multiprocessors> {
        // SAFETY: the green context and the output are live.
        answer(Multiprocessors::default(), |set| unsafe {
            self.gpu.api.cuGreenCtxGetDevResource(self.raw, &mut set.0, CU_DEV_RESOURCE_TYPE_SM)
        })
    }

    pub fn stream(&self, flags: u32, priority: i32) -> Result<Stream> {
        let api = self.gpu.api;
        // SAFETY: the green context and the output are live.
        let raw = answer(CUstream::NULL, |raw| unsafe { api.cuGreenCtxStreamCreate(raw, self.raw, flags, priority) })?;
        // SAFETY: the ledger destroys it once.
        let destroy = move || Ok(unsafe { api.cuStreamDestroy_v2(raw) }?);
        self.gpu.ledger.enter(Resource::handle("stream", raw.address()), destroy)?;
        Ok(self.gpu.builtin_stream(raw))
    }

    pub fn record(&self, event: &Event) -> Result {
        // SAFETY: the green context and the event are live.
        Ok(unsafe { self.gpu.api.cuGreenCtxRecordEvent(self.raw, event.raw()) }?)
    }

    pub fn wait_for(&self, event: &Event) -> Result {
        // SAFETY: the green context and the event are live.
        Ok(unsafe { self.gpu.api.cuGreenCtxWaitEvent(self.raw, event.raw()) }?)
    }

    /// It may have no streams left.
    pub fn destroy(self) -> Result {
        self.gpu.ledger.release(self.ticket)
    }
}
