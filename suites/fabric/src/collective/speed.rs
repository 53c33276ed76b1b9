//! How fast it arrives.

use std::time::Instant;

use gpuvet_harness::collective::prelude::*;
use gpuvet_model::Quantity;

use super::COLLECTIVES;
use super::fixture::{Fixture, model};
use super::floor::floor;
use super::model::Model;
use super::tiled::Tiled;

const TIMED: [Kind; 6] =
    [Kind::Allreduce, Kind::Allgather, Kind::ReduceScatter, Kind::Broadcast, Kind::Reduce, Kind::Alltoall];
const SIZES: [usize; 7] = [8, 4 * KIB, 256 * KIB, 16 * MIB, LARGE, GIB, 8 * GIB];
/// From here on only the collectives of training run, and on host memory only allreduce.
const LARGE: usize = 256 * MIB;
/// As in nccl-tests.
const BATCH: usize = 20;
/// A batch of slower operations is shorter, and there are fewer batches.
const BATCH_SECONDS: f64 = 0.25;
const SAMPLES: usize = 7;
const FEW_SAMPLES: usize = 3;
/// The time of this size foretells whether one above `LARGE` is within reach.
const TRIAL: usize = 64 * MIB;
/// One operation may take this share of the time that a rank waits for others.
const SHARE_OF_PATIENCE: f64 = 0.1;

fn is_offered(kind: Kind, memory: Memory, size: Size) -> bool {
    size.0 < LARGE
        || kind == Kind::Allreduce
        || (memory == Memory::Cuda && !matches!(kind, Kind::Broadcast | Kind::Reduce))
}

/// The time of a sum of floats, or of moving them, on the slowest rank. The size is that of a
/// rank's larger buffer. Algorithm bandwidth is the size over the time, and bus bandwidth scales it
/// to what a link carries, both as nccl-tests defines them. The data is verified afterwards. From
/// 256 MiB on, NCCL reaches half of what its links carry, or else `--min-bus-bandwidth`.
#[case(fabric, must = COLLECTIVES, only = is_offered(kind, memory, size))]
fn speed(
    t: &Collectives,
    #[each(TIMED)] kind: Kind,
    #[values(Memory::Host, Memory::Cuda)] memory: Memory,
    #[each(SIZES.map(Size))] size: Size,
) -> TestResult {
    if memory == Memory::Host && t.is_nccl() {
        return Err(Stop::Skip("NCCL takes no host memory".into()));
    }
    t.bind_near(t.identity().pci.as_deref());
    let (sent, received) = kind.blocks(t.ranks());
    let (blocks, template) = (sent.max(received), Model { element: Element::F32, ..model(t, kind, 0) });
    let of_size = |size: usize| Model { count: (size / 4).div_ceil(blocks), ..template };
    let model = of_size(size.0);
    if size.0 > LARGE {
        t.scoped(|| skip_if_too_slow(t, &Tiled::new(t, of_size(TRIAL), memory)?.collective(t.rank()), size.0 / TRIAL))?;
    }
    let (seconds, times) = if size.0 < LARGE {
        let fixture = Fixture::new(t, model, memory, false)?;
        let timed = time(t, &fixture.collective(t.rank()), size.0)?;
        fixture.check(t).map(|()| timed)?
    } else {
        let tiled = Tiled::new(t, model, memory)?;
        let timed = time(t, &tiled.collective(t.rank()), size.0)?;
        tiled.check(t).map(|()| timed)?
    };

    let (bytes, ranks) = (blocks * model.block_bytes(), t.ranks());
    let bus = seconds.map(|seconds| seconds / model.bus_factor());
    let bus = bus.bandwidth(bytes, format!("scaled to what a link carries among {ranks} ranks"));
    if size.0 >= t.settings().fabric.options.floor_from
        && let Some(floor) = floor(t, model, memory, bytes)?
    {
        let expected = format!("at least {}, {}", Quantity(floor.least, bus.unit), floor.basis);
        t.note(format!("the bus bandwidth has to be {expected}"));
        let shortfall = (bus.median < floor.least).then(|| (expected, bus.quantity().to_string()));
        shortfall.iter().for_each(|_| t.mark_slow());
        t.must("gpuvet: the floor of --min-bus-bandwidth").judge("the bus bandwidth", shortfall)?;
    }
    if t.rank() == 0 {
        t.report(seconds.time(format!("one of {times} in a row, on the slowest of {ranks} ranks")));
        t.report(seconds.bandwidth(bytes, "the larger buffer over the time"));
        t.report(Measurement { name: "bus_bandwidth".into(), ..bus });
    }
    Ok(())
}

/// The seconds of one of `times` in a row.
fn batch(t: &Collectives, operation: &dyn Operation, times: usize) -> TestResult<f64> {
    let start = Instant::now();
    t.run(operation, times)?;
    Ok(start.elapsed().as_secs_f64() / times as f64)
}

/// The first run makes connections and lines the ranks up. The second is timed, on the slowest rank.
fn warm_up(t: &Collectives, operation: &dyn Operation) -> TestResult<f64> {
    t.run(operation, 1)?;
    Ok(t.sample_warm(Noise::Host, 1, || batch(t, operation, 1))?.median())
}

/// Also gives the length of a batch.
fn time(t: &Collectives, collective: &Collective, size: usize) -> TestResult<(Series, usize)> {
    let operation = t.prepare(collective)?;
    let once = warm_up(t, &*operation)?;
    // Where operations queue, a rank may start a batch well before another, which a short batch would count.
    let longest = if operation.queues() { BATCH } else { (64 * MIB / size).clamp(1, BATCH) };
    let (times, is_slow) = (((BATCH_SECONDS / once) as usize).clamp(1, longest), once > BATCH_SECONDS);
    let seconds = t.sample_warm(Noise::Host, if is_slow || size >= LARGE { FEW_SAMPLES } else { SAMPLES }, || {
        t.barrier()?;
        // Ranks leave the supervisors' barrier at different times; one untimed run lines them up.
        t.run(&*operation, usize::from(!is_slow))?;
        batch(t, &*operation, times)
    })?;
    operation.finish()?;
    Ok((seconds, times))
}

/// On a slow network, `factor` times the `trial` would be taken for a hang.
fn skip_if_too_slow(t: &Collectives, trial: &Collective, factor: usize) -> TestResult {
    let operation = t.prepare(trial)?;
    let best = warm_up(t, &*operation)?.min(warm_up(t, &*operation)?);
    operation.finish()?;
    if best * factor as f64 > SHARE_OF_PATIENCE * t.group().patience.as_secs_f64() {
        return Err(Stop::Skip("at the speed of 64 MiB, this size needs a longer --timeout".into()));
    }
    Ok(())
}
