//! The three kinds of value in an arithmetic's layout.

use crate::arch::steps::{Steps, Terms};
use crate::arch::{Arithmetic, Mask, Timing};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Lazy<B: Arithmetic, K: Kind>(pub K::Inner<B>);

/// An element of Fp.
pub type Single<B> = Lazy<B, OneResidue>;
/// An element of Fp2, or two of Fp.
pub type Pair<B> = Lazy<B, TwoResidues>;
/// Two unreduced sums of products.
pub type Wide<B> = Lazy<B, TwoSums>;

impl<B: Arithmetic, K: Kind> Lazy<B, K> {
    #[inline(always)]
    pub fn new(inner: K::Inner<B>) -> Self {
        Self(inner)
    }
}

impl<B: Arithmetic, K: Narrow> Lazy<B, K> {
    /// The candidate whose mask is set.
    #[inline(always)]
    pub fn select<const COUNT: usize>(candidates: [&Self; COUNT], masks: &[Mask; COUNT]) -> Self {
        let mut inner = [&candidates[0].0; COUNT];
        for (inner, candidate) in inner.iter_mut().zip(candidates) {
            *inner = &candidate.0;
        }
        Self(K::select::<B, COUNT>(inner, masks))
    }

    /// `other` if `choice` is set, else `self`.
    pub fn or_if(&self, choice: subtle::Choice, other: &Self) -> Self {
        Self::select([self, other], &[(!choice).into(), choice.into()])
    }
}

impl<B: Arithmetic> Single<B> {
    /// A reduced product with no partner.
    #[inline(always)]
    pub fn mul(&self, other: &Self) -> Self {
        Self(B::multiply_single(&self.0, &other.0))
    }

    /// See [`Arithmetic::multiply_single_in_loop`].
    #[inline(always)]
    pub fn mul_in_loop(&self, other: &Self) -> Self {
        Self(B::multiply_single_in_loop(&self.0, &other.0))
    }

    /// For a sum of a few reduced values. Zero gives zero.
    #[inline(always)]
    pub fn invert(&self, timing: Timing) -> Self {
        Self(B::invert(&self.0, timing))
    }
}

pub trait Kind: Copy + 'static {
    type Inner<B: Arithmetic>: Copy + Send + Sync;

    fn combine<B: Arithmetic, S: Steps>(terms: Terms<Self::Inner<B>>) -> Self::Inner<B>;
}

/// A kind that can be an operand.
pub trait Narrow: Kind {
    fn select<B: Arithmetic, const COUNT: usize>(
        candidates: [&Self::Inner<B>; COUNT],
        masks: &[Mask; COUNT],
    ) -> Self::Inner<B>;
}

macro_rules! kind {
    ($kind:ident, $inner:ident, $combine:ident $(, $select:ident)?) => {
        #[derive(Clone, Copy)]
        pub struct $kind;

        impl Kind for $kind {
            type Inner<B: Arithmetic> = B::$inner;

            #[inline(always)]
            fn combine<B: Arithmetic, S: Steps>(terms: Terms<B::$inner>) -> B::$inner {
                B::$combine::<S>(terms)
            }
        }

        $(impl Narrow for $kind {
            #[inline(always)]
            fn select<B: Arithmetic, const COUNT: usize>(all: [&B::$inner; COUNT], masks: &[Mask; COUNT]) -> B::$inner {
                B::$select(all, masks)
            }
        })?
    };
}
kind!(OneResidue, Single, combine_single, select_single);
kind!(TwoResidues, Pair, combine, select);
kind!(TwoSums, Wide, combine_wide);
