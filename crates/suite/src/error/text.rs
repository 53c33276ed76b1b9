//! The names and descriptions of CUDA's statuses.

use std::collections::HashSet;

use gpuvet_harness::cuda::prelude::*;

const TEXTS: &str = "Driver API, Error Handling: cuGetErrorName, cuGetErrorString";

/// The statuses that came after CUDA 11.8. The headers do not say with which version.
const LATER: [Status; 14] = [
    CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER,
    CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC,
    CUDA_ERROR_CONTAINED,
    CUDA_ERROR_LOSSY_QUERY,
    CUDA_ERROR_TENSOR_MEMORY_LEAK,
    CUDA_ERROR_MPS_CLIENT_TERMINATED,
    CUDA_ERROR_CDP_NOT_SUPPORTED,
    CUDA_ERROR_CDP_VERSION_MISMATCH,
    CUDA_ERROR_INVALID_CLUSTER_SIZE,
    CUDA_ERROR_FUNCTION_NOT_LOADED,
    CUDA_ERROR_INVALID_RESOURCE_TYPE,
    CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION,
    CUDA_ERROR_KEY_ROTATION,
    CUDA_ERROR_DEVICE_UNAVAILABLE,
];

fn known_statuses(t: &Cuda) -> impl Iterator<Item = (Status, &'static str)> {
    STATUS_NAMES.iter().copied().filter(|(status, _)| t.version >= CUDA_VERSION || !LATER.contains(status))
}

/// Each status is named as it is in the header.
#[case(must = TEXTS)]
fn names(t: &Cuda) -> Verdict {
    let (expected, seen): (Vec<_>, Vec<_>) = known_statuses(t)
        .map(|(status, name)| {
            (Ok(name.into()), t.status_text(StatusText::Name, status).map_err(|error| error.to_string()))
        })
        .unzip();
    t.equal_lists("the names", &expected, &seen)
}

/// Each status has a description. NVIDIA's differ from each other and from the names.
#[case(must = TEXTS)]
fn descriptions(t: &Cuda) -> Verdict {
    let mut seen = HashSet::new();
    for (status, name) in known_statuses(t) {
        let text = t.status_text(StatusText::Description, status)?;
        t.satisfies("a description", "some text", &text, |text| !text.is_empty())?;
        let is_new = text != name && seen.insert(text.clone());
        t.observed(TEXTS).satisfies("a description", format!("one of its own for {name}"), text, |_| is_new)?;
    }
    Ok(())
}

/// A number that is no status is refused, and its text is set to null.
#[case(must = TEXTS)]
fn unknown_status(t: &Cuda, #[each(StatusText::iter())] text: StatusText) -> Verdict {
    for number in [-1, 99, 998, 1000, 0x1_0001] {
        let mut answer = c"left alone".as_ptr();
        t.status("the query", CUDA_ERROR_INVALID_VALUE, t.write_status_text(text, Status(number), &mut answer))?;
        t.equal("the text", std::ptr::null(), answer)?;
    }
    Ok(())
}
