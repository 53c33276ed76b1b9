//! Buffers and sub-buffers.

use std::ops::Deref;
use std::ptr::null_mut;

use gpuvet_sys::opencl::*;

use super::{Gpu, MemoryObject, property_list};
use crate::{HostRange, Result, Ticket};

/// How a buffer is made.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum Memory {
    Plain,
    UseHostPtr,
    AllocHostPtr,
    CopyHostPtr,
    /// Of a plain buffer, at the least origin above 0 that the device allows.
    SubBuffer,
}

impl Memory {
    pub fn flags(self) -> u32 {
        CL_MEM_READ_WRITE
            | match self {
                Self::Plain | Self::SubBuffer => 0,
                Self::UseHostPtr => CL_MEM_USE_HOST_PTR,
                Self::AllocHostPtr => CL_MEM_ALLOC_HOST_PTR,
                Self::CopyHostPtr => CL_MEM_COPY_HOST_PTR,
            }
    }
}

pub struct Buffer {
    object: MemoryObject,
    /// The host memory that [`Gpu::allocate`] made it from.
    host: Option<(HostRange, Ticket)>,
    /// The buffer that [`Gpu::allocate`] cut it from, and its origin there.
    parent: Option<(Box<Buffer>, usize)>,
}

impl Deref for Buffer {
    type Target = MemoryObject;

    fn deref(&self) -> &MemoryObject {
        &self.object
    }
}

impl From<MemoryObject> for Buffer {
    fn from(object: MemoryObject) -> Self {
        Self { object, host: None, parent: None }
    }
}

impl Gpu {
    pub fn buffer(&'static self, flags: u32, length: usize, host: Option<HostRange>) -> Result<Buffer> {
        self.ledger.request(length)?;
        let pointer = host.map_or(null_mut(), |host| host.part(0, length).pointer());
        // SAFETY: the host memory has that length, and is older in the ledger than the buffer.
        let raw = unsafe { self.api.clCreateBuffer(self.context, flags.into(), length, pointer) }?;
        Ok(self.adopt_memory("buffer", raw, length)?.into())
    }

    /// Came with version 3.0.
    pub fn buffer_with(
        &'static self,
        properties: &[u64],
        flags: u32,
        length: usize,
        host: Option<HostRange>,
    ) -> Result<Buffer> {
        self.ledger.request(length)?;
        let (list, pointer) =
            (property_list(properties), host.map_or(null_mut(), |host| host.part(0, length).pointer()));
        // SAFETY: as for `buffer`, and the list is null or ends in 0.
        let raw = unsafe { self.api.clCreateBufferWithProperties(self.context, list, flags.into(), length, pointer) }?;
        Ok(self.adopt_memory("buffer", raw, length)?.into())
    }

    /// A buffer, with the host memory or the parent that its kind needs.
    pub fn allocate(&'static self, memory: Memory, length: usize) -> Result<Buffer> {
        match memory {
            Memory::Plain | Memory::AllocHostPtr => self.buffer(memory.flags(), length, None),
            Memory::UseHostPtr | Memory::CopyHostPtr => {
                let (host, ticket) = HostRange::allocate(&self.ledger, length)?;
                Ok(Buffer { host: Some((host, ticket)), ..self.buffer(memory.flags(), length, Some(host))? })
            }
            Memory::SubBuffer => {
                let origin = self.sub_buffer_alignment()?;
                let parent = self.allocate(Memory::Plain, origin + length + origin)?;
                let part = parent.sub_buffer(memory.flags(), origin, length)?;
                Ok(Buffer { parent: Some((Box::new(parent), origin)), ..part })
            }
        }
    }

    /// In bytes.
    pub fn sub_buffer_alignment(&self) -> Result<usize> {
        Ok(self.device.info::<u32>(CL_DEVICE_MEM_BASE_ADDR_ALIGN)? as usize / 8)
    }
}

impl Buffer {
    pub fn sub_buffer(&self, flags: u32, origin: usize, size: usize) -> Result<Self> {
        let (gpu, region) = (self.gpu(), cl_buffer_region { origin, size });
        // SAFETY: the buffer is live, and the type of creation takes a region.
        let raw = unsafe {
            gpu.api.clCreateSubBuffer(
                self.raw(),
                flags.into(),
                CL_BUFFER_CREATE_TYPE_REGION,
                (&raw const region).cast(),
            )
        }?;
        Ok(gpu.adopt_memory("sub_buffer", raw, 0)?.into())
    }

    pub fn host(&self) -> Option<HostRange> {
        self.host.as_ref().map(|&(host, _)| host)
    }

    /// The parent and the origin in it.
    pub fn parent(&self) -> Option<(&Self, usize)> {
        self.parent.as_ref().map(|(parent, origin)| (&**parent, *origin))
    }

    /// Also releases what [`Gpu::allocate`] made for it, so a buffer over host memory must be idle.
    pub fn release(self) -> Result {
        let ledger = &self.gpu().ledger;
        self.object.release()?;
        self.parent.map_or(Ok(()), |(parent, _)| parent.release())?;
        self.host.map_or(Ok(()), |(_, ticket)| ledger.release(ticket))
    }
}
