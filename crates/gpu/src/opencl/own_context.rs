//! Contexts that a case makes for itself.

use std::ops::Deref;
use std::ptr::null_mut;

use gpuvet_sys::opencl::*;

use super::about::Subject;
use super::{About, Device, Gpu, callback, property_list};
use crate::{Resource, Result, Ticket};

/// A context that lasts no longer than its case. Its service queue would keep it alive, so leave that unused.
pub struct Context {
    gpu: &'static Gpu,
    owner: &'static Gpu,
    ticket: Ticket,
}

impl Deref for Context {
    type Target = &'static Gpu;

    fn deref(&self) -> &Self::Target {
        &self.gpu
    }
}

impl Gpu {
    pub fn about(&self) -> About {
        About(self.api, Subject::Context(self.context))
    }

    /// Its wrappers use the last of the devices.
    pub fn context_over(&'static self, properties: &[isize], devices: &[cl_device_id]) -> Result<Context> {
        let (count, list) = (devices.len() as u32, devices.as_ptr());
        // SAFETY: the properties end in 0, and the list has that length.
        let raw = unsafe { self.api.clCreateContext(property_list(properties), count, list, None, null_mut()) }?;
        self.adopt_context(raw, Device { raw: *devices.last().unwrap_or(&self.device.raw), ..self.device })
    }

    pub fn context_of_type(&'static self, properties: &[isize], kind: cl_device_type) -> Result<Context> {
        // SAFETY: the properties end in 0.
        let raw = unsafe { self.api.clCreateContextFromType(property_list(properties), kind, None, null_mut()) }?;
        self.adopt_context(raw, self.device)
    }

    fn adopt_context(&'static self, raw: cl_context, device: Device) -> Result<Context> {
        let gpu = Self::over(device, raw, self.version);
        let ticket = self.ledger.enter(Resource::handle("context", raw.address()), move || {
            gpu.clear()?;
            // SAFETY: the ledger releases it once.
            Ok(unsafe { gpu.api.clReleaseContext(raw) }?)
        })?;
        Ok(Context { gpu, owner: self, ticket })
    }
}

impl Context {
    /// Came with version 3.0. `callback` may make no OpenCL call and must not panic.
    pub fn on_destruction(&self, callback: impl Fn(cl_context) + Send + Sync + 'static) -> Result {
        let (function, data) = callback::leak(callback);
        // SAFETY: the context is live, and the function matches its data.
        Ok(unsafe { self.api.clSetContextDestructorCallback(self.context, function, data) }?)
    }

    /// With all that was made in it.
    pub fn release(self) -> Result {
        self.owner.ledger.release(self.ticket)
    }
}
