//! What a copy node does, as plain data.

use std::ffi::c_void;
use std::ptr::null_mut;

use gpuvet_sys::cuda::*;

use crate::cuda::{Array, Span};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CopyNodeSpec {
    pub to: CopyNodeSide,
    pub from: CopyNodeSide,
    /// Bytes, rows and slices.
    pub extent: [usize; 3],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CopyNodeSide {
    memory: CUmemorytype,
    /// Of the memory, or the array's handle.
    address: u64,
    pub origin: [usize; 3],
    pub pitch: usize,
    pub height: usize,
}

impl CopyNodeSide {
    /// `span` is slices of `height` rows of `pitch` bytes.
    pub fn new(span: Span, origin: [usize; 3], pitch: usize, height: usize) -> Self {
        let memory = if span.memory().is_host() { CU_MEMORYTYPE_HOST } else { CU_MEMORYTYPE_DEVICE };
        Self { memory, address: span.address(), origin, pitch, height }
    }

    pub fn in_array(array: Array, origin: [usize; 3]) -> Self {
        Self { memory: CU_MEMORYTYPE_ARRAY, address: array.raw().address() as u64, origin, pitch: 0, height: 0 }
    }

    /// The fields for the host, the device and an array, of which one is used.
    fn places(self) -> (*mut c_void, CUdeviceptr, CUarray) {
        match self.memory {
            CU_MEMORYTYPE_HOST => (self.address as _, 0, CUarray::NULL),
            CU_MEMORYTYPE_ARRAY => (null_mut(), 0, CUarray::new(self.address as usize)),
            _ => (null_mut(), self.address, CUarray::NULL),
        }
    }
}

fn place_of(memory: CUmemorytype, host: *const c_void, device: CUdeviceptr, array: CUarray) -> u64 {
    match memory {
        CU_MEMORYTYPE_HOST => host as u64,
        CU_MEMORYTYPE_ARRAY => array.address() as u64,
        _ => device,
    }
}

impl CopyNodeSpec {
    pub(super) fn write(&self, raw: &mut CUDA_MEMCPY3D) {
        let Self { to, from, extent } = *self;
        [raw.WidthInBytes, raw.Height, raw.Depth] = extent;
        ([raw.dstXInBytes, raw.dstY, raw.dstZ], [raw.srcXInBytes, raw.srcY, raw.srcZ]) = (to.origin, from.origin);
        (raw.dstMemoryType, raw.dstPitch, raw.dstHeight) = (to.memory, to.pitch, to.height);
        (raw.srcMemoryType, raw.srcPitch, raw.srcHeight) = (from.memory, from.pitch, from.height);
        (raw.dstHost, raw.dstDevice, raw.dstArray) = to.places();
        (raw.srcHost, raw.srcDevice, raw.srcArray) = from.places();
    }

    pub(super) fn from_raw(raw: &CUDA_MEMCPY3D) -> Self {
        let to = CopyNodeSide {
            memory: raw.dstMemoryType,
            address: place_of(raw.dstMemoryType, raw.dstHost, raw.dstDevice, raw.dstArray),
            origin: [raw.dstXInBytes, raw.dstY, raw.dstZ],
            pitch: raw.dstPitch,
            height: raw.dstHeight,
        };
        let from = CopyNodeSide {
            memory: raw.srcMemoryType,
            address: place_of(raw.srcMemoryType, raw.srcHost, raw.srcDevice, raw.srcArray),
            origin: [raw.srcXInBytes, raw.srcY, raw.srcZ],
            pitch: raw.srcPitch,
            height: raw.srcHeight,
        };
        Self { to, from, extent: [raw.WidthInBytes, raw.Height, raw.Depth] }
    }
}
