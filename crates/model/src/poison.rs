//! What marks bytes as unwritten, for the cases and for the programs that `repro` makes of them.

/// What a buffer holds before it is written. Patterns never contain it.
pub const POISON: u8 = 0xA5;
/// How much poison follows the bytes that a case asked for.
pub const GUARD_BYTES: usize = 256;
