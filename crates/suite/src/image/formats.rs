//! The list of formats.

use gpuvet_harness::opencl::prelude::*;

use crate::object::{UNKNOWN, check_list};

/// `clGetSupportedImageFormats` counts all formats whatever room it has, and writes no more than fit. It refuses an
/// unknown kind of image.
#[case(must = "OpenCL API, Querying Supported Image Formats", needs(images()))]
fn formats_listed(t: &OpenCl, #[each(ImageKind::iter())] kind: ImageKind) -> Verdict {
    let formats = check_list(t, |room| t.list_formats(CL_MEM_READ_ONLY, kind.object_type(), room))?;
    t.value("formats", formats.len());
    t.status("an unknown kind", CL_INVALID_VALUE, t.list_formats(CL_MEM_READ_ONLY, UNKNOWN, None))
}
