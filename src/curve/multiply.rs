//! Multiplication of any element by a scalar, in G1, G2 and Gt. For a secret scalar, G1 and G2 have methods of their own.

use group::Group;

use super::lattice::{Lattice, PART_WORDS, Part, Split};
use crate::PairingCurve;
use crate::arch::{Arithmetic, Depth, Mask, Work, dispatch, montgomery, secretly};
use crate::common::operators::ByReference;
use crate::math::{recode, words};
use crate::params::BaseModulus;

/// A group in an arithmetic's layout, written additively.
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

    /// Constant-time.
    #[inline(always)]
    fn times(&self, scalar: &Scalar<Self>) -> Self {
        by_four_parts(self, scalar)
    }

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

type Scalar<L> = <<<L as LazyGroup>::Lattice as Lattice>::Curve as PairingCurve>::Scalar;

/// The elements of G1, G2 or Gt of any curve. It cannot be implemented outside the crate.
pub trait PairingGroup:
    Group<Scalar = <Self::Curve as PairingCurve>::Scalar> + ByReference<<Self::Curve as PairingCurve>::Scalar>
{
    /// The curve that the group belongs to.
    type Curve: PairingCurve;

    /// `self * scalar`, for verifiers. **The time depends on the scalar**, which must be public.
    #[must_use]
    fn mul_vartime(&self, scalar: &Self::Scalar) -> Self {
        mul_vartime(self, scalar)
    }

    #[doc(hidden)]
    type Lattice: Lattice<Curve = Self::Curve>;
    #[doc(hidden)]
    type Lazy<B: Arithmetic<Tower = BaseModulus<Self::Curve>>>: LazyGroup<Lattice = Self::Lattice>;

    /// Of a multiple.
    #[doc(hidden)]
    const DEPTH: Depth;
    /// What kind of work a multiple is.
    #[doc(hidden)]
    const MULTIPLE: Work;

    #[doc(hidden)]
    fn to_lazy<B: Arithmetic<Tower = BaseModulus<Self::Curve>>>(&self) -> Self::Lazy<B>;
    #[doc(hidden)]
    fn from_lazy<B: Arithmetic<Tower = BaseModulus<Self::Curve>>>(lazy: &Self::Lazy<B>) -> Self;
}

#[inline(never)]
pub fn mul<T: PairingGroup>(element: &T, scalar: &T::Scalar) -> T {
    secretly!(T::DEPTH, BaseModulus<T::Curve>, on_back_end(element, scalar))
}

#[inline(always)]
pub fn on_back_end<T: PairingGroup>(element: &T, scalar: &T::Scalar) -> T {
    dispatch!(T::MULTIPLE, BaseModulus<T::Curve>, multiply::<_, T>(element, scalar))
}

#[inline(never)]
pub fn multiply<B: Arithmetic<Tower = BaseModulus<T::Curve>>, T: PairingGroup>(element: &T, scalar: &T::Scalar) -> T {
    T::from_lazy::<B>(&element.to_lazy::<B>().times(scalar))
}

/// How many parts a scalar has in G2 and Gt, and so how many signed bases one step adds up.
const BASES: usize = 4;
/// The table holds the sums in which the last base is added. The others are their negatives.
pub const SUMS: usize = 1 << (BASES - 1);

/// Constant-time multiplication, with one table lookup and one addition for every four bits of the scalar.
///
/// 1. The lattice splits (k − Σ λʲ)/2 into parts cⱼ of n bits, so k = Σ (2cⱼ + 1)λʲ, and every factor is odd.
/// 2. If cⱼ + 2ⁿ⁻¹ has the bits bᵢ, then 2cⱼ + 1 = Σ (2bᵢ − 1)2ⁱ: the same bits, read as ±1. So no digit is zero, and
///    no step has an exception. This is Hamburg's signed binary form.
/// 3. Each step adds ±P₀ ± P₁ ± P₂ ± P₃, for the bases Pⱼ = λʲP and one bit of each part.
#[inline(always)]
fn by_four_parts<L: LazyGroup>(base: &L, scalar: &Scalar<L>) -> L {
    let steps = Split::<L::Lattice>::BITS;
    let parts = Split::<L::Lattice>::odd_parts(scalar);
    let table = signed_sums(base);

    let entry = |step: usize| {
        let (masks, signs) = &choose(&parts, step, steps);
        LazyGroup::select(&table, masks, signs)
    };

    let mut total = entry(steps - 1).to_running();
    for step in (0..steps - 1).rev() {
        total.double_assign();
        total.add_assign(&entry(step));
    }
    total.finish()
}

/// The masks of a step's entry and of its sign, for [`LazyGroup::select`].
#[inline(always)]
pub fn choose(parts: &[Part; BASES], step: usize, steps: usize) -> ([Mask; SUMS], [Mask; 2]) {
    // Bit j is set where Pⱼ is added.
    let mut signs = 0;
    for (j, part) in parts.iter().enumerate() {
        // In two's complement, adding 2ⁿ⁻¹ flips the top bit alone.
        signs |= (words::limb(part, step, 1) as usize ^ usize::from(step + 1 == steps)) << j;
    }
    // Where the last base is subtracted, take the entry with every sign flipped, and negate it.
    let adds_last = signs >> (BASES - 1);
    let flips = adds_last.wrapping_sub(1);
    (Mask::one_hot((signs ^ flips) % SUMS), Mask::one_hot(adds_last))
}

/// P₃ ± P₂ ± P₁ ± P₀. Bit j of the index is set where Pⱼ is added.
#[inline(never)]
pub fn signed_sums<L: LazyGroup>(base: &L) -> [L; SUMS] {
    // P₁ − P₀ and P₁ + P₀. Their images are P₃ − P₂ and P₃ + P₂.
    let image = base.endomorphism();
    let low = [image.add(&base.negate()), image.add(base)];
    let high = low.each_ref().map(|sum| sum.endomorphism().endomorphism());
    core::array::from_fn(|index| {
        let adds = |j: usize| index >> j & 1 == 1;
        // ±P₁ ± P₀ is ±(P₁ + P₀) if the two signs agree, and else ±(P₁ − P₀).
        let (low, high) = (&low[usize::from(adds(0) == adds(1))], &high[usize::from(adds(2))]);
        if adds(1) { high.add(low) } else { high.add(&low.negate()) }
    })
}

#[inline(never)]
pub fn mul_vartime<T: PairingGroup>(element: &T, scalar: &T::Scalar) -> T {
    dispatch!(T::MULTIPLE, BaseModulus<T::Curve>, multiply_vartime::<_, T>(element, scalar))
}

/// Up to this many digits, a part takes fewer additions with digits of ±1 than with a table of odd multiples.
const SHORT_PART: usize = 24;

/// Interleaves the parts' non-adjacent forms.
#[inline(never)]
pub fn multiply_vartime<B: Arithmetic<Tower = BaseModulus<T::Curve>>, T: PairingGroup>(
    element: &T,
    scalar: &T::Scalar,
) -> T {
    if T::Lattice::PARTS == 2 {
        interleave::<B, T, 2, 8>(element, scalar)
    } else {
        interleave::<B, T, 4, 4>(element, scalar)
    }
}

#[inline(always)]
fn interleave<
    B: Arithmetic<Tower = BaseModulus<T::Curve>>,
    T: PairingGroup,
    const PARTS: usize,
    const ODD_MULTIPLES: usize,
>(
    element: &T,
    scalar: &T::Scalar,
) -> T {
    let parts = Split::<T::Lattice>::parts(scalar).map(magnitude_and_sign);
    let len = parts.iter().map(|(magnitude, _)| bit_length(magnitude)).max().unwrap_or(0) + 1;
    // Short parts do not repay a table.
    let odd_multiples = if len <= SHORT_PART { 1 } else { ODD_MULTIPLES };
    let mut digits = [[0; 64 * PART_WORDS]; PARTS];
    for ((magnitude, is_negative), digits) in parts.iter().zip(&mut digits) {
        recode(magnitude, 2 + odd_multiples.ilog2() as usize, &mut digits[..len]);
        if *is_negative {
            digits[..len].iter_mut().for_each(|digit| *digit = -*digit);
        }
    }

    let base = element.to_lazy::<B>();
    let mut tables = [[base; ODD_MULTIPLES]; PARTS];
    if odd_multiples > 1 {
        let doubled = base.to_running().double().finish();
        (1..odd_multiples).for_each(|i| tables[0][i] = tables[0][i - 1].add(&doubled));
    }
    let last_part = parts.iter().rposition(|(magnitude, _)| *magnitude != [0; PART_WORDS]).unwrap_or(0);
    for part in 1..=last_part {
        (0..odd_multiples).for_each(|i| tables[part][i] = tables[part - 1][i].endomorphism());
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

fn magnitude_and_sign(part: Part) -> (Part, bool) {
    let (mut negated, is_negative) = ([0; PART_WORDS], part[PART_WORDS - 1] >> 63 == 1);
    montgomery::subtract(&mut negated, &part, false);
    (if is_negative { negated } else { part }, is_negative)
}

fn bit_length(part: &Part) -> usize {
    part.iter().rposition(|word| *word != 0).map_or(0, |top| 64 * top + 1 + part[top].ilog2() as usize)
}
