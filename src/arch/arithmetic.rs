//! What the formulas need of a layout and its kernels.

use subtle::Choice;

use super::Mask;
use super::steps::{Carry, Difference, Negate, Start, Steps, Terms, Then, Times};
use crate::math::{Constant, Tower};

/// The ways to multiply two pairs (a₀, a₁) and (b₀, b₁). Plain integers, because they are const arguments.
pub mod product {
    /// (a₀b₀, a₁b₁).
    pub const LANES: u8 = 0;
    /// (a₀ + a₁i)(b₀ + b₁i).
    pub const COMPLEX: u8 = 1;
    /// (a₀ + a₁i)². Both operands are a.
    pub const SQUARE: u8 = 2;
    /// −(a − b)² in Fp2. It only ever adds to a sum.
    pub const LESS_SQUARED_DIFFERENCE: u8 = 3;
    /// (a₀², a₁²). Both operands are a.
    pub const LANE_SQUARES: u8 = 4;
}

/// How an [`Arithmetic`] would have two independent products done.
#[derive(Clone, Copy)]
pub enum Grouping {
    /// Side by side, which costs no more than one.
    Lanes,
    /// As a pair, though each costs its half.
    Pairs,
    /// Each by [`Arithmetic::multiply_single`], which costs less than its half of a pair's. Sums do not grow.
    Singles,
    /// The same even where they could share one reduction.
    ReducedSingles,
}

impl Grouping {
    pub const fn has_lanes(self) -> bool {
        matches!(self, Self::Lanes)
    }

    pub const fn prefers_singles(self) -> bool {
        matches!(self, Self::Singles | Self::ReducedSingles)
    }
}

/// Montgomery multiplication of two residues at a time, in a layout of the implementation's choice.
///
/// Sums need not be reduced, so the formulas must keep to the bounds in `docs/neon.md`. The `bounds` implementation
/// checks that they do. Every function is constant-time.
pub trait Arithmetic: Copy + 'static {
    type Tower: Tower;
    /// Two residues: the coefficients of an Fp2, or two independent values.
    type Pair: Copy + Send + Sync;
    /// One residue. To multiply, two of them join into a pair where they can.
    type Single: Copy + Send + Sync;
    /// Two unreduced sums of products.
    type Wide: Copy + Send + Sync;

    const GROUPING: Grouping = Grouping::Lanes;

    /// Starts a stretch that a recorder keeps as a routine, up to [`leave`](Self::leave).
    #[inline(always)]
    fn enter(_routine: &'static str) {}

    #[inline(always)]
    fn leave() {}

    /// Reads two reduced residues in the Montgomery form that `Fp` stores.
    fn import(words: [&[u64]; 2]) -> Self::Pair;

    /// The inverse of [`import`](Self::import).
    fn export(pair: &Self::Pair, words: [&mut [u64]; 2]);

    /// [`import`](Self::import) up to a fixed factor, which saves a product. It suits maps that are linear in these
    /// values, and counts as two reduced ones.
    #[inline(always)]
    fn import_unscaled(words: [&[u64]; 2]) -> Self::Pair {
        Self::import(words)
    }

    /// The inverse of [`import_unscaled`](Self::import_unscaled), for values that may be many times the modulus.
    #[inline(always)]
    fn export_unscaled(pair: &Self::Pair, words: [&mut [u64]; 2]) {
        Self::export(pair, words);
    }

    /// [`import_unscaled`](Self::import_unscaled) to a reduced pair, for coordinates that matter only up to a factor.
    #[inline(always)]
    fn import_homogeneous(words: [&[u64]; 2]) -> Self::Pair {
        if const { Self::GROUPING.has_lanes() } {
            Self::combine::<Then<Start, Carry>>([&Self::import_unscaled(words); 4])
        } else {
            Self::import(words)
        }
    }

    /// [`import`](Self::import) with no reduction. The result may only multiply an unscaled pair, lane by lane.
    #[inline(always)]
    fn import_factor(words: [&[u64]; 2]) -> Self::Pair {
        Self::import(words)
    }

    fn constant<K: Constant>() -> Self::Pair;

    fn combine<S: Steps>(terms: Terms<Self::Pair>) -> Self::Pair;

    fn combine_single<S: Steps>(terms: Terms<Self::Single>) -> Self::Single;

    fn combine_wide<S: Steps>(terms: Terms<Self::Wide>) -> Self::Wide;

    /// For an arithmetic that takes the difference ahead of its kernel for `LESS_SQUARED_DIFFERENCE`.
    #[inline(always)]
    fn difference(a: &Self::Pair, b: &Self::Pair) -> Self::Pair {
        Self::combine::<Difference>([a, b, a, a])
    }

    fn join(first: &Self::Single, second: &Self::Single) -> Self::Pair;

    /// The first or the second residue.
    fn lane<const INDEX: usize>(pair: &Self::Pair) -> Self::Single;

    /// The [`product`] of the given kind.
    fn multiply<const KIND: u8>(a: &Self::Pair, b: &Self::Pair) -> Self::Wide;

    fn multiply_add<const KIND: u8>(sum: &Self::Wide, a: &Self::Pair, b: &Self::Pair) -> Self::Wide;

    /// One reduced product, of operands that may be many times the modulus. It wastes a lane, if there are lanes.
    #[inline(always)]
    fn multiply_single(a: &Self::Single, b: &Self::Single) -> Self::Single {
        let product = Self::multiply::<{ product::LANES }>(&Self::join(a, a), &Self::join(b, b));
        Self::lane::<0>(&Self::reduce::<true>(&product))
    }

    /// The same in a short loop over a list, where a copy of the kernel fits the cache and saves those of its operands.
    #[inline(always)]
    fn multiply_single_in_loop(a: &Self::Single, b: &Self::Single) -> Self::Single {
        Self::multiply_single(a, b)
    }

    /// Montgomery reduction. `LARGE` allows for operands many times the modulus.
    fn reduce<const LARGE: bool>(wide: &Self::Wide) -> Self::Pair;

    /// The reduction of `wide`, plus `addend`.
    fn reduce_add(wide: &Self::Wide, addend: &Self::Pair) -> Self::Pair;

    /// `*out = reduce(wide)`. An implementation that works in memory can save the copy.
    #[inline(always)]
    fn reduce_into<const LARGE: bool>(out: &mut Self::Pair, wide: &Self::Wide) {
        *out = Self::reduce::<LARGE>(wide);
    }

    #[inline(always)]
    fn reduce_add_into(out: &mut Self::Pair, wide: &Self::Wide, addend: &Self::Pair) {
        *out = Self::reduce_add(wide, addend);
    }

    /// `*out = reduce(wide) + FACTOR·*out`, for a factor of 1, 2 or −2.
    #[inline(always)]
    fn reduce_onto<const FACTOR: i32>(out: &mut Self::Pair, wide: &Self::Wide) {
        let addend = &match FACTOR {
            1 => *out,
            2 => Self::combine::<Then<Start, Times<2>>>([&*out; 4]),
            _ => Self::combine::<Then<Then<Start, Times<2>>, Negate>>([&*out; 4]),
        };
        Self::reduce_add_into(out, wide, addend);
    }

    /// The candidate whose mask is set. Exactly one is.
    fn select<const COUNT: usize>(candidates: [&Self::Pair; COUNT], masks: &[Mask; COUNT]) -> Self::Pair;

    fn select_single<const COUNT: usize>(candidates: [&Self::Single; COUNT], masks: &[Mask; COUNT]) -> Self::Single;

    /// Whether both residues are zero.
    fn is_zero(pair: &Self::Pair) -> Choice;

    /// The inverse of a sum of a few reduced residues, or zero for zero.
    fn invert(single: &Self::Single, timing: Timing) -> Self::Single;
}

/// Arithmetic on the words that `Fp` stores, for a lone product, which does not repay a change of layout.
pub trait Direct: Arithmetic {
    /// ab/R in [0, m), for a and b below m.
    #[inline(always)]
    fn product<const L: usize>(a: &[u64; L], b: &[u64; L]) -> [u64; L] {
        Self::product_with_words(a, b)
    }

    /// The same for any b.
    fn product_with_words<const L: usize>(a: &[u64; L], b: &[u64; L]) -> [u64; L];

    /// a/R in [0, m), for a < m.
    fn over_radix<const L: usize>(a: &[u64; L]) -> [u64; L];
}

/// Whether an operation may take a time that depends on its input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    Constant,
    Variable,
}
