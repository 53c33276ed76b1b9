//! What OpenCL cases see.

mod buffers;
mod capabilities;
mod code;
mod gate;
mod progress;
mod session;

pub use buffers::{LEAK_BYTES, bytes_of};
pub use code::Code;
pub use gate::EventGate;
pub use progress::{COMPLETE, Calls, final_status};
pub use session::Session;

pub type OpenCl = crate::Test<Session>;
pub type Capability = crate::Capability<Session>;
pub type Tracked = crate::Tracked<gpuvet_gpu::opencl::Buffer>;
pub type TrackedImage = crate::Tracked<gpuvet_gpu::opencl::Image>;
pub type TrackedSvm = crate::Tracked<gpuvet_gpu::opencl::Svm>;
pub type TrackedHost = crate::Tracked<gpuvet_gpu::HostRange>;

/// One import for a file of OpenCL cases.
pub mod prelude {
    pub use gpuvet_gpu::HostRange;
    pub use gpuvet_gpu::opencl::*;
    pub use gpuvet_sys::Status;
    pub use gpuvet_sys::opencl::*;

    pub use super::capabilities::*;
    pub use super::{
        COMPLETE, Calls, Capability, Code, EventGate, LEAK_BYTES, OpenCl, Tracked, TrackedHost, TrackedImage,
        TrackedSvm, bytes_of, final_status,
    };
    pub use crate::prelude::*;
    pub use crate::{GUARD_BYTES, Storage, opencl_code};
}
