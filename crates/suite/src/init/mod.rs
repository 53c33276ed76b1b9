//! Initialisation, versions, and the look-up of entry points.

pub(crate) mod calls;
mod entry_points;
mod signatures;
mod start;

// These belong to the area `error`, which `hip/listing.rs` gives to HIP alone.
#[path = "../error/log.rs"]
mod log;
#[path = "../error/text.rs"]
mod text;
