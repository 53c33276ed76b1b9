//! Samplers.

use bytemuck::Pod;
use gpuvet_sys::opencl::*;

use super::about::Subject;
use super::{About, Gpu, property_list};
use crate::Result;

pub struct Sampler {
    gpu: &'static Gpu,
    pub(super) raw: cl_sampler,
}

impl Gpu {
    pub fn sampler(
        &'static self,
        normalized: bool,
        addressing: cl_addressing_mode,
        filter: cl_filter_mode,
    ) -> Result<Sampler> {
        // SAFETY: the context is live.
        self.adopt_sampler(unsafe { self.api.clCreateSampler(self.context, normalized.into(), addressing, filter) }?)
    }

    /// Came with version 2.0.
    pub fn sampler_with(&'static self, properties: &[u64]) -> Result<Sampler> {
        // SAFETY: the list is null or ends in 0.
        self.adopt_sampler(unsafe { self.api.clCreateSamplerWithProperties(self.context, property_list(properties)) }?)
    }

    fn adopt_sampler(&'static self, raw: cl_sampler) -> Result<Sampler> {
        self.adopt("sampler", Subject::Sampler(raw))?;
        Ok(Sampler { gpu: self, raw })
    }
}

impl Sampler {
    pub fn about(&self) -> About {
        About(self.gpu.api, Subject::Sampler(self.raw))
    }

    pub fn info<T: Pod>(&self, name: cl_sampler_info) -> Result<T> {
        self.about().value(name)
    }
}
