//! Multiplication of a fixed element by Hamburg's signed comb.

use core::fmt;
use core::marker::PhantomData;

use ff::PrimeField;
use spin::Once;

use super::{BnGroup, LazyGroup, Multiplicand};
use crate::arch::{Arithmetic, Mask, words};
use crate::field::{Coordinate, Element};
#[cfg(has_neon)]
use crate::params::NeonFor;
use crate::params::{BaseModulus, BnCurve, Constant, Derived, Int, ScalarFor};

const COMBS: usize = 4;
const TEETH: usize = 5;

/// The top tooth's multiple, plus or minus each other's. Bit j of the index is set where tooth j is added.
type Comb<B, T> = [<T as Multiplicand>::Lazy<B>; 1 << (TEETH - 1)];

type OnWords<T> = ScalarFor<BaseModulus<<T as Multiplicand>::Curve>>;
#[cfg(has_neon)]
type Neon<T> = NeonFor<BaseModulus<<T as Multiplicand>::Curve>>;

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
/// It holds 64 elements inline, from 6 KiB for G1 of a 254-bit curve to 72 KiB for Gt of `Bn638`. It keeps using the
/// back end that built it.
///
/// ```
/// use neon_pairing::{FixedBase, alt_bn128::*, prelude::*};
///
/// let public_key = G1Projective::random(&mut rand::rng());
/// let table = FixedBase::new(&public_key);
/// let ephemeral = Fr::random(&mut rand::rng());
/// assert_eq!(table.mul(&ephemeral), public_key * ephemeral);
/// ```
#[derive(Clone)]
pub struct FixedBase<T: BnGroup>(Combs<T>);

#[derive(Clone)]
enum Combs<T: Multiplicand> {
    OnWords([Comb<OnWords<T>, T>; COMBS]),
    #[cfg(has_neon)]
    Neon([Comb<Neon<T>, T>; COMBS]),
}

impl<T: BnGroup> FixedBase<T> {
    /// Builds the table, in constant time.
    pub fn new(base: &T) -> Self {
        #[cfg(has_neon)]
        if crate::Backend::active().is_neon() {
            return Self(Combs::Neon(combs::<Neon<T>, T>(base)));
        }
        Self(Combs::OnWords(combs::<OnWords<T>, T>(base)))
    }

    /// The base times `scalar`, in constant time.
    pub fn mul(&self, scalar: &T::Scalar) -> T {
        match &self.0 {
            Combs::OnWords(combs) => multiply::<OnWords<T>, T>(combs.each_ref(), scalar),
            #[cfg(has_neon)]
            Combs::Neon(combs) => multiply::<Neon<T>, T>(combs.each_ref(), scalar),
        }
    }
}

impl<T: BnGroup> fmt::Debug for FixedBase<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FixedBase").finish_non_exhaustive()
    }
}

/// The generator's table for each back end, built on first use. One comb at a time needs a quarter of the stack.
pub struct GeneratorTable<T: Multiplicand> {
    on_words: [Once<Comb<OnWords<T>, T>>; COMBS],
    #[cfg(has_neon)]
    neon: [Once<Comb<Neon<T>, T>>; COMBS],
}

impl<T: Multiplicand> GeneratorTable<T> {
    /// For the curve's static.
    pub const fn empty() -> Self {
        Self {
            on_words: [const { Once::new() }; COMBS],
            #[cfg(has_neon)]
            neon: [const { Once::new() }; COMBS],
        }
    }

    pub(crate) fn mul(&self, scalar: &T::Scalar) -> T {
        #[cfg(has_neon)]
        if crate::Backend::active().is_neon() {
            return Self::run::<Neon<T>>(&self.neon, scalar);
        }
        Self::run::<OnWords<T>>(&self.on_words, scalar)
    }

    fn run<B: Arithmetic<Curve = T::Curve>>(cells: &[Once<Comb<B, T>>; COMBS], scalar: &T::Scalar) -> T {
        let build = |index: usize| {
            let mut tooth = T::generator().to_lazy::<B>();
            shift::<B, T>(&mut tooth, index * TEETH);
            next_comb::<B, T>(&mut tooth)
        };
        multiply::<B, T>(core::array::from_fn(|index| cells[index].call_once(|| build(index))), scalar)
    }
}

pub fn combs<B: Arithmetic<Curve = T::Curve>, T: Multiplicand>(base: &T) -> [Comb<B, T>; COMBS] {
    let mut tooth = base.to_lazy::<B>();
    core::array::from_fn(|_| next_comb::<B, T>(&mut tooth))
}

/// The comb that starts at `tooth`, which moves on to the start of the next.
#[inline(never)]
fn next_comb<B: Arithmetic<Curve = T::Curve>, T: Multiplicand>(tooth: &mut T::Lazy<B>) -> Comb<B, T> {
    let mut sums = [*tooth; 1 << (TEETH - 1)];
    sums[0] = tooth.negate();
    // The table doubles in length with each further tooth but the top one.
    for known in (1..TEETH - 1).map(|teeth| 1 << teeth) {
        shift::<B, T>(tooth, 1);
        sums.copy_within(..known, known);
        let negated = tooth.negate();
        sums[..known].iter_mut().for_each(|sum| sum.add_assign(&negated));
        sums[known..2 * known].iter_mut().for_each(|sum| sum.add_assign(tooth));
    }
    shift::<B, T>(tooth, 1);
    sums.iter_mut().for_each(|sum| sum.add_assign(tooth));
    shift::<B, T>(tooth, 1);
    sums
}

#[inline(never)]
fn shift<B: Arithmetic<Curve = T::Curve>, T: Multiplicand>(element: &mut T::Lazy<B>, teeth: usize) {
    let mut total = element.to_running();
    (0..teeth * spacing::<T::Curve>()).for_each(|_| total.double_assign());
    *element = total.finish();
}

/// The bits of (k + 2ⁿ − 1)/2 modulo r, read as ±1, are digits of k.
#[inline(never)]
pub fn multiply<B: Arithmetic<Curve = T::Curve>, T: Multiplicand>(
    combs: [&Comb<B, T>; COMBS],
    scalar: &T::Scalar,
) -> T {
    let spacing = spacing::<T::Curve>();
    let integer = ((*scalar + T::Scalar::constant::<AllOnes<T::Curve>>()) * T::Scalar::TWO_INV).to_integer();

    let entry = |comb: usize, position: usize| {
        let bit = |tooth: usize| words::bits(&integer, (comb * TEETH + tooth) * spacing + position, 1) as usize;
        let top = bit(TEETH - 1);
        let index = (0..TEETH - 1).fold(0, |index, tooth| index | (bit(tooth) ^ top ^ 1) << tooth);
        LazyGroup::select(combs[comb], &Mask::one_hot(index), &Mask::one_hot(top))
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
