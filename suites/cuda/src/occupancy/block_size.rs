//! The block size that is suggested.

use gpuvet_harness::cuda::prelude::*;

use super::{BLOCK_SIZE, Flags, KernelUnderTest, Profile};

/// How a block's dynamic shared memory is stated.
#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
enum DynamicShared {
    None,
    Fixed,
    /// By a callback, and so much for each thread that the largest blocks do not fit.
    PerThread,
    /// By a callback that favours small blocks.
    Quadratic,
    /// By a callback that asks for nothing, beside a fixed size that would never fit.
    Overridden,
}

impl DynamicShared {
    fn argument(self) -> SharedDemand {
        extern "C" fn per_thread(block: i32) -> usize {
            100 * block.unsigned_abs() as usize
        }
        extern "C" fn quadratic(block: i32) -> usize {
            (block.unsigned_abs() as usize).pow(2)
        }
        extern "C" fn nothing(_: i32) -> usize {
            0
        }
        match self {
            Self::None => SharedDemand::default(),
            Self::Fixed => SharedDemand { bytes: 30_000, by_block_size: None },
            Self::PerThread => SharedDemand { bytes: 0, by_block_size: Some(per_thread) },
            Self::Quadratic => SharedDemand { bytes: 0, by_block_size: Some(quadratic) },
            Self::Overridden => SharedDemand { bytes: GIB, by_block_size: Some(nothing) },
        }
    }
}

/// Judges the suggestion by the active blocks of every block size that it could have been.
fn check_suggestion(t: &Cuda, profile: Profile, demand: DynamicShared, limit: usize, flags: Flags) -> TestResult {
    let (subject, shared) = (KernelUnderTest::load(t, profile)?, demand.argument());
    if shared.by_block_size.is_none() && shared.bytes > subject.max_dynamic_shared {
        return Err(super::too_large());
    }
    let Suggestion { grid, block } = subject.kernel.potential_block_size(shared, limit as i32, flags.argument())?;
    let largest = if limit == 0 { subject.max_block } else { limit.min(subject.max_block) };
    t.within("the suggested block size", 1..=largest, block)?;

    let active_blocks = |block: usize| {
        let bytes = shared.by_block_size.map_or(shared.bytes, |callback| callback(block as i32));
        // A runtime may refuse the question.
        if bytes > subject.max_dynamic_shared { Ok(0) } else { subject.active_blocks(block, bytes, flags) }
    };
    let (blocks, multiprocessors) = (active_blocks(block)?, t.attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?);
    let expected =
        format!("{blocks} blocks of {block} threads on each of {multiprocessors} multiprocessors, and not 0");
    // On AMD's chips with waves of 32 lanes a multiprocessor is two compute units, and the active blocks may be of one.
    let has_pairs = t.vendor == Vendor::Amd && subject.warp_size == 32;
    let fills_device = |grid| grid == blocks * multiprocessors || (has_pairs && grid == 2 * blocks * multiprocessors);
    t.satisfies("the suggested grid size", expected, grid, |&grid| grid > 0 && fills_device(grid))?;

    let (warps, mut best) = (blocks * block.div_ceil(subject.warp_size), (0, 0));
    for other in (1..=largest).filter(|&other| other % subject.warp_size == 0 || other == largest) {
        let threads = active_blocks(other)? * other;
        best = best.max((threads, other));
        let whole_warps = threads / subject.warp_size;
        let expected = format!("as many with blocks of {block} as the {whole_warps} with blocks of {other}");
        t.satisfies("the active warps at the suggested block size", expected, warps, |&warps| warps >= whole_warps)?;
    }
    t.observed(BLOCK_SIZE).equal("the suggested block size, among the best", best.1, block)
}

/// The suggested block is within the limit (0 is none) and within what the kernel allows. No other
/// size keeps more warps active, and the grid just fills the device. NVIDIA's driver picks the
/// largest of the sizes with the most active threads.
#[case(
    must = BLOCK_SIZE,
    amd(must = "HIP API, Occupancy: hipModuleOccupancyMaxPotentialBlockSize"),
    calls(cuOccupancyMaxPotentialBlockSize, cuOccupancyMaxPotentialBlockSizeWithFlags)
)]
fn suggested_within_limit(
    t: &Cuda,
    #[each(Profile::iter())] kernel: Profile,
    #[values(0, 1, 32, 100, 768, 4096)] limit: usize,
    #[values(Flags::None, Flags::Default)] flags: Flags,
) -> TestResult {
    check_suggestion(t, kernel, DynamicShared::None, limit, flags)
}

/// The suggestion allows for dynamic shared memory: a fixed size, or what a callback gives for each
/// block size. With a callback, the fixed size is ignored.
// Only the default flags are supported.
// HIP's module calls take no callback.
#[case(
    must = BLOCK_SIZE,
    amd(
        must = "HIP API, Occupancy: hipModuleOccupancyMaxPotentialBlockSize",
        only = flags != Flags::DisableCachingOverride,
    ),
    calls(cuOccupancyMaxPotentialBlockSize, cuOccupancyMaxPotentialBlockSizeWithFlags),
    cuda_only = matches!(shared, DynamicShared::PerThread | DynamicShared::Quadratic | DynamicShared::Overridden)
)]
fn suggested_with_shared(
    t: &Cuda,
    #[values(Profile::Light, Profile::SomeShared)] kernel: Profile,
    #[each(DynamicShared::iter().skip(1))] shared: DynamicShared,
    #[values(0, 200)] limit: usize,
    #[each(Flags::iter())] flags: Flags,
) -> TestResult {
    check_suggestion(t, kernel, shared, limit, flags)
}

/// Where no block size leaves room for the shared memory, NVIDIA's driver reports success, and
/// suggests a grid and a block of 0.
#[case(observed = BLOCK_SIZE, calls(cuOccupancyMaxPotentialBlockSize, cuOccupancyMaxPotentialBlockSizeWithFlags))]
fn nothing_to_suggest(t: &Cuda, #[values(Flags::None, Flags::Default)] flags: Flags) -> TestResult {
    let bytes = t.attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR)? + 1;
    let kernel = KernelUnderTest::load(t, Profile::Light)?.kernel;
    match kernel.potential_block_size(SharedDemand { bytes, by_block_size: None }, 0, flags.argument()) {
        Ok(suggestion) => t.equal("the suggestion", Suggestion { grid: 0, block: 0 }, suggestion),
        refusal => t.status("the query", CUDA_SUCCESS, refusal),
    }
}
