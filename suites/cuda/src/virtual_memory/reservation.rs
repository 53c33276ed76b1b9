//! Reserving addresses.

use gpuvet_harness::cuda::prelude::*;

use super::{granule, granules, patterned_at};
use crate::support::amd;
use crate::support::virtual_memory::{map_open, virtual_memory};

const RESERVE: &str = "Driver API, Virtual Memory Management: cuMemAddressReserve";
const FREE: &str = "Driver API, Virtual Memory Management: cuMemAddressFree";

/// Reservations have the alignment that was asked for, and do not overlap.
#[case(must = RESERVE, amd(must = amd::VIRTUAL_MEMORY), calls(cuMemAddressReserve), needs(virtual_memory()))]
fn aligned(t: &Cuda, #[values(Size(64 * MIB), Size(GIB), Size(8 * GIB))] to: Size) -> TestResult {
    let (length, mut starts) = (3 * granule(t)?, Vec::new());
    for _ in 0..3 {
        let start = t.reserve_with(length, to.0, 0, 0)?.address();
        t.equal("the address modulo the alignment", 0, start % to.0 as u64)?;
        t.satisfies("the address", "one that is not reserved yet", start, |start| !starts.contains(start))?;
        starts.push(start);
    }
    Ok(())
}

/// A reservation takes no memory, so it can be larger than the device. All of it is the caller's,
/// and memory can be mapped at both of its ends.
#[case(
    must = "Driver API, Virtual Memory Management: cuMemAddressReserve, cuMemMap",
    calls(cuMemAddressReserve, cuMemMap),
    needs(virtual_memory())
)]
fn larger_than_memory(t: &Cuda) -> TestResult {
    let (last, physical) = (256 * GIB, [granules(t, 1)?, granules(t, 1)?]);
    let length = last + physical[1].length();
    let (range, other) = (t.reserve(length)?, t.reserve(length)?);
    t.within("the distance to the next reservation", length as u64.., range.address().abs_diff(other.address()))?;
    let start = patterned_at(t, &map_open(t, &range, 0, &physical[0])?, 0)?;
    let end = patterned_at(t, &map_open(t, &range, last, &physical[1])?, 0)?;
    t.contents("the memory at the start", &start)?;
    t.contents("the memory at the end", &end)
}

/// NVIDIA's driver places a reservation at its hint where the process has nothing mapped.
#[case(observed = "Driver API: cuMemAddressReserve", calls(cuMemAddressReserve), needs(virtual_memory()))]
fn hinted(t: &Cuda) -> TestResult {
    // Addresses that the driver has freed may still be its own.
    let pages = t.allocate(Memory::Pageable, 3 * GIB)?;
    let hint = pages.address().next_multiple_of(GIB as u64);
    pages.free()?;
    t.equal("the address", hint, t.reserve_with(GIB, 0, hint, 0)?.address())
}

/// A hint is no demand: where its addresses are taken, the reservation lies elsewhere.
#[case(must = RESERVE, calls(cuMemAddressReserve), needs(virtual_memory()))]
fn hint_taken(t: &Cuda) -> TestResult {
    let length = granule(t)?;
    let taken = t.reserve(length)?.address();
    let start = t.reserve_with(length, 0, taken, 0)?.address();
    t.within("the distance from the hint", length as u64.., start.abs_diff(taken))
}

/// Reserving and freeing, again and again, does not make the address space grow.
#[case(must = FREE, calls(cuMemAddressFree), needs(virtual_memory()))]
fn addresses_freed(t: &Cuda) -> TestResult {
    t.leaks_nothing(GIB, || Ok(t.reserve(GIB)?.free()?))
}

#[derive(Clone, Copy, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
enum Flaw {
    Size,
    Alignment,
    Hint,
    Flags,
}

/// The size and the hint are whole pages, the alignment is a power of two, and there are no flags.
#[case(must = RESERVE, calls(cuMemAddressReserve), needs(virtual_memory()))]
fn bad_reservation(t: &Cuda, #[each(Flaw::iter())] flaw: Flaw) -> TestResult {
    let length = granule(t)?;
    let reserved = match flaw {
        Flaw::Size => t.reserve(length + 1),
        Flaw::Alignment => t.reserve_with(length, 3 * length, 0, 0),
        Flaw::Hint => t.reserve_with(length, 0, (1 << 40) + 1, 0),
        Flaw::Flags => t.reserve_with(length, 0, 0, 1 << 20),
    };
    t.refused("the reservation", CUDA_ERROR_INVALID_VALUE, reserved)
}
