//! Constant-time multiplication in G2: the steps of `by_four_parts`, in Jacobian coordinates wherever those are safe.
//!
//! Their formulas are a fifth cheaper than the complete ones, but cannot add equal or opposite points. For a point of order
//! r, that would take Σ vⱼλʲ ≡ 0 (mod r) for odd vⱼ, which after k steps lie below 2ᵏ. λ is a primitive twelfth root of unity
//! ζ modulo r, so r would divide the norm of Σ vⱼζʲ. That norm is not zero, and at most (Σ vⱼ² + v₀v₂ + v₁v₃)² < 36·2⁴ᵏ. So
//! while this is below r nothing can go wrong, and only the last few steps need the complete formulas.
//!
//! Neither formula holds b. So the steps run on an isomorphic curve, on which the whole table is affine with no inversion.

use super::lattice::{FourParts, Split};
use super::multiply::{SUMS, choose, signed_sums};
use super::{G2, LazyGroup, LazyPoint};
use crate::PairingCurve;
use crate::arch::{Arithmetic, Mask};
use crate::field::lazy::{Expression, Pair, WideExpression, product, square};
use crate::params::Derived;

type Point<B, C> = LazyPoint<B, G2<C>>;

/// How many steps keep 36·2⁴ᵏ below r.
const fn safe_steps<C: PairingCurve>() -> usize {
    (Derived::<C>::R.bits() - 7) / 4
}

#[inline(always)]
pub fn multiply<B: Arithmetic, C: PairingCurve>(point: &Point<B, C>, scalar: &C::Scalar) -> Point<B, C> {
    let steps = Split::<FourParts<C>>::BITS;
    let last_steps = const { Split::<FourParts<C>>::BITS - safe_steps::<C>() };
    let parts = &Split::<FourParts<C>>::odd_parts(scalar);
    let table = &mut signed_sums(point);
    let scale = &make_affine(table);

    // Each holds (x, y, z) for the point (x/z², y/2z³).
    let (total, term) = (&mut { *point }, &mut { *point });
    select(total, table, &choose(parts, steps - 1, steps));
    total.z = Pair::one();
    for step in (last_steps..steps - 1).rev() {
        select(term, table, &choose(parts, step, steps));
        double(total);
        add_affine(total, term);
    }

    to_homogeneous(total, scale);
    for step in (0..last_steps).rev() {
        select(term, table, &choose(parts, step, steps));
        term.z = Pair::one();
        to_homogeneous(term, scale);
        total.double_assign();
        total.add_assign(term);
    }
    *total
}

/// Gives Z, the product of the z's, and turns each point (x, y) into (Z²x, 2Z³y). If they are identities, Z is zero.
#[inline(never)]
fn make_affine<B: Arithmetic, C: PairingCurve>(table: &mut [Point<B, C>; SUMS]) -> Pair<B> {
    // Each point takes the z's before it, and then those after it.
    let mut before = table[0].z;
    for point in &mut table[1..] {
        [point.x, point.y] = [point.x.mul(&before), point.y.mul(&before)];
        before = before.mul(&point.z);
    }
    let [mut for_x, mut for_y] = [before, before.mul(&before).times::<2>().eval()];
    for (index, point) in table.iter_mut().enumerate().rev() {
        [point.x, point.y] = [point.x.mul(&for_x), point.y.mul(&for_y)];
        if index > 0 {
            [for_x, for_y] = [for_x.mul(&point.z), for_y.mul(&point.z)];
        }
    }
    before
}

/// Sets x and y.
#[inline(never)]
fn select<B: Arithmetic, C: PairingCurve>(
    out: &mut Point<B, C>,
    table: &[Point<B, C>; SUMS],
    (masks, signs): &([Mask; SUMS], [Mask; 2]),
) {
    let y = &Pair::select(table.each_ref().map(|point| &point.y), masks);
    out.x = Pair::select(table.each_ref().map(|point| &point.x), masks);
    out.y = Pair::select([&(-y).eval(), y], signs);
}

/// Back on the twist itself. The identity has come all the way as zeros, and so may a point outside G2.
#[inline(never)]
fn to_homogeneous<B: Arithmetic, C: PairingCurve>(LazyPoint { x, y, z }: &mut Point<B, C>, scale: &Pair<B>) {
    let root = &z.mul(scale);
    let twice = &root.times::<2>().eval();
    (*x, *y, *z) = (x.mul(twice), y.or_if(root.is_zero(), &Pair::one()), root.mul(root).mul(twice));
}

/// With m = 3x² and s = xy², the double is (m² − 2s, y⁴ + 2m(x₃ − s), −yz).
#[inline(never)]
fn double<B: Arithmetic, C: PairingCurve>(LazyPoint { x, y, z }: &mut Point<B, C>) {
    let m = &square(&*x).reduce().times::<3>().carry().eval();
    let yy = &square(&*y).reduce();
    product(-&*y, &*z).reduce_into(z);
    let s = &product(&*x, yy).reduce();
    square(m).reduce_plus_into(&(-s.times::<2>()).eval(), x);
    square(yy).plus_product(m.times::<2>(), &*x - s).reduce_into(y);
}

/// With h = x₂z² − x, r = y₂z³ − y, j = 4h³ and v = 4h²x, the sum is (r² − j − 2v, 2r(v − x₃) − 2yj, 2hz).
#[inline(never)]
fn add_affine<B: Arithmetic, C: PairingCurve>(LazyPoint { x, y, z }: &mut Point<B, C>, other: &Point<B, C>) {
    let zz = &square(&*z).reduce();
    let h = &product(&other.x, zz).reduce_plus(-&*x);
    let r = &product(&other.y, &product(&*z, zz).reduce()).reduce_plus(-&*y);
    let twice_h = &h.times::<2>().eval();
    product(&*z, twice_h).reduce_into(z);
    let hh = &square(twice_h).reduce();
    let (j, v) = (&product(h, hh).reduce(), &product(&*x, hh).reduce());
    square(r).reduce_plus_into(&(-v.times::<2>() - j).eval(), x);
    product(r.times::<2>(), v - x).plus_product(-y.times::<2>(), j).reduce_into(y);
}
