//! Host memory that a runtime may read or write at any time, so Rust holds no reference into it.

use std::ffi::c_void;

use gpuvet_sys::tape::{self, Entry};
use memmap2::{Advice, MmapMut};

use crate::{Error, Ledger, Resource, Result, Ticket};

#[derive(Clone, Copy)]
pub struct HostRange {
    address: usize,
    length: usize,
}

impl HostRange {
    /// # Safety
    /// The bytes must stay readable and writable for as long as the range, or a copy of it, is used.
    pub unsafe fn new(address: usize, length: usize) -> Self {
        Self { address, length }
    }

    /// Whole pages of ordinary memory, which the ledger keeps until the case ends.
    pub fn allocate(ledger: &Ledger, length: usize) -> Result<(Self, Ticket)> {
        let mut pages =
            MmapMut::map_anon(length.max(1)).map_err(|_| Error::NoRoom("the host has too little memory"))?;
        // Only a hint: large buffers then cost far fewer page faults.
        pages.advise(Advice::HugePage).ok();
        let range = Self { address: pages.as_mut_ptr() as usize, length };
        let resource = Resource { kind: "host", address: range.address as u64, length, device_bytes: 0 };
        Ok((range, ledger.hold(resource, pages)))
    }

    pub fn length(self) -> usize {
        self.length
    }

    pub fn pointer(self) -> *mut c_void {
        self.address as *mut c_void
    }

    pub fn part(self, offset: usize, length: usize) -> Self {
        assert!(offset + length <= self.length, "{length} bytes at {offset} lie outside {} bytes", self.length);
        Self { address: self.address + offset, length }
    }

    pub fn write(self, bytes: &[u8]) {
        tape::note(|| Entry::Wrote { address: self.address as u64, bytes: bytes.into() });
        // SAFETY: `part` has checked that the bytes fit.
        unsafe {
            std::ptr::copy_nonoverlapping(bytes.as_ptr(), self.part(0, bytes.len()).pointer().cast(), bytes.len())
        }
    }

    pub fn read_into(self, bytes: &mut [u8]) {
        // SAFETY: `part` has checked that the range has that many bytes.
        unsafe {
            std::ptr::copy_nonoverlapping(self.part(0, bytes.len()).pointer().cast(), bytes.as_mut_ptr(), bytes.len())
        }
        tape::note(|| Entry::Read { address: self.address as u64, bytes: bytes.into() });
    }

    /// The aligned word at `index`, for signals between the host and running work.
    pub fn word(&self, index: usize) -> &std::sync::atomic::AtomicU32 {
        let pointer = self.part(index * 4, 4).pointer().cast::<u32>();
        assert!(pointer.is_aligned());
        // SAFETY: the word is aligned and inside the range.
        unsafe { std::sync::atomic::AtomicU32::from_ptr(pointer) }
    }
}
