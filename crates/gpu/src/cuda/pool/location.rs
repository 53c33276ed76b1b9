//! The pools of a location, and who can reach a pool's memory.

use gpuvet_sys::cuda::*;

use super::Pool;
use crate::Result;
use crate::cuda::Gpu;
use crate::cuda::answer::answer;
use crate::hip::Constant;

impl Gpu {
    pub fn default_pool_at(&self, mut location: CUmemLocation, kind: CUmemAllocationType) -> Result<CUmemoryPool> {
        // SAFETY: the location and the output are live.
        answer(CUmemoryPool::NULL, |raw| unsafe { self.api.cuMemGetDefaultMemPool(raw, &mut location, kind) })
    }

    pub fn current_pool_at(&self, mut location: CUmemLocation, kind: CUmemAllocationType) -> Result<CUmemoryPool> {
        // SAFETY: the location and the output are live.
        answer(CUmemoryPool::NULL, |raw| unsafe { self.api.cuMemGetMemPool(raw, &mut location, kind) })
    }
}

impl Pool {
    /// Makes it the current pool of a location until the case ends.
    pub fn make_current_at(&self, mut location: CUmemLocation, kind: CUmemAllocationType) -> Result {
        let (api, before) = (self.gpu.api, self.gpu.current_pool_at(location, kind)?);
        // SAFETY: the location and the pool are live.
        unsafe { api.cuMemSetMemPool(&mut location, kind, self.raw) }?;
        // SAFETY: the earlier pool is a default one, or was entered before this.
        self.gpu.ledger.defer(move || Ok(unsafe { api.cuMemSetMemPool(&mut location, kind, before) }?));
        Ok(())
    }

    pub fn set_access(&self, grants: &[CUmemAccessDesc]) -> Result {
        self.gpu.takes(grants.iter().map(|grant| Constant::Location(grant.location)))?;
        // SAFETY: the pool is live, and the list has the length that is passed.
        Ok(unsafe { self.gpu.api.cuMemPoolSetAccess(self.raw, grants.as_ptr(), grants.len()) }?)
    }

    pub fn access_from(&self, mut location: CUmemLocation) -> Result<CUmemAccess_flags> {
        self.gpu.takes([Constant::Location(location)])?;
        // SAFETY: the pool, the location and the output are live.
        answer(!0, |flags| unsafe { self.gpu.api.cuMemPoolGetAccess(flags, self.raw, &mut location) })
    }
}
