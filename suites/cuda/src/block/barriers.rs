//! Barriers, and their reductions.

use gpuvet_harness::cuda::prelude::*;

use super::random_words;
use crate::support::amd;
use crate::support::launch::transformed;

static BARRIERS: Code = cuda_code!("block/barriers");
static VOTES: Code = cuda_code!("block/barrier_votes");
static NAMED: Code = cuda_code!("block/named_barriers");

const SYNCHRONIZATION: &str = "Programming Guide, Synchronization Functions";

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
enum StateSpace {
    Shared,
    Global,
}

/// No thread passes a barrier until all of its block have reached it, and then it sees what they wrote. Blocks that
/// run together have shared memory of their own.
#[case(must = SYNCHRONIZATION, amd(must = amd::LANGUAGE), needs(blocks_of(threads)))]
fn barrier_orders(
    t: &Cuda,
    #[each(StateSpace::iter())] through: StateSpace,
    #[values(33, 256, 1024)] threads: usize,
) -> TestResult {
    let (kernel, blocks) = (t.kernel(&BARRIERS, &format!("through_{through}"))?, (1 << 15) / threads);
    let mut words = random_words(t, blocks * threads);
    let seen = transformed(t, kernel, Launch::new(blocks as u32, threads as u32), &words)?;
    for block in words.chunks_mut(threads) {
        for round in 0..8 {
            let board = block.to_vec();
            for (thread, word) in block.iter_mut().enumerate() {
                *word = word.wrapping_mul(3).wrapping_add(board[(thread + 32 * round + 33) % threads]);
            }
        }
    }
    t.equal_lists("the mixed words", &words, &seen)
}

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
enum Vote {
    Count,
    And,
    Or,
}

/// A barrier's reduction takes in every thread of the block, and any value but 0 counts as true.
#[case(must = SYNCHRONIZATION, amd(must = amd::LANGUAGE), needs(blocks_of(threads)))]
fn barrier_reduces(t: &Cuda, #[each(Vote::iter())] vote: Vote, #[values(1, 70, 1024)] threads: usize) -> TestResult {
    let last = threads - 1;
    let blocks: [&dyn Fn(usize) -> bool; 7] =
        [&|_| false, &|_| true, &|at| at == 0, &|at| at != 0, &|at| at == last, &|at| at != last, &|at| at % 3 == 1];
    let (mut words, mut expected) = (Vec::new(), Vec::new());
    for is_true in blocks {
        words.extend((0..threads).map(|thread| u32::from(is_true(thread)) << (thread % 32)));
        let count = (0..threads).filter(|&thread| is_true(thread)).count();
        let result = match vote {
            Vote::Count => count as u32,
            Vote::And => (count == threads).into(),
            Vote::Or => (count > 0).into(),
        };
        expected.extend(vec![result; threads]);
    }
    let (kernel, launch) =
        (t.kernel(&VOTES, &format!("vote_{vote}"))?, Launch::new(blocks.len() as u32, threads as u32));
    t.equal_lists("each thread's result", &expected, &transformed(t, kernel, launch, &words)?)
}

/// A numbered barrier joins just its count of threads, of which some only arrive.
#[case(must = "PTX ISA, Parallel Synchronization and Communication Instructions: bar")]
fn numbered_barriers(t: &Cuda) -> TestResult {
    let words = random_words(t, 128);
    let expected: Vec<u32> = (0..128).map(|thread| words[thread & !32]).collect();
    t.equal_lists("the words", &expected, &transformed(t, t.kernel(&NAMED, "hand_over")?, Launch::new(1, 128), &words)?)
}
