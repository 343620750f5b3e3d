//! The classical Tate pairing, whose loop walks on G1 (Verma 2.5).

use group::CurveAffine;
use subtle::ConditionallySelectable;

use super::ate::{long_loop, tate_length};
use super::miller::finish;
use super::point::Point;
use crate::arch::{Work, dispatch};
use crate::curve::{G1Affine, G2Affine};
use crate::curves::BnCurve;
use crate::field::Coordinate;
use crate::field::lazy::{
    Expression, LazyFp12, OneResidue, Pair, Paired, Single, TwoAtOnce, WideExpression, lanes, product,
};
use crate::math::{Int, Multiple, Tower, Twist};
use crate::optimal_ate::lines::Move;
use crate::optimal_ate::miller_loop::Term;
use crate::optimal_ate::{CurveArithmetic, Gt};
use crate::params::{BaseModulus, CurveB};

/// The reduced Tate pairing t(p, q): the Miller function of `p` for r, at `q`, to the curve's final exponent.
/// Constant-time.
///
/// It is bilinear too, but no formula gives it as a power of the optimal ate pairing, as one does for
/// [`tate_on_g2`](super::tate_on_g2).
pub fn tate_on_g1<C: BnCurve>(p: &G1Affine<C>, q: &G2Affine<C>) -> Gt<C> {
    let vanishes = p.is_identity() | q.is_identity();
    let p = &G1Affine::conditional_select(p, &G1Affine::generator(), vanishes);
    let q = &G2Affine::conditional_select(q, &G2Affine::generator(), vanishes);
    Gt::conditional_select(
        &dispatch!(Work::Pairing, BaseModulus<C>, pairing::<_>(p, q, tate_length::<C>())),
        &Gt::default(),
        vanishes,
    )
}

pub fn pairing<B: CurveArithmetic>(p: &G1Affine<B::Curve>, q: &G2Affine<B::Curve>, length: &Int) -> Gt<B::Curve> {
    let walk = Walk::<B> { t: Point::new(p), p: Point::new(p), q: [(-q.x).import(), q.y.import()] };
    finish(long_loop(walk, length))
}

/// The running multiple T of P in homogeneous coordinates, and −x and y of Q.
struct Walk<B: CurveArithmetic> {
    t: Point<B, OneResidue>,
    p: Point<B, OneResidue>,
    q: [Pair<B>; 2],
}

impl<B: CurveArithmetic> Walk<B> {
    /// The line l₀·y − l₁·x + l₃, as on the twist.
    fn step(&mut self, next: Move) -> [Single<B>; 3] {
        let Point { x, y, z } = &self.t;
        if next == Move::Double {
            let ([xx, yy], [zz, yz]) = (&OneResidue::large_squares([x, y]), &OneResidue::products([z, z], [y, z]));
            let constant = (yy - &OneResidue::times_constant::<B, Multiple<CurveB<B::Curve>, 3>>(zz)).eval();
            self.t.double_standard();
            return [yz.times::<2>().eval(), xx.times::<3>().eval(), constant];
        }
        let other = &Point { y: if next == Move::Add { self.p.y } else { (-&self.p.y).eval() }, ..self.p };
        let [scaled_x, scaled_y] = &OneResidue::products([&other.x, z], [&other.y, z]);
        let (lambda, theta) = ((x - scaled_x).carry().eval(), (y - scaled_y).carry().eval());
        let constant = OneResidue::sum_of_products([&theta, &other.x], [&(-&lambda).eval(), &other.y]);
        self.t.add_standard(other);
        [lambda, theta, constant]
    }
}

impl<B: CurveArithmetic> Term<B> for Walk<B> {
    /// Q untwists to (xw², yw³), so the line is c₀ + c₂w² + c₃w³, with c₀ in Fp. From an M-type twist it is
    /// (x/w², y/w³), and w³ times the line is c₃ + c₂w + c₀w³.
    fn absorb(&mut self, f: &mut Option<LazyFp12<B>>, _: usize, next: Move) {
        let [l0, l1, c0] = &self.step(next).map(|coefficient| Pair::join(&coefficient, &coefficient));
        let [c2, c3] = &[lanes(l1, &self.q[0]).reduce_large(), lanes(l0, &self.q[1]).reduce_large()];
        let LazyFp12(a) = &f.unwrap_or_else(LazyFp12::one);
        *f = Some(LazyFp12(core::array::from_fn(|k| {
            let by = |shift: usize| &a[(k + 6 - shift) % 6];
            match (B::Tower::TWIST, k) {
                (Twist::D, 0 | 1) => product(by(3), c3).plus_product(by(2), c2).xi().plus_lanes(by(0), c0),
                (Twist::D, 2) => product(by(3), c3).xi().plus_product(by(2), c2).plus_lanes(by(0), c0),
                (Twist::D, _) => product(by(3), c3).plus_product(by(2), c2).plus_lanes(by(0), c0),
                (Twist::M, 0) => lanes(by(3), c0).plus_product(by(1), c2).xi().plus_product(by(0), c3),
                (Twist::M, 1 | 2) => lanes(by(3), c0).xi().plus_product(by(1), c2).plus_product(by(0), c3),
                (Twist::M, _) => lanes(by(3), c0).plus_product(by(1), c2).plus_product(by(0), c3),
            }
            .reduce_large()
        })));
    }
}
