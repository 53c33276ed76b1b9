//! Asks a library about a call, without starting its runtime.

use std::ffi::{CString, c_char, c_void};
use std::mem::transmute;

use crate::cuda::{CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM, Index};
use crate::{Call, Entries, Status};

const POISON: u64 = 0xa5a5_a5a5_a5a5_a5a5;
/// More than any struct that a call writes.
const SCRATCH_WORDS: usize = 1024;
const WIDEST: usize = 20;
/// The first would start the runtime. The others reach beyond the process.
const NEVER_TRIED: [&str; 5] = ["cuInit", "hipInit", "cuCheckpoint", "cuCoredump", "cuLogsDump"];

/// What `cuGetProcAddress` gives for a call, at the version that brought it.
pub fn look_up_in_cuda(entries: &Entries, call: &Call) -> Option<usize> {
    let look_up =
        entries.address(Index::cuGetProcAddress_v2 as usize).or(entries.address(Index::cuGetProcAddress as usize))?;
    let (name, mut address, mut status) = (CString::new(call.name.split('_').next()?).ok()?, std::ptr::null_mut(), 0);
    let flags = if call.name.contains("_pt") { CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM.into() } else { 0 };
    type LookUp = unsafe extern "C" fn(*const c_char, *mut *mut c_void, u32, u64, *mut u32) -> Status;
    // SAFETY: this is the newer signature. The older one lacks the last argument, and ignores it.
    let status =
        unsafe { transmute::<usize, LookUp>(look_up)(name.as_ptr(), &mut address, call.since, flags, &mut status) };
    (status == Status::SUCCESS && !address.is_null()).then_some(address as usize)
}

/// Makes the call with null handles, zeros and scratch memory. A runtime refuses those, or says that it has not been
/// started. A stub says that it is not supported, or reports success and leaves its answer unwritten.
///
/// # Safety
/// `address` is that of `call`, and the process may be lost.
pub unsafe fn sign_of_a_stub(call: &Call, address: usize) -> Option<String> {
    if call.convention == "value" || NEVER_TRIED.iter().any(|name| call.name.starts_with(name)) {
        return None;
    }
    let is_output = |index: usize| call.pointees[index] >= 4 && call.is_writable(index);
    let fill = |index| if is_output(index) && index == 0 { POISON } else { 0 };
    let mut scratch: Vec<Vec<u64>> = (0..call.pointees.len()).map(|index| vec![fill(index); SCRATCH_WORDS]).collect();
    let (mut words, mut errcode) = ([0usize; WIDEST], Status(i32::MIN));
    for (index, memory) in scratch.iter_mut().enumerate().filter(|(index, _)| call.pointees[*index] > 0) {
        words[index] = memory.as_mut_ptr() as usize;
    }
    words[call.pointees.len()] = &raw mut errcode as usize;
    let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t] = words;
    #[rustfmt::skip]
    type Widest = unsafe extern "C" fn(usize, usize, usize, usize, usize, usize, usize, usize, usize, usize, usize, usize, usize, usize, usize, usize, usize, usize, usize, usize) -> Status;
    // SAFETY: in C's convention a function ignores the arguments that it does not take.
    let returned =
        unsafe { transmute::<usize, Widest>(address)(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t) };
    let status = if call.convention == "errcode" { errcode } else { returned };
    // A list of no items is rightly left alone.
    let is_list = call.parameters.iter().any(|(name, _)| name.starts_with("num") || name.ends_with("ount"))
        && call.parameters.len() > 2;
    let is_unwritten = !call.pointees.is_empty() && is_output(0) && !is_list && scratch[0][0] == POISON;
    if status.says_unsupported(call.status_names) {
        Some(format!("returns {}", status.name(call.status_names)))
    } else {
        (status == Status::SUCCESS && is_unwritten).then(|| "reports success and gives no answer".into())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_call_is_wider_than_the_one_that_is_made() {
        let calls = [crate::cuda::CALLS, crate::hip::CALLS, crate::opencl::CALLS];
        assert!(calls.into_iter().flatten().all(|call| call.parameters.len() < super::WIDEST));
    }
}
