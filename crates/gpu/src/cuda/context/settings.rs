//! The settings of the current context. Nothing here restores them.

use gpuvet_sys::cuda::*;

use crate::Result;
use crate::cuda::Gpu;
use crate::cuda::answer::answer;
use crate::hip::Constant;

impl Gpu {
    pub fn context_flags(&self) -> Result<u32> {
        // SAFETY: the output is live.
        answer(u32::MAX, |flags| unsafe { self.api.cuCtxGetFlags(flags) })
    }

    pub fn set_context_flags(&self, flags: u32) -> Result {
        // SAFETY: the call takes no pointer.
        Ok(unsafe { self.api.cuCtxSetFlags(flags) }?)
    }

    pub fn limit(&self, limit: CUlimit) -> Result<usize> {
        self.takes([Constant::Limit(limit)])?;
        // SAFETY: the output is live.
        answer(usize::MAX, |value| unsafe { self.api.cuCtxGetLimit(value, limit) })
    }

    pub fn set_limit(&self, limit: CUlimit, value: usize) -> Result {
        self.takes([Constant::Limit(limit)])?;
        // SAFETY: the call takes no pointer.
        Ok(unsafe { self.api.cuCtxSetLimit(limit, value) }?)
    }

    pub fn cache_preference(&self) -> Result<CUfunc_cache> {
        // SAFETY: the output is live.
        answer(u32::MAX, |preference| unsafe { self.api.cuCtxGetCacheConfig(preference) })
    }

    pub fn set_cache_preference(&self, preference: CUfunc_cache) -> Result {
        // SAFETY: the call takes no pointer.
        Ok(unsafe { self.api.cuCtxSetCacheConfig(preference) }?)
    }

    pub fn reset_persisting_lines(&self) -> Result {
        // SAFETY: the call takes no arguments.
        Ok(unsafe { self.api.cuCtxResetPersistingL2Cache() }?)
    }

    /// How many multiprocessors the context is limited to.
    pub fn multiprocessor_affinity(&self) -> Result<u32> {
        // SAFETY: the output is live.
        let affinity = answer(CUexecAffinityParam::default(), |affinity| unsafe {
            self.api.cuCtxGetExecAffinity(affinity, CU_EXEC_AFFINITY_TYPE_SM_COUNT)
        })?;
        // SAFETY: the union has this one field.
        Ok(unsafe { affinity.param.smCount.val })
    }
}
