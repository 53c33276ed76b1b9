//! Initialisation, versions, and the look-up of entry points.

use gpuvet_harness::cuda::prelude::*;

/// Until cuInit has been called, other calls return `CUDA_ERROR_NOT_INITIALIZED`.
#[case(before_init, must = "Driver API, Initialization: cuInit")]
fn required_first(t: &Cuda) -> Verdict {
    t.status("cuMemAlloc before cuInit", CUDA_ERROR_NOT_INITIALIZED, t.allocate(Memory::Device, 4))
}
