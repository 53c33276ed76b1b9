//! Atomic operations in kernels.
