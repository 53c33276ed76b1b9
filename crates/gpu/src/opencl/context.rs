//! A device with a context: where every other wrapper starts.

use std::ptr::null_mut;
use std::sync::OnceLock;

use gpuvet_sys::opencl::*;
use parking_lot::Mutex;

use super::{Device, Queue};
use crate::{Error, HostRange, Ledger, Result};

pub struct Gpu {
    pub api: &'static Table,
    pub ledger: Ledger,
    pub device: Device,
    pub context: cl_context,
    /// What the device reports, as 1000 × major + 10 × minor.
    pub version: u32,
    /// The queues that have not been released.
    pub(super) queues: Mutex<Vec<cl_command_queue>>,
    /// The user events that have no status yet.
    pub(super) unset_events: Mutex<Vec<cl_event>>,
    pub(super) service_queue: OnceLock<Result<Queue>>,
    other: OnceLock<Result<&'static Self>>,
}

impl Gpu {
    pub fn open(device: Device) -> Result<&'static Self> {
        Ok(Self::over(device, create_context(device)?, device.version()))
    }

    /// The same context with a ledger of its own. What is made through it outlives the case, and
    /// is not waited for: it is for work that may never finish.
    pub fn detached(&self) -> &'static Self {
        Self::over(self.device, self.context, self.version)
    }

    /// The worker's second context on the device, kept because a GPU takes long to make one. All
    /// that it holds is released when the case ends.
    pub fn other_context(&'static self) -> Result<&'static Self> {
        let other = self.other.get_or_init(|| Self::open(self.device)).clone()?;
        self.ledger.defer(move || other.clear());
        Ok(other)
    }

    /// Completes the user events that were left without a status, then waits for every queue.
    pub fn drain(&self) -> Result {
        let (events, queues) = (std::mem::take(&mut *self.unset_events.lock()), self.queues.lock().clone());
        // SAFETY: an event or a queue leaves its list when it is released.
        let results: Vec<_> = unsafe {
            let completed = events.into_iter().map(|event| self.api.clSetUserEventStatus(event, CL_COMPLETE as i32));
            // A queue may wait for a command of another, which need not start before its own flush.
            let flushed = queues.iter().filter(|_| queues.len() > 1).map(|&queue| self.api.clFlush(queue));
            completed.chain(flushed).chain(queues.iter().map(|&queue| self.api.clFinish(queue))).collect()
        };
        results.into_iter().try_for_each(|result| result.map_err(Error::from))
    }

    /// Page-aligned host memory that stays until the case's work has drained.
    pub fn host_memory(&self, length: usize) -> Result<HostRange> {
        Ok(HostRange::allocate(&self.ledger, length)?.0)
    }

    /// Drains, and releases all that its ledger holds.
    pub(super) fn clear(&self) -> Result {
        let drained = self.drain();
        self.ledger.release_from(0).into_iter().next().map_or(drained, Err)
    }

    pub(super) fn over(device: Device, context: cl_context, version: u32) -> &'static Self {
        Box::leak(Box::new(Self {
            api: device.api,
            ledger: Ledger::new(device.api.0.trace()),
            device,
            context,
            version,
            queues: Mutex::default(),
            unset_events: Mutex::default(),
            service_queue: OnceLock::new(),
            other: OnceLock::new(),
        }))
    }
}

fn create_context(device: Device) -> Result<cl_context> {
    let properties = device.context_properties();
    // SAFETY: the properties end in 0, and the list holds one device.
    Ok(unsafe { device.api.clCreateContext(properties.as_ptr(), 1, &device.raw, None, null_mut()) }?)
}
