//! Renes, Costello and Batina's complete formulas for y² = x³ + b, in homogeneous coordinates.
//!
//! They are right for every pair of points on a curve of odd order. Products come two at a time: over Fp they share the
//! two lanes, and over Fp2 they follow each other. Over Fp, a coordinate is the first residue of its pair, and the second
//! is junk that never reaches a multiplier.

use core::marker::PhantomData;

use super::{CurveGroup, LazyGroup};
use crate::arch::steps::{Operation, Step};
use crate::arch::{Arithmetic, Mask};
use crate::field::Coordinate;
use crate::field::lazy::{Expression, Pair, PairExpression, WideExpression, lane_squares, lanes, product, square};
use crate::params::{BnCurve, Doubled, Multiple, Parameters};

/// (x/z, y/z), or the identity if z = 0.
#[derive(Clone, Copy)]
pub struct LazyPoint<B: Arithmetic, G> {
    pub x: Pair<B>,
    pub y: Pair<B>,
    pub z: Pair<B>,
    group: PhantomData<G>,
}

type Two<'a, B> = [&'a Pair<B>; 2];

/// b times a reduced limb fits in 32 bits up to here.
const SMALL_B: u32 = 7;

/// For a small b only. The compiler instantiates it for the others too.
struct TimesB<C>(PhantomData<C>);

impl<C: BnCurve> Operation for TimesB<C> {
    const STEP: Step = Step::Times(if C::B <= SMALL_B { C::B } else { 1 });
}

#[inline(always)]
fn separate<B: Arithmetic>(both: Pair<B>) -> [Pair<B>; 2] {
    [both, both.swap().eval()]
}

impl<B: Arithmetic, G: CurveGroup> LazyPoint<B, G> {
    const OVER_FP: bool = G::Base::DEGREE == 1;

    #[inline(always)]
    pub fn new(x: Pair<B>, y: Pair<B>, z: Pair<B>) -> Self {
        Self { x, y, z, group: PhantomData }
    }

    #[inline(always)]
    fn squares([a, b]: Two<B>) -> [Pair<B>; 2] {
        if Self::OVER_FP {
            separate(lane_squares(a.join(b)).reduce())
        } else {
            [square(a).reduce(), square(b).reduce()]
        }
    }

    /// ab and cd.
    #[inline(always)]
    fn products([a, b]: Two<B>, [c, d]: Two<B>) -> [Pair<B>; 2] {
        if Self::OVER_FP {
            separate(lanes(a.join(c), b.join(d)).reduce_large())
        } else {
            [product(a, b).reduce_large(), product(c, d).reduce_large()]
        }
    }

    /// ab + cd.
    #[inline(always)]
    fn sum_of_products([a, b]: Two<B>, [c, d]: Two<B>) -> Pair<B> {
        if Self::OVER_FP {
            let both = lanes(a.join(c), b.join(d)).reduce_large();
            (both.swap() + &both).eval()
        } else {
            product(a, b).plus_product(c, d).reduce_large()
        }
    }

    /// ab + cd, twice over.
    #[inline(always)]
    fn sums_of_products([[a, b], [c, d]]: [Two<B>; 2], [[e, f], [g, h]]: [Two<B>; 2]) -> [Pair<B>; 2] {
        if Self::OVER_FP {
            separate(lanes(a.join(e), b.join(f)).plus_lanes(c.join(g), d.join(h)).reduce_large())
        } else {
            [Self::sum_of_products([a, b], [c, d]), Self::sum_of_products([e, f], [g, h])]
        }
    }

    #[inline(always)]
    fn times_3b(a: &Pair<B>) -> Pair<B> {
        if const { Self::OVER_FP && G::Curve::B <= SMALL_B } {
            a.then::<TimesB<G::Curve>>().carry().eval().times::<3>().carry().eval()
        } else if Self::OVER_FP {
            a.first_twice().scale(&Pair::constant::<Doubled<Multiple<G::B, 3>>>())
        } else {
            a.mul(&Pair::constant::<Multiple<G::B, 3>>())
        }
    }
}

impl<B: Arithmetic, G: CurveGroup> LazyGroup for LazyPoint<B, G> {
    type Lattice = G::Lattice;

    /// With xy = x₁y₂ + x₂y₁ and so on, and s, d = y₁y₂ ± 3b·z₁z₂, the sum is
    /// (xy·d − yz·3b·xz, s·d + 3x₁x₂·3b·xz, yz·s + 3x₁x₂·xy).
    #[inline(never)]
    fn add(&self, other: &Self) -> Self {
        let (Self { x: x1, y: y1, z: z1, .. }, Self { x: x2, y: y2, z: z2, .. }) = (self, other);
        let [xx, yy] = &Self::products([x1, x2], [y1, y2]);
        let [zz, xy] = &Self::products([z1, z2], [&(x1 - y1).eval(), &(y2 - x2).eval()]);
        let [yz, xz] = &Self::products([&(y1 - z1).eval(), &(z2 - y2).eval()], [&(x1 - z1).eval(), &(z2 - x2).eval()]);
        let (xy, yz) = (&(xy + xx + yy).carry().eval(), &(yz + yy + zz).carry().eval());
        let xz = &Self::times_3b(&(xz + xx + zz).carry().eval());
        let (xx, zz) = (&xx.times::<3>().eval(), &Self::times_3b(zz));
        let (sum, difference) = (&(yy + zz).eval(), &(yy - zz).eval());
        let [y, z] = Self::sums_of_products([[sum, difference], [xx, xz]], [[yz, sum], [xx, xy]]);
        Self::new(Self::sum_of_products([xy, difference], [&(-yz).eval(), xz]), y, z)
    }

    /// With t = 3b·z² and d = y² − 3t, the double is (2xy·d, d·(y² + t) + 8y²·t, 8y²·yz).
    #[inline(never)]
    fn double(&self) -> Self {
        let Self { x, y, z, .. } = self;
        let [yy, zz] = &Self::squares([y, z]);
        let [xy, yz] = &Self::products([x, y], [y, z]);
        let t = &Self::times_3b(zz);
        let difference = &(-t.times::<3>() + yy).carry().eval();
        let yy8 = &yy.times::<4>().carry().times::<2>().eval();
        let [x, z] = Self::products([&xy.times::<2>().eval(), difference], [yy8, yz]);
        Self::new(x, Self::sum_of_products([difference, &(yy + t).eval()], [yy8, t]), z)
    }

    fn negate(&self) -> Self {
        Self::new(self.x, (-&self.y).eval(), self.z)
    }

    fn endomorphism(&self) -> Self {
        G::endomorphism(self)
    }

    #[inline(never)]
    fn select<const COUNT: usize>(table: &[Self; COUNT], masks: &[Mask; COUNT], signs: &[Mask; 2]) -> Self {
        let y = Pair::select(table.each_ref().map(|point| &point.y), masks);
        Self::new(
            Pair::select(table.each_ref().map(|point| &point.x), masks),
            Pair::select([&(-&y).eval(), &y], signs),
            Pair::select(table.each_ref().map(|point| &point.z), masks),
        )
    }
}
