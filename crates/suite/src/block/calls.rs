//! Calls and branches that differ from thread to thread.

use gpuvet_harness::cuda::prelude::*;

use super::{random_words, transformed};

static CALLS: Code = cuda_code!("calls");
static INDIRECT_CALLS: Code = cuda_code!("indirect_calls");

/// Replaces each thread's word with the sum of the squares up to it. Each level of `descend` keeps its square in
/// 128 bytes of stack. The compiler of the other kernels warns of any recursion.
pub(crate) static RECURSION: Code = Code::plain_ptx(
    "recursion.ptx",
    "
.version 7.8
.target sm_50
.address_size 64
.func (.param .b32 sum) descend(.param .b32 depth) {
    .local .align 4 .b8 frame[128];
    .reg .pred %deeper;
    .reg .b32 %depth, %value, %sum;
    .reg .b64 %slot, %offset;
    .param .b32 argument;
    .param .b32 result;
    ld.param.b32 %depth, [depth];
    mov.u64 %slot, frame;
    mul.wide.u32 %offset, %depth, 4;
    add.u64 %slot, %slot, %offset;
    mul.lo.u32 %value, %depth, %depth;
    st.local.b32 [%slot], %value;
    mov.b32 %sum, 0;
    setp.gt.u32 %deeper, %depth, 0;
    @!%deeper bra done;
    sub.u32 %depth, %depth, 1;
    st.param.b32 [argument], %depth;
    call (result), descend, (argument);
    ld.param.b32 %sum, [result];
done:
    ld.local.b32 %value, [%slot];
    add.u32 %sum, %sum, %value;
    st.param.b32 [sum], %sum;
    ret;
}
.visible .entry sum_squares(.param .u64 words) {
    .reg .b32 %value;
    .reg .b64 %word;
    .param .b32 argument;
    .param .b32 result;
    ld.param.u64 %word, [words];
    mov.u32 %value, %tid.x;
    mad.wide.u32 %word, %value, 4, %word;
    ld.b32 %value, [%word];
    st.param.b32 [argument], %value;
    call (result), descend, (argument);
    ld.param.b32 %value, [result];
    st.b32 [%word], %value;
    ret;
}
",
);

/// The threads recurse to every depth up to `deepest`, which is below 32.
pub(crate) fn check_recursion(t: &Cuda, kernel: Kernel, deepest: u32) -> Verdict {
    let depths: Vec<u32> = (0..64).map(|thread| thread % (deepest + 1)).collect();
    let sums: Vec<u32> = depths.iter().map(|&depth| (0..=depth).map(|level| level * level).sum()).collect();
    t.equal_lists("the results of the recursion", &sums, &transformed(t, kernel, Launch::new(1, 64), &depths)?)
}

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
enum Flow {
    ByValue,
    ByPointer,
    Divergent,
    Indirect,
}

impl Flow {
    fn model(self, word: u32) -> u32 {
        let byte = |index: usize| i32::from(word.to_le_bytes()[index] as i8);
        match self {
            Self::ByValue => word.wrapping_add_signed(byte(2) + 3 * byte(0) - i32::from(byte(1) < 0)),
            Self::ByPointer => word.wrapping_mul(1 + word % 16 + word.wrapping_add(1) % 16).wrapping_add(6),
            Self::Divergent => divergent(word),
            Self::Indirect => [word << 1, !word, word / 2][word as usize % 3],
        }
    }
}

fn divergent(mut word: u32) -> u32 {
    for round in (1..=word % 23).rev() {
        word = match word >> 4 & 7 {
            0 => word.wrapping_mul(5).wrapping_add(17),
            1 => word ^ word >> 7,
            2 => word.wrapping_add((round << 4) + 16),
            5 => return !word,
            _ => word.wrapping_add(16),
        };
    }
    word
}

/// Each thread follows its own path: through calls with structs, narrow arguments and pointers into any memory,
/// through function pointers, and through loops that its neighbours have left.
#[case(must = "PTX ISA, Control Flow Instructions; Abstracting the ABI")]
fn control_flow(t: &Cuda, #[each(Flow::iter())] flow: Flow) -> Verdict {
    let code = if flow == Flow::Indirect { &INDIRECT_CALLS } else { &CALLS };
    let (kernel, words) = (t.kernel(code, &flow.to_string())?, random_words(t, 96));
    let expected: Vec<u32> = words.iter().map(|&word| flow.model(word)).collect();
    t.equal_lists("each thread's result", &expected, &transformed(t, kernel, Launch::new(1, 96), &words)?)
}

/// Each level of a recursion has local memory of its own.
#[case(must = "PTX ISA, Abstracting the ABI")]
fn recursion(t: &Cuda) -> Verdict {
    check_recursion(t, t.kernel(&RECURSION, "sum_squares")?, 3)
}
