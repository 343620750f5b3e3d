//! Multiplication of a fixed element by Hamburg's signed comb.

use core::fmt;
use core::marker::PhantomData;

use ff::PrimeField;
use spin::Once;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use super::{BnGroup, LazyGroup, Multiplicand};
use crate::arch::{Arithmetic, dispatch, words};
use crate::field::{Coordinate, Element};
use crate::params::{BaseModulus, BnCurve, Constant, Derived, Int};

const COMBS: usize = 4;
const TEETH: usize = 5;

/// The top tooth's multiple, plus or minus each other's. Bit j of the index is set where tooth j is added.
type Comb<T> = [<T as Multiplicand>::Entry; 1 << (TEETH - 1)];

/// The bits between two teeth.
const fn spacing<C: BnCurve>() -> usize {
    const { Derived::<C>::R.bits().div_ceil(COMBS * TEETH) }
}

/// 2ⁿ − 1, for the n bits that the combs cover.
struct AllOnes<C>(PhantomData<C>);

impl<C: BnCurve> Constant for AllOnes<C> {
    const VALUE: [Int; 2] = [Int::power_of_two(COMBS * TEETH * spacing::<C>()).plus(-1), Int::ZERO];
}

/// A table that speeds up constant-time multiplication of one element of G1, G2 or Gt.
///
/// It holds 64 elements inline: affine points, or Gt values. Box it if the stack is small.
///
/// ```
/// use neon_pairing::{FixedBase, alt_bn128::*, prelude::*};
///
/// let h = G1Projective::random(&mut rand::rng());
/// let table = FixedBase::new(&h);
/// let blinding = Fr::random(&mut rand::rng());
/// assert_eq!(table.mul(&blinding), h * blinding);
/// ```
#[derive(Clone)]
pub struct FixedBase<T: BnGroup>([Comb<T>; COMBS]);

impl<T: BnGroup> FixedBase<T> {
    /// Builds the table, in constant time.
    pub fn new(base: &T) -> Self {
        Self(core::array::from_fn(|index| comb(base, index)))
    }

    /// The base times `scalar`, in constant time.
    pub fn mul(&self, scalar: &T::Scalar) -> T {
        dispatch!(BaseModulus<T::Curve>, multiply::<_, T>(self.0.each_ref(), scalar))
    }
}

impl<T: BnGroup> fmt::Debug for FixedBase<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FixedBase").finish_non_exhaustive()
    }
}

/// The generator's table, built on first use. One comb at a time needs a quarter of the stack.
pub struct GeneratorTable<T: Multiplicand>([Once<Comb<T>>; COMBS]);

impl<T: Multiplicand> GeneratorTable<T> {
    pub(crate) const fn new() -> Self {
        Self([const { Once::new() }; COMBS])
    }

    pub fn mul(&self, scalar: &T::Scalar) -> T {
        let combs = core::array::from_fn(|index| self.0[index].call_once(|| comb(&T::generator(), index)));
        dispatch!(BaseModulus<T::Curve>, multiply::<_, T>(combs, scalar))
    }
}

#[inline(never)]
fn comb<T: Multiplicand>(base: &T, index: usize) -> Comb<T> {
    let shifted = |element: &T, teeth: usize| {
        dispatch!(BaseModulus<T::Curve>, shift::<_, T>(element, teeth * spacing::<T::Curve>()))
    };
    let mut tooth = shifted(base, index * TEETH);
    // Sums over the teeth so far, the table doubling in length with each.
    let mut sums = [T::identity(); 1 << (TEETH - 1)];
    for known in (0..TEETH - 1).map(|teeth| 1 << teeth) {
        for i in 0..known {
            (sums[i], sums[known + i]) = (sums[i] - tooth, sums[i] + tooth);
        }
        tooth = shifted(&tooth, 1);
    }
    sums.iter_mut().for_each(|sum| *sum += tooth);
    let mut entries = [T::Entry::default(); 1 << (TEETH - 1)];
    T::to_entries(&sums, &mut entries);
    entries
}

fn shift<B: Arithmetic<Curve = T::Curve>, T: Multiplicand>(element: &T, bits: usize) -> T {
    T::from_lazy::<B>(&(0..bits).fold(element.to_lazy::<B>().to_running(), |total, _| total.double()).finish())
}

/// The bits of (k + 2ⁿ − 1)/2 modulo r, read as ±1, are digits of k.
#[inline(never)]
pub fn multiply<B: Arithmetic<Curve = T::Curve>, T: Multiplicand>(combs: [&Comb<T>; COMBS], scalar: &T::Scalar) -> T {
    let spacing = spacing::<T::Curve>();
    let integer = ((*scalar + T::Scalar::constant::<AllOnes<T::Curve>>()) * T::Scalar::TWO_INV).to_integer();

    let entry = |comb: usize, position: usize| {
        let bit = |tooth: usize| words::bits(&integer, (comb * TEETH + tooth) * spacing + position, 1) as u8;
        let negated = bit(TEETH - 1) ^ 1;
        let index = (0..TEETH - 1).fold(0, |index, tooth| index | (bit(tooth) ^ negated) << tooth);
        let mut entry = combs[comb][0];
        for (candidate, offered) in (0u8..).zip(combs[comb]).skip(1) {
            entry.conditional_assign(offered, candidate.ct_eq(&index));
        }
        T::entry_to_lazy::<B>(&entry, Choice::from(negated))
    };

    let mut total = entry(COMBS - 1, spacing - 1).to_running();
    for step in (0..COMBS * spacing - 1).rev() {
        if step % COMBS == COMBS - 1 {
            total.double_assign();
        }
        total.add_assign(&entry(step % COMBS, step / COMBS));
    }
    T::from_lazy::<B>(&total.finish())
}
