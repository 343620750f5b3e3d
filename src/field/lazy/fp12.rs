//! Fp12 as polynomials in w over Fp2, with w⁶ = ξ.

use super::{Expression, LazyFp6, Pair, PairExpression, Wide, WideExpression, product, square};
use crate::arch::Arithmetic;
use crate::field::Timing;
use crate::params::{Doubled, Frobenius};

/// The coefficients of 1, w, …, w⁵.
#[derive(Clone, Copy)]
pub struct LazyFp12<B: Arithmetic>(pub [Pair<B>; 6]);

/// (x + ys)(x′ + y′s) in Fp4 = Fp2[s] with s = w³, unreduced.
#[inline(always)]
fn fp4_product<B: Arithmetic>([x, y]: [&Pair<B>; 2], [other_x, other_y]: [&Pair<B>; 2]) -> [Wide<B>; 2] {
    let high = product(y, other_y);
    let both = high.plus_product(x, other_x);
    [(high.xi_less_one() + &both).eval(), both.plus_product(x - y, other_y - other_x)]
}

impl<B: Arithmetic> LazyFp12<B> {
    pub fn one() -> Self {
        let mut one = Self([Pair::zero(); 6]);
        one.0[0] = Pair::one();
        one
    }

    /// Karatsuba over Fp4, whose elements are the coefficients of wᵏ and wᵏ⁺³: 18 products.
    #[inline(never)]
    pub fn mul(&self, other: &Self) -> Self {
        let (a, b) = (&self.0, &other.0);
        let [v0, v3] = &self.diagonal(other, 0);
        let [v1, v4] = &self.diagonal(other, 1);
        let [v2, v5] = &self.diagonal(other, 2);
        // What aᵢbⱼ + aⱼbᵢ has beyond aᵢbᵢ + aⱼbⱼ.
        macro_rules! cross {
            ($i:literal, $j:literal) => {
                &fp4_product(
                    [&(&a[$i] - &a[$j]).eval(), &(&a[$i + 3] - &a[$j + 3]).eval()],
                    [&(&b[$j] - &b[$i]).eval(), &(&b[$j + 3] - &b[$i + 3]).eval()],
                )
            };
        }
        let (c0, c3) = {
            let [low, high] = cross!(1, 2);
            (((high + v4 + v5).xi() + v0).reduce(), (low + v1 + v2 + v3).reduce())
        };
        let (c4, c1) = {
            let [low, high] = cross!(0, 1);
            ((high + v3 + v4 + v2).reduce(), (v5.xi() + low + v0 + v1).reduce())
        };
        let (c5, c2) = {
            let [low, high] = cross!(0, 2);
            ((high + v3 + v4 + v5).reduce(), (low + v0 + v1 + v2).reduce())
        };
        Self([c0, c1, c2, c3, c4, c5])
    }

    #[inline(never)]
    pub fn mul_assign(&mut self, other: &Self) {
        *self = self.mul(other);
    }

    #[inline(always)]
    fn diagonal(&self, other: &Self, k: usize) -> [Wide<B>; 2] {
        fp4_product([&self.0[k], &self.0[k + 3]], [&other.0[k], &other.0[k + 3]])
    }

    /// 21 squares, by 2aᵢaⱼ = aᵢ² + aⱼ² − (aᵢ − aⱼ)². The coefficient of wᵏ then has a₀² to aₖ² once each, and the
    /// other squares under ξ.
    #[inline(never)]
    pub fn square(&self) -> Self {
        let [a0, a1, a2, a3, a4, a5] = &self.0;
        let to0 = &square(a0);
        let to1 = &to0.plus_square(a1);
        let to2 = &to1.plus_square(a2);
        let to3 = &to2.plus_square(a3);
        let to4 = &to3.plus_square(a4);
        let all = &to4.plus_square(a5);
        Self([
            ((all - to0).minus_square(a1 - a5).minus_square(a2 - a4).xi() + to0).reduce(),
            ((all - to1).minus_square(a2 - a5).minus_square(a3 - a4).xi() + to1).minus_square(a0 - a1).reduce(),
            ((all - to2).minus_square(a3 - a5).xi() + to2).minus_square(a0 - a2).reduce(),
            ((all - to3).minus_square(a4 - a5).xi() + to3).minus_square(a0 - a3).minus_square(a1 - a2).reduce(),
            ((all - to4).xi() + to4).minus_square(a0 - a4).minus_square(a1 - a3).reduce(),
            all.minus_square(a0 - a5).minus_square(a1 - a4).minus_square(a2 - a3).reduce(),
        ])
    }

    /// The power p⁶, which inverts an element of the cyclotomic subgroup.
    #[inline(never)]
    pub fn conjugate(&self) -> Self {
        let [a0, a1, a2, a3, a4, a5] = &self.0;
        Self([*a0, (-a1).eval(), *a2, (-a3).eval(), *a4, (-a5).eval()])
    }

    /// The conjugate over the norm down to Fp6. Zero gives zero.
    #[inline(never)]
    pub fn invert(&self, timing: Timing) -> Self {
        let conjugate = self.conjugate();
        let LazyFp6([n0, n1, n2]) = {
            let norm = self.mul(&conjugate).0;
            LazyFp6([norm[0], norm[2], norm[4]]).invert(timing)
        };
        conjugate.mul(&Self([n0, Pair::zero(), n1, Pair::zero(), n2, Pair::zero()]))
    }

    /// The power p^`POWER`.
    #[inline(never)]
    pub fn frobenius<const POWER: usize>(&self) -> Self {
        Self([
            if POWER % 2 == 1 { self.0[0].conjugate().eval() } else { self.0[0] },
            self.0[1].frobenius::<POWER, 1>(),
            self.0[2].frobenius::<POWER, 2>(),
            self.0[3].frobenius::<POWER, 3>(),
            self.0[4].frobenius::<POWER, 4>(),
            self.0[5].frobenius::<POWER, 5>(),
        ])
    }
}

impl<B: Arithmetic> Pair<B> {
    /// The coefficient of w^`INDEX` in (self·w^`INDEX`)^(p^`POWER`).
    #[inline(always)]
    pub fn frobenius<const POWER: usize, const INDEX: usize>(&self) -> Self {
        if const { POWER % 2 == 1 } {
            self.conjugate().eval().mul(&Self::constant::<Frobenius<B::Curve, POWER, INDEX>>())
        } else {
            self.scale(&Self::constant::<Doubled<Frobenius<B::Curve, POWER, INDEX>>>())
        }
    }
}
