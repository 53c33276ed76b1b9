//! Every way to launch a kernel, with its arguments, its limits and its attributes.

mod arguments;
mod attributes;
mod clusters;
pub(crate) mod extents;
mod shared;
mod streams;
mod way;

pub(crate) use clusters::{CLUSTERS, cluster_of};
