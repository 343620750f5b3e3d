//! Two residues in a back end's layout.

use ff::Field;
use subtle::Choice;

use super::{Expression, PairExpression, WideExpression, lane_squares, lanes, product};
use crate::arch::{Arithmetic, Mask};
use crate::field::{Coordinate, Element, Fp2, Timing};
use crate::params::{BnCurve, Constant, Small};

/// An element of Fp2, or two of Fp.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Pair<B: Arithmetic>(pub B::Pair);

/// An unreduced sum of products.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Wide<B: Arithmetic>(pub B::Wide);

impl<B: Arithmetic> Pair<B> {
    #[inline(always)]
    pub fn constant<K: Constant>() -> Self {
        Self(B::constant::<K>())
    }

    #[inline(always)]
    pub fn zero() -> Self {
        Self::constant::<Small<0, 0>>()
    }

    #[inline(always)]
    pub fn one() -> Self {
        Self::constant::<Small<1, 0>>()
    }

    #[inline(always)]
    pub fn import<F: Element>([first, second]: [&F; 2]) -> Self {
        Self(B::import([first.words(), second.words()]))
    }

    #[inline(always)]
    pub fn export<F: Element>(&self) -> [F; 2] {
        let mut both = [F::ZERO; 2];
        let [first, second] = &mut both;
        B::export(&self.0, [first.words_mut(), second.words_mut()]);
        both
    }

    /// The first residue in both lanes.
    #[inline(always)]
    pub fn first_twice(&self) -> Self {
        self.join(self).eval()
    }

    /// The candidate whose mask is set.
    #[inline(always)]
    pub fn select<const COUNT: usize>(candidates: [&Self; COUNT], masks: &[Mask; COUNT]) -> Self {
        Self(B::select(candidates.map(|candidate| &candidate.0), masks))
    }

    /// `other` if `choice` is set, else `self`.
    pub fn or_if(&self, choice: Choice, other: &Self) -> Self {
        Self::select([self, other], &[(!choice).into(), choice.into()])
    }

    pub fn is_zero(&self) -> Choice {
        Fp2::<B::Curve>::export(self).is_zero()
    }

    /// The reduced product in Fp2, out of line, for code that is too cold to be worth its size.
    #[inline(never)]
    pub fn mul(&self, other: &Self) -> Self {
        product(self, other).reduce()
    }

    /// The reduced products of the lanes, out of line.
    #[inline(never)]
    pub fn scale(&self, factors: &Self) -> Self {
        lanes(self, factors).reduce()
    }

    /// The inverse in Fp2, or zero for zero.
    #[inline(never)]
    pub fn invert(&self, timing: Timing) -> Self {
        let [first, second]: [<B::Curve as BnCurve>::Fp; 2] = lane_squares(self).reduce().export();
        self.conjugate().eval().scale(&(first + second).invert_or_zero(timing).import())
    }
}
