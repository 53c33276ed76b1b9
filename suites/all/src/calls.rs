//! The calls that the suite sets out to cover.

use gpuvet_model::Api;
use gpuvet_sys::{base_name, cuda, hip, opencl};

use crate::Case;

/// The exports behind the calls of CUDA 13.5 and HIP that are not deprecated, or all of core OpenCL 3.0. Other APIs have none.
pub fn current(api: Api) -> Vec<&'static str> {
    match api {
        Api::Cuda => cuda::CURRENT_CALLS.to_vec(),
        Api::Hip => hip::CURRENT_CALLS.to_vec(),
        Api::OpenCl => opencl::CALLS.iter().map(|call| call.name).collect(),
        _ => Vec::new(),
    }
}

/// As the docs spell it: without `_v2` or `_ptsz`.
pub fn documented_name(export: &str) -> &str {
    match base_name(export) {
        "cuGraphInstantiateWithFlags" => "cuGraphInstantiate",
        name => name,
    }
}

/// The documented names of the calls that a case is about, from its `calls(…)`.
pub fn subjects(case: &Case) -> impl Iterator<Item = &'static str> + use<> {
    case.definition.calls.iter().copied().flatten().map(|call| documented_name(call))
}

/// The same as `api` names them.
pub fn subjects_in(api: Api, case: &Case) -> Vec<&'static str> {
    let in_hip = |subject: &'static str| {
        let paired = hip::counterparts().filter(move |(cuda, _)| documented_name(cuda) == subject);
        paired.map(|(_, hip)| documented_name(hip)).chain(subject.starts_with("hip").then_some(subject))
    };
    if api == Api::Hip { subjects(case).flat_map(in_hip).collect() } else { subjects(case).collect() }
}

/// Why no case uses a call successfully on a node with one GPU, if that is so.
pub fn why_uncovered(export: &str) -> Option<&'static str> {
    let is_meant = |pattern: &str| {
        let name = documented_name(export);
        pattern.strip_suffix('*').map_or(name == pattern, |prefix| name.starts_with(prefix))
    };
    if cuda::CALLS.iter().any(|call| call.name == export && call.since > cuda::NEWEST_TESTED_VERSION) {
        return Some("came after CUDA 13.0, and no case has met a driver that has it");
    }
    UNCOVERED.iter().find(|(calls, _)| calls.split(' ').any(is_meant)).map(|&(_, reason)| reason)
}

/// A name that ends in `*` is a prefix.
const UNCOVERED: &[(&str, &str)] = &[
    ("cuGraphics*", "needs a resource of OpenGL, EGL, VDPAU or Direct3D"),
    (
        "cuImportExternalSemaphore cuSignalExternal* cuWaitExternal* cuDestroyExternalSemaphore \
         cuGraphAddExternal* cuGraphExternal* cuGraphExecExternal*",
        "needs a semaphore of Vulkan, Direct3D or NvSci",
    ),
    ("cuMulticast*", "needs GPUs on an NVSwitch; there is no case"),
    ("cuCheckpoint*", "suspends a whole process from outside; there is no case"),
    ("cuCtxEnablePeerAccess cuCtxDisablePeerAccess cuDeviceGetP2P*", "its cases need two GPUs"),
    ("cuMemBatchDecompressAsync", "needs the decompression engine of Blackwell; there is no case"),
    ("cuMemDiscardBatchAsync", "its cases fail at times on NVIDIA's driver 580, so they do not count"),
    ("cuLibraryGetUnifiedFunction", "needs a library that the toolkit's linker has made"),
    ("cuDeviceGetLuid", "is not supported on Linux"),
    ("cuDeviceGetNvSciSyncAttributes", "needs a list of NvSci's"),
    ("hipGraphics*", "needs a resource of OpenGL"),
    (
        "hipImportExternal* hipSignalExternal* hipWaitExternal* hipDestroyExternal* hipExternalMemory* \
         hipGraphAddExternal* hipGraphExternal* hipGraphExecExternal*",
        "needs an object of Vulkan or Direct3D",
    ),
    ("hipDeviceEnablePeerAccess hipDeviceDisablePeerAccess", "its cases need two GPUs"),
    (
        "hipGraphAddBatchMemOpNode hipGraphBatchMemOp* hipGraphExecBatchMemOp*",
        "takes a context, which HIP has deprecated",
    ),
    ("hipLink* hipModuleLoadFatBinary", "the cases are written for PTX and NVIDIA's fat binaries"),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_case_declares_calls_of_its_own_apis() {
        for case in crate::cases() {
            let is_foreign = |call: &&str| match case.apis[0] {
                Api::Cuda | Api::Hip => !call.starts_with("cu") && !call.starts_with("hip"),
                Api::OpenCl => !call.starts_with("cl"),
                _ => call.starts_with("cu") || call.starts_with("cl"),
            };
            assert_eq!(subjects(&case).find(is_foreign), None, "{}", case.id);
        }
    }

    #[test]
    fn a_documented_name_has_no_version_and_no_stream_mode() {
        let names = ["cuMemcpy2D_v2_ptds", "cuGraphInstantiateWithFlags", "hipMemcpy_spt", "clFlush", "ibv_reg_mr"];
        assert_eq!(
            names.map(documented_name),
            ["cuMemcpy2D", "cuGraphInstantiate", "hipMemcpy", "clFlush", "ibv_reg_mr"]
        );
    }

    #[test]
    fn every_bound_call_of_hip_has_a_case_about_it() {
        let cases = crate::cases();
        let on_hip = cases.iter().filter(|case| case.apis.contains(&Api::Hip));
        let mut functions: Vec<&Case> = on_hip.collect();
        functions.dedup_by_key(|case| std::ptr::from_ref(case.definition));
        let named: Vec<&str> = functions.into_iter().flat_map(|case| subjects_in(Api::Hip, case)).collect();
        let bound = hip::CALLS.iter().map(|call| documented_name(call.name)).filter(|call| call.starts_with("hip"));
        assert_eq!(bound.filter(|call| !named.contains(call)).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn every_current_call_of_cuda_has_a_case_about_it_or_a_reason() {
        let named: std::collections::HashSet<&str> = crate::cases().iter().flat_map(subjects).collect();
        let is_forgotten = |call: &&str| !named.contains(documented_name(call)) && why_uncovered(call).is_none();
        assert_eq!(current(Api::Cuda).into_iter().filter(is_forgotten).collect::<Vec<_>>(), [""; 0]);
    }
}
