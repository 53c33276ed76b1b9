//! Pipes, which came with version 2.0.

use std::ptr::null;

use super::about::Subject;
use super::{About, Gpu, MemoryObject};
use crate::Result;

impl Gpu {
    pub fn pipe(&'static self, flags: u32, packet_bytes: u32, packets: u32) -> Result<MemoryObject> {
        // SAFETY: the context is live.
        let raw = unsafe { self.api.clCreatePipe(self.context, flags.into(), packet_bytes, packets, null()) }?;
        self.adopt_memory("pipe", raw, packet_bytes as usize * packets as usize)
    }
}

impl MemoryObject {
    pub fn about_pipe(&self) -> About {
        About(self.gpu().api, Subject::Pipe(self.raw()))
    }
}
