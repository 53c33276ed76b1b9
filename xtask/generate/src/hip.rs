//! Describes the calls of HIP that gpuvet binds, as AMD's platform declares them.

use std::path::Path;

use anyhow::{Result, ensure};
use regex::Regex;

use crate::{File, bindings};

/// The release of ROCm that brought a call, or 6.0, the oldest that is accepted.
fn since(call: &str) -> u32 {
    match call {
        // Their symbols have the version 6.1, but only 6.2's exports have been checked.
        "hipGraphInstantiateWithParams" | "hipStreamBeginCaptureToGraph" => 6020,
        _ => 6000,
    }
}

/// The fixed streams are casts, which bindgen cannot evaluate in a macro.
const HEADER: &str = "#define __HIP_PLATFORM_AMD__
#include <hip/hip_runtime_api.h>
hipError_t gpuvetBridgeVersion(int *version);
enum { hipStreamLegacyAddress = (size_t)hipStreamLegacy, hipStreamPerThreadAddress = (size_t)hipStreamPerThread };";

pub fn describe(include: &Path) -> Result<Vec<File>> {
    let list = std::fs::read_to_string("plugins/hip/calls.inc")?;
    let listed = Regex::new(r"(?m)^\w+\((\w+)")?;
    let names: Vec<&str> = listed.captures_iter(&list).map(|found| found.extract::<1>().1[0]).collect();
    let builder = || bindings::builder(HEADER, include);
    let functions = bindings::functions(builder().allowlist_function(names.join("|")))?;
    ensure!(functions.len() == names.len(), "AMD's headers lack a call of plugins/hip/calls.inc");

    let kinds = functions.iter().flat_map(|function| &function.parameters);
    let kinds: Vec<&str> = kinds.filter_map(|(_, kind)| kind.rsplit([' ', ':']).next()).collect();
    let flags = "hip(Stream|Event|Host|Array|Occupancy|Ipc|MemAttach).*|HIP_TRSF_.*";
    let enums =
        "hipGraph(Instantiate|DebugDot)Flags|hipUserObject(Retain)?Flags|hipStreamUpdateCaptureDependenciesFlags";
    let types = builder()
        .allowlist_type("hipError_t")
        .allowlist_type(kinds.join("|"))
        .allowlist_type(enums)
        .allowlist_var(flags);
    let statuses = r"pub const (?<name>\w+): hipError_t = (?<value>\d+);";
    let types = bindings::with_statuses(&bindings::types(types)?, statuses)?
        .replace("pub type hipError_t = ::core::ffi::c_uint;", "pub type hipError_t = crate::Status;");

    let rows: Vec<String> = functions.iter().map(|function| function.row("status", since(&function.name))).collect();
    Ok(bindings::files("hip", &types, &rows))
}
