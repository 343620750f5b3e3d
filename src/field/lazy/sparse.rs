//! Products of an Fp12 with the Miller loop's lines, after Aranha et al.
//!
//! An element is e + ow over Fp6, with v = w², e = a₀ + a₂v + a₄v² and o = a₁ + a₃v + a₅v². A line is l₀ + Lw, with
//! L = l₁ + l₃v. A product (x₀ + x₁v + x₂v²)(y₀ + y₁v) takes five of Fp2, with s = x₁(y₀ + y₁):
//!
//! ```text
//! x₀y₀ + x₂·ξy₁        s + (x₀ − x₁)y₁        s + (x₂ − x₁)y₀
//! ```

use super::{Expression, LazyFp12, Pair, WideExpression, product};
use crate::arch::Arithmetic;

impl<B: Arithmetic> LazyFp12<B> {
    /// Starts a product with l₀ + l₁w + l₃w³. l₃ may be the sum of two reduced pairs.
    #[inline(never)]
    pub fn set_to_line(f: &mut Option<Self>, [l0, l1, l3]: [&Pair<B>; 3]) {
        *f = Some(Self([*l0, *l1, Pair::zero(), l3.carry().eval(), Pair::zero(), Pair::zero()]));
    }

    /// Multiplies by l₀ + l₁w + l₃w³, in 13 products. l₃ may be the sum of two reduced pairs.
    ///
    /// With S = e(l₀ + L), the product is S + (vo − e)L + (S + (o − e)l₀)w. This is Karatsuba's method transposed: its
    /// sums and its ξ fall on the operands, and nearly every product adds to the one before.
    #[inline(never)]
    pub fn mul_by_line(&mut self, [l0, l1, l3]: [&Pair<B>; 3]) {
        let [a0, a1, a2, a3, a4, a5] = &mut self.0;
        let (l01, xi_l3) = (&(l0 + l1).eval(), &l3.xi().eval());
        let [x0, x1, x2] = [&(&a5.xi().eval() - a0).eval(), &(&*a1 - a2).eval(), &(&*a3 - a4).eval()];
        let s0 = &product(&*a0, l01).plus_product(&*a4, xi_l3);
        s0.plus_product(&*a1 - a0, l0).reduce_into(a1);
        let shared = &product(&*a2, l01 + l3);
        let s1 = &shared.plus_product(&*a0 - a2, l3);
        s1.plus_product(&*a3 - a2, l0).reduce_into(a3);
        let s2 = &shared.plus_product(&*a4 - a2, l01);
        s2.plus_product(&*a5 - a4, l0).reduce_into(a5);

        s0.plus_product(x0, l1).plus_product(x2, xi_l3).reduce_into(a0);
        let shared = &product(x1, l1 + l3);
        (shared + s1).plus_product(x0 - x1, l3).reduce_into(a2);
        (shared + s2).plus_product(x2 - x1, l1).reduce_into(a4);
    }

    /// Multiplies by 1 + l₁w + l₃w³, in 10 products: e + voL + (o + eL)w.
    #[inline(never)]
    pub fn mul_by_normalized_line(&mut self, l1: &Pair<B>, l3: &Pair<B>) {
        let [a0, a1, a2, a3, a4, a5] = &mut self.0;
        let line = [l1, l3, &(l1 + l3).eval(), &l3.xi().eval()];
        let shifted_odd = [&a5.xi().eval(), &{ *a1 }, &{ *a3 }];
        add_product_with_linear([a1, a3, a5], [a0, a2, a4], line);
        add_product_with_linear([a0, a2, a4], shifted_odd, line);
    }
}

/// `sum += x·(y₀ + y₁v)`, given y₀ + y₁ and ξy₁ too.
#[inline(never)]
fn add_product_with_linear<B: Arithmetic>(
    [c0, c1, c2]: [&mut Pair<B>; 3],
    [x0, x1, x2]: [&Pair<B>; 3],
    [y0, y1, both, xi_y1]: [&Pair<B>; 4],
) {
    product(x0, y0).plus_product(x2, xi_y1).reduce_onto::<1>(c0);
    let shared = &product(x1, both);
    shared.plus_product(x0 - x1, y1).reduce_onto::<1>(c1);
    shared.plus_product(x2 - x1, y0).reduce_onto::<1>(c2);
}
