//! Integer and floating-point results in kernels.
