//! Allocating, filling, copying and describing memory.

use gpuvet_gpu::hip::Rows;
use gpuvet_harness::cuda::prelude::*;
use gpuvet_sys::hip;

use crate::support::amd;
use crate::support::memory::Form;

const MEMSET: &str = "HIP API, Memory Management: hipMemset, hipMemsetAsync";
const WITH_STREAM: &str = "HIP API, Memory Management: hipMemcpyWithStream";
const ROWS: &str = "HIP API, Memory Management: hipMallocPitch, hipMemcpy2D, hipMemcpy2DAsync";
const POINTERS: &str = "HIP API, Memory Management: hipPointerGetAttributes";
const WITH_FLAGS: &str = "HIP API, Memory Management: hipExtMallocWithFlags";

/// A memset writes the low byte of its value to every byte of its range, wherever that starts and ends.
#[case(must = MEMSET, amd(must = MEMSET), calls(hipMemset, hipMemsetAsync), hip_only)]
fn memset(t: &Cuda, #[each(Form::PLAIN)] mode: Form) -> TestResult {
    let mut target = t.patterned(Memory::Device, 80 * KIB)?;
    for (offset, length, value) in [(0, 1, 0x11), (3, 14, 0x1234_5622), (32, 4096, -2), (8 * KIB + 7, 64 * KIB + 3, 0)]
    {
        mode.run(t, |stream| t.runtime().memset(target.span(offset, length), value, stream))?;
        target.expect(offset, &vec![value as u8; length]);
    }
    t.contents("the target", &target)
}

/// A copy with a stream waits for that stream's earlier work. One to the host has finished when it returns, which
/// PyTorch relies on.
#[case(must = WITH_STREAM, amd(observed = amd::CLR_MEMORY), calls(hipMemcpyWithStream), hip_only)]
fn copied_with_stream(t: &Cuda, #[values(Memory::Pageable, Memory::Pinned)] to: Memory) -> TestResult {
    let length = 4 * KIB;
    let (source, mut target) = (t.patterned(Memory::Device, length)?, t.poisoned(to, length)?);
    let stream = t.stream_with(CU_STREAM_NON_BLOCKING)?;
    let gate = t.gate(&stream)?;
    t.blocks("the copy", &gate, || {
        t.runtime().copy_with_stream(target.span(0, length), source.span(0, length), &stream)
    })?;
    target.expect(0, source.model());
    t.contents("the target, as soon as the copy returns", &target)
}

/// Rows go to pitched memory and back to memory of another pitch, and the bytes between them stay.
#[case(must = ROWS, amd(must = ROWS), calls(hipMallocPitch, hipMemcpy2D, hipMemcpy2DAsync), hip_only)]
fn rows_copied(
    t: &Cuda,
    #[values(Memory::Pageable, Memory::Pinned, Memory::Device)] through: Memory,
    #[each(Form::PLAIN)] mode: Form,
) -> TestResult {
    let (extent @ [width, rows], source_pitch, target_pitch) = ([301, 7], 333, 310);
    let (middle, pitch) = t.runtime().allocate_pitched(width, rows)?;
    t.within("the pitch", width.., pitch)?;
    let (source, mut target) = (t.patterned(through, rows * source_pitch)?, t.poisoned(through, rows * target_pitch)?);
    let middle = Rows { span: middle.all(), pitch };
    let from = Rows { span: source.span(0, rows * source_pitch), pitch: source_pitch };
    let to = Rows { span: target.span(0, rows * target_pitch), pitch: target_pitch };
    mode.run(t, |stream| t.runtime().copy_rows(middle, from, extent, stream))?;
    mode.run(t, |stream| t.runtime().copy_rows(to, middle, extent, stream))?;
    for row in 0..rows {
        target.expect(row * target_pitch, &source.model()[row * source_pitch..][..width]);
    }
    t.contents("the target", &target)
}

/// An address inside an allocation is described with its type of memory, its device, and itself as the pointer.
#[case(must = POINTERS, amd(must = POINTERS), calls(hipPointerGetAttributes), needs(memory_of(memory)), hip_only)]
fn pointer_described(
    t: &Cuda,
    #[values(Memory::Pinned, Memory::Registered, Memory::Device, Memory::Managed)] memory: Memory,
) -> TestResult {
    let address = t.allocate(memory, 8 * KIB)?.address() + 100;
    let seen = t.runtime().pointer_attributes(address)?;
    let (kind, pointer) = match memory {
        Memory::Device => (hip::hipMemoryTypeDevice, seen.devicePointer),
        Memory::Managed => (hip::hipMemoryTypeManaged, seen.devicePointer),
        _ => (hip::hipMemoryTypeHost, seen.hostPointer),
    };
    t.equal("the type of memory", kind, seen.type_)?;
    t.equal("the device", t.device, seen.device)?;
    t.equal("the pointer", address, pointer as u64)
}

#[derive(Clone, Copy, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
#[repr(u32)]
enum Coherence {
    Default = hip::hipDeviceMallocDefault,
    FineGrained = hip::hipDeviceMallocFinegrained,
    Uncached = hip::hipDeviceMallocUncached,
}

/// Device memory of each coherence, as RCCL allocates it, holds what is copied and what is set.
#[case(must = WITH_FLAGS, amd(must = WITH_FLAGS), calls(hipExtMallocWithFlags), hip_only)]
fn allocated_with_flags(t: &Cuda, #[each(Coherence::iter())] flags: Coherence) -> TestResult {
    let mut buffer = Tracked::new(t.pattern(64 * KIB), |length| t.runtime().allocate_with_flags(length, flags as u32))?;
    Form::Async.run(t, |stream| t.runtime().memset(buffer.span(KIB, 5 * KIB), 0x3C, stream))?;
    buffer.expect(KIB, &[0x3Cu8; 5 * KIB]);
    t.contents("the memory", &buffer)
}
