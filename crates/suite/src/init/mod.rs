//! Initialisation, versions, and the look-up of entry points.

pub(crate) mod calls;
mod entry_points;
mod signatures;
mod start;
