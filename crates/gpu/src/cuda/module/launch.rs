//! Every way to launch, with arguments of any size.

use std::ffi::c_void;
use std::ptr::null_mut;

use gpuvet_sys::cuda::*;
use gpuvet_sys::tape;

use super::{Kernel, Launch, Shape};
use crate::Result;
use crate::cuda::Vendor;

/// What ends the `extra` list on AMD's platform.
const AMD_PARAM_END: usize = 3;

#[derive(Clone, Copy)]
pub enum LaunchCall<'a> {
    Plain,
    Extended(&'a [CUlaunchAttribute]),
    Cooperative,
}

/// A kernel's arguments, in either of the forms that launches take.
#[derive(Clone, Copy, Default)]
pub struct LaunchArguments<'a> {
    /// For `kernelParams`.
    pub each: &'a [Vec<u8>],
    /// For `extra`.
    pub packed: &'a [u8],
}

/// An attribute whose value `set` writes.
pub fn launch_attribute(id: CUlaunchAttributeID, set: impl FnOnce(&mut CUlaunchAttributeValue)) -> CUlaunchAttribute {
    let mut attribute = CUlaunchAttribute { id, ..Default::default() };
    set(&mut attribute.value);
    attribute
}

impl Launch {
    /// It points to `attributes`.
    pub(in crate::cuda) fn config(self, attributes: &[CUlaunchAttribute]) -> CUlaunchConfig {
        let (Shape(grid), Shape(block)) = (self.grid, self.block);
        tape::lend(attributes);
        CUlaunchConfig {
            gridDimX: grid[0],
            gridDimY: grid[1],
            gridDimZ: grid[2],
            blockDimX: block[0],
            blockDimY: block[1],
            blockDimZ: block[2],
            sharedMemBytes: self.shared_bytes,
            hStream: self.stream,
            attrs: if attributes.is_empty() { null_mut() } else { attributes.as_ptr().cast_mut() },
            numAttrs: attributes.len() as u32,
        }
    }
}

impl Kernel {
    /// With `per_thread`, by the call that a program built for per-thread default streams makes.
    pub fn launch_by(&self, call: LaunchCall, per_thread: bool, launch: Launch, arguments: LaunchArguments) -> Result {
        let mut pointers: Vec<*mut c_void> = arguments.each.iter().map(|bytes| bytes.as_ptr() as _).collect();
        let each = if pointers.is_empty() { null_mut() } else { pointers.as_mut_ptr() };
        let size = arguments.packed.len();
        let mut list = [
            CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT as usize,
            arguments.packed.as_ptr() as usize,
            CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT as usize,
            &raw const size as usize,
            if self.gpu.vendor == Vendor::Amd { AMD_PARAM_END } else { CU_LAUNCH_PARAM_END_AS_INT as usize },
        ];
        // The pairs may come in any order, so one of the calls takes them in the other.
        if matches!(call, LaunchCall::Extended(_)) {
            list[..4].rotate_left(2);
        }
        arguments.each.iter().for_each(|bytes| tape::lend(bytes));
        tape::lend(&pointers);
        if size > 0 {
            tape::lend(arguments.packed);
            tape::lend(std::slice::from_ref(&size));
            tape::lend(&list);
        }
        let extra = if size == 0 { null_mut() } else { list.as_mut_ptr().cast() };
        let Launch { grid: Shape([gx, gy, gz]), block: Shape([bx, by, bz]), shared_bytes: shared, stream } = launch;
        let (api, raw) = (self.gpu.api, self.raw);
        // SAFETY: the driver only reads the arguments and the attributes, and copies them before it returns.
        Ok(unsafe {
            match (call, per_thread) {
                (LaunchCall::Plain, false) => {
                    api.cuLaunchKernel(raw, gx, gy, gz, bx, by, bz, shared, stream, each, extra)
                }
                (LaunchCall::Plain, true) => {
                    api.cuLaunchKernel_ptsz(raw, gx, gy, gz, bx, by, bz, shared, stream, each, extra)
                }
                (LaunchCall::Extended(list), false) => api.cuLaunchKernelEx(&launch.config(list), raw, each, extra),
                (LaunchCall::Extended(list), true) => api.cuLaunchKernelEx_ptsz(&launch.config(list), raw, each, extra),
                (LaunchCall::Cooperative, false) => {
                    api.cuLaunchCooperativeKernel(raw, gx, gy, gz, bx, by, bz, shared, stream, each)
                }
                (LaunchCall::Cooperative, true) => {
                    api.cuLaunchCooperativeKernel_ptsz(raw, gx, gy, gz, bx, by, bz, shared, stream, each)
                }
            }
        }?)
    }
}
