//! Allocations: what the runtime says of them, and that releasing them releases them.

pub(crate) mod cuda;
mod opencl;
mod sycl;
