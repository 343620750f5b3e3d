//! The back end that every CPU runs, on whole words. The x86-64 back end and the papers' multipliers plug into it.

#[cfg(any(not(multiplies_words), has_neon, feature = "methods"))]
pub mod canonical;
#[cfg(not(has_a64))]
pub mod carries;
pub mod lanes;
#[cfg(multiplies_words)]
pub mod redundant;
#[cfg(multiplies_words)]
pub mod rows;

#[cfg(any(not(multiplies_words), has_neon, feature = "methods"))]
pub use canonical::Canonical;

#[cfg(has_a64)]
pub use super::aarch64::carries;
use super::{Detect, ForSizes};
use crate::math::Tower;

/// Its arithmetic in `L` words.
#[cfg(multiplies_words)]
pub type OnWords<T, const L: usize> = redundant::Redundant<T, L, rows::Plain>;
#[cfg(multiplies_halves)]
pub type OnWords<T, const L: usize> = Canonical<T, L, super::aarch64::half_words::HalfWords>;
#[cfg(not(any(multiplies_words, multiplies_halves)))]
pub type OnWords<T, const L: usize> = Canonical<T, L, canonical::Native>;

pub struct Portable;

impl Detect for Portable {
    fn runs_here() -> bool {
        true
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
type Lanes = super::wasm32::Simd128;
#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
type Lanes = super::limbs::lanes::Integers;

impl<const WORDS: usize, const LIMBS: usize> ForSizes<WORDS, LIMBS> for Portable {
    /// WebAssembly has no carry flag, so its words are slow.
    #[cfg(target_arch = "wasm32")]
    type Arithmetic<T: Tower> = super::limbs::OnLimbs<T, WORDS, LIMBS, Lanes>;
    #[cfg(not(target_arch = "wasm32"))]
    type Arithmetic<T: Tower> = OnWords<T, WORDS>;
    type Direct<T: Tower> = OnWords<T, WORDS>;
}
