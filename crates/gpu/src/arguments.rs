//! Arguments in the forms that C takes.

use std::ffi::CString;

/// An output that the caller may leave out.
pub fn optional<T>(output: Option<&mut T>) -> *mut T {
    output.map_or(std::ptr::null_mut(), std::ptr::from_mut)
}

pub fn list_or_null<T>(items: &[T]) -> *const T {
    if items.is_empty() { std::ptr::null() } else { items.as_ptr() }
}

pub fn c_string(text: &str) -> CString {
    CString::new(text).expect("names and options hold no NUL")
}
