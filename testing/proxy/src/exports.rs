//! The exported functions, from each API's description.

use gpuvet_sys::{Call, Status};

/// The arguments of one call, in a struct of its name.
pub trait Intercepted: Copy + 'static {
    /// What the call returns besides a status.
    type Output: Default;

    fn description() -> &'static Call;
    /// Passes the call to the runtime.
    fn make(self) -> (Status, Self::Output);
}

macro_rules! exports {
    ($($convention:ident $name:ident($($parameter:ident: $kind:ty),*) -> $returns:ty, $since:literal;)*) => {
        pub fn address(call: usize) -> Option<usize> {
            static ENTRIES: std::sync::LazyLock<Option<gpuvet_sys::Entries>> = std::sync::LazyLock::new(|| {
                crate::forward::entries(CALLS, |library, trace| Some(Table::load(library, trace)?.0))
            });
            ENTRIES.as_ref()?.address(call)
        }

        $(
            #[derive(Clone, Copy)]
            #[allow(non_camel_case_types)]
            pub struct $name { $(pub $parameter: $kind),* }

            impl super::Intercepted for $name {
                type Output = output!($convention $returns);

                fn description() -> &'static gpuvet_sys::Call {
                    &CALLS[Index::$name as usize]
                }

                fn make(self) -> (Status, Self::Output) {
                    let Some(address) = address(Index::$name as usize) else { return (ABSENT, Default::default()) };
                    // SAFETY: the address is the runtime's function of this name and signature.
                    unsafe { forward!($convention address($(self.$parameter => $kind),*) -> $returns) }
                }
            }

            export!($convention $name($($parameter: $kind),*) -> $returns);
        )*
    };
}

macro_rules! output {
    (status $returns:ty) => {
        ()
    };
    ($other:ident $returns:ty) => {
        $returns
    };
}

macro_rules! forward {
    (status $address:ident($($argument:expr => $kind:ty),*) -> $returns:ty) => {
        (std::mem::transmute::<usize, unsafe extern "C" fn($($kind),*) -> Status>($address)($($argument),*), ())
    };
    (value $address:ident($($argument:expr => $kind:ty),*) -> $returns:ty) => {
        (Status::SUCCESS, std::mem::transmute::<usize, unsafe extern "C" fn($($kind),*) -> $returns>($address)($($argument),*))
    };
    (errcode $address:ident($($argument:expr => $kind:ty),*) -> $returns:ty) => {{
        let mut status = Status::SUCCESS;
        let function = std::mem::transmute::<usize, unsafe extern "C" fn($($kind,)* *mut Status) -> $returns>($address);
        let output = function($($argument,)* &mut status);
        (status, output)
    }};
}

macro_rules! intercept {
    ($name:ident $($parameter:ident)*) => {
        super::intercept($name { $($parameter),* }, address(Index::$name as usize).is_some(), &[$($parameter.value()),*])
    };
}

macro_rules! export {
    (status $name:ident($($parameter:ident: $kind:ty),*) -> $returns:ty) => {
        #[unsafe(no_mangle)]
        extern "C" fn $name($($parameter: $kind),*) -> Status {
            intercept!($name $($parameter)*).0
        }
    };
    (value $name:ident($($parameter:ident: $kind:ty),*) -> $returns:ty) => {
        #[unsafe(no_mangle)]
        extern "C" fn $name($($parameter: $kind),*) -> $returns {
            intercept!($name $($parameter)*).1
        }
    };
    (errcode $name:ident($($parameter:ident: $kind:ty),*) -> $returns:ty) => {
        #[unsafe(no_mangle)]
        extern "C" fn $name($($parameter: $kind,)* errcode: Option<&mut Status>) -> $returns {
            let (status, output) = intercept!($name $($parameter)*);
            errcode.into_iter().for_each(|errcode| *errcode = status);
            output
        }
    };
}

fn intercept<C: Intercepted>(call: C, is_there: bool, arguments: &[gpuvet_sys::Value]) -> (Status, C::Output) {
    if !is_there {
        return call.make();
    }
    let mut output = Default::default();
    let status = crate::fault::around(C::description(), arguments, &mut || {
        let status;
        (status, output) = crate::subtle::make(call);
        status
    });
    cuda::keep_look_up_inside(&call, status);
    (status, output)
}

#[allow(non_snake_case)]
pub mod cuda {
    use std::any::Any;
    use std::ffi::c_void;

    use gpuvet_sys::cuda::*;
    use gpuvet_sys::{Argument, Status};

    /// From `cuInit`, this makes a proxy over OpenCL a CUDA driver without devices.
    const ABSENT: Status = CUDA_ERROR_STUB_LIBRARY;

    gpuvet_sys::cuda_calls!(exports);

    macro_rules! own_addresses {
        ($($convention:ident $name:ident($($parameter:ident: $kind:ty),*) -> $returns:ty, $since:literal;)*) => {
            fn own_address(call: usize) -> *mut c_void {
                [$($name as *mut c_void),*][call]
            }
        };
    }

    gpuvet_sys::cuda_calls!(own_addresses);

    /// Gives the proxy's own export in place of the runtime's, so that a call that was looked up meets the fault too.
    pub(super) fn keep_look_up_inside(call: &dyn Any, status: Status) {
        let older = call.downcast_ref::<cuGetProcAddress>().map(|call| call.pfn);
        let output = older.or(call.downcast_ref::<cuGetProcAddress_v2>().map(|call| call.pfn));
        // SAFETY: the runtime has just written this output.
        let Some(found) = output.filter(|_| status == Status::SUCCESS).and_then(|output| unsafe { output.as_mut() })
        else {
            return;
        };
        if let Some(index) = (0..CALLS.len()).find(|&index| address(index) == Some(*found as usize)) {
            *found = own_address(index);
        }
    }
}

#[allow(non_snake_case)]
mod hip {
    use gpuvet_sys::hip::*;
    use gpuvet_sys::{Argument, Status};

    const ABSENT: Status = hipErrorNoDevice;

    gpuvet_sys::hip_calls!(exports);
}

#[allow(non_snake_case)]
mod hiprtc {
    use gpuvet_sys::hip::rtc::*;
    use gpuvet_sys::{Argument, Status};

    /// An internal error.
    const ABSENT: Status = Status(11);

    gpuvet_sys::hiprtc_calls!(exports);
}

#[allow(non_snake_case, clippy::unused_unit, clippy::let_unit_value)]
pub mod opencl {
    use gpuvet_sys::opencl::*;
    use gpuvet_sys::{Argument, Status};

    const ABSENT: Status = CL_PLATFORM_NOT_FOUND_KHR;

    gpuvet_sys::opencl_calls!(exports);
}

mod sycl {
    use gpuvet_sys::sycl::*;
    use gpuvet_sys::{Argument, Status};

    const ABSENT: Status = GV_NO_DEVICE;

    gpuvet_sys::sycl_calls!(exports);
}

#[allow(clippy::unused_unit, clippy::let_unit_value)]
mod ucc {
    use gpuvet_sys::ucc::*;
    use gpuvet_sys::{Argument, Status};

    const ABSENT: Status = UCC_ERR_NOT_FOUND;

    gpuvet_sys::ucc_calls!(exports);
}
