//! A modulus, and the lengths of the arrays that hold its residues.

use core::fmt::Debug;

use super::Int;

/// An odd modulus, as a type.
pub trait Modulus: Copy + Debug + Default + Eq + Send + Sync + 'static {
    const VALUE: Int;
    /// Its [`Sizes`]. Stable Rust cannot compute an array's length in generic code, so each modulus names them.
    type Sizes;
}

/// How many 64-bit words, bytes, bytes in `ff`'s `Repr` and NEON limbs a residue takes. Later layers map this to their
/// own types.
pub struct Sizes<const WORDS: usize, const BYTES: usize, const REPR: usize, const LIMBS: usize>;
