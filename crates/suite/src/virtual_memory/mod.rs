//! Address ranges and what is mapped into them.

mod access;
mod mapping;
mod physical;
mod reservation;
mod sharing;

use gpuvet_gpu::Result;
use gpuvet_harness::cuda::prelude::*;

use crate::memory::cuda::fixtures::host_node;

const READ_WRITE: CUmemAccess_flags = CU_MEM_ACCESS_FLAGS_PROT_READWRITE;

pub(crate) fn virtual_memory() -> Capability {
    advertised("virtual memory management", CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED)
}

fn host_virtual_memory() -> Capability {
    advertised("virtual memory on a NUMA node", CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED)
}

fn host_properties(t: &Cuda) -> CUmemAllocationProp {
    CUmemAllocationProp { location: host_node(t), ..t.physical_properties() }
}

/// The smallest size of plain device memory.
fn granule(t: &Cuda) -> Result<usize> {
    t.granularity(&t.physical_properties(), CU_MEM_ALLOC_GRANULARITY_MINIMUM)
}

fn granules(t: &Cuda, count: usize) -> Result<PhysicalMemory> {
    t.physical(count * granule(t)?, &t.physical_properties())
}

/// Sets the device's access to all of a mapping.
fn grant(t: &Cuda, mapping: &Buffer, flags: CUmemAccess_flags) -> Result {
    t.set_access(mapping.address(), mapping.length(), &[CUmemAccessDesc { location: t.location(), flags }])
}

/// A mapping that the device reads and writes.
fn map_open(t: &Cuda, range: &Reservation, offset: usize, physical: &PhysicalMemory) -> Result<Buffer> {
    let mapping = range.map(offset, physical)?;
    grant(t, &mapping, READ_WRITE).map(|()| mapping)
}

/// The same in a reservation of its own.
fn map_anywhere(t: &Cuda, physical: &PhysicalMemory) -> Result<Buffer> {
    map_open(t, &t.reserve(physical.length())?, 0, physical)
}

/// At least `length` bytes of device memory.
pub(crate) fn accessible(t: &Cuda, length: usize) -> Result<Buffer> {
    accessible_with(t, length, &t.physical_properties())
}

pub(crate) fn accessible_with(t: &Cuda, length: usize, properties: &CUmemAllocationProp) -> Result<Buffer> {
    let length = length.next_multiple_of(t.granularity(properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM)?);
    map_anywhere(t, &t.physical(length, properties)?)
}

/// New bytes at `offset` in a mapping, fewer if that is a single page.
fn patterned_at(t: &Cuda, mapping: &Buffer, offset: usize) -> Result<Tracked> {
    Tracked::new(t.pattern(4099.min(mapping.length() - offset - gpuvet_harness::GUARD_BYTES)), |length| {
        Ok(mapping.view(offset, length))
    })
}

/// Another mapping has the bytes of `written` at `offset`.
fn check_shows(t: &Cuda, what: &str, mapping: &Buffer, offset: usize, written: &[u8]) -> Verdict {
    let mut seen = vec![POISON; written.len()];
    t.download(&mut seen, mapping.span(offset, written.len()))?;
    t.equal_lists(what, written, &seen)
}
