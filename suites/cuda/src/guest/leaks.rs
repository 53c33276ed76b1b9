//! Operations that leak, though they create no object.

use gpuvet_harness::cuda::prelude::*;
use gpuvet_suite_common::thread::on_new_thread;

use super::NVIDIA;
use crate::support::memory::Form;
use crate::support::stream::{Work, Writer};

/// So many small operations make a round, and a leak of half this size in each is seen.
const OPERATIONS: usize = 1024;
const LEAKED_BYTES: usize = 512;

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
enum Operation {
    Launch,
    Memset,
    SmallUpload,
    EventRecord,
    GraphLaunch,
    GraphInstantiation,
    Capture,
}

/// A runtime that stages a copy gives the staging memory back.
#[case(
    must = "Driver API, Memory Management: cuMemcpyHtoD, cuMemcpyDtoH",
    calls(cuMemcpyHtoD, cuMemcpyDtoH, cuMemcpyHtoDAsync, cuMemcpyDtoHAsync),
    only = (from == Memory::Device) != (to == Memory::Device),
    cuda_only
)]
fn copies_leak_nothing(
    t: &Cuda,
    #[values(Memory::Pageable, Memory::Pinned, Memory::Device)] from: Memory,
    #[values(Memory::Pageable, Memory::Pinned, Memory::Device)] to: Memory,
    #[each(Form::PLAIN)] mode: Form,
) -> TestResult {
    let (bytes, stream) = (4 * MIB, t.stream()?);
    let (source, mut target) = (t.patterned(from, bytes)?, t.poisoned(to, bytes)?);
    t.leaks_nothing(bytes, || {
        let (to, from) = (target.span(0, bytes), source.span(0, bytes));
        t.copy(CopyCall::Directed, to, from, mode.on(&stream).stream)?;
        Ok(t.synchronize()?)
    })?;
    target.expect(0, source.model());
    t.contents("the target", &target)
}

/// What a training loop does millions of times leaves nothing behind once its work has finished.
#[case(
    must = "Programming Guide, Asynchronous Concurrent Execution",
    calls(
        cuLaunchKernel,
        cuMemsetD32Async,
        cuMemcpyHtoDAsync,
        cuEventRecord,
        cuStreamWaitEvent,
        cuGraphLaunch,
        cuGraphInstantiate,
        cuGraphExecDestroy,
        cuStreamBeginCapture,
        cuStreamEndCapture
    ),
    cuda_only
)]
fn work_leaks_nothing(t: &Cuda, #[each(Operation::iter())] of: Operation) -> TestResult {
    let work = match of {
        Operation::Launch | Operation::GraphLaunch => Work::Kernel,
        Operation::SmallUpload => Work::Upload,
        _ => Work::Fill,
    };
    let (writer, target, stream) = (Writer::new(t, work, 64)?, t.allocate(Memory::Device, 64)?, t.stream()?);
    let graph = || t.graph().and_then(|graph| writer.add_to(&graph, &target, 0).map(|_| graph));
    let repeated = |count: usize, operation: &dyn Fn() -> gpuvet_gpu::Result| {
        t.leaks_nothing(OPERATIONS * LEAKED_BYTES, || t.scoped(|| Ok((0..count).try_for_each(|_| operation())?)))
    };
    match of {
        Operation::Launch | Operation::Memset | Operation::SmallUpload => {
            repeated(OPERATIONS, &|| writer.enqueue(&stream, &target, 0))
        }
        Operation::EventRecord => {
            let (event, waiter) = (t.event()?, t.stream()?);
            repeated(OPERATIONS, &|| event.record(&stream).and_then(|()| waiter.wait_for(&event)))
        }
        Operation::GraphLaunch => {
            let executable = graph()?.instantiate()?;
            repeated(OPERATIONS, &|| executable.launch(&stream))
        }
        // These two are slow, and what they could leak is larger.
        Operation::GraphInstantiation => {
            let graph = graph()?;
            repeated(OPERATIONS / 8, &|| graph.instantiate()?.destroy())
        }
        Operation::Capture => repeated(OPERATIONS / 8, &|| {
            let capture = stream.begin_capture(CU_STREAM_CAPTURE_MODE_THREAD_LOCAL)?;
            writer.enqueue(&stream, &target, 0)?;
            capture.end()?.destroy()
        }),
    }
}

/// A thread that has used the device and has ended leaves no file, thread or buffer behind. Servers start one for
/// each request.
#[case(observed = NVIDIA, calls(cuCtxSetCurrent, cuMemcpyHtoD), cuda_only)]
fn threads_leak_nothing(t: &Cuda) -> TestResult {
    let (bytes, target) = (t.pattern(4 * MIB), t.allocate(Memory::Device, 4 * MIB)?);
    t.leaks_nothing(bytes.len(), || {
        Ok(on_new_thread(|| t.make_current().and_then(|()| t.upload(target.all(), &bytes)))?)
    })
}
