//! Arrays of one level.

use std::ops::Deref;

use gpuvet_sys::cuda::*;

use super::{Array, ArrayDescriptor};
use crate::cuda::Gpu;
use crate::cuda::answer::answer;
use crate::hip::Constant;
use crate::{Error, Resource, Result, Ticket};

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumIter)]
pub enum ArrayCall {
    /// `cuArrayCreate`, which knows neither depth nor flags.
    #[strum(to_string = "2d")]
    Flat,
    /// `cuArray3DCreate`.
    #[strum(to_string = "3d")]
    Full,
}

pub struct OwnedArray {
    array: Array<'static>,
    ticket: Ticket,
}

impl Deref for OwnedArray {
    type Target = Array<'static>;

    fn deref(&self) -> &Self::Target {
        &self.array
    }
}

impl Gpu {
    pub fn array(&'static self, descriptor: ArrayDescriptor) -> Result<OwnedArray> {
        self.array_by(ArrayCall::Full, descriptor)
    }

    pub fn array_by(&'static self, call: ArrayCall, descriptor: ArrayDescriptor) -> Result<OwnedArray> {
        self.takes(Constant::of_array(descriptor))?;
        self.ledger.request(descriptor.array_bytes())?;
        let full @ CUDA_ARRAY3D_DESCRIPTOR { Width, Height, Depth, Format, NumChannels, Flags } = descriptor.raw();
        assert!(call == ArrayCall::Full || (Depth, Flags) == (0, 0));
        let flat = CUDA_ARRAY_DESCRIPTOR { Width, Height, Format, NumChannels };
        // SAFETY: the descriptor and the output are live.
        let raw = answer(CUarray::NULL, |raw| unsafe {
            match call {
                ArrayCall::Flat => self.api.cuArrayCreate_v2(raw, &flat),
                ArrayCall::Full => self.api.cuArray3DCreate_v2(raw, &full),
            }
        })?;
        // SAFETY: the ledger destroys it once.
        let destroy = move || Ok(unsafe { self.api.cuArrayDestroy(raw) }?);
        let resource = Resource::handle("array", raw.address()).taking(descriptor.array_bytes());
        Ok(OwnedArray { array: Array { gpu: self, raw }, ticket: self.ledger.enter(resource, destroy)? })
    }
}

impl OwnedArray {
    pub fn destroy(self) -> Result {
        self.array.gpu.ledger.release(self.ticket)
    }
}

impl Array<'_> {
    /// By `cuArrayGetDescriptor`, so with no depth and no flags.
    pub fn flat_descriptor(self) -> Result<ArrayDescriptor> {
        let poison = CUDA_ARRAY_DESCRIPTOR { Width: !0, Height: !0, Format: !0, NumChannels: !0 };
        // SAFETY: the array and the output are live.
        let raw = answer(poison, |raw| unsafe { self.gpu.api.cuArrayGetDescriptor_v2(raw, self.raw) })?;
        let extent = [raw.Width, raw.Height, 0];
        Ok(ArrayDescriptor { extent, format: raw.Format, channels: raw.NumChannels, flags: 0 })
    }

    pub fn plane(self, index: u32) -> Result<Self> {
        // SAFETY: the array and the output are live.
        let raw = answer(CUarray::NULL, |raw| unsafe { self.gpu.api.cuArrayGetPlane(raw, self.raw, index) })?;
        if raw == CUarray::NULL {
            return Err(Error::Null("array"));
        }
        Ok(Self { raw, ..self })
    }
}
