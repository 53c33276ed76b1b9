//! What CUDA cases see. They run on HIP too.

mod buffers;
mod capabilities;
mod code;
mod gate;
mod session;

pub use code::Code;
pub use gate::Mechanism;
pub use session::Session;

pub type Cuda = crate::Test<Session>;
pub type Capability = crate::Capability<Session>;
pub type Tracked = crate::Tracked<gpuvet_gpu::cuda::Buffer>;

/// One import for a file of CUDA cases.
pub mod prelude {
    pub use gpuvet_gpu::cuda::*;
    pub use gpuvet_sys::Status;
    pub use gpuvet_sys::cuda::*;

    pub use super::capabilities::*;
    pub use super::{Capability, Code, Cuda, Tracked};
    pub use crate::cuda_code;
    pub use crate::prelude::*;
}
