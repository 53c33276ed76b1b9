//! Capabilities that several areas need. An area defines its own with `Capability::new`.

use gpuvet_gpu::cuda::{Gpu, Memory, Vendor};
use gpuvet_sys::cuda::*;

use super::Capability;

/// A feature that one device attribute announces.
pub fn advertised(name: &str, attribute: CUdevice_attribute) -> Capability {
    Capability::new(name, move |gpu: &Gpu| gpu.advertises(attribute))
}

/// `version` is 10 × major + minor.
pub fn compute_capability(version: usize) -> Capability {
    let name = format!("compute capability {}.{}", version / 10, version % 10);
    Capability::new(name, move |gpu: &Gpu| Ok(gpu.compute_capability()? >= version))
}

/// For a flag or a rule that is newer than its call. `version` is 1000 × major + 10 × minor.
pub fn driver_version(version: u32) -> Capability {
    let name = format!("a driver for CUDA {}", gpuvet_gpu::version_text(version));
    Capability::new(name, move |gpu: &Gpu| Ok(gpu.vendor == Vendor::Nvidia && gpu.version >= version))
}

pub fn memory_of(kind: Memory) -> Option<Capability> {
    match kind {
        Memory::Registered => Some(advertised("registered host memory", CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED)),
        Memory::Managed => Some(advertised("managed memory", CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY)),
        Memory::Pageable | Memory::Pinned | Memory::Device => None,
    }
}
