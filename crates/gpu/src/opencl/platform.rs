//! A device's platform, its parts and its clocks, and further contexts.

use std::ffi::CStr;
use std::ops::Deref;
use std::ptr::null_mut;

use gpuvet_sys::opencl::*;

use super::about::{Subject, unwritten};
use super::{About, Device, Gpu, callback, property_list};
use crate::{Resource, Result, Ticket};

/// What a call that fills a list has given.
pub struct Listed<T> {
    /// How many there are.
    pub count: u32,
    /// The room that the call was given, and one entry more. Each starts as its default.
    pub entries: Vec<T>,
}

impl<T: Clone + Default> Listed<T> {
    /// Without room, `call` gets a null list.
    pub(super) fn of(room: Option<u32>, call: impl FnOnce(u32, *mut T, *mut u32) -> Result) -> Result<Self> {
        let (mut count, mut entries) = (unwritten(), vec![T::default(); room.unwrap_or(0) as usize + 1]);
        call(room.unwrap_or(0), room.map_or(null_mut(), |_| entries.as_mut_ptr()), &raw mut count)?;
        Ok(Self { count, entries })
    }
}

impl Device {
    pub fn about_platform(&self) -> About {
        About(self.api, Subject::Platform(self.platform))
    }

    pub fn list_platforms(&self, room: Option<u32>) -> Result<Listed<cl_platform_id>> {
        // SAFETY: the list has the room that is passed.
        Listed::of(room, |room, list, count| Ok(unsafe { self.api.clGetPlatformIDs(room, list, count) }?))
    }

    /// Those of its platform.
    pub fn list_devices(&self, kind: cl_device_type, room: Option<u32>) -> Result<Listed<cl_device_id>> {
        Listed::of(room, |room, list, count| {
            // SAFETY: the list has the room that is passed.
            Ok(unsafe { self.api.clGetDeviceIDs(self.platform, kind, room, list, count) }?)
        })
    }

    /// Came with version 2.1.
    pub fn host_timer(&self) -> Result<u64> {
        let mut host = 0;
        // SAFETY: the output is live.
        unsafe { self.api.clGetHostTimer(self.raw, &mut host) }?;
        Ok(host)
    }

    /// Came with version 2.1.
    pub fn device_and_host_timer(&self) -> Result<(u64, u64)> {
        let (mut device, mut host) = (0, 0);
        // SAFETY: the outputs are live.
        unsafe { self.api.clGetDeviceAndHostTimer(self.raw, &mut device, &mut host) }?;
        Ok((device, host))
    }

    /// Unless it is `for_platform`, through the call of version 1.1.
    pub fn has_function(&self, name: &CStr, for_platform: bool) -> Result<bool> {
        // SAFETY: the name ends in a NUL.
        let address = unsafe {
            if for_platform {
                self.api.clGetExtensionFunctionAddressForPlatform(self.platform, name.as_ptr())
            } else {
                self.api.clGetExtensionFunctionAddress(name.as_ptr())
            }
        }?;
        Ok(!address.is_null())
    }

    pub fn unload_compiler(&self, for_platform: bool) -> Result {
        // SAFETY: the platform is live.
        Ok(unsafe {
            if for_platform { self.api.clUnloadPlatformCompiler(self.platform) } else { self.api.clUnloadCompiler() }
        }?)
    }

    /// The properties of a context that name its platform, and no more.
    pub fn context_properties(&self) -> [isize; 3] {
        [CL_CONTEXT_PLATFORM as isize, self.platform.address() as isize, 0]
    }
}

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

    /// Without room, it only counts.
    pub fn partition(&self, properties: &[isize], room: Option<u32>) -> Result<Listed<cl_device_id>> {
        let listed = Listed::of(room, |room, list, count| {
            // SAFETY: the properties end in 0, and the list has the room that is passed.
            Ok(unsafe { self.api.clCreateSubDevices(self.device.raw, property_list(properties), room, list, count) }?)
        })?;
        for &raw in listed.entries.iter().take(listed.count.min(room.unwrap_or(0)) as usize) {
            self.adopt("sub_device", Subject::Device(raw))?;
        }
        Ok(listed)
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
