//! Contexts by their handles, and each thread's stack of them.

use std::ptr::null_mut;

use gpuvet_sys::cuda::*;

use crate::cuda::answer::{answer, optional_handle};
use crate::cuda::{DeviceHandle, Event, Gpu};
use crate::{Resource, Result, Ticket};

pub struct Context {
    gpu: &'static Gpu,
    raw: CUcontext,
    ticket: Option<Ticket>,
}

/// The revisions of `cuCtxCreate`, which differ in their parameters.
#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum CreateCall {
    V2,
    V3,
    V4,
}

impl DeviceHandle {
    /// The new context is pushed on this thread's stack.
    pub fn create_context(self, call: CreateCall, flags: u32) -> Result<Context> {
        let (gpu, api) = (self.gpu, self.gpu.api);
        // SAFETY: the output is live, and the lists of parameters are optional.
        let raw = answer(CUcontext::NULL, |raw| unsafe {
            match call {
                CreateCall::V2 => api.cuCtxCreate_v2(raw, flags, self.raw),
                CreateCall::V3 => api.cuCtxCreate_v3(raw, null_mut(), 0, flags, self.raw),
                CreateCall::V4 => api.cuCtxCreate_v4(raw, null_mut(), flags, self.raw),
            }
        })?;
        // SAFETY: what was made in the context is entered later, and so released earlier.
        let destroy = move || Ok(unsafe { api.cuCtxDestroy_v2(raw) }?);
        let ticket = gpu.ledger.enter(Resource::handle("context", raw.address()), destroy)?;
        Ok(Context { gpu, raw, ticket: Some(ticket) })
    }
}

impl Gpu {
    /// A context that something else owns. To most calls, null stands for the current one.
    pub fn context_at(&'static self, raw: CUcontext) -> Context {
        Context { gpu: self, raw, ticket: None }
    }

    pub fn current_context(&self) -> Result<CUcontext> {
        // SAFETY: the output is live.
        optional_handle(|context| unsafe { self.api.cuCtxGetCurrent(context) })
    }

    pub fn pop_context(&self) -> Result<CUcontext> {
        // SAFETY: the output is live.
        optional_handle(|context| unsafe { self.api.cuCtxPopCurrent_v2(context) })
    }

    /// Without asking which one it was.
    pub fn drop_context(&self) -> Result {
        // SAFETY: the output is optional.
        Ok(unsafe { self.api.cuCtxPopCurrent_v2(null_mut()) }?)
    }

    pub fn current_device(&self) -> Result<CUdevice> {
        // SAFETY: the output is live.
        answer(i32::MIN, |device| unsafe { self.api.cuCtxGetDevice(device) })
    }
}

impl Context {
    pub fn gpu(&self) -> &'static Gpu {
        self.gpu
    }

    pub fn raw(&self) -> CUcontext {
        self.raw
    }

    pub fn push(&self) -> Result {
        // SAFETY: the context is live or null.
        Ok(unsafe { self.gpu.api.cuCtxPushCurrent_v2(self.raw) }?)
    }

    pub fn set_current(&self) -> Result {
        // SAFETY: the context is live or null.
        Ok(unsafe { self.gpu.api.cuCtxSetCurrent(self.raw) }?)
    }

    pub fn id(&self) -> Result<u64> {
        // SAFETY: the context is live or null, and the output is live.
        answer(u64::MAX, |id| unsafe { self.gpu.api.cuCtxGetId(self.raw, id) })
    }

    pub fn api_version(&self) -> Result<u32> {
        // SAFETY: the context is live or null, and the output is live.
        answer(0, |version| unsafe { self.gpu.api.cuCtxGetApiVersion(self.raw, version) })
    }

    pub fn device(&self) -> Result<CUdevice> {
        // SAFETY: the context is live or null, and the output is live.
        answer(i32::MIN, |device| unsafe { self.gpu.api.cuCtxGetDevice_v2(device, self.raw) })
    }

    pub fn synchronize(&self) -> Result {
        // SAFETY: the context is live or null.
        Ok(unsafe { self.gpu.api.cuCtxSynchronize_v2(self.raw) }?)
    }

    pub fn record(&self, event: &Event) -> Result {
        // SAFETY: the context and the event are live.
        Ok(unsafe { self.gpu.api.cuCtxRecordEvent(self.raw, event.raw()) }?)
    }

    pub fn wait_for(&self, event: &Event) -> Result {
        // SAFETY: the context and the event are live.
        Ok(unsafe { self.gpu.api.cuCtxWaitEvent(self.raw, event.raw()) }?)
    }

    pub fn destroy(self) -> Result {
        self.gpu.ledger.release(self.ticket.expect("only a created context can be destroyed"))
    }
}
