//! Multiplication of any element by a scalar, written once for G1, G2 and Gt.

use ff::{Field, PrimeField};
use group::Group;
use rand_core::TryRng;
use subtle::ConditionallySelectable;

use super::lattice::{Lattice, PART_WORDS, Part, Split, SumOfPowers};
use crate::arch::{Arithmetic, Mask, dispatch, words};
use crate::field::Coordinate;
use crate::params::{BaseModulus, BnCurve, recode};

/// A group in a back end's layout, written additively.
///
/// Gt doubles only in a scaled form. So doubling takes a running total, which `to_running` starts and `finish` ends;
/// addition keeps the form of its left operand.
pub trait LazyGroup: Copy + Send + Sync {
    type Lattice: Lattice;

    fn add_assign(&mut self, other: &Self);
    fn double_assign(&mut self);
    fn negate(&self) -> Self;
    fn endomorphism(&self) -> Self;

    /// The entry whose mask is set: negated if the first sign is set, and as it is if the second is.
    fn select<const COUNT: usize>(table: &[Self; COUNT], masks: &[Mask; COUNT], signs: &[Mask; 2]) -> Self;

    fn add(mut self, other: &Self) -> Self {
        self.add_assign(other);
        self
    }

    fn double(mut self) -> Self {
        self.double_assign();
        self
    }

    fn to_running(self) -> Self {
        self
    }

    fn finish(self) -> Self {
        self
    }
}

/// The link between a public group and its lazy form.
pub trait Multiplicand: Group<Scalar = <Self::Curve as BnCurve>::Scalar> {
    type Curve: BnCurve;
    type Lattice: Lattice<Curve = Self::Curve>;
    type Lazy<B: Arithmetic<Curve = Self::Curve>>: LazyGroup<Lattice = Self::Lattice>;

    fn to_lazy<B: Arithmetic<Curve = Self::Curve>>(&self) -> Self::Lazy<B>;
    fn from_lazy<B: Arithmetic<Curve = Self::Curve>>(lazy: &Self::Lazy<B>) -> Self;
}

/// G1, G2 or Gt of a BN curve: what they offer beyond [`Group`]. It cannot be implemented outside the crate.
///
/// For `T: BnGroup`, `T::Curve` is the group's [`BnCurve`].
pub trait BnGroup: Group + Multiplicand {
    /// `self * scalar`, for verifiers. **The time depends on the scalar**, which must be public.
    ///
    /// ```
    /// use neon_pairing::{bn462::*, prelude::*};
    ///
    /// let challenge = Fr::from(12345);
    /// assert_eq!(G1Projective::generator().mul_vartime(&challenge), G1Projective::generator() * challenge);
    /// ```
    #[must_use]
    fn mul_vartime(&self, scalar: &Self::Scalar) -> Self;
}

impl<T: Multiplicand> BnGroup for T {
    fn mul_vartime(&self, scalar: &Self::Scalar) -> Self {
        dispatch!(BaseModulus<T::Curve>, multiply_vartime::<_, T>(self, scalar))
    }
}

pub fn mul<T: Multiplicand>(element: &T, scalar: &T::Scalar) -> T {
    dispatch!(BaseModulus<T::Curve>, multiply::<_, T>(element, scalar))
}

/// Constant-time multiplication, with one table lookup and one addition for every four bits of the scalar.
///
/// The scalar is written as Σ (2cⱼ + 1)λʲ. The bits of cⱼ + 2ⁿ⁻¹, read as ±1, are the digits of 2cⱼ + 1. No digit is
/// zero, so each step adds ±P₀ ± P₁ ± P₂ ± P₃, for bases Pⱼ = λʲP of four parts, or P, 2P, λP and 2λP of two.
#[inline(never)]
pub fn multiply<B: Arithmetic<Curve = T::Curve>, T: Multiplicand>(element: &T, scalar: &T::Scalar) -> T {
    let bits_per_step = 4 / T::Lattice::PARTS;
    let steps = Split::<T::Lattice>::BITS.div_ceil(bits_per_step);
    let halved = (*scalar - T::Scalar::constant::<SumOfPowers<T::Lattice>>()) * T::Scalar::TWO_INV;
    let parts = Split::<T::Lattice>::parts(&halved);
    let table = signed_sums(&element.to_lazy::<B>());

    let entry = |step: usize| {
        let mut digits = 0;
        for (j, part) in parts[..T::Lattice::PARTS].iter().enumerate() {
            // Adding 2ⁿ⁻¹ flips the top bit alone.
            let flip = usize::from(step + 1 == steps) << (bits_per_step - 1);
            digits |= (words::limb(part, step, bits_per_step) as usize ^ flip) << (j * bits_per_step);
        }
        let top = digits >> 3;
        LazyGroup::select(&table, &Mask::one_hot((digits ^ top.wrapping_sub(1)) & 7), &Mask::one_hot(top))
    };

    let mut total = entry(steps - 1).to_running();
    for step in (0..steps - 1).rev() {
        (0..bits_per_step).for_each(|_| total.double_assign());
        total.add_assign(&entry(step));
    }
    T::from_lazy::<B>(&total.finish())
}

/// P₃ ± P₂ ± P₁ ± P₀. Bit j of the index is set where Pⱼ is added.
#[inline(never)]
fn signed_sums<L: LazyGroup>(base: &L) -> [L; 8] {
    let two_parts = L::Lattice::PARTS == 2;
    let low = if two_parts {
        [*base, base.to_running().double().finish().add(base)]
    } else {
        let image = base.endomorphism();
        [image.add(&base.negate()), image.add(base)]
    };
    let high = low.each_ref().map(|sum| if two_parts { sum.endomorphism() } else { sum.endomorphism().endomorphism() });
    core::array::from_fn(|index| {
        let (low, high) = (&low[usize::from(index & 1 == index >> 1 & 1)], &high[index >> 2]);
        if index & 2 == 0 { high.add(&low.negate()) } else { high.add(low) }
    })
}

/// Interleaves the parts' non-adjacent forms.
#[inline(never)]
pub fn multiply_vartime<B: Arithmetic<Curve = T::Curve>, T: Multiplicand>(element: &T, scalar: &T::Scalar) -> T {
    if T::Lattice::PARTS == 2 {
        interleave::<B, T, 2, 8>(element, scalar)
    } else {
        interleave::<B, T, 4, 4>(element, scalar)
    }
}

#[inline(always)]
fn interleave<B: Arithmetic<Curve = T::Curve>, T: Multiplicand, const PARTS: usize, const ODD_MULTIPLES: usize>(
    element: &T,
    scalar: &T::Scalar,
) -> T {
    let len = Split::<T::Lattice>::BITS;
    let mut digits = [[0; 64 * PART_WORDS]; PARTS];
    for (part, digits) in Split::<T::Lattice>::parts(scalar).iter().zip(&mut digits) {
        recode_signed(part, 2 + ODD_MULTIPLES.ilog2() as usize, &mut digits[..len]);
    }

    let base = element.to_lazy::<B>();
    let doubled = base.to_running().double().finish();
    let mut tables = [[base; ODD_MULTIPLES]; PARTS];
    for i in 0..ODD_MULTIPLES {
        if i > 0 {
            tables[0][i] = tables[0][i - 1].add(&doubled);
        }
        for part in 1..PARTS {
            tables[part][i] = tables[part - 1][i].endomorphism();
        }
    }

    let mut total: Option<T::Lazy<B>> = None;
    for position in (0..len).rev() {
        if let Some(total) = &mut total {
            total.double_assign();
        }
        for (table, digit) in tables.iter().zip(digits.iter().map(|digits| digits[position])) {
            if digit != 0 {
                let multiple = &table[usize::from(digit.unsigned_abs() / 2)];
                let multiple = if digit < 0 { &multiple.negate() } else { multiple };
                match &mut total {
                    Some(total) => total.add_assign(multiple),
                    None => total = Some(multiple.to_running()),
                }
            }
        }
    }
    total.map_or_else(T::identity, |total| T::from_lazy::<B>(&total.finish()))
}

fn recode_signed(part: &Part, width: usize, digits: &mut [i8]) {
    if part[PART_WORDS - 1] >> 63 == 0 {
        recode(part, width, digits);
    } else {
        let mut magnitude = [0; PART_WORDS];
        words::subtract(&mut magnitude, part, false);
        recode(&magnitude, width, digits);
        digits.iter_mut().for_each(|digit| *digit = -*digit);
    }
}

/// A uniform element other than the identity.
pub fn random<T: Multiplicand, R: TryRng + ?Sized>(rng: &mut R) -> Result<T, R::Error> {
    let scalar = T::Scalar::try_random(rng)?;
    Ok(T::generator() * T::Scalar::conditional_select(&scalar, &T::Scalar::ONE, scalar.is_zero()))
}
