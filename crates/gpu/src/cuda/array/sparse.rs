//! Arrays that get their memory later: tile by tile if they are sparse, and at once if their mapping is deferred.

use gpuvet_sys::cuda::*;

use super::{Array, Mipmap};
use crate::Result;
use crate::cuda::answer::answer;
use crate::cuda::{PhysicalMemory, Stream};

#[derive(Clone, Copy)]
pub enum TiledArray<'a> {
    Plain(Array<'a>),
    Mipmapped(&'a Mipmap),
}

#[derive(Clone, Copy)]
pub enum ArrayRegion {
    /// All of an array whose mapping is deferred.
    Whole,
    /// Whole tiles, counted in texels.
    Tiles { level: u32, layer: u32, origin: [u32; 3], extent: [u32; 3] },
    /// The levels that are smaller than a tile.
    Tail { bytes: u64 },
}

#[derive(Clone, Copy)]
pub struct ArrayMapping<'a> {
    pub array: TiledArray<'a>,
    pub region: ArrayRegion,
    /// A tile pool and an offset into it. Without one, the region is unmapped.
    pub memory: Option<(&'a PhysicalMemory, usize)>,
}

impl TiledArray<'_> {
    pub fn sparse_properties(self) -> Result<CUDA_ARRAY_SPARSE_PROPERTIES> {
        let poison = CUDA_ARRAY_SPARSE_PROPERTIES { miptailFirstLevel: !0, miptailSize: !0, ..Default::default() };
        // SAFETY: the array and the output are live.
        answer(poison, |output| unsafe {
            match self {
                Self::Plain(array) => array.gpu.api.cuArrayGetSparseProperties(output, array.raw),
                Self::Mipmapped(mipmap) => mipmap.gpu.api.cuMipmappedArrayGetSparseProperties(output, mipmap.raw),
            }
        })
    }

    pub fn memory_requirements(self) -> Result<CUDA_ARRAY_MEMORY_REQUIREMENTS> {
        // SAFETY: the array and the output are live.
        answer(Default::default(), |output| unsafe {
            match self {
                Self::Plain(Array { gpu, raw }) => gpu.api.cuArrayGetMemoryRequirements(output, raw, gpu.device),
                Self::Mipmapped(Mipmap { gpu, raw, .. }) => {
                    gpu.api.cuMipmappedArrayGetMemoryRequirements(output, *raw, gpu.device)
                }
            }
        })
    }
}

impl ArrayMapping<'_> {
    fn describe(&self, device: CUdevice) -> CUarrayMapInfo {
        let mut info = CUarrayMapInfo { deviceBitMask: 1 << device, ..Default::default() };
        match self.array {
            TiledArray::Plain(array) => (info.resourceType, info.resource.array) = (CU_RESOURCE_TYPE_ARRAY, array.raw),
            TiledArray::Mipmapped(mipmap) => {
                (info.resourceType, info.resource.mipmap) = (CU_RESOURCE_TYPE_MIPMAPPED_ARRAY, mipmap.raw);
            }
        }
        match self.region {
            ArrayRegion::Whole => {}
            ArrayRegion::Tiles { level, layer, origin, extent } => {
                info.subresourceType = CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL;
                // SAFETY: the union is zeroed, and its fields are integers.
                let tiles = unsafe { &mut info.subresource.sparseLevel };
                (tiles.level, tiles.layer) = (level, layer);
                [tiles.offsetX, tiles.offsetY, tiles.offsetZ] = origin;
                [tiles.extentWidth, tiles.extentHeight, tiles.extentDepth] = extent;
            }
            ArrayRegion::Tail { bytes } => {
                info.subresourceType = CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL;
                info.subresource.miptail.size = bytes;
            }
        }
        (info.memOperationType, info.memHandleType) = (CU_MEM_OPERATION_TYPE_UNMAP, CU_MEM_HANDLE_TYPE_GENERIC);
        if let Some((pool, offset)) = self.memory {
            info.memOperationType = CU_MEM_OPERATION_TYPE_MAP;
            (info.memHandle.memHandle, info.offset) = (pool.raw(), offset as u64);
        }
        info
    }
}

impl Stream {
    pub fn map_arrays(&self, mappings: &[ArrayMapping]) -> Result {
        let mut list: Vec<_> = mappings.iter().map(|mapping| mapping.describe(self.gpu().device)).collect();
        // SAFETY: the list has the length that is passed, and all that it names is live.
        Ok(unsafe { self.gpu().api.cuMemMapArrayAsync(list.as_mut_ptr(), list.len() as u32, self.raw()) }?)
    }
}
