//! Mipmapped arrays by the calls that programs use, rather than by those that mirror CUDA's driver.

use std::ptr::null_mut;

use gpuvet_sys::Handle;
use gpuvet_sys::cuda::{CUarray, CUmipmappedArray};
use gpuvet_sys::hip::*;

use super::{Hip, dialect};
use crate::Result;
use crate::cuda::ArrayDescriptor;

impl Hip {
    pub(crate) fn allocate_mipmap(&self, descriptor: ArrayDescriptor, levels: u32) -> Result<CUmipmappedArray> {
        let ArrayDescriptor { extent: [width, height, depth], format, channels, flags } = descriptor;
        let format = dialect::channel_format(format, channels);
        let (mut raw, extent) = (null_mut(), hipExtent { width, height, depth });
        // SAFETY: the format and the output are live.
        unsafe { self.calls.hipMallocMipmappedArray(&mut raw, &format, extent, levels, flags) }?;
        Ok(Handle::new(raw as usize))
    }

    /// # Safety
    /// The mipmap is live.
    pub(crate) unsafe fn mipmap_level(&self, mipmap: CUmipmappedArray, level: u32) -> Result<CUarray> {
        let mut raw = Handle::NULL;
        // SAFETY: the mipmap and the output are live.
        unsafe { self.calls.hipGetMipmappedArrayLevel(&mut raw, mipmap.address() as _, level) }?;
        Ok(dialect::handle(raw))
    }
}
