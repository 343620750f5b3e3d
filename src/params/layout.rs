//! The array lengths that follow from u. Stable Rust cannot compute them in generic code, so each curve names them.

use super::{Int, Modulus, Parameters, base_modulus, loop_digits};
#[cfg(has_neon)]
use crate::arch::neon::{Choose, Count};
use crate::arch::{Arithmetic, Scalar, limb_count};
#[cfg(feature = "methods")]
use crate::arch::{Multiplier, Portable, alternatives::WordArithmetic};
use crate::bytes::{Bytes, Encoding};

/// The arguments of [`Sizes`].
#[doc(hidden)]
pub struct Lengths {
    pub words: usize,
    pub bytes: usize,
    pub limbs: usize,
    pub lines: usize,
}

#[doc(hidden)]
impl Lengths {
    pub const fn of(u: &str) -> Self {
        // A wrong u has an error of its own. Any lengths keep the compiler from adding others.
        let u = &match Int::parse_hex(u) {
            Some(u) if u.bits() <= 160 => u,
            _ => Int::ONE,
        };
        let (bits, digits) = (base_modulus(u).bits(), loop_digits(u));
        Self {
            words: bits.div_ceil(64),
            bytes: bits.div_ceil(8),
            limbs: if let Some(limbs) = limb_count(bits) { limbs } else { 9 },
            // One for each doubling and each addition, and two for the Frobenius images.
            lines: digits.as_slice().len() + digits.weight(),
        }
    }
}

#[doc(hidden)]
pub struct Sizes<const WORDS: usize, const BYTES: usize, const LIMBS: usize, const LINES: usize>;

pub trait Layout: Backends {
    /// The bytes of `COUNT` field elements.
    type Bytes<const COUNT: usize>: Encoding;
    #[cfg(feature = "bits")]
    type Bits: ff::BitViewSized + AsMut<[u8]> + Send + Sync;
    /// One `T` for each line of the Miller loop.
    type Lines<T: Copy + Send + Sync + 'static>: Copy + Send + Sync + AsRef<[T]> + AsMut<[T]> + 'static;

    fn lines<T: Copy + Send + Sync + 'static>(filler: T) -> Self::Lines<T>;
}

impl<const WORDS: usize, const BYTES: usize, const LIMBS: usize, const LINES: usize> Layout
    for Sizes<WORDS, BYTES, LIMBS, LINES>
where
    Self: Backends,
{
    type Bytes<const COUNT: usize> = Bytes<BYTES, COUNT>;
    #[cfg(feature = "bits")]
    type Bits = [u8; BYTES];
    type Lines<T: Copy + Send + Sync + 'static> = [T; LINES];

    #[inline(always)]
    fn lines<T: Copy + Send + Sync + 'static>(filler: T) -> [T; LINES] {
        [filler; LINES]
    }
}

pub trait Backends: OnWords {
    #[cfg(has_neon)]
    type Neon<M: Modulus>: Arithmetic<Curve = M::Curve>;
}

pub trait OnWords {
    type Scalar<M: Modulus>: Arithmetic<Curve = M::Curve>;
    #[cfg(feature = "methods")]
    type Portable<M: Modulus, K: Multiplier>: WordArithmetic<Curve = M::Curve>;
}

impl<const WORDS: usize, const BYTES: usize, const LIMBS: usize, const LINES: usize> OnWords
    for Sizes<WORDS, BYTES, LIMBS, LINES>
{
    type Scalar<M: Modulus> = Scalar<M, WORDS>;
    #[cfg(feature = "methods")]
    type Portable<M: Modulus, K: Multiplier> = Portable<M, WORDS, K>;
}

#[cfg(not(has_neon))]
impl<const WORDS: usize, const BYTES: usize, const LIMBS: usize, const LINES: usize> Backends
    for Sizes<WORDS, BYTES, LIMBS, LINES>
{
}

#[cfg(has_neon)]
impl<const WORDS: usize, const BYTES: usize, const LIMBS: usize, const LINES: usize> Backends
    for Sizes<WORDS, BYTES, LIMBS, LINES>
where
    Count<LIMBS>: Choose,
{
    type Neon<M: Modulus> = <Count<LIMBS> as Choose>::Neon<M, WORDS>;
}

pub type LayoutOf<C> = <C as Parameters>::Layout;
/// The [`Bytes`] of `COUNT` field elements of the curve `C`.
pub type BytesOf<C, const COUNT: usize> = <LayoutOf<C> as Layout>::Bytes<COUNT>;
pub type ScalarFor<M> = <LayoutOf<<M as Modulus>::Curve> as OnWords>::Scalar<M>;
#[cfg(feature = "methods")]
pub type OnMultiplier<M, K> = <LayoutOf<<M as Modulus>::Curve> as OnWords>::Portable<M, K>;
#[cfg(has_neon)]
pub type NeonFor<M> = <LayoutOf<<M as Modulus>::Curve> as Backends>::Neon<M>;
