//! Fp12 as polynomials in w over Fp2, with w⁶ = ξ.

use super::fp6::running_sums;
use super::{Expression, LazyFp6, Pair, PairExpression, Wide, WideExpression, lanes, product, square};
use crate::arch::{Arithmetic, Timing};
use crate::math::{Constant, Frobenius, InBothLanes, Small, TwistFrobenius};

/// The coefficients of 1, w, …, w⁵.
#[derive(Clone, Copy)]
pub struct LazyFp12<B: Arithmetic>(pub [Pair<B>; 6]);

impl<B: Arithmetic> LazyFp12<B> {
    pub fn one() -> Self {
        let mut one = Self([Pair::zero(); 6]);
        one.0[0] = Pair::one();
        one
    }

    /// 18 products, and only five with ξ: Karatsuba's method on two levels (Weimerskirch and Paar), with one reduction
    /// for each coefficient (Aranha et al.).
    ///
    /// Write self = x + yw³ and the other as x′ + y′w³, with quadratics in w. Let L = xx′, H = yy′, D = (x − y)(y′ − x′)
    /// and M = L + H + D = xy′ + yx′, each of degree four. The product is L + Mw³ + ξH:
    ///
    /// ```text
    /// c₀ = L₀ + ξ(H₀ + M₃)        c₃ = L₃ + M₀ + ξH₃
    /// c₁ = L₁ + ξ(H₁ + M₄)        c₄ = L₄ + M₁ + ξH₄
    /// c₂ = L₂ + ξH₂               c₅ = M₂
    /// ```
    ///
    /// With pᵢ = xᵢx′ᵢ and kᵢⱼ = (xᵢ − xⱼ)(x′ⱼ − x′ᵢ), L has these coefficients, and H and D likewise:
    ///
    /// ```text
    /// L₀ = p₀    L₁ = p₀ + p₁ + k₀₁    L₂ = p₀ + p₁ + p₂ + k₀₂    L₃ = p₁ + p₂ + k₁₂    L₄ = p₂
    /// ```
    ///
    /// Below, `l0`, `l01` and `l012` are p₀, p₀ + p₁ and p₀ + p₁ + p₂. `l2` is L₂, and `l3_h0` is L₃ + H₀.
    #[inline(never)]
    pub fn mul_assign(&mut self, Self([b0, b1, b2, b3, b4, b5]): &Self) {
        B::enter("product");
        let [a0, a1, a2, a3, a4, a5] = &self.0;
        running_sums!([l0, l01, l012] = [a0, a1, a2], [b0, b1, b2]);
        running_sums!([h0, h01, h012] = [a3, a4, a5], [b3, b4, b5]);
        running_sums!([d0, d01, d012] = [a0 - a3, a1 - a4, a2 - a5], [b3 - b0, b4 - b1, b5 - b2]);
        let (x01, y01) = (&(a0 - a1).eval(), &(a3 - a4).eval());
        let (x02, y02) = (&(a0 - a2).eval(), &(a3 - a5).eval());
        // c₀ and c₃ take the three k₁₂.
        {
            let (x, y) = (&(a1 - a2).eval(), &(a4 - a5).eval());
            let (other_x, other_y) = (&(b2 - b1).eval(), &(b5 - b4).eval());
            let h3 = &(h012 - h0).plus_product(y, other_y);
            let l3_h0 = &(l012 - l0 + h0).plus_product(x, other_x);
            ((l3_h0 + h3 + d012 - d0).plus_product(x - y, other_y - other_x).xi() + l0).reduce_into(&mut self.0[0]);
            (h3.xi() + l3_h0 + l0 + d0).reduce_into(&mut self.0[3]);
        }
        // c₂ and c₅ take the three k₀₂.
        {
            let (other_x, other_y) = (&(b2 - b0).eval(), &(b5 - b3).eval());
            let l2 = &l012.plus_product(x02, other_x);
            let h2 = &h012.plus_product(y02, other_y);
            (h2.xi() + l2).reduce_into(&mut self.0[2]);
            (l2 + h2 + d012).plus_product(x02 - y02, other_y - other_x).reduce_into(&mut self.0[5]);
        }
        // c₁ and c₄ take the three k₀₁.
        let (other_x, other_y) = (&(b1 - b0).eval(), &(b4 - b3).eval());
        let l1 = &l01.plus_product(x01, other_x);
        let l4_h1 = &(l012 - l01 + h01).plus_product(y01, other_y);
        let h4 = &(h012 - h01).eval();
        ((h4 + l4_h1 + d012 - d01).eval().xi() + l1).reduce_into(&mut self.0[1]);
        (h4.xi() + l4_h1 + l1 + d01).plus_product(x01 - y01, other_y - other_x).reduce_into(&mut self.0[4]);
        B::leave();
    }

    #[inline(always)]
    pub fn mul(mut self, other: &Self) -> Self {
        self.mul_assign(other);
        self
    }

    /// 21 squares: one level of Karatsuba's method over all six coefficients (Weimerskirch and Paar), in the form
    /// 2aᵢaⱼ = aᵢ² + aⱼ² − (aᵢ − aⱼ)². With Sₖ = a₀² + … + aₖ², from `to0` to `all` below, and sums over i < j:
    ///
    /// ```text
    /// cₖ = Sₖ − Σ[i + j = k] (aᵢ − aⱼ)² + ξ(S₅ − Sₖ − Σ[i + j = k + 6] (aᵢ − aⱼ)²)
    /// ```
    #[inline(never)]
    pub fn square_into(&self, Self([c0, c1, c2, c3, c4, c5]): &mut Self) {
        B::enter("square");
        let [a0, a1, a2, a3, a4, a5] = &self.0;
        let to0 = &square(a0);
        let to1 = &to0.plus_square(a1);
        let to2 = &to1.plus_square(a2);
        let to3 = &to2.plus_square(a3);
        let to4 = &to3.plus_square(a4);
        let all = &to4.plus_square(a5);
        all.minus_square(a0 - a5).minus_square(a1 - a4).minus_square(a2 - a3).reduce_into(c5);
        wrap(all, to4).minus_square(a0 - a4).minus_square(a1 - a3).reduce_into(c4);
        wrap(&all.minus_square(a4 - a5), to3).minus_square(a0 - a3).minus_square(a1 - a2).reduce_into(c3);
        wrap(&all.minus_square(a3 - a5), to2).minus_square(a0 - a2).reduce_into(c2);
        wrap(&all.minus_square(a2 - a5).minus_square(a3 - a4), to1).minus_square(a0 - a1).reduce_into(c1);
        wrap(&all.minus_square(a1 - a5).minus_square(a2 - a4), to0).reduce_into(c0);
        B::leave();
    }

    #[inline(never)]
    pub fn square_assign(&mut self) {
        { *self }.square_into(self);
    }

    #[inline(always)]
    pub fn square(mut self) -> Self {
        self.square_assign();
        self
    }

    /// The power p⁶, which takes w to −w. It inverts an element of the cyclotomic subgroup.
    #[inline(never)]
    pub fn conjugate_assign(&mut self) {
        self.0.iter_mut().skip(1).step_by(2).for_each(|odd| *odd = (-&*odd).eval());
    }

    #[inline(always)]
    pub fn conjugate(mut self) -> Self {
        self.conjugate_assign();
        self
    }

    /// 1/(e + ow) = (e − ow)/(e² − vo²), with e and o in Fp6 and v = w² (Beuchat et al.). Zero gives zero.
    pub fn invert(mut self, timing: Timing) -> Self {
        let inverse = &self.norm().invert(timing);
        self.conjugate_assign();
        self.scale_assign(inverse);
        self
    }

    /// With self = e + ow over Fp6, this is e for 0 and o for 1.
    #[inline(never)]
    fn half(&self, parity: usize) -> LazyFp6<B> {
        LazyFp6([self.0[parity], self.0[2 + parity], self.0[4 + parity]])
    }

    /// The product with the conjugate, e² − vo². With E = e² and O = o², that is
    /// (E₀ − ξO₂, E₁ − O₀, E₂ − O₁). These are carried sums of two reduced pairs.
    #[inline(never)]
    pub fn norm(&self) -> LazyFp6<B> {
        let (LazyFp6([e0, e1, e2]), LazyFp6([o0, o1, o2])) = (&self.half(0).square(), &self.half(1).square());
        // Only a wide value can take ξ, and a product with ones widens it.
        let wrapped = &lanes(o2, &Pair::constant::<Small<1, 1>>()).xi().reduce();
        LazyFp6([(e0 - wrapped).carry().eval(), (e1 - o0).carry().eval(), (e2 - o1).carry().eval()])
    }

    /// (e + ow)·factor = e·factor + (o·factor)w.
    #[inline(never)]
    pub fn scale_assign(&mut self, factor: &LazyFp6<B>) {
        for parity in 0..2 {
            [self.0[parity], self.0[2 + parity], self.0[4 + parity]] = self.half(parity).mul(factor).0;
        }
    }

    /// The power q = p^`POWER`: cₖ = aₖ^q·w^(k(q − 1)), where aₖ^p is the conjugate (Beuchat et al.).
    #[inline(never)]
    pub fn frobenius_assign<const POWER: usize>(&mut self) {
        let [a0, a1, a2, a3, a4, a5] = &mut self.0;
        if POWER % 2 == 1 {
            *a0 = (&*a0).conjugate().eval();
        }
        *a1 = a1.frobenius::<POWER, 1>();
        *a2 = a2.frobenius::<POWER, 2>();
        *a3 = a3.frobenius::<POWER, 3>();
        *a4 = a4.frobenius::<POWER, 4>();
        *a5 = a5.frobenius::<POWER, 5>();
    }

    #[inline(always)]
    pub fn frobenius<const POWER: usize>(mut self) -> Self {
        self.frobenius_assign::<POWER>();
        self
    }
}

/// low + ξ(all − low), in a form that takes one pass.
#[inline(always)]
fn wrap<B: Arithmetic>(all: &Wide<B>, low: &Wide<B>) -> Wide<B> {
    ((all - low).xi_less_one() + all).eval()
}

impl<B: Arithmetic> Pair<B> {
    /// The coefficient of w^`INDEX` in (self·w^`INDEX`)^(p^`POWER`).
    #[inline(always)]
    pub fn frobenius<const POWER: usize, const INDEX: usize>(&self) -> Self {
        self.image::<POWER, Frobenius<B::Tower, POWER, INDEX>>()
    }

    /// Coordinate `AXIS` of ψ^`POWER` of a point on the twist: map it to the curve, raise it, and map it back.
    #[inline(always)]
    pub fn psi<const POWER: usize, const AXIS: usize>(&self) -> Self {
        self.image::<POWER, TwistFrobenius<B::Tower, POWER, AXIS>>()
    }

    #[inline(always)]
    fn image<const POWER: usize, K: Constant>(&self) -> Self {
        if const { POWER % 2 == 1 } {
            self.conjugate().eval().mul(&Self::constant::<K>())
        } else {
            self.scale(&Self::constant::<InBothLanes<K>>())
        }
    }
}
