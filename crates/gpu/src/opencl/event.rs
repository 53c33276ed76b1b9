//! Events, of commands and of the user.

use std::ffi::c_void;

use bytemuck::Pod;
use gpuvet_sys::opencl::*;

use super::about::Subject;
use super::{About, Gpu};
use crate::{Resource, Result, Ticket};

/// One reference to an event.
pub struct Event {
    gpu: &'static Gpu,
    raw: cl_event,
    ticket: Ticket,
}

impl Gpu {
    /// [`Self::drain`] completes it, if the case does not.
    pub fn user_event(&'static self) -> Result<Event> {
        // SAFETY: the context is live.
        let event = self.adopt_event(unsafe { self.api.clCreateUserEvent(self.context) }?)?;
        self.unset_events.lock().push(event.raw);
        Ok(event)
    }

    pub fn wait_for(&self, events: &[&Event]) -> Result {
        let list: Vec<cl_event> = events.iter().map(|event| event.raw).collect();
        // SAFETY: the list has the length that is passed.
        Ok(unsafe { self.api.clWaitForEvents(list.len() as u32, list.as_ptr()) }?)
    }

    pub(super) fn adopt_event(&'static self, raw: cl_event) -> Result<Event> {
        let ticket = self.ledger.enter(Resource::handle("event", raw.address()), move || {
            self.unset_events.lock().retain(|&listed| listed != raw);
            // SAFETY: the ledger releases each reference once.
            Ok(unsafe { self.api.clReleaseEvent(raw) }?)
        })?;
        Ok(Event { gpu: self, raw, ticket })
    }
}

impl Event {
    pub fn raw(&self) -> cl_event {
        self.raw
    }

    pub fn info<T: Pod>(&self, name: cl_event_info) -> Result<T> {
        self.about().value(name)
    }

    pub fn about(&self) -> About {
        About(self.gpu.api, Subject::Event(self.raw))
    }

    pub fn about_profile(&self) -> About {
        About(self.gpu.api, Subject::Profile(self.raw))
    }

    /// From `CL_QUEUED` down to `CL_COMPLETE`, or a negative error.
    pub fn status(&self) -> Result<i32> {
        self.info(CL_EVENT_COMMAND_EXECUTION_STATUS)
    }

    /// In nanoseconds.
    pub fn timestamp(&self, name: cl_profiling_info) -> Result<u64> {
        self.about_profile().value(name)
    }

    pub fn wait(&self) -> Result {
        self.gpu.wait_for(&[self])
    }

    pub fn set_status(&self, status: i32) -> Result {
        // SAFETY: the event is live.
        unsafe { self.gpu.api.clSetUserEventStatus(self.raw, status) }?;
        self.gpu.unset_events.lock().retain(|&listed| listed != self.raw);
        Ok(())
    }

    pub fn complete(&self) -> Result {
        self.set_status(CL_COMPLETE as i32)
    }

    /// `callback` gets the event and a status. It may not block and must not panic.
    pub fn on_status<F: Fn(cl_event, i32) + Send + Sync + 'static>(&self, status: i32, callback: F) -> Result {
        extern "C" fn call<F: Fn(cl_event, i32)>(event: cl_event, status: i32, callback: *mut c_void) {
            // SAFETY: this is the pointer that was leaked below.
            unsafe { (*callback.cast::<F>())(event, status) }
        }
        // Leaked, because a faulty runtime may call it at any later time.
        let callback = Box::into_raw(Box::new(callback));
        // SAFETY: the event is live, and `call` matches the pointer's type.
        Ok(unsafe { self.gpu.api.clSetEventCallback(self.raw, status, Some(call::<F>), callback.cast()) }?)
    }

    /// A second reference.
    pub fn retain(&self) -> Result<Self> {
        // SAFETY: the event is live.
        unsafe { self.gpu.api.clRetainEvent(self.raw) }?;
        self.gpu.adopt_event(self.raw)
    }

    pub fn release(self) -> Result {
        self.gpu.ledger.release(self.ticket)
    }
}
