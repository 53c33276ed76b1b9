//! What the driver says of itself, without a device.

use std::ffi::c_char;
use std::ptr::{null, null_mut};

use gpuvet_sys::cuda::*;
use gpuvet_sys::{CallError, Status};

use crate::Result;
use crate::arguments::optional;
use crate::cuda::Gpu;
use crate::cuda::answer::{self, answer};

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum StatusText {
    Name,
    Description,
}

/// What a core dump setting applies to.
#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum DumpScope {
    Context,
    Global,
}

impl Gpu {
    pub fn init(&self, flags: u32) -> Result {
        // SAFETY: the call takes no pointer.
        Ok(unsafe { self.api.cuInit(flags) }?)
    }

    pub fn write_driver_version(&self, version: Option<&mut i32>) -> Result {
        // SAFETY: the output is live, or null, which the call refuses.
        Ok(unsafe { self.api.cuDriverGetVersion(optional(version)) }?)
    }

    pub fn status_text(&self, kind: StatusText, status: Status) -> Result<String> {
        // SAFETY: the driver gives a string that ends in a NUL.
        unsafe { answer::text(|text| self.write_status_text(kind, status, text)) }
    }

    pub fn write_status_text(
        &self,
        kind: StatusText,
        status: Status,
        text: &mut *const c_char,
    ) -> Result<(), CallError> {
        // SAFETY: the output is a live pointer.
        unsafe {
            match kind {
                StatusText::Name => self.api.cuGetErrorName(status, text),
                StatusText::Description => self.api.cuGetErrorString(status, text),
            }
        }
    }

    /// The address of a table of private functions.
    pub fn export_table(&self, id: u128) -> Result<usize> {
        let id = CUuuid { bytes: bytemuck::cast(id.to_be_bytes()) };
        // SAFETY: the id and the output are live.
        Ok(answer(null(), |table| unsafe { self.api.cuGetExportTable(table, &id) })? as usize)
    }

    /// Gives the size that the call leaves: without `value`, the size that the setting needs.
    pub fn dump_setting(
        &self,
        scope: DumpScope,
        setting: CUcoredumpSettings,
        value: Option<&mut [u8]>,
    ) -> Result<usize> {
        let (value, size) = value.map_or((null_mut(), 0), |value| (value.as_mut_ptr().cast(), value.len()));
        // SAFETY: the value is null, or has the size that is passed.
        answer(size, |size| unsafe {
            match scope {
                DumpScope::Context => self.api.cuCoredumpGetAttribute(setting, value, size),
                DumpScope::Global => self.api.cuCoredumpGetAttributeGlobal(setting, value, size),
            }
        })
    }

    pub fn set_dump_setting(&self, scope: DumpScope, setting: CUcoredumpSettings, value: &[u8]) -> Result {
        let (mut size, value) = (value.len(), value.as_ptr().cast_mut().cast());
        // SAFETY: the value has the size that is passed, and is only read.
        Ok(unsafe {
            match scope {
                DumpScope::Context => self.api.cuCoredumpSetAttribute(setting, value, &mut size),
                DumpScope::Global => self.api.cuCoredumpSetAttributeGlobal(setting, value, &mut size),
            }
        }?)
    }
}
