//! A half-finished CUDA driver and NVML in host memory, for the harness's own tests. It is no back end.
//!
//! It has contexts, memory, copies, streams, events and the kernels of the measurements and sequences.
//! It refuses other modules and lacks all else. These variables, all numbers, set what it reports:
//!
//! | `FAKE_CUDA_…` | |
//! |---|---|
//! | `DEVICES`, `FREE_BYTES` | how many devices, and the memory of each |
//! | `PAUSED_PERCENT` | the share of the time that a neighbour takes |
//! | `NEIGHBOUR_AT_BYTES` | a neighbour appears once this much is allocated |
//! | `NO_PEER_MEMORY` | with 1, no adapter can register device memory |
//! | `CORRUPTING_RANK` | on this rank, a bit of device memory flips before it is read |
//! | `NVML_STATUS` | what starting NVML returns |
//! | `LINK_GENERATION` | of every device |
//! | `PROCESSES`, `LINK_WIDTH`, `UNCORRECTED`, `LOST` | of the last device alone |

#![allow(non_snake_case)]

mod context;
mod device;
mod hidden;
mod kernels;
mod memory;
mod nvml;
mod queue;
mod streams;

fn setting(name: &str, default: usize) -> usize {
    std::env::var(format!("FAKE_CUDA_{name}")).map_or(default, |value| value.parse().expect("a setting is a number"))
}
