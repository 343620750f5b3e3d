//! The quadratic extension.

use ff::{Field, PrimeField};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

use super::Coordinate;
use super::extension::{extension, field_items};
use super::lazy::{Pair, TwoResidues, WideExpression, product, square};
use crate::arch::Arithmetic;
use crate::field::Element;
use crate::params::{BaseModulus, BnCurve, Constant, Imaginary, ScalarFor};

/// c0 + c1·i with i² = −1: the field of G2's coordinates. Its other methods are those of [`Field`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Fp2<C: BnCurve> {
    /// The real part.
    pub c0: C::Fp,
    /// The coefficient of i.
    pub c1: C::Fp,
}

extension!(Fp2 over C::Fp: c0, c1; "{} + {}·i");

/// A single product does not repay the change to NEON's limbs.
type Direct<C> = ScalarFor<BaseModulus<C>>;

impl<C: BnCurve> Fp2<C> {
    /// ξ, which is neither a square nor a cube and defines the tower.
    pub fn xi() -> Self {
        Self::new(u64::from(C::XI).into(), C::Fp::ONE)
    }

    /// c0 − c1·i.
    #[must_use]
    pub fn conjugate(&self) -> Self {
        Self::new(self.c0, -self.c1)
    }

    /// `self` to the power p^`power`.
    #[must_use]
    pub fn frobenius_map(&self, power: usize) -> Self {
        if power % 2 == 1 { self.conjugate() } else { *self }
    }

    fn norm(&self) -> C::Fp {
        self.c0.square() + self.c1.square()
    }

    fn times(&self, other: &Self) -> Self {
        Self::export(&product(&self.import::<Direct<C>>(), &other.import()).reduce())
    }
}

impl<C: BnCurve> Field for Fp2<C> {
    field_items!(over C::Fp: c0, c1; non_square = Self::xi());

    fn square(&self) -> Self {
        Self::export(&square(&self.import::<Direct<C>>()).reduce())
    }

    fn invert(&self) -> CtOption<Self> {
        let inverse = self.norm().invert();
        CtOption::new(self.conjugate().scale(&inverse.unwrap_or(C::Fp::ZERO)), inverse.is_some())
    }

    /// A root x + yi has x² = t and y² = −t′ for {t, t′} = {(c0 ± √norm)/2}, and 2xy = c1.
    fn sqrt(&self) -> CtOption<Self> {
        let norm = self.norm();
        let t = (self.c0 + norm.inverse_root() * norm) * C::Fp::TWO_INV;
        // Only c1 = 0 makes t zero, and then t′ = c0.
        let t = C::Fp::conditional_select(&t, &self.c0, t.is_zero());
        let inverse = t.inverse_root();
        let (known, other) = (inverse * t, inverse * self.c1 * C::Fp::TWO_INV);
        let root =
            Self::conditional_select(&Self::new(-other, known), &Self::new(known, other), known.square().ct_eq(&t));
        CtOption::new(root, root.square().ct_eq(self))
    }
}

impl<C: BnCurve> Coordinate for Fp2<C> {
    const DEGREE: usize = 2;
    const BITS: usize = C::Fp::BITS;
    type Kind = TwoResidues;

    fn constant<K: Constant>() -> Self {
        Self::new(C::Fp::constant::<K>(), C::Fp::constant::<Imaginary<K>>())
    }

    #[inline]
    fn import<B: Arithmetic>(&self) -> Pair<B> {
        Pair::import([&self.c0, &self.c1])
    }

    #[inline]
    fn export<B: Arithmetic>(pair: &Pair<B>) -> Self {
        let [c0, c1] = pair.export();
        Self::new(c0, c1)
    }

    fn reduce(bytes: &[u8]) -> Self {
        let (low, high) = bytes.split_at(bytes.len() / 2);
        Self::new(C::Fp::reduce(low), C::Fp::reduce(high))
    }

    fn is_square(&self) -> Choice {
        self.norm().is_square()
    }

    fn real_part_is_odd(&self) -> Choice {
        self.c0.is_odd()
    }

    fn sign(&self) -> Choice {
        self.c0.is_odd() | (self.c0.is_zero() & self.c1.is_odd())
    }

    fn is_larger(&self) -> Choice {
        self.c1.is_larger() | (self.c1.is_zero() & self.c0.is_larger())
    }
}
