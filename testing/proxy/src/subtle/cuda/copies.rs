//! Copies and memsets.

use super::prelude::*;

faults! {
    upload_size_in_16_bits: before cuMemcpyHtoDAsync_v2 |c| c.ByteCount &= 0xffff;
    device_copy_size_in_32_bits: before cuMemcpyDtoD_v2 |c| c.ByteCount &= 0xffff_ffff;
    unified_copy_size_in_32_bits: before cuMemcpyAsync |c| c.ByteCount &= 0xffff_ffff;
    device_copy_drops_odd_tail: before cuMemcpyDtoDAsync_v2 |c| c.ByteCount &= !3;
    download_ignores_stream: before cuMemcpyDtoHAsync_v2 |c| c.hStream = CUstream::NULL;
    download_does_not_wait: instead cuMemcpyDtoH_v2 |c| cuMemcpyDtoHAsync_v2 { dstHost: c.dstHost, srcDevice: c.srcDevice, ByteCount: c.ByteCount, hStream: CUstream::NULL }.make().0;
    empty_copy_is_refused: instead cuMemcpy |c| if c.ByteCount == 0 { CUDA_ERROR_INVALID_VALUE } else { c.make().0 };
    peer_copy_aligns_source: before cuMemcpyPeer |c| c.srcDevice &= !15;
    peer_copy_ignores_stream: before cuMemcpyPeerAsync |c| c.hStream = CUstream::NULL;
    flat_copy_ignores_source_row: before cuMemcpy2D_v2 |c| c.pCopy = changed(c.pCopy, |copy| copy.srcY = 0);
    flat_copy_ignores_target_column: before cuMemcpy2DAsync_v2 |c| c.pCopy = changed(c.pCopy, |copy| copy.dstXInBytes = 0);
    flat_copy_has_one_pitch: before cuMemcpy2DUnaligned_v2 |c| c.pCopy = changed(c.pCopy, |copy| if copy.dstPitch > 0 && copy.srcPitch > 0 { copy.srcPitch = copy.srcPitch.min(copy.dstPitch); copy.dstPitch = copy.srcPitch });
    flat_copy_rows_in_16_bits: before cuMemcpy2D_v2 |c| c.pCopy = changed(c.pCopy, |copy| copy.Height &= 0xffff);
    flat_copy_ignores_stream: before cuMemcpy2DAsync_v2 |c| c.hStream = CUstream::NULL;
    box_copy_ignores_source_slice: before cuMemcpy3D_v2 |c| c.pCopy = changed(c.pCopy, |copy| copy.srcZ = 0);
    box_copy_packs_target_slices: before cuMemcpy3DAsync_v2 |c| c.pCopy = changed(c.pCopy, |copy| copy.dstHeight = copy.dstHeight.min(copy.dstY + copy.Height));
    box_copy_ignores_unified_row: before cuMemcpy3D_v2 |c| c.pCopy = changed(c.pCopy, |copy| if copy.srcMemoryType == CU_MEMORYTYPE_UNIFIED { copy.srcY = 0 });
    peer_box_copy_has_one_slice: before cuMemcpy3DPeerAsync |c| c.pCopy = changed(c.pCopy, |copy| copy.Depth = copy.Depth.min(1));
    array_upload_ignores_offset: before cuMemcpyHtoAAsync_v2 |c| c.dstOffset = 0;
    array_download_ignores_offset: before cuMemcpyAtoD_v2 |c| c.srcOffset = 0;
    array_copy_swaps_offsets: before cuMemcpyAtoA_v2 |c| std::mem::swap(&mut c.srcOffset, &mut c.dstOffset);
    batch_drops_last_copy: before cuMemcpyBatchAsync_v2 |c| c.count -= usize::from(c.count > 1);
    batch_has_one_size: before cuMemcpyBatchAsync_v2 |c| if !c.sizes.is_null() && c.count > 0 { c.sizes = vec![*std::slice::from_raw_parts(c.sizes, c.count).iter().min().unwrap_or(&0); c.count].leak().as_mut_ptr() };
    box_batch_has_one_copy: before cuMemcpy3DBatchAsync_v2 |c| c.numOps = c.numOps.min(1);
    memset_count_in_32_bits: before cuMemsetD8_v2 |c| c.N &= 0xffff_ffff;
    memset_counts_bytes: before cuMemsetD16_v2 |c| c.N = c.N.div_ceil(2);
    memset_swaps_bytes: before cuMemsetD16Async |c| c.us = c.us.swap_bytes();
    memset_repeats_low_byte: before cuMemsetD32_v2 |c| c.ui = (c.ui & 0xff) * 0x0101_0101;
    memset_rounds_count_up: before cuMemsetD8Async |c| c.N = c.N.next_multiple_of(4);
    memset_ignores_stream: before cuMemsetD32Async |c| c.hStream = CUstream::NULL;
    misaligned_memset_is_accepted: before cuMemsetD32_v2 |c| c.dstDevice &= !3;
    flat_memset_fills_the_pitch: before cuMemsetD2D8_v2 |c| c.Width = c.Width.max(c.dstPitch);
    flat_memset_ignores_pitch: before cuMemsetD2D32Async |c| c.dstPitch = 4 * c.Width;
    flat_memset_drops_last_row: before cuMemsetD2D16_v2 |c| c.Height -= usize::from(c.Height > 1);
    flat_memset_ignores_stream: before cuMemsetD2D16Async |c| c.hStream = CUstream::NULL;
}
