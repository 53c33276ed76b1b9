//! The library under the wrappers: a CUDA driver, or a HIP runtime that answers for one.

pub(super) mod log;
mod lookup;
pub(super) mod state;

use gpuvet_sys::cuda::Table;
use gpuvet_sys::{Library, Trace};

use crate::hip::Hip;

/// Whose rules hold. For HIP, this is its platform.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Vendor {
    Nvidia,
    Amd,
}

pub struct Driver {
    pub api: Table,
    /// For the calls whose arguments differ from CUDA's.
    pub hip: Option<Hip>,
}

impl Driver {
    pub fn cuda(library: &Library, trace: &'static Trace) -> Option<Self> {
        Some(Self { api: Table::load(library, trace)?, hip: None })
    }

    pub fn hip(library: &Library, trace: &'static Trace) -> Option<Self> {
        let hip = Hip::load(library, trace)?;
        Some(Self { api: hip.calls.paired(), hip: Some(hip) })
    }

    pub fn vendor(&self) -> Vendor {
        self.hip.as_ref().map_or(Vendor::Nvidia, |hip| hip.vendor)
    }
}
