//! Products of an Fp12 with the Miller loop's lines.

use super::{Expression, LazyFp12, Pair, PairExpression, Wide, WideExpression, product};
use crate::arch::Arithmetic;

/// (x₀ + x₁v + x₂v²)(y₀ + y₁v) in five products, unreduced.
#[inline(always)]
fn fp6_by_linear<B: Arithmetic>([x0, x1, x2]: [&Pair<B>; 3], [y0, y1]: [&Pair<B>; 2]) -> [Wide<B>; 3] {
    let shared = product(x1, y0 + y1);
    [shared.plus_product(x2 - x1, y0), shared.plus_product(x0 - x1, y1), product(x2, y1).xi().plus_product(x0, y0)]
}

impl<B: Arithmetic> LazyFp12<B> {
    /// l₀ + l₁w + l₃w³. l₃ may be the sum of two reduced pairs.
    #[cold]
    pub fn from_line([l0, l1, l3]: [&Pair<B>; 3]) -> Self {
        Self([*l0, *l1, Pair::zero(), l3.carry().eval(), Pair::zero(), Pair::zero()])
    }

    /// The product with l₀ + l₁w + l₃w³, in 13 products. l₃ may be the sum of two reduced pairs.
    ///
    /// With self = e + ow and L = l₁ + l₃v, it is e·l₀ + oL·v + (e·l₀ + oL + (e − o)(L − l₀))·w.
    #[inline(never)]
    pub fn mul_by_line(&self, [l0, l1, l3]: [&Pair<B>; 3]) -> Self {
        let [a0, a1, a2, a3, a4, a5] = &self.0;
        let [odd2, odd1, odd0] = &fp6_by_linear([a1, a3, a5], [l1, l3]);
        let [cross2, cross1, cross0] =
            &fp6_by_linear([&(a0 - a1).eval(), &(a2 - a3).eval(), &(a4 - a5).eval()], [&(l1 - l0).eval(), l3]);
        let even0 = &product(a0, l0);
        let c1 = (even0 + odd0 + cross0).reduce();
        let c0 = (odd2.xi() + even0).reduce();
        let even1 = &product(a2, l0);
        let c3 = (even1 + odd1 + cross1).reduce();
        let c2 = (even1 + odd0).reduce();
        let even2 = &product(a4, l0);
        let c5 = (even2 + odd2 + cross2).reduce();
        let c4 = (even2 + odd1).reduce();
        Self([c0, c1, c2, c3, c4, c5])
    }

    /// The product with 1 + l₁w + l₃w³, in 10 products.
    #[inline(never)]
    pub fn mul_by_normalized_line(&self, l1: &Pair<B>, l3: &Pair<B>) -> Self {
        let [a0, a1, a2, a3, a4, a5] = &self.0;
        let [odd2, odd1, odd0] = &fp6_by_linear([a1, a3, a5], [l1, l3]);
        let (c2, c4, c0) = (odd0.reduce_plus(a2), odd1.reduce_plus(a4), odd2.xi().reduce_plus(a0));
        let [even2, even1, even0] = &fp6_by_linear([a0, a2, a4], [l1, l3]);
        Self([c0, even0.reduce_plus(a1), c2, even1.reduce_plus(a3), c4, even2.reduce_plus(a5)])
    }
}
