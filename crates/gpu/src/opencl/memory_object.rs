//! What buffers and images have in common.

use bytemuck::Pod;
use gpuvet_sys::opencl::*;

use super::about::Subject;
use super::{About, Gpu, callback};
use crate::{Resource, Result, Ticket};

/// One reference to a buffer or an image.
pub struct MemoryObject {
    gpu: &'static Gpu,
    raw: cl_mem,
    ticket: Ticket,
}

impl Gpu {
    pub(super) fn adopt_memory(&'static self, kind: &'static str, raw: cl_mem, bytes: usize) -> Result<MemoryObject> {
        // SAFETY: the ledger releases each reference once.
        let release = move || Ok(unsafe { self.api.clReleaseMemObject(raw) }?);
        let ticket = self.ledger.enter(Resource::handle(kind, raw.address()).taking(bytes), release)?;
        Ok(MemoryObject { gpu: self, raw, ticket })
    }
}

impl MemoryObject {
    pub fn gpu(&self) -> &'static Gpu {
        self.gpu
    }

    pub fn raw(&self) -> cl_mem {
        self.raw
    }

    pub fn info<T: Pod>(&self, name: cl_mem_info) -> Result<T> {
        self.about().value(name)
    }

    pub fn about(&self) -> About {
        About(self.gpu.api, Subject::Memory(self.raw))
    }

    /// `callback` may make no OpenCL call and must not panic.
    pub fn on_destruction<F: Fn(cl_mem) + Send + Sync + 'static>(&self, callback: F) -> Result {
        let (function, data) = callback::leak(callback);
        // SAFETY: the object is live, and the function matches its data.
        Ok(unsafe { self.gpu.api.clSetMemObjectDestructorCallback(self.raw, function, data) }?)
    }

    /// A second reference.
    pub fn retain(&self) -> Result<Self> {
        // SAFETY: the object is live.
        unsafe { self.gpu.api.clRetainMemObject(self.raw) }?;
        self.gpu.adopt_memory("reference", self.raw, 0)
    }

    pub fn release(self) -> Result {
        self.gpu.ledger.release(self.ticket)
    }
}
