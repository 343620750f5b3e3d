//! Products two at a time, which lets one formula serve Fp and Fp2.
//!
//! Over Fp the two share the lanes, as in Márquez's work. Over Fp2 they follow each other.

use core::marker::PhantomData;

use subtle::Choice;

use super::value::Narrow;
use super::{
    Expression, Lazy, OneResidue, Pair, Single, TwoResidues, Wide, WideExpression, lane_squares, lanes, product, square,
};
use crate::arch::Grouping;
use crate::arch::{Arithmetic, Timing};
use crate::math::{Constant, InBothLanes};

type Two<'a, B, K> = [&'a Lazy<B, K>; 2];
/// Two values apart, and the same in the lanes of a pair.
type Joined<'a, B> = (Two<'a, B, OneResidue>, &'a Pair<B>);

/// The operands may be many times the modulus.
pub trait TwoAtOnce: Narrow {
    /// One with no partner.
    fn product<B: Arithmetic>(a: &Lazy<B, Self>, b: &Lazy<B, Self>) -> Lazy<B, Self>;

    /// Of a sum of up to two reduced values. Zero gives zero.
    fn inverse<B: Arithmetic>(a: &Lazy<B, Self>, timing: Timing) -> Lazy<B, Self>;

    fn is_zero<B: Arithmetic>(a: &Lazy<B, Self>) -> Choice;

    fn times_constant<B: Arithmetic, K: Constant>(a: &Lazy<B, Self>) -> Lazy<B, Self>;

    fn both_times_constant<B: Arithmetic, K: Constant>(both: Two<B, Self>) -> [Lazy<B, Self>; 2];

    /// ab and cd.
    fn products<B: Arithmetic>(ab: Two<B, Self>, cd: Two<B, Self>) -> [Lazy<B, Self>; 2];

    /// The same in a short loop over a list, as the next two always are.
    #[inline(always)]
    fn products_in_loop<B: Arithmetic>(ab: Two<B, Self>, cd: Two<B, Self>) -> [Lazy<B, Self>; 2] {
        Self::products(ab, cd)
    }

    /// a² and b², each less its term, and reduced: a value that feeds on itself then does not grow.
    fn squares_less<B: Arithmetic>(both: Two<B, Self>, terms: Two<B, Self>) -> [Lazy<B, Self>; 2];

    /// The same for ab and cd.
    fn products_less<B: Arithmetic>(ab: Two<B, Self>, cd: Two<B, Self>, terms: Two<B, Self>) -> [Lazy<B, Self>; 2];

    /// ab + cd, which may be the sum of two reduced values.
    fn sum_of_products<B: Arithmetic>(ab: Two<B, Self>, cd: Two<B, Self>) -> Lazy<B, Self>;

    /// ab + cd, twice over. A returned array would be copied twice.
    fn sums_of_products<B: Arithmetic>(
        out: [&mut Lazy<B, Self>; 2],
        first: [Two<B, Self>; 2],
        second: [Two<B, Self>; 2],
    );
}

/// The right-hand factors of two products in Fp, which an arithmetic wants either apart or in the lanes of a pair.
trait Factors<B: Arithmetic>: Copy {
    fn times(self, index: usize, a: &Single<B>) -> Single<B>;
    fn times_lanes(self, a: &Pair<B>) -> Wide<B>;
}

impl<B: Arithmetic> Factors<B> for [&Single<B>; 2] {
    #[inline(always)]
    fn times(self, index: usize, a: &Single<B>) -> Single<B> {
        a.mul(self[index])
    }

    #[inline(always)]
    fn times_lanes(self, a: &Pair<B>) -> Wide<B> {
        lanes(a, &Pair::join(self[0], self[1]))
    }
}

/// Two factors that are joined once for several products. Where they are used apart, the compiler drops the pair.
impl<B: Arithmetic> Factors<B> for Joined<'_, B> {
    #[inline(always)]
    fn times(self, index: usize, a: &Single<B>) -> Single<B> {
        a.mul(self.0[index])
    }

    #[inline(always)]
    fn times_lanes(self, a: &Pair<B>) -> Wide<B> {
        lanes(a, self.1)
    }
}

/// Each left-hand factor again.
#[derive(Clone, Copy)]
struct Themselves;

/// Factors in a short loop over a list.
#[derive(Clone, Copy)]
struct InLoop<F>(F);

impl<B: Arithmetic> Factors<B> for InLoop<[&Single<B>; 2]> {
    #[inline(always)]
    fn times(self, index: usize, a: &Single<B>) -> Single<B> {
        a.mul_in_loop(self.0[index])
    }

    #[inline(always)]
    fn times_lanes(self, a: &Pair<B>) -> Wide<B> {
        self.0.times_lanes(a)
    }
}

impl<B: Arithmetic> Factors<B> for InLoop<Themselves> {
    #[inline(always)]
    fn times(self, _: usize, a: &Single<B>) -> Single<B> {
        a.mul_in_loop(a)
    }

    #[inline(always)]
    fn times_lanes(self, a: &Pair<B>) -> Wide<B> {
        lane_squares(a)
    }
}

impl<B: Arithmetic> Factors<B> for Themselves {
    #[inline(always)]
    fn times(self, _: usize, a: &Single<B>) -> Single<B> {
        a.mul(a)
    }

    #[inline(always)]
    fn times_lanes(self, a: &Pair<B>) -> Wide<B> {
        lane_squares(a)
    }
}

/// The constant `K`, for both.
impl<B: Arithmetic, K: Constant> Factors<B> for PhantomData<K> {
    #[inline(always)]
    fn times(self, _: usize, a: &Single<B>) -> Single<B> {
        a.mul(&Pair::constant::<K>().split()[0])
    }

    #[inline(always)]
    fn times_lanes(self, a: &Pair<B>) -> Wide<B> {
        lanes(a, &Pair::constant::<InBothLanes<K>>())
    }
}

/// `left`·`right` − `less`, for two products, or if `BOTH` is false for the first alone, which it then gives twice.
/// `LARGE` allows for operands many times the modulus.
#[inline(always)]
fn two_products<B: Arithmetic, const BOTH: bool, const LARGE: bool>(
    [a, b]: [&Single<B>; 2],
    right: impl Factors<B>,
    less: Option<[&Single<B>; 2]>,
) -> [Single<B>; 2] {
    joined_products::<B, BOTH, LARGE>(([a, b], &Pair::join(a, b)), right, less)
}

/// Only here and in `lanewise.rs` do the formulas ask whether the arithmetic multiplies singles apart.
#[inline(always)]
fn joined_products<B: Arithmetic, const BOTH: bool, const LARGE: bool>(
    ([a, b], pair): Joined<B>,
    right: impl Factors<B>,
    less: Option<[&Single<B>; 2]>,
) -> [Single<B>; 2] {
    if const { B::GROUPING.prefers_singles() } {
        return match less {
            Some([c, d]) => [(&right.times(0, a) - c).eval(), (&right.times(1, b) - d).eval()],
            None if const { BOTH } => [right.times(0, a), right.times(1, b)],
            None => [right.times(0, a); 2],
        };
    }
    let products = &right.times_lanes(pair);
    match less {
        Some([c, d]) => products.reduce_plus(-&Pair::join(c, d)).split(),
        None if const { LARGE } => products.reduce_large().split(),
        None => products.reduce().split(),
    }
}

impl OneResidue {
    /// For sums of up to two reduced values.
    #[inline(always)]
    pub fn squares<B: Arithmetic>(both: Joined<B>) -> [Single<B>; 2] {
        joined_products::<B, true, false>(both, Themselves, None)
    }

    /// Each of `left` times its counterpart.
    #[inline(always)]
    pub fn times_joined<B: Arithmetic>(left: [&Single<B>; 2], right: Joined<B>) -> [Single<B>; 2] {
        two_products::<B, true, true>(left, right, None)
    }
}

impl TwoAtOnce for OneResidue {
    #[inline(always)]
    fn product<B: Arithmetic>(a: &Single<B>, b: &Single<B>) -> Single<B> {
        a.mul(b)
    }

    fn inverse<B: Arithmetic>(a: &Single<B>, timing: Timing) -> Single<B> {
        a.invert(timing)
    }

    #[inline(always)]
    fn is_zero<B: Arithmetic>(a: &Single<B>) -> Choice {
        Pair::join(a, a).is_zero()
    }

    #[inline(always)]
    fn times_constant<B: Arithmetic, K: Constant>(a: &Single<B>) -> Single<B> {
        two_products::<B, false, true>([a, a], PhantomData::<K>, None)[0]
    }

    #[inline(always)]
    fn both_times_constant<B: Arithmetic, K: Constant>(both: [&Single<B>; 2]) -> [Single<B>; 2] {
        two_products::<B, true, true>(both, PhantomData::<K>, None)
    }

    #[inline(always)]
    fn products<B: Arithmetic>([a, b]: [&Single<B>; 2], [c, d]: [&Single<B>; 2]) -> [Single<B>; 2] {
        two_products::<B, true, true>([a, c], [b, d], None)
    }

    #[inline(always)]
    fn products_in_loop<B: Arithmetic>([a, b]: Two<B, Self>, [c, d]: Two<B, Self>) -> [Single<B>; 2] {
        two_products::<B, true, true>([a, c], InLoop([b, d]), None)
    }

    #[inline(always)]
    fn squares_less<B: Arithmetic>(both: [&Single<B>; 2], terms: [&Single<B>; 2]) -> [Single<B>; 2] {
        two_products::<B, true, true>(both, InLoop(Themselves), Some(terms))
    }

    #[inline(always)]
    fn products_less<B: Arithmetic>([a, b]: Two<B, Self>, [c, d]: Two<B, Self>, terms: Two<B, Self>) -> [Single<B>; 2] {
        two_products::<B, true, true>([a, c], InLoop([b, d]), Some(terms))
    }

    #[inline(always)]
    fn sum_of_products<B: Arithmetic>(ab: [&Single<B>; 2], cd: [&Single<B>; 2]) -> Single<B> {
        let [ab, cd] = &Self::products(ab, cd);
        (ab + cd).eval()
    }

    #[inline(always)]
    fn sums_of_products<B: Arithmetic>(
        [first, second]: [&mut Single<B>; 2],
        [[a, b], [c, d]]: [[&Single<B>; 2]; 2],
        [[e, f], [g, h]]: [[&Single<B>; 2]; 2],
    ) {
        if const { matches!(B::GROUPING, Grouping::ReducedSingles) } {
            return [*first, *second] = [Self::sum_of_products([a, b], [c, d]), Self::sum_of_products([e, f], [g, h])];
        }
        [*first, *second] = lanes(&Pair::join(a, e), &Pair::join(b, f))
            .plus_lanes(&Pair::join(c, g), &Pair::join(d, h))
            .reduce_large()
            .split();
    }
}

impl TwoAtOnce for TwoResidues {
    #[inline(always)]
    fn product<B: Arithmetic>(a: &Pair<B>, b: &Pair<B>) -> Pair<B> {
        product(a, b).reduce_large()
    }

    fn inverse<B: Arithmetic>(a: &Pair<B>, timing: Timing) -> Pair<B> {
        a.invert(timing)
    }

    #[inline(always)]
    fn is_zero<B: Arithmetic>(a: &Pair<B>) -> Choice {
        a.is_zero()
    }

    #[inline(always)]
    fn times_constant<B: Arithmetic, K: Constant>(a: &Pair<B>) -> Pair<B> {
        a.mul(&Pair::constant::<K>())
    }

    #[inline(always)]
    fn both_times_constant<B: Arithmetic, K: Constant>([a, b]: [&Pair<B>; 2]) -> [Pair<B>; 2] {
        [Self::times_constant::<B, K>(a), Self::times_constant::<B, K>(b)]
    }

    #[inline(always)]
    fn products<B: Arithmetic>([a, b]: [&Pair<B>; 2], [c, d]: [&Pair<B>; 2]) -> [Pair<B>; 2] {
        [product(a, b).reduce_large(), product(c, d).reduce_large()]
    }

    #[inline(always)]
    fn squares_less<B: Arithmetic>([a, b]: [&Pair<B>; 2], [e, f]: [&Pair<B>; 2]) -> [Pair<B>; 2] {
        [square(a).reduce_plus(-e), square(b).reduce_plus(-f)]
    }

    #[inline(always)]
    fn products_less<B: Arithmetic>([a, b]: Two<B, Self>, [c, d]: Two<B, Self>, [e, f]: Two<B, Self>) -> [Pair<B>; 2] {
        [product(a, b).reduce_plus(-e), product(c, d).reduce_plus(-f)]
    }

    #[inline(always)]
    fn sum_of_products<B: Arithmetic>([a, b]: [&Pair<B>; 2], [c, d]: [&Pair<B>; 2]) -> Pair<B> {
        product(a, b).plus_product(c, d).reduce_large()
    }

    #[inline(always)]
    fn sums_of_products<B: Arithmetic>(
        [first, second]: [&mut Pair<B>; 2],
        [[a, b], [c, d]]: [[&Pair<B>; 2]; 2],
        [[e, f], [g, h]]: [[&Pair<B>; 2]; 2],
    ) {
        product(a, b).plus_product(c, d).reduce_large_into(first);
        product(e, f).plus_product(g, h).reduce_large_into(second);
    }
}
