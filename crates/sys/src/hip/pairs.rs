//! The calls that HIP shares with the CUDA driver, argument for argument.

use std::sync::LazyLock;

use super::{CALLS, Index, Table};
use crate::{Call, Entries, cuda};

macro_rules! pairs {
    ($($cuda:ident = $hip:ident;)*) => { &[$((cuda::Index::$cuda, Index::$hip)),*] };
}

pub(super) static PAIRS: &[(cuda::Index, Index)] = pairs! {
    cuInit = hipInit;
    cuDriverGetVersion = hipDriverGetVersion;
    cuDeviceGetCount = hipGetDeviceCount;
    cuDeviceGet = hipDeviceGet;
    cuDeviceGetName = hipDeviceGetName;
    cuDeviceGetPCIBusId = hipDeviceGetPCIBusId;
    cuDeviceGetUuid_v2 = hipDeviceGetUuid;
    cuDeviceTotalMem_v2 = hipDeviceTotalMem;
    cuDeviceCanAccessPeer = hipDeviceCanAccessPeer;
    cuCtxSynchronize = hipDeviceSynchronize;
    cuCtxGetStreamPriorityRange = hipDeviceGetStreamPriorityRange;

    cuMemGetInfo_v2 = hipMemGetInfo;
    cuMemAlloc_v2 = hipMalloc;
    cuMemAllocManaged = hipMallocManaged;
    cuMemFree_v2 = hipFree;
    cuMemHostAlloc = hipHostMalloc;
    cuMemFreeHost = hipHostFree;
    cuMemHostRegister_v2 = hipHostRegister;
    cuMemHostUnregister = hipHostUnregister;
    cuMemHostGetDevicePointer_v2 = hipHostGetDevicePointer;
    cuPointerGetAttribute = hipPointerGetAttribute;
    cuIpcGetMemHandle = hipIpcGetMemHandle;
    cuIpcOpenMemHandle_v2 = hipIpcOpenMemHandle;
    cuIpcCloseMemHandle = hipIpcCloseMemHandle;

    cuMemcpyHtoD_v2 = hipMemcpyHtoD;
    cuMemcpyHtoDAsync_v2 = hipMemcpyHtoDAsync;
    cuMemcpyDtoH_v2 = hipMemcpyDtoH;
    cuMemcpyDtoHAsync_v2 = hipMemcpyDtoHAsync;
    cuMemcpyDtoD_v2 = hipMemcpyDtoD;
    cuMemcpyDtoDAsync_v2 = hipMemcpyDtoDAsync;
    cuMemsetD32Async = hipMemsetD32Async;

    cuMipmappedArrayCreate = hipMipmappedArrayCreate;
    cuMipmappedArrayDestroy = hipMipmappedArrayDestroy;
    cuMipmappedArrayGetLevel = hipMipmappedArrayGetLevel;
    cuArray3DGetDescriptor_v2 = hipArray3DGetDescriptor;
    cuTexObjectCreate = hipTexObjectCreate;
    cuTexObjectDestroy = hipTexObjectDestroy;

    cuEventCreate = hipEventCreateWithFlags;
    cuEventDestroy_v2 = hipEventDestroy;
    cuEventElapsedTime = hipEventElapsedTime;
    cuEventQuery = hipEventQuery;
    cuEventRecord = hipEventRecord;
    cuEventSynchronize = hipEventSynchronize;

    cuStreamCreate = hipStreamCreateWithFlags;
    cuStreamQuery_ptsz = hipStreamQuery_spt;
    cuStreamCreateWithPriority = hipStreamCreateWithPriority;
    cuStreamDestroy_v2 = hipStreamDestroy;
    cuStreamGetFlags = hipStreamGetFlags;
    cuStreamGetPriority = hipStreamGetPriority;
    cuStreamQuery = hipStreamQuery;
    cuStreamSynchronize = hipStreamSynchronize;
    cuStreamWaitEvent = hipStreamWaitEvent;
    cuLaunchHostFunc = hipLaunchHostFunc;
    cuStreamBeginCapture_v2 = hipStreamBeginCapture;
    cuStreamEndCapture = hipStreamEndCapture;
    cuStreamIsCapturing = hipStreamIsCapturing;
    cuThreadExchangeStreamCaptureMode = hipThreadExchangeStreamCaptureMode;

    cuModuleLoadData = hipModuleLoadData;
    cuModuleUnload = hipModuleUnload;
    cuModuleGetFunction = hipModuleGetFunction;
    cuFuncGetAttribute = hipFuncGetAttribute;
    cuLaunchKernel = hipModuleLaunchKernel;
    cuLaunchCooperativeKernel = hipModuleLaunchCooperativeKernel;
    cuOccupancyMaxActiveBlocksPerMultiprocessor = hipModuleOccupancyMaxActiveBlocksPerMultiprocessor;
    cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags = hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags;

    cuDeviceGetDefaultMemPool = hipDeviceGetDefaultMemPool;
    cuDeviceGetMemPool = hipDeviceGetMemPool;
    cuDeviceSetMemPool = hipDeviceSetMemPool;
    cuMemPoolCreate = hipMemPoolCreate;
    cuMemPoolDestroy = hipMemPoolDestroy;
    cuMemPoolGetAttribute = hipMemPoolGetAttribute;
    cuMemPoolSetAttribute = hipMemPoolSetAttribute;
    cuMemPoolTrimTo = hipMemPoolTrimTo;
    cuMemAllocAsync = hipMallocAsync;
    cuMemAllocFromPoolAsync = hipMallocFromPoolAsync;
    cuMemFreeAsync = hipFreeAsync;

    cuGraphCreate = hipGraphCreate;
    cuGraphDestroy = hipGraphDestroy;
    cuGraphAddDependencies = hipGraphAddDependencies;
    cuGraphAddEmptyNode = hipGraphAddEmptyNode;
    cuGraphAddHostNode = hipGraphAddHostNode;
    cuGraphExecDestroy = hipGraphExecDestroy;
    cuGraphGetEdges = hipGraphGetEdges;
    cuGraphGetNodes = hipGraphGetNodes;
    cuGraphGetRootNodes = hipGraphGetRootNodes;
    cuGraphInstantiateWithFlags = hipGraphInstantiateWithFlags;
    cuGraphLaunch = hipGraphLaunch;
    cuGraphNodeGetDependencies = hipGraphNodeGetDependencies;
    cuGraphNodeGetDependentNodes = hipGraphNodeGetDependentNodes;
    cuGraphNodeGetType = hipGraphNodeGetType;
};

/// HIP's call for each of CUDA's, by their places in the tables.
fn counterpart(cuda: usize) -> Option<usize> {
    PAIRS.iter().find(|pair| pair.0 as usize == cuda).map(|pair| pair.1 as usize)
}

/// CUDA's calls under HIP's names. The parameters stay, since they tell the trace how to read the arguments.
static RENAMED: LazyLock<Vec<Call>> = LazyLock::new(|| {
    let rename = |(index, call): (usize, &Call)| Call {
        parameters: call.parameters,
        pointees: call.pointees,
        ..*counterpart(index).map_or(call, |hip| &CALLS[hip])
    };
    cuda::CALLS.iter().enumerate().map(rename).collect()
});

impl Table {
    /// CUDA's table, filled with this runtime's calls. Those without a pair are absent.
    pub fn paired(&self) -> cuda::Table {
        let mut addresses = (0..).map(|index| self.0.address(counterpart(index)?));
        cuda::Table(Entries::resolve(&RENAMED, self.0.trace(), |_| addresses.next()?))
    }
}
