//! The binary, used as its users use it.

mod bad_input;
mod bench;
mod browser;
mod catalogue;
mod check;
mod collectives;
mod compare;
mod compare_input;
mod continuing;
mod daily_loop;
mod expectations;
mod fabric;
mod faulty_runtime;
mod hip;
mod pages;
mod prometheus;
mod rdma;
mod real_runtime;
mod reports;
mod repro;
mod running;
mod sequences;
mod stored;
mod support;
mod sycl_build;
mod sycl_runtime;
