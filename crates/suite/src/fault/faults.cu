// arch: sm_50
// amd needs: PTX

extern "C" __global__ void trap(unsigned *) {
    asm volatile("trap;");
}

extern "C" __global__ void misaligned(unsigned char *bytes) {
    asm volatile("st.global.u32 [%0], 0;" ::"l"(bytes + 1) : "memory");
}
