//! CUDA arrays and their descriptors.
