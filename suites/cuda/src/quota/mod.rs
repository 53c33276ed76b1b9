//! A sharing layer's limit on device memory, which `--quota` names.

mod allocator;
mod tally;

use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use allocator::Allocator;
use gpuvet_gpu::nvml::Sensors;
use gpuvet_harness::cuda::prelude::*;
use tally::{SMALLEST_PIECE, Tally};

use crate::support::fork::{Child, eventually, fork};

const QUOTA: &str = "the limit of --quota";
/// For a layer to notice that a process is gone.
const RECLAIM_PATIENCE: Duration = Duration::from_secs(10);

fn quota(t: &Cuda) -> TestResult<usize> {
    t.settings().quota.ok_or(Stop::Skip("it needs --quota".into()))
}

/// A child that waits for its invitation, opens the device, fills it once `processes` are ready, and keeps what it got.
fn filler(t: &Cuda, tally: &Tally, allocator: Allocator, processes: usize) -> TestResult<Child> {
    fork(|| {
        eventually(Duration::MAX, || tally.invited.load(SeqCst) > 0);
        let gpu = t.opened()?;
        tally.ready.fetch_add(1, SeqCst);
        eventually(Duration::MAX, || tally.ready.load(SeqCst) >= processes);
        tally.fill(gpu, allocator, quota(t)?);
        tally.finished.fetch_add(1, SeqCst);
        loop {
            std::thread::park();
        }
    })
}

/// Waits until the children have counted up to their number.
fn await_all(t: &Cuda, children: &mut [Child], count: impl Fn() -> usize) -> TestResult {
    let all = children.len();
    eventually(t.patience() / 3, || count() >= all || children.iter_mut().any(Child::has_ended));
    if count() >= all { Ok(()) } else { Err(Stop::Skip("a further process could not use the device".into())) }
}

/// Processes that allocate at the same time get no more than the quota together, and then get
/// `CUDA_ERROR_OUT_OF_MEMORY`. They get at least half of what was reported as free.
#[case(
    before_init,
    exclusive,
    fills_quota,
    must = QUOTA,
    calls(
        cuMemAlloc, cuMemAllocPitch, cuMemAllocAsync, cuMemAllocFromPoolAsync, cuMemCreate, cuArray3DCreate,
        cuMipmappedArrayCreate, cuGraphAddMemAllocNode, cuMemAllocManaged
    )
)]
fn holds(t: &Cuda, #[each(Allocator::iter())] allocator: Allocator, #[values(1, 3)] processes: usize) -> TestResult {
    let (quota, tally) = (quota(t)?, Tally::shared()?);
    let mut children =
        (1..processes).map(|_| filler(t, tally, allocator, processes)).collect::<TestResult<Vec<_>>>()?;
    let gpu = t.opened()?;
    allocator.require(t, gpu, quota)?;
    tally.invited.store(children.len(), SeqCst);
    await_all(t, &mut children, || tally.ready.load(SeqCst))?;
    let free = gpu.free_memory()?.min(quota);
    if free < 4 * SMALLEST_PIECE {
        return Err(Stop::Skip("the contexts alone use up the quota".into()));
    }
    tally.ready.fetch_add(1, SeqCst);
    let refusal = tally.fill(gpu, allocator, quota);
    await_all(t, &mut children, || tally.finished.load(SeqCst))?;

    let granted = tally.granted.load(SeqCst);
    t.within("the bytes that were granted", ..=quota, granted)?;
    // With no refusal of its own, this process lost the last pieces to the others.
    refusal.map_or(Ok(()), |error| {
        t.status("the allocation past the quota", CUDA_ERROR_OUT_OF_MEMORY, Err::<(), _>(error))
    })?;
    t.within("the share of the free bytes that was granted", free / 2.., granted)
}

/// The memory of a process that was killed, and so ran no exit handler, goes back to the others.
#[case(before_init, exclusive, fills_quota, must = QUOTA, calls(cuMemAlloc))]
fn killed_process_gives_back(t: &Cuda) -> TestResult {
    let (quota, of_child, own) = (quota(t)?, Tally::shared()?, Tally::shared()?);
    let mut child = [filler(t, of_child, Allocator::Plain, 1)?];
    let gpu = t.opened()?;
    of_child.invited.store(1, SeqCst);
    await_all(t, &mut child, || of_child.finished.load(SeqCst))?;
    let held = of_child.granted.load(SeqCst);
    t.within("the bytes that the other process got", SMALLEST_PIECE..=quota, held)?;
    drop(child);
    eventually(RECLAIM_PATIENCE.min(t.patience() / 3), || {
        own.fill(gpu, Allocator::Plain, quota);
        own.granted.load(SeqCst) >= held
    });
    t.within("the bytes that were granted after its end", held.., own.granted.load(SeqCst))
}

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
enum Reporter {
    Cuda,
    Nvml,
}

/// The total that a program is told is at most the quota, and what it is told is in use follows its allocations.
/// Frameworks size their pools by these figures.
#[case(fresh_process, exclusive, fills_quota, must = QUOTA, calls(cuMemGetInfo, cuDeviceTotalMem), cuda_only)]
fn reported(t: &Cuda, #[each(Reporter::iter())] by: Reporter) -> TestResult {
    let (quota, bytes) = (quota(t)?, 2 * SMALLEST_PIECE);
    let used_and_total = || match by {
        Reporter::Cuda => Ok(t.free_and_total_memory().map(|(free, total)| (total.saturating_sub(free), total))?),
        Reporter::Nvml => Sensors::of(t.identity())
            .and_then(|nvml| nvml.used_and_total_memory())
            .ok_or(Stop::Skip("NVML is absent, or does not know the device's memory".into())),
    };
    let (before, total) = used_and_total()?;
    t.within("the total", quota / 2..=quota, total)?;
    if by == Reporter::Cuda {
        t.within("the total of cuDeviceTotalMem", quota / 2..=quota, t.device_handle().total_memory()?)?;
    }
    let buffer = t.allocate(Memory::Device, bytes)?;
    let (during, _) = used_and_total()?;
    t.within("the growth of the used bytes", bytes..=2 * bytes, during.saturating_sub(before))?;
    buffer.free()?;
    t.within("their fall after the free", bytes..=2 * bytes, during.saturating_sub(used_and_total()?.0))
}
