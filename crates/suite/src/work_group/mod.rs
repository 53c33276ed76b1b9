//! OpenCL and SYCL work-groups: the ids that work-items see, the limits on their size, and their local memory.

mod census;
mod collectives;
mod ids;
mod limits;
mod local_memory;
mod sycl;

use gpuvet_harness::opencl::prelude::*;

static WORK_GROUPS: Code = opencl_code!("work_groups");

const EXECUTING: &str = "OpenCL API, Executing Kernels";

/// Skips the case unless the device and the kernel advertise room for work-groups of that shape.
pub(crate) fn require_room(t: &OpenCl, kernel: &Kernel, local: &[usize]) -> Verdict {
    let along_axes: Vec<usize> = t.device.info_list(CL_DEVICE_MAX_WORK_ITEM_SIZES)?;
    let fits = local.iter().product::<usize>() <= kernel.work_group_info(CL_KERNEL_WORK_GROUP_SIZE)?
        && local.iter().zip(along_axes).all(|(&size, most)| size <= most);
    t.require(Capability::new(format!("work-groups of {local:?} for this kernel"), move |_| Ok(fits)))
}
