//! The calls about streams and events.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::Mutex;
use std::time::Instant;

use gpuvet_sys::cuda::*;

use crate::context;
use crate::device::answer;
use crate::queue::{self, Mark, Work};

/// Where each event was last recorded, and when it was last reached.
static RECORDED: Mutex<BTreeMap<usize, Mark>> = Mutex::new(BTreeMap::new());
static REACHED: Mutex<BTreeMap<usize, Instant>> = Mutex::new(BTreeMap::new());

fn record_of(event: CUevent) -> Option<Mark> {
    RECORDED.lock().unwrap().get(&event.address()).copied()
}

#[unsafe(no_mangle)]
extern "C" fn cuStreamCreate(stream: &mut CUstream, flags: u32) -> CUresult {
    let handle = context::new_handle();
    queue::create(handle, flags == CU_STREAM_NON_BLOCKING);
    answer(stream, handle)
}

#[unsafe(no_mangle)]
extern "C" fn cuStreamDestroy_v2(stream: CUstream) -> CUresult {
    queue::destroy(stream);
    CUDA_SUCCESS
}

#[unsafe(no_mangle)]
extern "C" fn cuStreamQuery(stream: CUstream) -> CUresult {
    if queue::has_passed(&queue::ends_of(stream)) { CUDA_SUCCESS } else { CUDA_ERROR_NOT_READY }
}

#[unsafe(no_mangle)]
extern "C" fn cuStreamSynchronize(stream: CUstream) -> CUresult {
    queue::wait_for(&queue::ends_of(stream))
}

#[unsafe(no_mangle)]
extern "C" fn cuCtxSynchronize() -> CUresult {
    queue::wait()
}

#[unsafe(no_mangle)]
extern "C" fn cuLaunchHostFunc(stream: CUstream, function: extern "C" fn(*mut c_void), data: usize) -> CUresult {
    queue::submit(stream, None, Work::Host(Box::new(move || function(data as *mut c_void))));
    CUDA_SUCCESS
}

#[unsafe(no_mangle)]
extern "C" fn cuEventCreate(event: &mut CUevent, _flags: u32) -> CUresult {
    answer(event, context::new_handle())
}

#[unsafe(no_mangle)]
extern "C" fn cuEventDestroy_v2(_event: CUevent) -> CUresult {
    CUDA_SUCCESS
}

#[unsafe(no_mangle)]
extern "C" fn cuEventRecord(event: CUevent, stream: CUstream) -> CUresult {
    if !context::is_current(event) || !context::is_current(stream) {
        return CUDA_ERROR_INVALID_HANDLE;
    }
    let reach = move || _ = REACHED.lock().unwrap().insert(event.address(), Instant::now());
    let mark = queue::submit(stream, None, Work::Device(Box::new(reach)));
    RECORDED.lock().unwrap().insert(event.address(), mark);
    CUDA_SUCCESS
}

#[unsafe(no_mangle)]
extern "C" fn cuEventSynchronize(event: CUevent) -> CUresult {
    queue::wait_for(record_of(event).as_slice())
}

#[unsafe(no_mangle)]
extern "C" fn cuStreamWaitEvent(stream: CUstream, event: CUevent, _flags: u32) -> CUresult {
    queue::submit(stream, record_of(event), Work::Device(Box::new(|| ())));
    CUDA_SUCCESS
}

#[unsafe(no_mangle)]
extern "C" fn cuEventElapsedTime(milliseconds: &mut f32, start: usize, end: usize) -> CUresult {
    let reached = REACHED.lock().unwrap();
    let times = reached.get(&start).zip(reached.get(&end));
    times.map_or(CUDA_ERROR_INVALID_HANDLE, |(&start, &end)| answer(milliseconds, (end - start).as_secs_f32() * 1e3))
}
