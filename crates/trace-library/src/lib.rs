//! The `libcuda.so.1` that gpuvet puts between a program and a driver. It forwards every call unchanged, and writes
//! down the first use of each in the folder that it was loaded from. `gpuvet-trace` sets that folder up and reads it.

mod folder;
mod images;
mod linux;
#[path = "../../sys/src/cuda/private_tables.rs"]
#[allow(dead_code)]
mod private_tables;
mod site;
mod stubs;
mod tables;

use std::cell::Cell;
use std::ffi::{CStr, c_char};
use std::sync::atomic::Ordering::Relaxed;

use site::{Hook, Site};

const PER_THREAD_DEFAULT_STREAM: usize = 2;
/// More than a process has threads. A driver that calls `libcuda.so.1` calls itself, and its stack may have no limit.
const MOST_CALLS_UNDER_WAY: u32 = 50_000;

thread_local!(static IS_IN_DRIVER: Cell<bool> = const { Cell::new(false) });

macro_rules! forward {
    ($($word:ident)* ; $($float:ident)*) => {
        /// Where every stub jumps to, with its site's number in the last register for floats.
        ///
        /// In C's convention a function ignores the arguments that it does not take, so this one signature passes on
        /// those of any call, and also those of a private slot that nobody has described.
        unsafe extern "C" fn forward($($word: usize,)* $($float: f64,)* number: f64) -> usize {
            type Widest = unsafe extern "C" fn($($word: usize,)* $($float: f64),*) -> usize;
            // SAFETY: the target is the function that the program meant to call, with the arguments that it gave.
            unsafe {
                around(number.to_bits() as usize, &[$($word),*], |target| {
                    std::mem::transmute::<usize, Widest>(target)($($word,)* $($float),*)
                })
            }
        }
    };
}

forward!(a b c d e f g h i j k l m n o p q r s t u v w x; f0 f1 f2 f3 f4 f5 f6);

/// # Safety
/// `arguments` are valid for the call of the site `number`.
#[inline(always)]
unsafe fn around(number: usize, arguments: &[usize], call: impl FnOnce(usize) -> usize) -> usize {
    let (site, under_way) = (site::at(number), folder::calls_under_way(number));
    if !site.was_called.load(Relaxed) && !site.was_called.swap(true, Relaxed) {
        folder::log(format_args!("call {number} {}", site.name));
        if folder::path().join("end-at-first-call").exists() {
            linux::_exit(0);
        }
    }
    // SAFETY: the hook says which argument is an image or a path.
    unsafe { images::keep_ptx(site.hook, arguments) };
    if under_way.fetch_add(1, Relaxed) > MOST_CALLS_UNDER_WAY {
        std::process::abort();
    }
    let is_nested = IS_IN_DRIVER.replace(true);
    let returned = call(site.target);
    IS_IN_DRIVER.set(is_nested);
    under_way.fetch_sub(1, Relaxed);
    // SAFETY: the driver has accepted these arguments, or they are checked for null.
    unsafe { after(number, site, arguments, returned as u32, is_nested) };
    returned
}

unsafe fn after(number: usize, site: &Site, arguments: &[usize], status: u32, is_nested: bool) {
    let has_pointers = arguments[0] != 0 && arguments[1] != 0;
    match site.hook {
        // SAFETY: these are the parameters of `cuGetProcAddress`.
        Hook::LookUp if has_pointers => unsafe { wrap_looked_up(arguments, status) },
        // SAFETY: these are the parameters of `cuGetExportTable`.
        Hook::Table if has_pointers => unsafe { tables::wrap(arguments[0] as _, arguments[1] as _, status) },
        // A driver's calls of its own exports come through here too, and their errors are its own business.
        _ if status != 0 && !is_nested && site.is_new_status(status) => {
            folder::log(format_args!("status {number} {status}"))
        }
        _ => {}
    }
}

/// Hands out a stub in place of the driver's function.
unsafe fn wrap_looked_up(arguments: &[usize], status: u32) {
    // SAFETY: the caller's name ends in a NUL, and its output is a pointer.
    let (name, output) = unsafe {
        (CStr::from_ptr(arguments[0] as *const c_char).to_string_lossy(), &mut *(arguments[1] as *mut usize))
    };
    // libcudart asks for the empty name.
    if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return;
    }
    let stream = if arguments[3] & PER_THREAD_DEFAULT_STREAM != 0 { "per-thread" } else { "legacy" };
    let (request, is_found) = (format!("{name} {} {stream}", arguments[2] as u32), status == 0 && *output != 0);
    folder::log(format_args!("{} {request}", if is_found { "found" } else { "absent" }));
    if is_found {
        *output = site::stub_for(*output, &name, format!("look-up {request}"), Hook::of_call(&name));
    }
}
