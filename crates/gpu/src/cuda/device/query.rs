//! Questions about a device, and its primary context. They take any handle, valid or not.

use std::ffi::c_void;
use std::ptr::null_mut;

use gpuvet_sys::cuda::*;

use crate::arguments::c_string;
use crate::cuda::answer::{answer, handle};
use crate::cuda::{Context, Gpu};
use crate::{Resource, Result, Ticket};

#[derive(Clone, Copy)]
pub struct DeviceHandle {
    pub gpu: &'static Gpu,
    pub raw: CUdevice,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrimaryState {
    pub flags: u32,
    pub active: i32,
}

impl Gpu {
    pub fn device_handle(&'static self) -> DeviceHandle {
        DeviceHandle { gpu: self, raw: self.device }
    }

    pub fn device_count(&self) -> Result<i32> {
        // SAFETY: the output is live.
        answer(-1, |count| unsafe { self.api.cuDeviceGetCount(count) })
    }

    pub fn device_at(&'static self, ordinal: i32) -> Result<DeviceHandle> {
        // SAFETY: the output is live.
        let raw = answer(i32::MIN, |device| unsafe { self.api.cuDeviceGet(device, ordinal) })?;
        Ok(DeviceHandle { gpu: self, raw })
    }

    pub fn device_on_bus(&self, id: &str) -> Result<CUdevice> {
        // SAFETY: the id and the output are live.
        answer(i32::MIN, |device| unsafe { self.api.cuDeviceGetByPCIBusId(device, c_string(id).as_ptr()) })
    }

    pub fn flush_remote_writes(&self, target: u32, scope: u32) -> Result {
        // SAFETY: the call takes no pointer.
        Ok(unsafe { self.api.cuFlushGPUDirectRDMAWrites(target, scope) }?)
    }
}

impl DeviceHandle {
    pub fn write_name(self, text: &mut [u8]) -> Result {
        // SAFETY: the output has the length that is passed.
        Ok(unsafe { self.gpu.api.cuDeviceGetName(text.as_mut_ptr().cast(), text.len() as i32, self.raw) }?)
    }

    pub fn write_bus_id(self, text: &mut [u8]) -> Result {
        // SAFETY: the output has the length that is passed.
        Ok(unsafe { self.gpu.api.cuDeviceGetPCIBusId(text.as_mut_ptr().cast(), text.len() as i32, self.raw) }?)
    }

    /// Each byte starts as `poison`.
    pub fn uuid(self, poison: i8) -> Result<[u8; 16]> {
        let poison = CUuuid { bytes: [poison as _; 16] };
        // SAFETY: the output is live.
        Ok(bytemuck::cast(answer(poison, |id| unsafe { self.gpu.api.cuDeviceGetUuid_v2(id, self.raw) })?.bytes))
    }

    /// Of the whole device, also where this is a partition.
    pub fn uuid_v1(self) -> Result<[u8; 16]> {
        // SAFETY: the output is live.
        let id = answer(CUuuid::default(), |id| unsafe { self.gpu.api.cuDeviceGetUuid(id, self.raw) })?;
        Ok(bytemuck::cast(id.bytes))
    }

    /// The id, and the mask of nodes. Each byte starts as `poison`.
    pub fn luid(self, poison: u8) -> Result<([u8; 8], u32)> {
        // SAFETY: the outputs are live, and the id has eight bytes.
        answer(([poison; 8], u32::from_ne_bytes([poison; 4])), |(id, mask)| unsafe {
            self.gpu.api.cuDeviceGetLuid(id.as_mut_ptr().cast(), mask, self.raw)
        })
    }

    pub fn total_memory(self) -> Result<usize> {
        // SAFETY: the output is live.
        answer(usize::MAX, |bytes| unsafe { self.gpu.api.cuDeviceTotalMem_v2(bytes, self.raw) })
    }

    /// By the call of CUDA 2, whose answer is only the first of the words.
    pub fn write_total_memory_v1(self, words: &mut [u32; 2]) -> Result {
        // SAFETY: the output is live.
        Ok(unsafe { self.gpu.api.cuDeviceTotalMem(words.as_mut_ptr(), self.raw) }?)
    }

    pub fn attribute(self, attribute: CUdevice_attribute) -> Result<i32> {
        if let Some(hip) = self.gpu.hip {
            return hip.attribute(attribute, self.raw);
        }
        // SAFETY: the output is live.
        answer(i32::MIN, |value| unsafe { self.gpu.api.cuDeviceGetAttribute(value, attribute, self.raw) })
    }

    /// By the deprecated call.
    pub fn compute_capability(self) -> Result<[i32; 2]> {
        // SAFETY: the outputs are live.
        answer([-1; 2], |[major, minor]| unsafe { self.gpu.api.cuDeviceComputeCapability(major, minor, self.raw) })
    }

    pub fn linear_texture_width(self, format: CUarray_format, channels: u32) -> Result<usize> {
        // SAFETY: the output is live.
        answer(0, |width| unsafe { self.gpu.api.cuDeviceGetTexture1DLinearMaxWidth(width, format, channels, self.raw) })
    }

    pub fn write_host_atomics(self, operations: &[CUatomicOperation], capabilities: &mut [u32]) -> Result {
        let (count, capabilities) = (operations.len() as u32, capabilities[..operations.len()].as_mut_ptr());
        // SAFETY: both lists have that many items.
        Ok(unsafe {
            self.gpu.api.cuDeviceGetHostAtomicCapabilities(capabilities, operations.as_ptr(), count, self.raw)
        }?)
    }

    pub fn affinity_support(self, kind: CUexecAffinityType) -> Result<i32> {
        // SAFETY: the output is live.
        answer(-1, |support| unsafe { self.gpu.api.cuDeviceGetExecAffinitySupport(support, kind, self.raw) })
    }

    /// Registers a callback that does nothing. Gives its handle, and the ticket that unregisters it.
    pub fn register_notification(self) -> Result<(CUasyncCallbackHandle, Ticket)> {
        extern "C" fn ignore(_: *mut CUasyncNotificationInfo, _: *mut c_void, _: CUasyncCallbackHandle) {}
        // SAFETY: the callback uses no data, and the output is live.
        let raw = answer(Default::default(), |raw| unsafe {
            self.gpu.api.cuDeviceRegisterAsyncNotification(self.raw, Some(ignore), null_mut(), raw)
        })?;
        let unregister = move || self.unregister_notification(raw);
        Ok((raw, self.gpu.ledger.enter(Resource::handle("callback", raw.address()), unregister)?))
    }

    pub fn unregister_notification(self, callback: CUasyncCallbackHandle) -> Result {
        // SAFETY: the driver checks the device, and the callback is registered or null.
        Ok(unsafe { self.gpu.api.cuDeviceUnregisterAsyncNotification(self.raw, callback) }?)
    }

    /// The ledger does not release it, since the count of references is what cases are about.
    pub fn retain_primary(self) -> Result<Context> {
        // SAFETY: the output is live.
        let raw = handle("context", |context| unsafe { self.gpu.api.cuDevicePrimaryCtxRetain(context, self.raw) })?;
        Ok(self.gpu.context_at(raw))
    }

    pub fn release_primary(self) -> Result {
        // SAFETY: the call takes no pointer.
        Ok(unsafe { self.gpu.api.cuDevicePrimaryCtxRelease_v2(self.raw) }?)
    }

    /// Only in a process of the case's own.
    pub fn reset_primary(self) -> Result {
        // SAFETY: the call takes no pointer.
        Ok(unsafe { self.gpu.api.cuDevicePrimaryCtxReset_v2(self.raw) }?)
    }

    pub fn set_primary_flags(self, flags: u32) -> Result {
        // SAFETY: the call takes no pointer.
        Ok(unsafe { self.gpu.api.cuDevicePrimaryCtxSetFlags_v2(self.raw, flags) }?)
    }

    pub fn primary_state(self) -> Result<PrimaryState> {
        // SAFETY: the outputs are live.
        answer(PrimaryState { flags: u32::MAX, active: -1 }, |PrimaryState { flags, active }| unsafe {
            self.gpu.api.cuDevicePrimaryCtxGetState(self.raw, flags, active)
        })
    }
}
