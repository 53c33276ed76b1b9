//! Closures as the callbacks that take an object and the user's data.

use std::ffi::c_void;

pub(super) type Callback<Object> = Option<unsafe extern "C" fn(Object, *mut c_void)>;

/// The function and its data. The closure is leaked, because a faulty runtime may call it at any later time.
pub(super) fn leak<Object, F: Fn(Object) + Send + Sync + 'static>(closure: F) -> (Callback<Object>, *mut c_void) {
    extern "C" fn call<Object, F: Fn(Object)>(object: Object, closure: *mut c_void) {
        // SAFETY: this is the pointer that was leaked below, unless the runtime has lost it.
        unsafe { closure.cast::<F>().as_ref() }.inspect(|closure| closure(object));
    }
    (Some(call::<Object, F>), Box::into_raw(Box::new(closure)).cast())
}
