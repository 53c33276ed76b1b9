//! Allocators, pointers, arrays and textures.

use super::prelude::*;

faults! {
    free_memory_is_required: instead cuMemGetInfo_v2 |c| if c.free.is_null() { CUDA_ERROR_INVALID_VALUE } else { c.make().0 };
    free_memory_is_constant: after cuMemGetInfo_v2 |c| set(c.free, |free| set(c.total, |total| *free = *total));
    allocation_size_in_32_bits: before cuMemAlloc_v2 |c| if c.bytesize & 0xffff_ffff > 0 { c.bytesize &= 0xffff_ffff };
    out_of_memory_is_outside_the_enum: instead cuMemAlloc_v2 |c| match c.make().0 { CUDA_ERROR_OUT_OF_MEMORY => Status(-1), other => other };
    pitch_is_the_width: after cuMemAllocPitch_v2 |c| *c.pPitch = c.WidthInBytes;
    pitched_allocation_lacks_rows: before cuMemAllocPitch_v2 |c| c.Height -= usize::from(c.Height > 1);
    range_starts_at_the_pointer: after cuMemGetAddressRange_v2 |c| set(c.pbase, |base| *base = c.dptr);
    interior_pointer_can_be_freed: instead cuMemFree_v2 |c| overlooking(CUDA_ERROR_INVALID_VALUE, c.make());
    host_allocation_drops_write_combining: before cuMemHostAlloc |c| c.Flags &= !CU_MEMHOSTALLOC_WRITECOMBINED;
    empty_host_allocation_is_refused: instead cuMemAllocHost_v2 |c| if c.bytesize == 0 { CUDA_ERROR_INVALID_VALUE } else { c.make().0 };
    mapped_address_loses_offset: after cuMemHostGetDevicePointer_v2 |c| *c.pdptr &= !0xfff;
    registration_needs_whole_pages: instead cuMemHostRegister_v2 |c| if c.p.addr() % 4096 > 0 { CUDA_ERROR_INVALID_VALUE } else { c.make().0 };
    second_registration_is_accepted: instead cuMemHostRegister_v2 |c| overlooking(CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED, c.make());
    anything_can_be_unregistered: instead cuMemHostUnregister |c| { c.make(); Status::SUCCESS };
    managed_flags_unchecked: before cuMemAllocManaged |c| c.flags = CU_MEM_ATTACH_GLOBAL;
    unknown_pointer_attribute_unsupported: instead cuPointerGetAttribute |c| if c.attribute > 100 { CUDA_ERROR_NOT_SUPPORTED } else { c.make().0 };
    range_size_counts_from_the_pointer: after cuPointerGetAttribute |c| if c.attribute == CU_POINTER_ATTRIBUTE_RANGE_SIZE { *c.data.cast::<usize>() -= c.ptr as usize & 0xff };
    buffer_id_is_the_address: after cuPointerGetAttribute |c| if c.attribute == CU_POINTER_ATTRIBUTE_BUFFER_ID { *c.data.cast() = c.ptr };
    memory_type_is_written_wide: after cuPointerGetAttribute |c| if c.attribute == CU_POINTER_ATTRIBUTE_MEMORY_TYPE { *c.data.cast::<u32>().add(1) = 0 };
    only_first_pointer_attribute: before cuPointerGetAttributes |c| c.numAttributes = c.numAttributes.min(1);
    sync_memops_stays_on: before cuPointerSetAttribute |c| c.value = (&1u32 as *const u32).cast();
    advice_covers_one_page: before cuMemAdvise_v2 |c| c.count = c.count.min(4096);
    advice_cannot_be_unset: instead cuMemAdvise_v2 |c| if c.advice == CU_MEM_ADVISE_UNSET_READ_MOSTLY { Status::SUCCESS } else { c.make().0 };
    prefetch_goes_to_the_device: before cuMemPrefetchAsync_v2 |c| c.location = CUmemLocation { type_: CU_MEM_LOCATION_TYPE_DEVICE, id: 0 };
    prefetch_batch_has_one_range: before cuMemPrefetchBatchAsync |c| (c.count, c.numPrefetchLocs) = (c.count.min(1), c.numPrefetchLocs.min(1));
    range_query_looks_at_one_page: before cuMemRangeGetAttribute |c| c.count = c.count.min(4096);
    only_first_range_attribute: before cuMemRangeGetAttributes |c| c.numAttributes = c.numAttributes.min(1);
    reservation_ignores_alignment: before cuMemAddressReserve |c| c.alignment = 0;
    access_is_always_writable: before cuMemSetAccess |c| c.desc = changed(c.desc, |access| access.flags |= CU_MEM_ACCESS_FLAGS_PROT_READWRITE);
    allocation_forgets_handle_types: after cuMemGetAllocationPropertiesFromHandle |c| (*c.prop).requestedHandleTypes = 0;
    granularity_understated: after cuMemGetAllocationGranularity |c| *c.granularity /= 2;
    mapping_twice_is_accepted: instead cuMemMap |c| overlooking(CUDA_ERROR_INVALID_VALUE, c.make());
    retained_handle_is_not_counted: after cuMemRetainAllocationHandle |c| cuMemRelease { handle: *c.handle }.make();
    allocation_ignores_its_pool: instead cuMemAllocFromPoolAsync |c| cuMemAllocAsync { dptr: c.dptr, bytesize: c.bytesize, hStream: c.hStream }.make().0;
    pool_ignores_its_limit: before cuMemPoolCreate |c| c.poolProps = changed(c.poolProps, |pool| pool.maxSize = 0);
    threshold_in_32_bits: before cuMemPoolSetAttribute |c| if c.attr == CU_MEMPOOL_ATTR_RELEASE_THRESHOLD { c.value = changed(c.value.cast::<u64>(), |bytes| *bytes &= 0xffff_ffff).cast() };
    trim_keeps_nothing: before cuMemPoolTrimTo |c| c.minBytesToKeep = 0;
    ordered_free_ignores_stream: before cuMemFreeAsync |c| c.hStream = CUstream::NULL;
    array_forgets_flags: after cuArray3DGetDescriptor_v2 |c| (*c.pArrayDescriptor).Flags = 0;
    array_has_one_channel: after cuArrayGetDescriptor_v2 |c| (*c.pArrayDescriptor).NumChannels = 1;
    mipmap_level_is_clamped: before cuMipmappedArrayGetLevel |c| c.level = c.level.min(3);
    plane_index_ignored: before cuArrayGetPlane |c| c.planeIdx = 0;
    texture_has_one_address_mode: before cuTexObjectCreate |c| c.pTexDesc = changed(c.pTexDesc, |texture| texture.addressMode = [texture.addressMode[0]; 3]);
    texture_mirrors_as_it_wraps: before cuTexObjectCreate |c| c.pTexDesc = changed(c.pTexDesc, |texture| if texture.addressMode[0] == CU_TR_ADDRESS_MODE_MIRROR { texture.addressMode[0] = CU_TR_ADDRESS_MODE_WRAP });
    texture_border_is_black: before cuTexObjectCreate |c| c.pTexDesc = changed(c.pTexDesc, |texture| texture.borderColor = [0.0; 4]);
    texture_ignores_level_bias: before cuTexObjectCreate |c| c.pTexDesc = changed(c.pTexDesc, |texture| texture.mipmapLevelBias = 0.0);
    texture_ignores_srgb: before cuTexObjectCreate |c| c.pTexDesc = changed(c.pTexDesc, |texture| texture.flags &= !CU_TRSF_SRGB);
    texture_ignores_view: before cuTexObjectCreate |c| c.pResViewDesc = std::ptr::null();
    texture_forgets_filter: after cuTexObjectGetTextureDesc |c| (*c.pTexDesc).filterMode = CU_TR_FILTER_MODE_POINT;
}
