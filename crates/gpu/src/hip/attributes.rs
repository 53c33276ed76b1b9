//! CUDA's device attributes, as HIP answers them.

use gpuvet_sys::cuda::{self, CUdevice, CUdevice_attribute};
use gpuvet_sys::hip::*;

use super::Hip;
use crate::cuda::Vendor;
use crate::{Error, Result, text_of};

enum Source {
    Attribute(hipDeviceAttribute_t),
    /// For those that one of HIP's platforms has no attribute for.
    Property(fn(&hipDeviceProp_tR0600) -> i32),
}

#[allow(clippy::unnecessary_cast, reason = "some properties are sizes")]
fn source(attribute: CUdevice_attribute) -> Option<Source> {
    macro_rules! sources {
        ($($name:ident => $hip:ident,)* ; $($property:ident => $field:ident $([$index:literal])?,)*) => {
            Some(match attribute {
                $(cuda::$name => Source::Attribute($hip),)*
                $(cuda::$property => Source::Property(|properties| properties.$field $([$index])? as i32),)*
                _ => return None,
            })
        };
    }
    sources! {
        CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT => hipDeviceAttributeAsyncEngineCount,
        CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY => hipDeviceAttributeCanMapHostMemory,
        CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS => hipDeviceAttributeCanUseStreamWaitValue,
        CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM =>
            hipDeviceAttributeCanUseHostPointerForRegisteredMem,
        CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR => hipDeviceAttributeCanUseStreamWaitValue,
        CU_DEVICE_ATTRIBUTE_CLOCK_RATE => hipDeviceAttributeClockRate,
        CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR => hipDeviceAttributeComputeCapabilityMajor,
        CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR => hipDeviceAttributeComputeCapabilityMinor,
        CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS => hipDeviceAttributeConcurrentKernels,
        CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS => hipDeviceAttributeConcurrentManagedAccess,
        CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH => hipDeviceAttributeCooperativeLaunch,
        CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH => hipDeviceAttributeMemoryBusWidth,
        // HIP's docs give the export of such memory no attribute of its own.
        CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED =>
            hipDeviceAttributeVirtualMemoryManagementSupported,
        CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED => hipDeviceAttributeHostNativeAtomicSupported,
        CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED => hipDeviceAttributeHostRegisterSupported,
        CU_DEVICE_ATTRIBUTE_INTEGRATED => hipDeviceAttributeIntegrated,
        CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE => hipDeviceAttributeL2CacheSize,
        CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY => hipDeviceAttributeManagedMemory,
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH => hipDeviceAttributeMaxTexture1DWidth,
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT => hipDeviceAttributeMaxTexture2DHeight,
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH => hipDeviceAttributeMaxTexture2DWidth,
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH => hipDeviceAttributeMaxTexture3DDepth,
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT => hipDeviceAttributeMaxTexture3DHeight,
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH => hipDeviceAttributeMaxTexture3DWidth,
        CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE => hipDeviceAttributeAccessPolicyMaxWindowSize,
        CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR => hipDeviceAttributeMaxBlocksPerMultiProcessor,
        CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X => hipDeviceAttributeMaxBlockDimX,
        CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y => hipDeviceAttributeMaxBlockDimY,
        CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z => hipDeviceAttributeMaxBlockDimZ,
        CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X => hipDeviceAttributeMaxGridDimX,
        CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y => hipDeviceAttributeMaxGridDimY,
        CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z => hipDeviceAttributeMaxGridDimZ,
        CU_DEVICE_ATTRIBUTE_MAX_PITCH => hipDeviceAttributeMaxPitch,
        CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK => hipDeviceAttributeMaxRegistersPerBlock,
        CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK => hipDeviceAttributeMaxSharedMemoryPerBlock,
        CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR => hipDeviceAttributeMaxSharedMemoryPerMultiprocessor,
        CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK => hipDeviceAttributeMaxThreadsPerBlock,
        CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR => hipDeviceAttributeMaxThreadsPerMultiProcessor,
        CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE => hipDeviceAttributeMemoryClockRate,
        CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED => hipDeviceAttributeMemoryPoolsSupported,
        CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT => hipDeviceAttributeMultiprocessorCount,
        CU_DEVICE_ATTRIBUTE_PCI_BUS_ID => hipDeviceAttributePciBusId,
        CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID => hipDeviceAttributePciDeviceId,
        CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK => hipDeviceAttributeReservedSharedMemPerBlock,
        CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED => hipDeviceAttributeStreamPrioritiesSupported,
        CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT => hipDeviceAttributeTextureAlignment,
        CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT => hipDeviceAttributeTexturePitchAlignment,
        CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY => hipDeviceAttributeTotalConstantMemory,
        CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING => hipDeviceAttributeUnifiedAddressing,
        CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED => hipDeviceAttributeVirtualMemoryManagementSupported,
        CU_DEVICE_ATTRIBUTE_WARP_SIZE => hipDeviceAttributeWarpSize,
        ;
        CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH => clusterLaunch,
        CU_DEVICE_ATTRIBUTE_GPU_OVERLAP => deviceOverlap,
        CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED => ipcEventSupported,
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH => maxSurface2D[0],
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH => maxSurfaceCubemapLayered[0],
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS => maxTexture1DLayered[1],
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH => maxTexture1DLayered[0],
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH => maxTexture1DLinear,
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH => maxTexture1DMipmap,
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH => maxTexture2DGather[0],
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT => maxTexture2DLayered[1],
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS => maxTexture2DLayered[2],
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH => maxTexture2DLayered[0],
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH => maxTexture2DLinear[0],
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT => maxTexture2DMipmap[1],
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH => maxTexture2DMipmap[0],
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE => maxTexture3DAlt[2],
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE => maxTexture3DAlt[1],
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE => maxTexture3DAlt[0],
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH => maxTextureCubemapLayered[0],
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH => maxTextureCubemap,
        CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE => persistingL2CacheMaxSize,
        CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR => regsPerMultiprocessor,
        CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN => sharedMemPerBlockOptin,
        CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES => memoryPoolSupportedHandleTypes,
        CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID => pciDomainID,
        CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED => hostRegisterReadOnlySupported,
    }
}

impl Hip {
    pub(crate) fn attribute(&self, attribute: CUdevice_attribute, device: CUdevice) -> Result<i32> {
        let unpaired = || {
            let name = cuda::DEVICE_ATTRIBUTE_NAMES.iter().find(|row| row.0 == attribute);
            Error::Unpaired(name.map_or_else(|| format!("device attribute {attribute}"), |row| row.1.into()))
        };
        match source(attribute).ok_or_else(unpaired)? {
            // There HIP asks for an attribute that CUDA 12 has retired, and so gets 0 though the calls work.
            Source::Attribute(asked)
                if self.vendor == Vendor::Nvidia && asked == hipDeviceAttributeCanUseStreamWaitValue =>
            {
                Ok((self.own_attribute(hipDeviceAttributeComputeCapabilityMajor, device)? >= 7).into())
            }
            Source::Attribute(attribute) => self.own_attribute(attribute, device),
            Source::Property(field) => Ok(field(&self.properties(device)?)),
        }
    }

    /// The rate of `wall_clock64`, or 0 if it has none.
    pub fn wall_clock_kilohertz(&self, device: CUdevice) -> u32 {
        self.own_attribute(hipDeviceAttributeWallClockRate, device).map_or(0, |rate| rate.max(0) as u32)
    }

    /// An AMD device's, with the features that its code has to match: `gfx90a:sramecc+:xnack-`.
    pub fn architecture(&self, device: CUdevice) -> Result<String> {
        Ok(text_of(bytemuck::cast_slice(&self.properties(device)?.gcnArchName)))
    }

    fn own_attribute(&self, attribute: hipDeviceAttribute_t, device: CUdevice) -> Result<i32> {
        let mut value = -1;
        // SAFETY: the output is a live integer.
        unsafe { self.calls.hipDeviceGetAttribute(&mut value, attribute, device) }?;
        Ok(value)
    }

    fn properties(&self, device: CUdevice) -> Result<hipDeviceProp_tR0600> {
        let mut properties = hipDeviceProp_tR0600::default();
        // SAFETY: the output is live, and this symbol writes this version of the struct.
        unsafe { self.calls.hipGetDevicePropertiesR0600(&mut properties, device) }?;
        Ok(properties)
    }
}
