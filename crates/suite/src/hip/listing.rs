//! The cases that only one of CUDA and HIP can run.

use gpuvet_model::Api;

const CUDA: &[Api] = &[Api::Cuda];
const BOTH: &[Api] = &[Api::Cuda, Api::Hip];
const HIP: &[Api] = &[Api::Hip];

pub const ONE_API: &[(&str, &[Api])] = &[
    // HIP has a current device, and its contexts are deprecated.
    ("context/unknown_limit", BOTH),
    ("context/cache_preference_kept", BOTH),
    ("context/shared_by_threads", BOTH),
    ("context/", CUDA),
    ("event/foreign_stream", CUDA),
    ("stream/context", CUDA),
    ("stream/in_second_context", CUDA),
    // `hipFuncSetAttribute` takes no kernel of a module.
    ("occupancy/opted_in_shared", CUDA),
    // HIP's module calls take no callback.
    ("occupancy/suggested_with_shared:shared=per_thread", CUDA),
    ("occupancy/suggested_with_shared:shared=quadratic", CUDA),
    ("occupancy/suggested_with_shared:shared=overridden", CUDA),
    // These are instructions of PTX.
    ("throughput/tensor", CUDA),
    // `gpuvet check` rests on NVML.
    ("health/", CUDA),
    ("copy/:call=kind", HIP),
    ("error/taken_once", HIP),
    ("error/per_thread", HIP),
    ("error/after_success", HIP),
    ("error/", CUDA),
    ("device/attributes_answered", CUDA),
    ("init/repeated", BOTH),
    ("init/version_format", BOTH),
    ("init/", CUDA),
    ("mipmap/by_channel_format", HIP),
    ("warp/shuffle:width=64", HIP),
];
