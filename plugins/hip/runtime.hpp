// HIP's runtime header, whole, without nvcc.

#ifdef __HIP_PLATFORM_NVIDIA__
// HIP shows graphs and textures only to nvcc. CUDA's own headers must not take us for it.
#include <cuda_fp16.h>
#include <cuda_runtime.h>
#define __CUDACC__

// They then leave out this overload, which hipGraphExecUpdate calls.
static inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph, cudaGraphNode_t *culprit,
                                              cudaGraphExecUpdateResult *result) {
    cudaGraphExecUpdateResultInfo info{*result, *culprit, nullptr};
    cudaError_t status = cudaGraphExecUpdate(executable, graph, &info);
    *result = info.result;
    *culprit = info.errorNode;
    return status;
}
#endif
#include <hip/hip_runtime_api.h>
