//! The calls that every kind of object has: its queries, and the count of its references.

use std::ffi::c_void;
use std::ptr::null_mut;

use bytemuck::Pod;
use gpuvet_model::POISON;
use gpuvet_sys::opencl::*;

use super::Gpu;
use crate::arguments::optional;
use crate::{Resource, Result, Ticket, text_of};

/// What an output holds before a call, so that one which is left unwritten shows.
pub(super) fn unwritten<T: Pod>() -> T {
    let mut value = T::zeroed();
    bytemuck::bytes_of_mut(&mut value).fill(POISON);
    value
}

/// One for each `clGet…Info` call.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    Platform(cl_platform_id),
    Device(cl_device_id),
    Context(cl_context),
    Queue(cl_command_queue),
    Memory(cl_mem),
    Image(cl_mem),
    Pipe(cl_mem),
    Sampler(cl_sampler),
    Program(cl_program),
    Build(cl_program, cl_device_id),
    Kernel(cl_kernel),
    Argument(cl_kernel, u32),
    WorkGroup(cl_kernel, cl_device_id),
    Event(cl_event),
    Profile(cl_event),
}

/// The queries of one call about one live object.
#[derive(Clone, Copy)]
pub struct About(pub(super) &'static Table, pub(super) Subject);

impl About {
    /// An answer of fixed size.
    pub fn value<T: Pod>(self, name: u32) -> Result<T> {
        let mut value = unwritten();
        self.ask(name, Some(bytemuck::bytes_of_mut(&mut value)), None)?;
        Ok(value)
    }

    /// An answer whose length has to be asked for first.
    pub fn list<T: Pod>(self, name: u32) -> Result<Vec<T>> {
        let mut bytes = 0;
        self.ask(name, None, Some(&mut bytes))?;
        let mut list = vec![T::zeroed(); bytes.div_ceil(size_of::<T>())];
        if bytes > 0 {
            self.ask(name, Some(&mut bytemuck::cast_slice_mut(&mut list)[..bytes]), None)?;
        }
        Ok(list)
    }

    pub fn text(self, name: u32) -> Result<String> {
        Ok(text_of(&self.list(name)?))
    }

    /// The names in a list of `cl_name_version`.
    pub fn names(self, name: u32) -> Result<Vec<String>> {
        let (list, name_at) = (self.list::<u8>(name)?, std::mem::offset_of!(cl_name_version, name));
        Ok(list.chunks_exact(size_of::<cl_name_version>()).map(|entry| text_of(&entry[name_at..])).collect())
    }

    /// The call itself. Not for `CL_PROGRAM_BINARIES`, whose buffer has to hold pointers.
    pub fn ask(self, name: u32, answer: Option<&mut [u8]>, size: Option<&mut usize>) -> Result {
        let (room, to): (_, *mut c_void) =
            answer.map_or((0, null_mut()), |bytes| (bytes.len(), bytes.as_mut_ptr().cast()));
        let (api, size) = (self.0, optional(size));
        // SAFETY: the object is live, and each output is null or has the size that is passed.
        Ok(unsafe {
            match self.1 {
                Subject::Platform(raw) => api.clGetPlatformInfo(raw, name, room, to, size),
                Subject::Device(raw) => api.clGetDeviceInfo(raw, name, room, to, size),
                Subject::Context(raw) => api.clGetContextInfo(raw, name, room, to, size),
                Subject::Queue(raw) => api.clGetCommandQueueInfo(raw, name, room, to, size),
                Subject::Memory(raw) => api.clGetMemObjectInfo(raw, name, room, to, size),
                Subject::Image(raw) => api.clGetImageInfo(raw, name, room, to, size),
                Subject::Pipe(raw) => api.clGetPipeInfo(raw, name, room, to, size),
                Subject::Sampler(raw) => api.clGetSamplerInfo(raw, name, room, to, size),
                Subject::Program(raw) => api.clGetProgramInfo(raw, name, room, to, size),
                Subject::Build(raw, device) => api.clGetProgramBuildInfo(raw, device, name, room, to, size),
                Subject::Kernel(raw) => api.clGetKernelInfo(raw, name, room, to, size),
                Subject::Argument(raw, index) => api.clGetKernelArgInfo(raw, index, name, room, to, size),
                Subject::WorkGroup(raw, device) => api.clGetKernelWorkGroupInfo(raw, device, name, room, to, size),
                Subject::Event(raw) => api.clGetEventInfo(raw, name, room, to, size),
                Subject::Profile(raw) => api.clGetEventProfilingInfo(raw, name, room, to, size),
            }
        }?)
    }

    /// The handle that other objects' queries give for it.
    pub fn address(self) -> usize {
        match self.1 {
            Subject::Platform(raw) => raw.address(),
            Subject::Device(raw) => raw.address(),
            Subject::Context(raw) => raw.address(),
            Subject::Queue(raw) => raw.address(),
            Subject::Memory(raw) | Subject::Image(raw) | Subject::Pipe(raw) => raw.address(),
            Subject::Sampler(raw) => raw.address(),
            Subject::Program(raw) | Subject::Build(raw, _) => raw.address(),
            Subject::Kernel(raw) | Subject::Argument(raw, _) | Subject::WorkGroup(raw, _) => raw.address(),
            Subject::Event(raw) | Subject::Profile(raw) => raw.address(),
        }
    }

    fn count(self, up: bool) -> Result {
        let api = self.0;
        macro_rules! either {
            ($($subject:ident: $retain:ident, $release:ident;)*) => {
                match self.1 {
                    // SAFETY: the object is live, and the ledger releases each reference once.
                    $(Subject::$subject(raw) => unsafe { if up { api.$retain(raw) } else { api.$release(raw) } },)*
                    _ => panic!("this subject has no references of its own"),
                }
            };
        }
        Ok(either! {
            Device: clRetainDevice, clReleaseDevice;
            Context: clRetainContext, clReleaseContext;
            Queue: clRetainCommandQueue, clReleaseCommandQueue;
            Memory: clRetainMemObject, clReleaseMemObject;
            Sampler: clRetainSampler, clReleaseSampler;
            Program: clRetainProgram, clReleaseProgram;
            Kernel: clRetainKernel, clReleaseKernel;
            Event: clRetainEvent, clReleaseEvent;
        }?)
    }
}

impl Gpu {
    /// Takes one more reference.
    pub fn retain(&self, object: About) -> Result<Ticket> {
        object.count(true)?;
        Ok(self.ledger.defer(move || object.count(false)))
    }

    /// Enters the reference that the last call gave.
    pub(super) fn adopt(&self, kind: &'static str, subject: Subject) -> Result<Ticket> {
        let object = About(self.api, subject);
        self.ledger.enter(Resource::handle(kind, object.address()), move || object.count(false))
    }
}
