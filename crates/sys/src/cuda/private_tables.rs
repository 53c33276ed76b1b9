//! The tables of functions that NVIDIA's libraries get from `cuGetExportTable`. No header describes them. The names
//! and signatures here are those that ZLUDA's authors worked out.
//!
//! The first word of most tables is their size in bytes, so their first function is in slot 1.

/// libcudart's own: it finds primary contexts and loads modules.
pub const RUNTIME: u128 = 0x6bd5fb6c_5bf4_e74a_8987_d93912fd9df9;
/// It gives the buffers in which profilers switch their callbacks on.
pub const CALLBACK_HOOKS: u128 = 0xa094798c_2e74_2e74_93f2_0800200c0a66;
pub const TOOLS_TLS: u128 = 0x42d85a81_23f6_cb47_8298_f6e78a3aecdc;
/// It keeps a value for each context and key. It has no size, and its functions are in slots 0 to 2.
pub const CONTEXT_STORAGE: u128 = 0xc693336e_1121_df11_a8c3_68f355d89593;
pub const CONTEXT_CHECKS: u128 = 0x263e8860_7cd2_6143_92f6_bbd5006dfa7e;
/// Its slot 1 gives a hash that libcudart computes too.
pub const INTEGRITY: u128 = 0xd4082055_bde6_704b_8d34_ba123c66e1f2;

#[derive(Clone, Copy)]
pub struct KnownTable {
    pub id: u128,
    /// Those that the steps of `app/` call on NVIDIA's driver 580.
    pub used_slots: &'static [usize],
    /// Software that asks for it has been seen to stop without it.
    pub is_vital: bool,
}

const fn table(id: u128, used_slots: &'static [usize], is_vital: bool) -> KnownTable {
    KnownTable { id, used_slots, is_vital }
}

pub const KNOWN: &[KnownTable] = &[
    table(RUNTIME, &[2, 6, 7], true),
    table(CALLBACK_HOOKS, &[2, 6], true),
    table(TOOLS_TLS, &[2], true),
    table(CONTEXT_STORAGE, &[0, 1, 2], true),
    table(CONTEXT_CHECKS, &[2, 3], true),
    table(INTEGRITY, &[1], true),
    // Nobody has described the rest. libcudart 12 and 13 ask for this one.
    table(0xf8cff951_2146_8b4e_b9e2_fb469e7c0dd9, &[], false),
    // cuBLAS, cuFFT and libcudart 13.5.
    table(0x21318c60_9714_3248_8ca6_41ff7324c8f2, &[4, 39, 51], true),
    // cuBLASLt.
    table(0x1734dc26_800d_4745_8726_c0f1e7dd8bca, &[4, 13], true),
    // cuFFT.
    table(0x6e163fbe_b958_444d_835c_e182aff1991e, &[7], true),
    // NCCL, PyTorch and JAX.
    table(0x69a28e9f_2449_8b47_b030_c5da330ea4e9, &[19, 21, 24, 25], false),
    // NVRTC.
    table(0xda9151d3_3ae6_cc41_a5c0_4f26d533e328, &[1, 2, 3, 4], false),
];

pub fn is_vital(id: u128) -> bool {
    KNOWN.iter().any(|table| table.id == id && table.is_vital)
}

/// The first eight digits of its id.
impl std::fmt::Display for KnownTable {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:08x}", self.id >> 96)
    }
}

/// Whether the function in this slot is known to return a `CUresult`.
pub fn returns_status(table: u128, slot: usize) -> bool {
    matches!((table, slot), (RUNTIME, 1 | 2 | 6 | 8 | 12) | (CONTEXT_STORAGE, 0..=2) | (CONTEXT_CHECKS, 2))
}
