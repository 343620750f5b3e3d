//! Two independent residues in a pair, for loops over a slice. An arithmetic without lanes takes one after the other.

use super::{Expression, Pair, Single, WideExpression, lanes};
use crate::arch::Arithmetic;
use crate::field::Element;

impl<B: Arithmetic> Pair<B> {
    /// See [`Arithmetic::import_unscaled`].
    #[inline(always)]
    pub fn import_unscaled<F: Element>([first, second]: &[F; 2]) -> Self {
        Self::new(B::import_unscaled([first.words(), second.words()]))
    }

    /// See [`Arithmetic::import_factor`].
    #[inline(always)]
    pub fn import_factor<F: Element>([first, second]: &[F; 2]) -> Self {
        Self::new(B::import_factor([first.words(), second.words()]))
    }

    /// The reduced products of the lanes. `LARGE` allows for operands many times the modulus.
    #[inline(always)]
    pub fn times_lanes<const LARGE: bool>(&self, other: &Self) -> Self {
        if const { B::GROUPING.prefers_singles() } {
            let ([a, b], [c, d]) = (&self.split(), &other.split());
            return Self::join(&a.mul(c), &b.mul(d));
        }
        if LARGE { lanes(self, other).reduce_large() } else { lanes(self, other).reduce() }
    }

    /// The same plus `addend`, and reduced.
    #[inline(always)]
    pub fn times_lanes_plus(&self, other: &Self, addend: &Self) -> Self {
        if const { B::GROUPING.prefers_singles() } {
            let ([a, b], [c, d]) = (&self.times_lanes::<true>(other).split(), &addend.split());
            return Self::join(&(a + c).eval(), &(b + d).eval());
        }
        lanes(self, other).reduce_plus(addend)
    }

    /// (x, y) becomes (x + wy, x − wy), where no w stands for 1. Nothing is carried.
    #[inline(always)]
    pub fn butterfly(x: &mut Self, y: &mut Self, w: Option<&Self>) {
        if const { B::GROUPING.prefers_singles() } {
            lane_butterfly::<B, 0>(x, y, w);
            return lane_butterfly::<B, 1>(x, y, w);
        }
        let product = &w.map_or(*y, |w| y.times_lanes::<false>(w));
        (*x, *y) = ((&*x + product).eval(), (&*x - product).eval());
    }

    /// The same residues with limbs of reduced size. Where sums do not grow, there is nothing to do.
    #[inline(always)]
    pub fn carry_in_place(&mut self) {
        if const { !B::GROUPING.prefers_singles() } {
            *self = self.carry().eval();
        }
    }
}

/// One lane from start to end keeps its values in registers.
#[inline(always)]
fn lane_butterfly<B: Arithmetic, const LANE: usize>(x: &mut Pair<B>, y: &mut Pair<B>, w: Option<&Pair<B>>) {
    let with = |pair: &Pair<B>, value: &Single<B>| match (LANE, &pair.split()) {
        (0, [_, second]) => Pair::join(value, second),
        (_, [first, _]) => Pair::join(first, value),
    };
    let product = &match w {
        Some(w) => y.split()[LANE].mul_in_loop(&w.split()[LANE]),
        None => y.split()[LANE],
    };
    let own = &x.split()[LANE];
    *y = with(y, &(own - product).eval());
    *x = with(x, &(own + product).eval());
}
