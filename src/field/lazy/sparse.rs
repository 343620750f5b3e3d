//! Products of an Fp12 with the Miller loop's lines, after Aranha et al.
//!
//! An element is e + ow over Fp6, with v = w², e = a₀ + a₂v + a₄v² and o = a₁ + a₃v + a₅v². A line has a factor of one
//! term, c, and a linear one, L:
//!
//! | twist | line | as | c | L |
//! |---|---|---|---|---|
//! | D | l₀ + l₁w + l₃w³ | c + Lw | l₀ | l₁ + l₃v |
//! | M | l₃ + l₁w² + l₀w³ | L + cw | l₀v | l₃ + l₁v |
//!
//! A product (x₀ + x₁v + x₂v²)(y₀ + y₁v) takes five of Fp2, with s = x₁(y₀ + y₁):
//!
//! ```text
//! x₀y₀ + x₂·ξy₁        s + (x₀ − x₁)y₁        s + (x₂ − x₁)y₀
//! ```

use super::{Expression, LazyFp12, Pair, WideExpression, product};
use crate::arch::Arithmetic;
use crate::math::{Tower, Twist};

impl<B: Arithmetic> LazyFp12<B> {
    /// Starts a product with a line. l₃ may be the sum of two reduced pairs.
    #[inline(never)]
    pub fn set_to_line(f: &mut Option<Self>, [l0, l1, l3]: [&Pair<B>; 3]) {
        let (l3, zero) = (l3.carry().eval(), Pair::zero());
        *f = Some(Self(if const { is_m_type::<B>() } {
            [l3, zero, *l1, *l0, zero, zero]
        } else {
            [*l0, *l1, zero, l3, zero, zero]
        }));
    }

    /// Multiplies by a line, in 13 products. l₃ may be the sum of two reduced pairs.
    ///
    /// With S = e(c + L), the product with A + Bw is S + (vo − e)B + (S + (o − e)A)w. This is Karatsuba's method
    /// transposed: its sums and its ξ fall on the operands, and nearly every product adds to the one before. The half
    /// with c goes first.
    #[inline(never)]
    pub fn mul_by_line(&mut self, [l0, l1, l3]: [&Pair<B>; 3]) {
        macro_rules! by_twist {
            ($d:expr, $m:expr) => {
                if const { is_m_type::<B>() } { $m } else { $d }
            };
        }
        let [a0, a1, a2, a3, a4, a5] = &mut self.0;
        let (l01, [low, high]) = (&(l0 + l1).eval(), by_twist!([l1, l3], [l3, l1]));
        let (xi_high, xi_l0) = (&high.xi().eval(), by_twist!(l0, &l0.xi().eval()));
        let [y0, y1, xi_y1] = by_twist!([l01, l3, xi_high], [l3, l01, &(xi_high + xi_l0).eval()]);
        let shifted = [&(&a5.xi().eval() - a0).eval(), &(&*a1 - a2).eval(), &(&*a3 - a4).eval()];
        let [x0, x1, x2] = by_twist!(shifted, [&(&*a1 - a0).eval(), &(&*a3 - a2).eval(), &(&*a5 - a4).eval()]);
        let s0 = &product(&*a0, y0).plus_product(&*a4, xi_y1);
        by_twist!(s0.plus_product(&*a1 - a0, l0).reduce_into(a1), {});
        let shared = &product(&*a2, l01 + l3);
        let s1 = &shared.plus_product(&*a0 - a2, y1);
        by_twist!(s1.plus_product(&*a3 - a2, l0).reduce_into(a3), {});
        let s2 = &shared.plus_product(&*a4 - a2, y0);
        by_twist!(s2.plus_product(&*a5 - a4, l0).reduce_into(a5), {
            s2.plus_product(shifted[1], l0).reduce_into(a4);
            s1.plus_product(shifted[0], l0).reduce_into(a2);
            s0.plus_product(shifted[2], xi_l0).reduce_into(a0);
        });

        let [first, second, third] = by_twist!([a0, a2, a4], [a1, a3, a5]);
        s0.plus_product(x0, low).plus_product(x2, xi_high).reduce_into(first);
        let shared = &product(x1, l1 + l3);
        (shared + s1).plus_product(x0 - x1, high).reduce_into(second);
        (shared + s2).plus_product(x2 - x1, low).reduce_into(third);
    }

    /// Multiplies by a line with l₀ = 1, in 10 products: e + voL + (o + eL)w, or v²o + eL + (ve + oL)w.
    #[inline(never)]
    pub fn mul_by_normalized_line(&mut self, l1: &Pair<B>, l3: &Pair<B>) {
        let [low, high] = if const { is_m_type::<B>() } { [l3, l1] } else { [l1, l3] };
        let line = [low, high, &(l1 + l3).eval(), &high.xi().eval()];
        if const { is_m_type::<B>() } {
            let [a0, a1, a2, a3, a4, a5] = &{ self.0 };
            self.0 = [a3.xi().eval(), a4.xi().eval(), a5.xi().eval(), *a0, *a1, *a2];
            let [c0, c1, c2, c3, c4, c5] = &mut self.0;
            add_product_with_linear([c1, c3, c5], [a1, a3, a5], line);
            return add_product_with_linear([c0, c2, c4], [a0, a2, a4], line);
        }
        let [a0, a1, a2, a3, a4, a5] = &mut self.0;
        let shifted_odd = [&a5.xi().eval(), &{ *a1 }, &{ *a3 }];
        add_product_with_linear([a1, a3, a5], [a0, a2, a4], line);
        add_product_with_linear([a0, a2, a4], shifted_odd, line);
    }
}

const fn is_m_type<B: Arithmetic>() -> bool {
    matches!(B::Tower::TWIST, Twist::M)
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
