//! Many additions in affine coordinates with one inversion, at six products each.

use ff::Field;

use crate::arch::{Arithmetic, Timing};
use crate::curve::formulas::Kind;
use crate::curve::{Affine, LazyGroup, LazyPoint, SourceGroup};
use crate::field::Coordinate;
use crate::field::lazy::{Expression, Lazy, TwoAtOnce};

pub type Value<B, G> = Lazy<B, Kind<G>>;

/// An affine point other than the identity.
#[derive(Clone, Copy)]
pub struct Point<B: Arithmetic, G: SourceGroup> {
    pub x: Value<B, G>,
    pub y: Value<B, G>,
}

impl<B: Arithmetic, G: SourceGroup> Point<B, G> {
    #[inline]
    pub fn import(point: &Affine<G>) -> Self {
        let [x, y] = G::Base::import_two([&point.x, &point.y]);
        Self { x, y }
    }

    pub fn export(&self) -> Affine<G> {
        let [x, y] = G::Base::export_two([&self.x, &self.y]);
        Affine { x, y }
    }

    /// The endomorphism leaves z = 1, so any value may stand in for it.
    #[inline]
    pub fn endomorphism(&self) -> Self {
        let LazyPoint { x, y, .. } = LazyPoint::<B, G>::new(self.x, self.y, self.y).endomorphism();
        Self { x, y }
    }

    pub fn to_projective(self, one: &Value<B, G>) -> LazyPoint<B, G> {
        LazyPoint::new(self.x, self.y, *one)
    }
}

pub fn one<B: Arithmetic, G: SourceGroup>() -> Value<B, G> {
    G::Base::ONE.import()
}

/// `first += second`. The two must differ in x, or be equal and marked as a doubling.
#[derive(Clone, Copy)]
pub struct Addition<B: Arithmetic, G: SourceGroup> {
    pub first: Point<B, G>,
    pub second: Point<B, G>,
    pub is_doubling: bool,
    /// The slope's denominator.
    run: Value<B, G>,
    /// Its numerator, times the runs before this one in its chain.
    rise: Value<B, G>,
}

impl<B: Arithmetic, G: SourceGroup> Addition<B, G> {
    pub fn doubling(point: &Point<B, G>) -> Self {
        Self { first: *point, second: *point, is_doubling: true, run: point.x, rise: point.x }
    }

    /// One that only fills a place.
    pub fn blank() -> Self {
        Self::doubling(&Point { x: one::<B, G>(), y: one::<B, G>() })
    }

    #[inline(always)]
    fn slope(&self) -> [Value<B, G>; 2] {
        #[inline(never)]
        fn tangent<B: Arithmetic, G: SourceGroup>(Point { x, y }: &Point<B, G>) -> [Value<B, G>; 2] {
            [y.times::<2>().eval(), Kind::<G>::product(x, x).times::<3>().eval()]
        }
        let Self { first, second, .. } = self;
        if self.is_doubling { tangent(first) } else { [(&first.x - &second.x).eval(), (&first.y - &second.y).eval()] }
    }
}

/// Additions whose runs have been multiplied up. They go two at a time, in two chains of products.
pub struct Batch<'a, B: Arithmetic, G: SourceGroup> {
    twos: &'a mut [[Addition<B, G>; 2]],
    chains: [Value<B, G>; 2],
}

impl<'a, B: Arithmetic, G: SourceGroup> Batch<'a, B, G> {
    /// Takes an even number, and leaves their points as they are.
    #[inline(never)]
    pub fn new(additions: &'a mut [Addition<B, G>]) -> Self {
        let (twos, mut chains) = (additions.as_chunks_mut().0, [one::<B, G>(); 2]);
        for [a, b] in &mut *twos {
            let ([a_run, a_rise], [b_run, b_rise]) = (a.slope(), b.slope());
            (a.run, b.run) = (a_run, b_run);
            [a.rise, b.rise] = Kind::<G>::products_in_loop([&chains[0], &a_rise], [&chains[1], &b_rise]);
            chains = Kind::<G>::products_in_loop([&chains[0], &a.run], [&chains[1], &b.run]);
        }
        Self { twos, chains }
    }

    /// Whether some addition breaks the rule on x.
    pub fn has_zero_run(&self) -> bool {
        self.chains.iter().any(|chain| Kind::<G>::is_zero(chain).into())
    }

    #[inline(never)]
    pub fn finish(self, timing: Timing) {
        let [first, second] = &self.chains;
        let inverse = &Kind::<G>::inverse(&Kind::<G>::product(first, second), timing);
        let mut inverses = Kind::<G>::products([inverse, second], [inverse, first]);
        for [a, b] in self.twos.iter_mut().rev() {
            let [s, t] = &Kind::<G>::products_in_loop([&inverses[0], &a.rise], [&inverses[1], &b.rise]);
            inverses = Kind::<G>::products_in_loop([&inverses[0], &a.run], [&inverses[1], &b.run]);
            let (p, q) = (&mut a.first, &mut b.first);
            let xs = Kind::<G>::squares_less([s, t], [&(&p.x + &a.second.x).eval(), &(&q.x + &b.second.x).eval()]);
            let (p_run, q_run) = (&(&p.x - &xs[0]).eval(), &(&q.x - &xs[1]).eval());
            [p.x, q.x] = xs;
            [p.y, q.y] = Kind::<G>::products_less([s, p_run], [t, q_run], [&p.y, &q.y]);
        }
    }
}

/// For `testing/overflow.rs`: two rounds of both kinds, and then the complete formulas.
#[cfg(test)]
pub fn check_bounds<B: Arithmetic, G: SourceGroup>() {
    let fresh = || Point::<B, G>::import(&Affine::default()).endomorphism();
    let mut additions =
        [false, true, true, false].map(|is_doubling| Addition { is_doubling, ..Addition::doubling(&fresh()) });
    for _ in 0..2 {
        additions.iter_mut().for_each(|addition| addition.second = fresh());
        let _ = Kind::<G>::is_zero(&(&additions[0].first.y - &additions[0].second.y).eval());
        let batch = Batch::new(&mut additions);
        batch.has_zero_run();
        batch.finish(Timing::Constant);
    }
    let [a, b, ..] = additions.map(|addition| addition.first.endomorphism().to_projective(&one::<B, G>()));
    let mut total = a.add(&b).add(&a).double();
    additions.iter().for_each(|addition| total.add_affine(&addition.first.x, &addition.first.y));
    total.add(&total).double();
}
