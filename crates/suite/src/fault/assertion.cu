// arch: sm_50

extern "C" __global__ void assert_zero(unsigned *word) {
    assert(*word == 0);
}
