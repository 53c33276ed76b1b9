//! Mipmapped arrays: their levels, copies to and from them, and sampling by level of detail.

pub(crate) mod bad_parameters;
pub(crate) mod block;
mod copies;
pub(crate) mod geometry;
mod levels;
pub(crate) mod pyramid;
pub(crate) mod sampler;
mod sampling;

const CREATE: &str = "Driver API, Memory Management: cuMipmappedArrayCreate";
const GET_LEVEL: &str = "Driver API, Memory Management: cuMipmappedArrayGetLevel";
