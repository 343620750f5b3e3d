//! Squaring in the cyclotomic subgroup, of order p⁴ − p² + 1: Granger and Scott's, and Karabina's compressed form.
//!
//! Let s = w³, A = a₀ + a₃s, B = a₁ + a₄s and C = a₂ + a₅s, and let a bar negate s. Then z = A + Bw + Cw² has the square
//! (3A² − 2Ā) + (3sC² + 2B̄)w + (3B² − 2C̄)w². For 3z the factors of three drop out, and with them their cost in column
//! headroom. So squaring takes the coefficients aₖ of 3z to those of 3z²:
//!
//! ```text
//! c₀ = a₀² + ξa₃² − 2a₀    c₂ = a₁² + ξa₄² − 2a₂    c₄ = a₂² + ξa₅² − 2a₄
//! c₃ = 2a₀a₃ + 2a₃         c₅ = 2a₁a₄ + 2a₅         c₁ = 2ξa₂a₅ + 2a₁
//! ```

use core::marker::PhantomData;

use super::{Expression, LazyFp12, Pair, WideExpression, product, square};
use crate::arch::{Arithmetic, Timing};
use crate::math::limb_count::has_narrow_limbs;
use crate::math::{Constant, Int, Modulus, Tower};

/// The coefficients of w, w², w⁴ and w⁵ of a tripled element. They square on their own, and determine the other two.
#[derive(Clone, Copy)]
pub struct Compressed<B: Arithmetic>([Pair<B>; 4]);

/// Binds the unreduced x² + ξy² and 2xy, which take three squares. The first is bound as a sum yet to be taken.
macro_rules! fp4_square {
    ([$low:ident, $cross:ident] = $x:expr, $y:expr) => {
        let high = &square($y);
        let both = &high.plus_square($x);
        let ($low, $cross) = (high.xi_less_one() + both, &both.minus_square($x - $y));
    };
}

/// The same by products, with 2ξxy if asked. Where i² is not −1, squares save too little to repay sums of unreduced values.
macro_rules! fp4_square_by_products {
    ([$low:ident, $cross:ident] = $x:expr, $y:expr, $times_xi:literal) => {
        let xi_y = &$y.xi().eval();
        let $low = &square($x).plus_product(xi_y, $y);
        let $cross = &product($x.times::<2>(), if $times_xi { xi_y } else { $y });
    };
}

#[inline(never)]
fn triple<B: Arithmetic>(a: &Pair<B>) -> Pair<B> {
    a.times::<3>().carry().eval()
}

/// 1/3 in both lanes.
struct Thirds<M>(PhantomData<M>);

impl<M: Modulus> Constant for Thirds<M> {
    const VALUE: [Int; 2] = [Int::new(3).invert_mod(&M::VALUE); 2];
}

fn third<B: Arithmetic>(a: &Pair<B>) -> Pair<B> {
    a.scale(&Pair::constant::<Thirds<B::Tower>>())
}

/// Whether ξ = 1 + i, and a square's operand may be ξ times a reduced one.
const fn has_room_for_xi<T: Tower>() -> bool {
    T::XI == 1 && T::NORM_OF_I == 1 && has_narrow_limbs(T::VALUE.bits(), 1)
}

/// c₁, c₂, c₄ and c₅, in six squares. With `MAY_DEFER_XI`, c₁ = ξ(2a₂a₅ + ξ̄a₁) may take its ξ after its reduction.
#[inline(never)]
fn square_compressed<B: Arithmetic, const MAY_DEFER_XI: bool>(
    a1: &mut Pair<B>,
    a2: &mut Pair<B>,
    a4: &mut Pair<B>,
    a5: &mut Pair<B>,
) {
    if const { B::Tower::NORM_OF_I > 1 } {
        fp4_square_by_products!([c_low, c_cross] = &*a2, &*a5, true);
        fp4_square_by_products!([b_low, b_cross] = &*a1, &*a4, false);
        b_cross.reduce_onto::<2>(a5);
        b_low.reduce_onto::<-2>(a2);
        c_cross.reduce_onto::<2>(a1);
        return c_low.reduce_onto::<-2>(a4);
    }
    fp4_square!([c_low, c_cross] = &*a2, &*a5);
    fp4_square!([b_low, b_cross] = &*a1, &*a4);
    b_cross.reduce_onto::<2>(a5);
    b_low.reduce_onto::<-2>(a2);
    if const { MAY_DEFER_XI && has_room_for_xi::<B::Tower>() } {
        *a1 = c_cross.reduce_plus(a1.xi_conjugate()).xi().eval();
    } else {
        c_cross.xi().reduce_onto::<2>(a1);
    }
    c_low.reduce_onto::<-2>(a4);
}

impl<B: Arithmetic> LazyFp12<B> {
    #[inline(never)]
    pub fn triple(&mut self) {
        self.0.iter_mut().for_each(|coefficient| *coefficient = triple(coefficient));
    }

    #[inline(never)]
    pub fn divide_by_three(&mut self) {
        self.0.iter_mut().for_each(|coefficient| *coefficient = third(coefficient));
    }

    /// From 3z to 3z², for z in the cyclotomic subgroup.
    #[inline(never)]
    pub fn square_tripled(&mut self) {
        B::enter("cyclotomic_square");
        let [a0, a1, a2, a3, a4, a5] = &mut self.0;
        square_compressed::<B, false>(a1, a2, a4, a5);
        if const { B::Tower::NORM_OF_I > 1 } {
            fp4_square_by_products!([low, cross] = &*a0, &*a3, false);
            cross.reduce_onto::<2>(a3);
            low.reduce_onto::<-2>(a0);
        } else {
            fp4_square!([low, cross] = &*a0, &*a3);
            cross.reduce_onto::<2>(a3);
            low.reduce_onto::<-2>(a0);
        }
        B::leave();
    }
}

impl<B: Arithmetic> Compressed<B> {
    pub fn new(LazyFp12([_, a1, a2, _, a4, a5]): &LazyFp12<B>) -> Self {
        Self([a1, a2, a4, a5].map(triple))
    }

    #[inline(always)]
    pub fn square(&mut self) {
        let [a1, a2, a4, a5] = &mut self.0;
        square_compressed::<B, true>(a1, a2, a4, a5);
    }

    pub fn conjugate(&mut self) {
        self.0.iter_mut().step_by(3).for_each(|odd| *odd = (-&*odd).eval());
    }
}

/// Restores each element that is present, with one inversion for all, and hands it to `visit`, the last first.
#[inline(never)]
pub fn decompress<B: Arithmetic, const COUNT: usize>(
    elements: &mut [Option<Compressed<B>>; COUNT],
    timing: Timing,
    mut visit: impl FnMut(&mut LazyFp12<B>),
) {
    // Each a₃ as a fraction, its numerator times the denominators before it.
    let mut fractions = [None; COUNT];
    let mut denominators = Pair::one();
    for (Compressed(coefficients), fraction) in elements.iter_mut().map_while(Option::as_mut).zip(&mut fractions) {
        coefficients.iter_mut().for_each(|coefficient| *coefficient = third(coefficient));
        let [numerator, denominator] = middle_coefficient(coefficients);
        *fraction = Some([numerator.mul(&denominators), denominator]);
        denominators = denominators.mul(&denominator);
    }

    let mut inverse = denominators.invert(timing);
    for index in (0..COUNT).rev() {
        if let (Some(compressed), Some([numerator, denominator])) = (&elements[index], &fractions[index]) {
            visit(&mut complete(&compressed.0, &numerator.mul(&inverse)));
            inverse = inverse.mul(denominator);
        }
    }
}

/// Karabina: a₃ = (ξa₅² + 3a₂² − 2a₄)/(4a₁), or 2a₂a₅/a₄ if a₁ = 0.
/// If a₄ = 0 too, the element is 1, and a₃ = 0/1.
#[inline(never)]
fn middle_coefficient<B: Arithmetic>([a1, a2, a4, a5]: &[Pair<B>; 4]) -> [Pair<B>; 2] {
    let numerator = square(a5).xi().plus_product(a2.times::<3>(), a2).reduce_plus(-a4.times::<2>());
    let exceptional = a1.is_zero();
    let denominator = a1.times::<4>().carry().eval().or_if(exceptional, &a4.or_if(a4.is_zero(), &Pair::one()));
    [numerator.or_if(exceptional, &product(a2.times::<2>(), a5).reduce()), denominator]
}

/// Karabina: a₀ = ξ(2a₃² + a₁a₅ − 3a₂a₄) + 1.
#[inline(never)]
fn complete<B: Arithmetic>([a1, a2, a4, a5]: &[Pair<B>; 4], a3: &Pair<B>) -> LazyFp12<B> {
    let sum = square(a3).times::<2>().plus_product(a1, a5).plus_product(-a2.times::<3>(), a4);
    LazyFp12([sum.xi().reduce_plus(&Pair::one()), *a1, *a2, *a3, *a4, *a5])
}

#[cfg(test)]
mod tests;
