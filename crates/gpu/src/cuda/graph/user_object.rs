//! Objects of the program's whose references the driver counts.

use gpuvet_sys::cuda::*;

use super::Graph;
use crate::Result;
use crate::cuda::Gpu;
use crate::cuda::answer::answer;
use crate::cuda::stream::host_call;

/// The ledger releases none of its references: after a runtime has miscounted, that would be a use after free.
pub struct UserObject {
    gpu: &'static Gpu,
    raw: CUuserObject,
}

impl Gpu {
    /// `destructor` may make no CUDA call and must not panic.
    pub fn user_object(
        &'static self,
        references: u32,
        flags: u32,
        destructor: impl Fn() + Send + Sync + 'static,
    ) -> Result<UserObject> {
        let CUDA_HOST_NODE_PARAMS { fn_, userData } = host_call(destructor);
        // SAFETY: the output is a live handle, and the function matches its data.
        let raw = answer(CUuserObject::NULL, |raw| unsafe {
            self.api.cuUserObjectCreate(raw, userData, fn_, references, flags)
        })?;
        self.name_part("object", raw.address())?;
        Ok(UserObject { gpu: self, raw })
    }
}

/// All of these need a reference to be left, and those that are given up have to be held.
impl UserObject {
    pub fn retain(&self, count: u32) -> Result {
        // SAFETY: the object is live.
        Ok(unsafe { self.gpu.api.cuUserObjectRetain(self.raw, count) }?)
    }

    pub fn release(&self, count: u32) -> Result {
        // SAFETY: the object is live.
        Ok(unsafe { self.gpu.api.cuUserObjectRelease(self.raw, count) }?)
    }

    pub fn retain_in(&self, graph: &Graph, count: u32, flags: u32) -> Result {
        // SAFETY: the object and the graph are live.
        Ok(unsafe { self.gpu.api.cuGraphRetainUserObject(graph.raw, self.raw, count, flags) }?)
    }

    pub fn release_from(&self, graph: &Graph, count: u32) -> Result {
        // SAFETY: the object and the graph are live.
        Ok(unsafe { self.gpu.api.cuGraphReleaseUserObject(graph.raw, self.raw, count) }?)
    }
}
