//! HIP's calls in the style of CUDA's runtime API: those that programs from hipcc make, and the driver API lacks.

mod kernels;
mod memory;
mod objects;
mod symbols;
