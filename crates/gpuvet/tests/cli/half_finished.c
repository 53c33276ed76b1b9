// The start of a CUDA driver, whose device memory is the host's.

#include <stdlib.h>
#include <string.h>

#ifndef WARP_SIZE
#define WARP_SIZE 32
#endif

enum { SUCCESS = 0, NOT_FOUND = 500, NOT_SUPPORTED = 801, ATTRIBUTE_WARP_SIZE = 10 };

int cuInit(unsigned flags) { return SUCCESS; }
int cuDriverGetVersion(int *version) { *version = 12000; return SUCCESS; }
int cuDeviceGetCount(int *count) { *count = 1; return SUCCESS; }
int cuDeviceGetAttribute(int *value, int attribute, int device) { *value = attribute == ATTRIBUTE_WARP_SIZE ? WARP_SIZE : 1; return SUCCESS; }
int cuCtxCreate_v2(void **context, unsigned flags, int device) { *context = malloc(1); return SUCCESS; }
int cuMemAlloc_v2(void **address, size_t bytes) { *address = malloc(bytes); return SUCCESS; }
int cuMemFree_v2(void *address) { free(address); return SUCCESS; }
int cuStreamSynchronize(void *stream) { return SUCCESS; }
int cuMemcpyHtoD_v2(void *to, const void *from, size_t bytes) { memcpy(to, from, bytes); return SUCCESS; }
int cuMemcpyDtoH_v2(void *to, const void *from, size_t bytes) { memcpy(to, from, bytes); return SUCCESS; }
int cuMemcpyDtoD_v2(void *to, const void *from, size_t bytes) { memcpy(to, from, bytes); return SUCCESS; }

int cuEventCreate(void **event, unsigned flags) { return NOT_SUPPORTED; }
int cuStreamCreate(void **stream, unsigned flags) { return SUCCESS; }
int cuGraphCreate(void **graph, unsigned flags) { abort(); }

static int current_device(int *device) { *device = 0; return SUCCESS; }

int cuGetProcAddress_v2(const char *name, void **address, int version, unsigned long flags, int *status) {
    *address = !strcmp(name, "cuMemAlloc") ? (void *)cuMemAlloc_v2 : !strcmp(name, "cuCtxGetDevice") ? current_device : NULL;
    return *address ? SUCCESS : NOT_FOUND;
}
