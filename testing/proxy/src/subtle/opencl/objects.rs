//! Devices, contexts, memory, programs and kernels.

use super::prelude::*;

faults! {
    platform_text_size_lacks_its_nul: after clGetPlatformInfo |c| if c.param_name == CL_PLATFORM_VENDOR { set(c.param_value_size_ret, |size| *size -= 1) };
    device_type_ignored: before clGetDeviceIDs |c| c.device_type = CL_DEVICE_TYPE_ALL.into();
    short_device_query_is_accepted: instead clGetDeviceInfo |c| overlooking(CL_INVALID_VALUE, c.make());
    allocation_limit_understated: after clGetDeviceInfo |c| if c.param_name == CL_DEVICE_MAX_MEM_ALLOC_SIZE { set(c.param_value.cast::<u64>(), |size| *size -= 4096) };
    context_forgets_properties: after clGetContextInfo |c| if c.param_name == CL_CONTEXT_PROPERTIES { set(c.param_value_size_ret, |size| *size = 0) };
    context_is_retained_twice: after clRetainContext |c| c.make();
    queue_ignores_properties: before clCreateCommandQueueWithProperties |c| c.properties = null();
    old_queue_is_never_profiled: before clCreateCommandQueue |c| c.properties &= !u64::from(CL_QUEUE_PROFILING_ENABLE);
    host_memory_is_copied_not_used: before clCreateBuffer |c| if c.flags == u64::from(CL_MEM_USE_HOST_PTR) | c.flags & 7 { c.flags ^= u64::from(CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR) };
    host_access_flags_dropped: before clCreateBuffer |c| c.flags &= !u64::from(CL_MEM_HOST_NO_ACCESS);
    buffer_with_properties_starts_empty: before clCreateBufferWithProperties |c| if c.flags & u64::from(CL_MEM_COPY_HOST_PTR) > 0 { (c.flags, c.host_ptr) = (c.flags & 7, null_mut()) };
    sub_buffer_ignores_origin: before clCreateSubBuffer |c| c.buffer_create_info = changed(c.buffer_create_info.cast::<cl_buffer_region>(), |region| region.origin = 0).cast();
    map_count_is_zero: after clGetMemObjectInfo |c| if c.param_name == CL_MEM_MAP_COUNT { set(c.param_value.cast::<u32>(), |count| *count = 0) };
    destructor_runs_at_once: instead clSetMemObjectDestructorCallback |c| c.pfn_notify.map_or(CL_INVALID_VALUE, |notify| { notify(c.memobj, c.user_data); Status::SUCCESS });
    image_ignores_host_pitch: before clCreateImage |c| c.image_desc = changed(c.image_desc, |image| (image.image_row_pitch, image.image_slice_pitch) = (0, 0));
    old_image_ignores_host_pitch: before clCreateImage2D |c| c.image_row_pitch = 0;
    image_element_size_is_four: after clGetImageInfo |c| if c.param_name == CL_IMAGE_ELEMENT_SIZE { set(c.param_value.cast::<usize>(), |size| *size = 4) };
    shared_allocation_ignores_bad_alignment: before clSVMAlloc |c| c.alignment = 0;
    sampler_mirrors_as_it_repeats: before clCreateSampler |c| if c.addressing_mode == CL_ADDRESS_MIRRORED_REPEAT { c.addressing_mode = CL_ADDRESS_REPEAT };
    sampler_ignores_properties: before clCreateSamplerWithProperties |c| c.sampler_properties = null();
    only_first_source_string: before clCreateProgramWithSource |c| c.count = c.count.min(1);
    source_lengths_ignored: before clCreateProgramWithSource |c| if c.count > 1 { c.lengths = null() };
    build_error_is_hidden: instead clBuildProgram |c| overlooking(CL_BUILD_PROGRAM_FAILURE, c.make());
    build_never_calls_back: before clBuildProgram |c| (c.pfn_notify, c.user_data) = (None, null_mut());
    compiler_ignores_options: before clCompileProgram |c| c.options = null();
    compiler_takes_one_header: before clCompileProgram |c| c.num_input_headers = c.num_input_headers.min(1);
    linker_takes_one_program: before clLinkProgram |c| c.num_input_programs = c.num_input_programs.min(1);
    kernel_count_is_one: after clCreateKernelsInProgram |c| set(c.num_kernels_ret, |count| *count = 1);
    argument_size_unchecked: instead clSetKernelArg |c| overlooking(CL_INVALID_ARG_SIZE, c.make());
    local_argument_halved: before clSetKernelArg |c| if c.arg_value.is_null() && c.arg_size > 8 { c.arg_size /= 2 };
    shared_argument_loses_offset: before clSetKernelArgSVMPointer |c| c.arg_value = c.arg_value.map_addr(|address| address & !63);
    argument_info_is_the_first_ones: before clGetKernelArgInfo |c| c.arg_indx = 0;
    required_size_unreported: after clGetKernelWorkGroupInfo |c| if c.param_name == CL_KERNEL_COMPILE_WORK_GROUP_SIZE { set(c.param_value.cast::<[usize; 3]>(), |size| *size = [0; 3]) };
    sub_group_count_is_one: after clGetKernelSubGroupInfo |c| if c.param_name == CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE { set(c.param_value.cast::<usize>(), |count| *count = 1) };
}
