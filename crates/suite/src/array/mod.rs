//! CUDA arrays and their descriptors.

mod creation;
mod deferred;
mod planes;
mod sparse;

use gpuvet_gpu::Result;
use gpuvet_harness::cuda::prelude::*;

use crate::mipmap::geometry::Geometry;

/// The attribute that limits an axis which the geometry has.
fn limit(geometry: Geometry, axis: usize) -> CUdevice_attribute {
    match (geometry, axis) {
        (Geometry::Line, _) => CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH,
        (Geometry::Plane, 0) => CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH,
        (Geometry::Plane, _) => CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT,
        _ => geometry.limit(axis),
    }
}

pub(crate) fn arrays(geometry: Geometry) -> Capability {
    advertised(&format!("{geometry} arrays"), limit(geometry, 0))
}

/// Memory for sparse and deferred arrays.
fn tile_pool(t: &Cuda, length: usize) -> Result<PhysicalMemory> {
    let mut properties = t.physical_properties();
    properties.allocFlags.usage = CU_MEM_CREATE_USAGE_TILE_POOL as u16;
    t.physical(length.next_multiple_of(t.granularity(&properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM)?), &properties)
}
