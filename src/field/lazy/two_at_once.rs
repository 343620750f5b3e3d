//! Products two at a time, which lets one formula serve Fp and Fp2.
//!
//! Over Fp the two share the lanes, as in Márquez's work. Over Fp2 they follow each other.

use super::value::Narrow;
use super::{
    Expression, Lazy, OneResidue, Pair, Single, TwoResidues, WideExpression, lane_squares, lanes, product, square,
};
use crate::arch::Arithmetic;
use crate::params::{Constant, Doubled};

type Two<'a, B, K> = [&'a Lazy<B, K>; 2];

/// The operands may be many times the modulus.
pub trait TwoAtOnce: Narrow {
    fn times_constant<B: Arithmetic, K: Constant>(a: &Lazy<B, Self>) -> Lazy<B, Self>;

    fn both_times_constant<B: Arithmetic, K: Constant>(both: Two<B, Self>) -> [Lazy<B, Self>; 2];

    /// ab and cd.
    fn products<B: Arithmetic>(ab: Two<B, Self>, cd: Two<B, Self>) -> [Lazy<B, Self>; 2];

    /// a² and b², each less its term, and reduced: a value that feeds on itself then does not grow.
    fn squares_less<B: Arithmetic>(both: Two<B, Self>, terms: Two<B, Self>) -> [Lazy<B, Self>; 2];

    /// The same for ab and cd.
    fn products_less<B: Arithmetic>(ab: Two<B, Self>, cd: Two<B, Self>, terms: Two<B, Self>) -> [Lazy<B, Self>; 2];

    /// ab + cd, which may be the sum of two reduced values.
    fn sum_of_products<B: Arithmetic>(ab: Two<B, Self>, cd: Two<B, Self>) -> Lazy<B, Self>;

    /// ab + cd, twice over.
    fn sums_of_products<B: Arithmetic>(first: [Two<B, Self>; 2], second: [Two<B, Self>; 2]) -> [Lazy<B, Self>; 2];
}

impl OneResidue {
    /// For sums of up to two reduced values.
    #[inline(always)]
    pub fn squares<B: Arithmetic>([a, b]: [&Single<B>; 2]) -> [Single<B>; 2] {
        if const { B::PREFERS_SINGLES } {
            return [a.mul(a), b.mul(b)];
        }
        lane_squares(&Pair::join(a, b)).reduce().split()
    }
}

impl TwoAtOnce for OneResidue {
    #[inline(always)]
    fn times_constant<B: Arithmetic, K: Constant>(a: &Single<B>) -> Single<B> {
        if const { B::PREFERS_SINGLES } {
            return a.mul(&Pair::constant::<K>().split()[0]);
        }
        Self::both_times_constant::<B, K>([a, a])[0]
    }

    #[inline(always)]
    fn both_times_constant<B: Arithmetic, K: Constant>([a, b]: [&Single<B>; 2]) -> [Single<B>; 2] {
        if const { B::PREFERS_SINGLES } {
            let [constant, _] = &Pair::constant::<K>().split();
            return Self::products([a, constant], [b, constant]);
        }
        lanes(&Pair::join(a, b), &Pair::constant::<Doubled<K>>()).reduce_large().split()
    }

    #[inline(always)]
    fn products<B: Arithmetic>([a, b]: [&Single<B>; 2], [c, d]: [&Single<B>; 2]) -> [Single<B>; 2] {
        if const { B::PREFERS_SINGLES } {
            return [a.mul(b), c.mul(d)];
        }
        lanes(&Pair::join(a, c), &Pair::join(b, d)).reduce_large().split()
    }

    #[inline(always)]
    fn squares_less<B: Arithmetic>([a, b]: [&Single<B>; 2], [e, f]: [&Single<B>; 2]) -> [Single<B>; 2] {
        if const { B::PREFERS_SINGLES } {
            return Self::products_less([a, a], [b, b], [e, f]);
        }
        lane_squares(&Pair::join(a, b)).reduce_plus(-&Pair::join(e, f)).split()
    }

    #[inline(always)]
    fn products_less<B: Arithmetic>(
        [a, b]: Two<B, Self>,
        [c, d]: Two<B, Self>,
        [e, f]: Two<B, Self>,
    ) -> [Single<B>; 2] {
        if const { B::PREFERS_SINGLES } {
            return [(&a.mul(b) - e).eval(), (&c.mul(d) - f).eval()];
        }
        lanes(&Pair::join(a, c), &Pair::join(b, d)).reduce_plus(-&Pair::join(e, f)).split()
    }

    #[inline(always)]
    fn sum_of_products<B: Arithmetic>(ab: [&Single<B>; 2], cd: [&Single<B>; 2]) -> Single<B> {
        let [ab, cd] = &Self::products(ab, cd);
        (ab + cd).eval()
    }

    #[inline(always)]
    fn sums_of_products<B: Arithmetic>(
        [[a, b], [c, d]]: [[&Single<B>; 2]; 2],
        [[e, f], [g, h]]: [[&Single<B>; 2]; 2],
    ) -> [Single<B>; 2] {
        lanes(&Pair::join(a, e), &Pair::join(b, f))
            .plus_lanes(&Pair::join(c, g), &Pair::join(d, h))
            .reduce_large()
            .split()
    }
}

impl TwoAtOnce for TwoResidues {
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
    fn sums_of_products<B: Arithmetic>([ab, cd]: [[&Pair<B>; 2]; 2], [ef, gh]: [[&Pair<B>; 2]; 2]) -> [Pair<B>; 2] {
        [Self::sum_of_products(ab, cd), Self::sum_of_products(ef, gh)]
    }
}
