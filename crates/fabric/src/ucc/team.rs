//! A library, a context and a team. All three last as long as the worker.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use gpuvet_gpu::{Ledger, Result};
use gpuvet_sys::Status;
use gpuvet_sys::ucc::*;

use crate::{Buffer, Exchange};

pub fn version(api: &Table) -> Result<String> {
    let (mut major, mut minor, mut release) = (0, 0, 0);
    // SAFETY: the outputs are live integers.
    unsafe { api.ucc_get_version(&mut major, &mut minor, &mut release) }?;
    Ok(format!("{major}.{minor}.{release}"))
}

#[derive(Clone, Copy)]
pub struct Team {
    pub(super) api: &'static Table,
    pub(super) ledger: &'static Ledger,
    pub(super) context: ucc_context_h,
    pub(super) raw: ucc_team_h,
    pub(super) ranks: usize,
}

/// A team whose context has mapped these segments. Its alltoall takes no other buffers and no
/// kind of memory, so the kind is always the segments' own.
pub struct OneSided<'a> {
    pub team: Team,
    pub(super) send: &'a Buffer,
    pub(super) receive: &'a Buffer,
    pub(super) work: &'a Buffer,
}

impl Team {
    /// # Safety
    /// `exchange` has to live for as long as [`Self::is_ready`] is asked, until it is true.
    pub unsafe fn create(api: &'static Table, ledger: &'static Ledger, exchange: &&dyn Exchange) -> Result<Self> {
        Self::create_with(api, ledger, exchange, &[])
    }

    /// `work` is zeroed host memory of 4 KiB.
    ///
    /// # Safety
    /// As for [`Self::create`].
    pub unsafe fn one_sided<'a>(
        api: &'static Table,
        ledger: &'static Ledger,
        exchange: &&dyn Exchange,
        [send, receive, work]: [&'a Buffer; 3],
    ) -> Result<OneSided<'a>> {
        Ok(OneSided { team: Self::create_with(api, ledger, exchange, &[send, receive, work])?, send, receive, work })
    }

    fn create_with(
        api: &'static Table,
        ledger: &'static Ledger,
        exchange: &&dyn Exchange,
        mapped: &[&Buffer],
    ) -> Result<Self> {
        let (rank, ranks) = exchange.place();
        let oob = ucc_oob_coll {
            allgather: Some(all_gather),
            req_test: Some(is_over),
            req_free: Some(is_over),
            coll_info: std::ptr::from_ref(exchange).cast_mut().cast(),
            n_oob_eps: ranks as u32,
            oob_ep: rank as u32,
        };
        let segment = |buffer: &&Buffer| ucc_mem_map { address: buffer.part(0, buffer.length()), len: buffer.length() };
        let mut segments: Vec<ucc_mem_map> = mapped.iter().map(segment).collect();
        let is_one_sided = !segments.is_empty();
        let if_one_sided = |bits: u32| if is_one_sided { u64::from(bits) } else { 0 };
        let library_params = ucc_lib_params {
            mask: UCC_LIB_PARAM_FIELD_THREAD_MODE.into(),
            thread_mode: UCC_THREAD_SINGLE,
            ..Default::default()
        };
        let context_params = ucc_context_params {
            mask: u64::from(UCC_CONTEXT_PARAM_FIELD_OOB) | if_one_sided(UCC_CONTEXT_PARAM_FIELD_MEM_PARAMS),
            oob,
            mem_params: ucc_mem_map_params { segments: segments.as_mut_ptr(), n_segments: segments.len() as u64 },
            ..Default::default()
        };
        let team_params = ucc_team_params {
            mask: u64::from(UCC_TEAM_PARAM_FIELD_OOB | UCC_TEAM_PARAM_FIELD_EP | UCC_TEAM_PARAM_FIELD_EP_RANGE)
                | if_one_sided(UCC_TEAM_PARAM_FIELD_FLAGS),
            flags: UCC_TEAM_FLAG_COLL_WORK_BUFFER.into(),
            ep: rank as u64,
            ep_range: UCC_COLLECTIVE_EP_RANGE_CONTIG,
            oob,
            ..Default::default()
        };
        let (mut library_config, mut library, mut config, mut context, mut raw) = Default::default();
        // SAFETY: every output is a live handle, and the parameters outlive the calls. UCC uses the
        // exchange only while it creates the context and the team, and when it destroys them, which is never.
        unsafe {
            api.ucc_lib_config_read(null(), null(), &mut library_config)?;
            api.ucc_init_version(UCC_API_MAJOR, 0, &library_params, library_config, &mut library)?;
            api.ucc_lib_config_release(library_config)?;
            api.ucc_context_config_read(library, null(), &mut config)?;
            if is_one_sided {
                // Without this, UCC silently takes a two-sided algorithm.
                api.ucc_context_config_modify(
                    config,
                    c"tl/ucp".as_ptr(),
                    c"TUNE".as_ptr(),
                    c"alltoall:0-inf:@onesided:inf".as_ptr(),
                )?;
            }
            api.ucc_context_create(library, &context_params, config, &mut context)?;
            api.ucc_context_config_release(config)?;
            api.ucc_team_create_post(&mut context, 1, &team_params, &mut raw)?;
        }
        Ok(Self { api, ledger, context, raw, ranks })
    }

    pub fn is_ready(&self) -> Result<bool> {
        self.progress()?;
        // SAFETY: the team is live.
        match unsafe { self.api.ucc_team_create_test(self.raw) } {
            Err(error) if error.is(UCC_INPROGRESS) => Ok(false),
            ready => Ok(ready.map(|()| true)?),
        }
    }

    pub(super) fn progress(&self) -> Result {
        // SAFETY: the context is live.
        match unsafe { self.api.ucc_context_progress(self.context) } {
            Err(error) if error.is(UCC_INPROGRESS) => Ok(()),
            progressed => Ok(progressed?),
        }
    }
}

/// Done by the time that it returns.
unsafe extern "C" fn all_gather(
    from: *mut c_void,
    to: *mut c_void,
    size: usize,
    exchange: *mut c_void,
    request: *mut *mut c_void,
) -> Status {
    // SAFETY: UCC passes `size` bytes, room for that many from each rank, and the pointer that it was given.
    unsafe {
        let exchange = *exchange.cast::<&dyn Exchange>();
        let parts = exchange.all_gather(std::slice::from_raw_parts(from.cast(), size));
        let Some(all) = parts.map(|parts| parts.concat()).filter(|all| all.len() == size * exchange.place().1) else {
            return UCC_ERR_NO_MESSAGE;
        };
        std::ptr::copy_nonoverlapping(all.as_ptr(), to.cast(), all.len());
        *request = null_mut::<c_void>().wrapping_byte_add(1);
    }
    UCC_OK
}

extern "C" fn is_over(_request: *mut c_void) -> Status {
    UCC_OK
}
