//! Copies of boxes, between pitched memory and arrays.

use gpuvet_sys::cuda::*;

use super::CallForm;
use crate::Result;
use crate::cuda::{Array, Gpu, Span, Stream};
use crate::hip::dialect;

/// One side of a copy of a box. An origin counts bytes, rows and slices.
#[derive(Clone, Copy)]
pub enum BoxSide<'a> {
    Array { array: Array<'a>, origin: [usize; 3] },
    Linear { span: Span<'a>, origin: [usize; 3], pitch: usize, rows: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumIter)]
pub enum BoxCall {
    /// `cuMemcpy2D`.
    #[strum(to_string = "2d")]
    Flat,
    /// `cuMemcpy2DUnaligned`, which has no asynchronous form.
    #[strum(to_string = "2d_unaligned")]
    FlatUnaligned,
    /// `cuMemcpy3D`.
    #[strum(to_string = "3d")]
    Full,
    /// `cuMemcpy3DPeer`.
    #[strum(to_string = "3d_peer")]
    Peer,
}

/// Ways to describe one and the same copy.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum BoxSpelling {
    Plain,
    /// Linear memory is of `CU_MEMORYTYPE_UNIFIED`.
    Unified,
    /// The fields that an array leaves unused keep values, as in a descriptor that has served another copy.
    Reused,
}

#[derive(Clone, Copy)]
pub struct BoxCopy<'a> {
    pub to: BoxSide<'a>,
    pub from: BoxSide<'a>,
    /// Bytes, rows and slices.
    pub extent: [usize; 3],
    pub spelling: BoxSpelling,
    /// The target's and the source's, for [`BoxCall::Peer`], unless both are the worker's.
    pub contexts: Option<[CUcontext; 2]>,
}

impl<'a> BoxCopy<'a> {
    pub fn new(to: BoxSide<'a>, from: BoxSide<'a>, extent: [usize; 3]) -> Self {
        Self { to, from, extent, spelling: BoxSpelling::Plain, contexts: None }
    }

    fn describe(&self) -> CUDA_MEMCPY3D {
        let mut copy = describe_copy(self.to, self.from, self.extent);
        macro_rules! respell {
            ($kind:ident $host:ident $device:ident $pitch:ident $rows:ident, $other_host:ident $other_device:ident) => {
                match (self.spelling, copy.$kind) {
                    (BoxSpelling::Unified, CU_MEMORYTYPE_HOST | CU_MEMORYTYPE_DEVICE) => {
                        copy.$device |= std::mem::take(&mut copy.$host) as u64;
                        copy.$kind = CU_MEMORYTYPE_UNIFIED;
                    }
                    (BoxSpelling::Reused, CU_MEMORYTYPE_ARRAY) => {
                        (copy.$host, copy.$device) = (copy.$other_host as _, copy.$other_device);
                        (copy.$pitch, copy.$rows) = (1, 1);
                    }
                    _ => {}
                }
            };
        }
        respell!(srcMemoryType srcHost srcDevice srcPitch srcHeight, dstHost dstDevice);
        respell!(dstMemoryType dstHost dstDevice dstPitch dstHeight, srcHost srcDevice);
        copy
    }
}

impl Gpu {
    /// `cuMemcpy3D`, or its asynchronous form on `stream`. `extent` counts bytes, rows and slices.
    pub fn copy_box(&self, to: BoxSide, from: BoxSide, extent: [usize; 3], stream: Option<&Stream>) -> Result {
        // SAFETY: a linear side holds the box, and the ledger keeps both sides until the work has drained.
        unsafe { self.copy_described(&describe_copy(to, from, extent), stream) }
    }

    /// # Safety
    /// Both sides hold the box until the copy is done.
    pub(in crate::cuda) unsafe fn copy_described(&self, copy: &CUDA_MEMCPY3D, stream: Option<&Stream>) -> Result {
        // SAFETY: the caller answers for the sides.
        Ok(unsafe {
            match (self.hip, stream.map(Stream::raw)) {
                (None, None) => self.api.cuMemcpy3D_v2(copy),
                (None, Some(on)) => self.api.cuMemcpy3DAsync_v2(copy, on),
                (Some(hip), None) => hip.calls.hipDrvMemcpy3D(&dialect::box_copy(copy)),
                (Some(hip), Some(on)) => hip.calls.hipDrvMemcpy3DAsync(&dialect::box_copy(copy), dialect::handle(on)),
            }
        }?)
    }

    /// As [`Self::copy_box`], by `cuMemcpy2D`, for a box in the first slice.
    pub fn copy_flat_box(&self, to: BoxSide, from: BoxSide, extent: [usize; 3], stream: Option<&Stream>) -> Result {
        self.copy_box_by(BoxCall::Flat, BoxCopy::new(to, from, extent), stream.into())
    }

    pub fn copy_box_by(&self, call: BoxCall, copy: BoxCopy, form: CallForm) -> Result {
        let (api, full) = (self.api, copy.describe());
        // SAFETY: as in `copy_box`.
        Ok(unsafe {
            match (call, self.hip.filter(|_| !form.per_thread)) {
                (BoxCall::Full, Some(_)) => return self.copy_described(&full, form.stream),
                (BoxCall::Flat, Some(hip)) => {
                    let flat = dialect::flat_copy(&flattened(&full));
                    match form.stream {
                        None => hip.calls.hipMemcpyParam2D(&flat),
                        Some(on) => hip.calls.hipMemcpyParam2DAsync(&flat, dialect::handle(on.raw())),
                    }
                }
                (BoxCall::Full, None) => in_form!(api, form,
                    cuMemcpy3D_v2 cuMemcpy3D_v2_ptds cuMemcpy3DAsync_v2 cuMemcpy3DAsync_v2_ptsz (&full)),
                (BoxCall::Flat, None) => in_form!(api, form,
                    cuMemcpy2D_v2 cuMemcpy2D_v2_ptds cuMemcpy2DAsync_v2 cuMemcpy2DAsync_v2_ptsz (&flattened(&full))),
                (BoxCall::FlatUnaligned, _) => {
                    in_form!(api, form, cuMemcpy2DUnaligned_v2 cuMemcpy2DUnaligned_v2_ptds (&flattened(&full)))
                }
                (BoxCall::Peer, _) => in_form!(api, form,
                    cuMemcpy3DPeer cuMemcpy3DPeer_ptds cuMemcpy3DPeerAsync cuMemcpy3DPeerAsync_ptsz
                    (&between_contexts(&full, copy.contexts.unwrap_or([self.context; 2])))),
            }
        }?)
    }
}

macro_rules! converted {
    ($full:ident as $kind:ident { $($own:tt)* } $($field:ident)*) => {
        $kind { $($field: $full.$field,)* $($own)* }
    };
}

fn flattened(full: &CUDA_MEMCPY3D) -> CUDA_MEMCPY2D {
    assert_eq!((full.srcZ, full.dstZ, full.Depth), (0, 0, 1));
    converted!(full as CUDA_MEMCPY2D {}
        srcXInBytes srcY srcMemoryType srcHost srcDevice srcArray srcPitch
        dstXInBytes dstY dstMemoryType dstHost dstDevice dstArray dstPitch
        WidthInBytes Height
    )
}

fn between_contexts(full: &CUDA_MEMCPY3D, [to, from]: [CUcontext; 2]) -> CUDA_MEMCPY3D_PEER {
    converted!(full as CUDA_MEMCPY3D_PEER { srcContext: from, dstContext: to }
        srcXInBytes srcY srcZ srcLOD srcMemoryType srcHost srcDevice srcArray srcPitch srcHeight
        dstXInBytes dstY dstZ dstLOD dstMemoryType dstHost dstDevice dstArray dstPitch dstHeight
        WidthInBytes Height Depth
    )
}

fn describe_copy(to: BoxSide, from: BoxSide, extent: [usize; 3]) -> CUDA_MEMCPY3D {
    let mut copy = CUDA_MEMCPY3D { WidthInBytes: extent[0], Height: extent[1], Depth: extent[2], ..Default::default() };
    macro_rules! describe_side {
        ($side:ident: $kind:ident $array:ident $host:ident $device:ident
            $x:ident $y:ident $z:ident $pitch:ident $rows:ident) => {
            match $side {
                BoxSide::Array { array, origin } => {
                    [copy.$x, copy.$y, copy.$z] = origin;
                    (copy.$kind, copy.$array) = (CU_MEMORYTYPE_ARRAY, array.raw());
                }
                BoxSide::Linear { span, origin, pitch, rows } => {
                    let last_row = (origin[2] + extent[2] - 1) * rows + origin[1] + extent[1] - 1;
                    assert!(last_row * pitch + origin[0] + extent[0] <= span.length(), "the box lies outside its span");
                    [copy.$x, copy.$y, copy.$z] = origin;
                    (copy.$pitch, copy.$rows) = (pitch, rows);
                    if span.memory().is_host() {
                        (copy.$kind, copy.$host) = (CU_MEMORYTYPE_HOST, span.pointer() as _);
                    } else {
                        (copy.$kind, copy.$device) = (CU_MEMORYTYPE_DEVICE, span.address());
                    }
                }
            }
        };
    }
    describe_side!(from: srcMemoryType srcArray srcHost srcDevice srcXInBytes srcY srcZ srcPitch srcHeight);
    describe_side!(to: dstMemoryType dstArray dstHost dstDevice dstXInBytes dstY dstZ dstPitch dstHeight);
    copy
}
