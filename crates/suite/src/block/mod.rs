//! What the threads of a block share, and what each has for itself: barriers, the kinds of memory, and calls.

mod barriers;
mod calls;
mod memory;

pub(crate) use calls::{RECURSION, check_recursion};
use gpuvet_harness::cuda::prelude::*;

fn random_words(t: &Cuda, count: usize) -> Vec<u32> {
    bytemuck::pod_collect_to_vec(&t.pattern(4 * count))
}

/// What `kernel` makes of `words`, which are its only argument.
fn transformed(t: &Cuda, kernel: Kernel, launch: Launch, words: &[u32]) -> Verdict<Vec<u32>> {
    let words = t.input(words)?;
    kernel.launch(launch, &[&words])?;
    t.results(&words)
}
