//! Streams, events and capture.

use super::prelude::*;

faults! {
    every_stream_blocks: before cuStreamCreate |c| c.Flags &= !CU_STREAM_NON_BLOCKING;
    prioritised_stream_drops_flags: before cuStreamCreateWithPriority |c| c.flags &= !CU_STREAM_NON_BLOCKING;
    priority_is_refused_out_of_range: instead cuStreamCreateWithPriority |c| if c.priority.unsigned_abs() > 16 { CUDA_ERROR_INVALID_VALUE } else { c.make().0 };
    stream_id_is_constant: after cuStreamGetId |c| *c.streamId = 7;
    stream_context_is_the_current_one: before cuStreamGetCtx |c| c.hStream = CUstream::NULL;
    stream_is_always_idle: instead cuStreamQuery |c| overlooking(CUDA_ERROR_NOT_READY, c.make());
    per_thread_query_asks_the_legacy_stream: instead cuStreamQuery_ptsz |c| cuStreamQuery { hStream: c.hStream }.make().0;
    per_thread_wait_is_for_the_legacy_stream: instead cuStreamSynchronize_ptsz |c| cuStreamSynchronize { hStream: c.hStream }.make().0;
    per_thread_copy_uses_the_legacy_stream: instead cuMemcpyDtoDAsync_v2_ptsz |c| cuMemcpyDtoDAsync_v2 { dstDevice: c.dstDevice, srcDevice: c.srcDevice, ByteCount: c.ByteCount, hStream: c.hStream }.make().0;
    context_wait_is_for_the_default_stream: instead cuCtxSynchronize |c| cuStreamSynchronize { hStream: CUstream::NULL }.make().0;
    stream_wait_blocks_the_host: before cuStreamWaitEvent |c| cuEventSynchronize { hEvent: c.hEvent }.make();
    stream_attributes_copied_backwards: before cuStreamCopyAttributes |c| std::mem::swap(&mut c.dstStream, &mut c.srcStream);
    host_function_runs_at_once: instead cuLaunchHostFunc |c| c.fn_.map_or(CUDA_ERROR_INVALID_VALUE, |function| { function(c.userData); Status::SUCCESS });
    callback_ignores_stream: before cuStreamAddCallback |c| c.hStream = CUstream::NULL;
    event_is_always_complete: instead cuEventQuery |c| overlooking(CUDA_ERROR_NOT_READY, c.make());
    event_is_always_timed: before cuEventCreate |c| if c.Flags & CU_EVENT_INTERPROCESS == 0 { c.Flags &= !CU_EVENT_DISABLE_TIMING };
    event_wait_is_for_the_context: instead cuEventSynchronize |c| cuCtxSynchronize {}.make().0;
    record_ignores_external_flag: before cuEventRecordWithFlags |c| c.flags = 0;
    wait_ignores_external_flag: before cuStreamWaitEvent |c| c.Flags &= !CU_EVENT_WAIT_EXTERNAL;
    elapsed_time_in_seconds: after cuEventElapsedTime_v2 |c| *c.pMilliseconds /= 1000.0;
    written_value_in_32_bits: before cuStreamWriteValue64_v2 |c| c.value &= 0xffff_ffff;
    awaited_value_in_32_bits: before cuStreamWaitValue64_v2 |c| (c.value, c.flags) = (c.value & 0xffff_ffff, CU_STREAM_WAIT_VALUE_GEQ);
    value_wait_takes_greater_for_equal: before cuStreamWaitValue32_v2 |c| if c.flags == CU_STREAM_WAIT_VALUE_EQ { c.flags = CU_STREAM_WAIT_VALUE_GEQ };
    value_write_ignores_stream: before cuStreamWriteValue32_v2 |c| c.stream = CUstream::NULL;
    batch_drops_last_operation: before cuStreamBatchMemOp_v2 |c| c.count -= u32::from(c.count > 1);
    capture_is_always_relaxed: before cuStreamBeginCapture_v2 |c| c.mode = CU_STREAM_CAPTURE_MODE_RELAXED;
    capture_is_never_thread_local: before cuStreamBeginCapture_v2 |c| if c.mode == CU_STREAM_CAPTURE_MODE_THREAD_LOCAL { c.mode = CU_STREAM_CAPTURE_MODE_GLOBAL };
    exchanged_mode_is_constant: after cuThreadExchangeStreamCaptureMode |c| *c.mode = CU_STREAM_CAPTURE_MODE_GLOBAL;
    invalidated_capture_looks_active: after cuStreamIsCapturing |c| *c.captureStatus = (*c.captureStatus).min(CU_STREAM_CAPTURE_STATUS_ACTIVE);
    capture_id_is_constant: after cuStreamGetCaptureInfo_v3 |c| set(c.id_out, |id| *id = 1);
    capture_has_one_dependency: after cuStreamGetCaptureInfo_v3 |c| set(c.numDependencies_out, |count| *count = (*count).min(1));
    capture_dependencies_are_only_added: before cuStreamUpdateCaptureDependencies_v2 |c| c.flags = CU_STREAM_ADD_CAPTURE_DEPENDENCIES;
    capture_to_graph_drops_dependencies: before cuStreamBeginCaptureToGraph |c| c.numDependencies = 0;
}
