//! What the driver says of a device.

mod attributes;
mod features;
mod identity;

pub(crate) use attributes::multiprocessors_used;
use gpuvet_harness::cuda::prelude::*;

/// A handle that no device has.
pub(crate) fn absent_device(t: &Cuda) -> DeviceHandle {
    DeviceHandle { gpu: t, raw: 1 << 20 }
}
