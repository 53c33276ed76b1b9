//! What OpenCL says of a device's platform, its parts and its clocks.

use std::ffi::CStr;
use std::ptr::null_mut;

use gpuvet_sys::opencl::*;

use super::about::{Subject, unwritten};
use super::{About, Device, Gpu, property_list};
use crate::Result;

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

impl Gpu {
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
}
