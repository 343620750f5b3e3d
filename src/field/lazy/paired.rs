//! What Márquez's point formulas need of Fp and Fp2, beyond [`TwoAtOnce`].

use super::{
    Lazy, OneResidue, Pair, Single, TwoAtOnce, TwoResidues, WideExpression, lane_squares, lanes, product, square,
};
use crate::arch::Arithmetic;

type Two<'a, B, K> = [&'a Lazy<B, K>; 2];

/// The operands may be many times the modulus.
pub trait Paired: TwoAtOnce {
    fn one<B: Arithmetic>() -> Lazy<B, Self>;

    fn square<B: Arithmetic>(a: &Lazy<B, Self>) -> Lazy<B, Self>;

    fn large_squares<B: Arithmetic>(both: Two<B, Self>) -> [Lazy<B, Self>; 2];

    /// a² and bc. Over Fp the square runs as a product, to share the lanes.
    fn square_and_product<B: Arithmetic>(a: &Lazy<B, Self>, bc: Two<B, Self>) -> [Lazy<B, Self>; 2];

    /// ab + `addend`, reduced, so that a value that feeds on itself does not grow.
    fn product_plus<B: Arithmetic>(ab: Two<B, Self>, addend: &Lazy<B, Self>) -> Lazy<B, Self>;

    fn square_plus<B: Arithmetic>(a: &Lazy<B, Self>, addend: &Lazy<B, Self>) -> Lazy<B, Self>;
}

impl Paired for OneResidue {
    fn one<B: Arithmetic>() -> Single<B> {
        Pair::one().split()[0]
    }

    #[inline(always)]
    fn square<B: Arithmetic>(a: &Single<B>) -> Single<B> {
        Self::product(a, a)
    }

    #[inline(always)]
    fn large_squares<B: Arithmetic>([a, b]: [&Single<B>; 2]) -> [Single<B>; 2] {
        lane_squares(&Pair::join(a, b)).reduce_large().split()
    }

    #[inline(always)]
    fn square_and_product<B: Arithmetic>(a: &Single<B>, bc: [&Single<B>; 2]) -> [Single<B>; 2] {
        Self::products([a, a], bc)
    }

    fn product_plus<B: Arithmetic>([a, b]: [&Single<B>; 2], addend: &Single<B>) -> Single<B> {
        lanes(&Pair::join(a, a), &Pair::join(b, b)).reduce_plus(&Pair::join(addend, addend)).split()[0]
    }

    fn square_plus<B: Arithmetic>(a: &Single<B>, addend: &Single<B>) -> Single<B> {
        Self::product_plus([a, a], addend)
    }
}

impl Paired for TwoResidues {
    fn one<B: Arithmetic>() -> Pair<B> {
        Pair::one()
    }

    #[inline(always)]
    fn square<B: Arithmetic>(a: &Pair<B>) -> Pair<B> {
        square(a).reduce_large()
    }

    #[inline(always)]
    fn large_squares<B: Arithmetic>([a, b]: [&Pair<B>; 2]) -> [Pair<B>; 2] {
        [Self::square(a), Self::square(b)]
    }

    #[inline(always)]
    fn square_and_product<B: Arithmetic>(a: &Pair<B>, [b, c]: [&Pair<B>; 2]) -> [Pair<B>; 2] {
        [Self::square(a), Self::product(b, c)]
    }

    fn product_plus<B: Arithmetic>([a, b]: [&Pair<B>; 2], addend: &Pair<B>) -> Pair<B> {
        product(a, b).reduce_plus(addend)
    }

    fn square_plus<B: Arithmetic>(a: &Pair<B>, addend: &Pair<B>) -> Pair<B> {
        square(a).reduce_plus(addend)
    }
}
