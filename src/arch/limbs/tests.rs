//! Each kernel against `num-bigint`, on raw limbs up to their extremes, for every limb count.

use std::vec::Vec;

use num_bigint::BigInt;
use num_integer::Integer;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::lanes::Integers;
use super::{Columns, Limbs, OnLimbs, Radix};
use crate::arch::{Arithmetic, Mask};
use crate::field::lazy::{self, Expression, Pair, PairExpression, Single, Wide, WideExpression};
use crate::math::Tower;
use crate::math::limb_count::{MOST_PACKED, limb_slack};
use crate::testing::{big, integer, seeded};

/// An arithmetic with its insides open.
pub trait Raw<const N: usize>: Arithmetic {
    fn pair(limbs: Limbs<N>) -> Self::Pair;
    fn limbs(pair: &Self::Pair) -> Limbs<N>;
    fn columns(wide: &Self::Wide) -> Vec<[i64; 2]>;
}

macro_rules! in_memory {
    ($type:ty) => {
        impl<M: Tower, const L: usize, const N: usize> Raw<N> for $type {
            fn pair(limbs: Limbs<N>) -> Limbs<N> {
                limbs
            }

            fn limbs(pair: &Limbs<N>) -> Limbs<N> {
                *pair
            }

            fn columns(wide: &Columns<N>) -> Vec<[i64; 2]> {
                wide.get().to_vec()
            }
        }
    };
}
in_memory!(OnLimbs<M, L, N, Integers>);
#[cfg(has_neon)]
in_memory!(crate::arch::neon::Streamed<M, L, N>);

type Complex = [BigInt; 2];

fn value<T: Copy + Into<BigInt>>(digits: &[[T; 2]], width: usize) -> Complex {
    [0, 1].map(|lane| digits.iter().rev().fold(BigInt::ZERO, |high, digit| (high << width) + digit[lane].into()))
}

fn complex_product<M: Tower>([a, b]: &Complex, [c, d]: &Complex) -> Complex {
    [a * c - b * d * M::NORM_OF_I, a * d + b * c]
}

fn plus([a, b]: &Complex, factor: i32, [c, d]: &Complex) -> Complex {
    [a + factor * c, b + factor * d]
}

/// Reduced pairs: random, with each limb at an extreme, or with all at the same extreme, which fills the columns.
fn reduced<M: Tower, const N: usize>() -> impl Strategy<Value = Limbs<N>> {
    let (half, top) = (1 << (Radix::<M, N>::WIDTH - 1), 2 * Radix::<M, N>::MODULUS[N - 1] - 2);
    let lane = move || {
        let extreme = |most: i32| prop::sample::select([-most, -1, 0, 1, most].to_vec());
        prop_oneof![
            (prop::collection::vec(-half..=half, N), -top..=top),
            (prop::collection::vec(extreme(half), N), extreme(top)),
            Just((std::vec![half; N], top)),
            Just((std::vec![-half; N], -top)),
        ]
    };
    (lane(), lane(), any::<[i32; 2]>()).prop_map(|((first, first_top), (second, second_top), padding)| Limbs {
        limbs: core::array::from_fn(|i| if i + 1 < N { [first[i], second[i]] } else { [first_top, second_top] }),
        padding: core::mem::MaybeUninit::new(padding),
    })
}

fn check_products_and_reductions<B: Raw<N>, M: Tower, const N: usize>(operands: [Limbs<N>; 3]) {
    let (width, times) = (Radix::<M, N>::WIDTH, complex_product::<M>);
    let wide = |wide: Wide<B>| value(&B::columns(&wide.0), width);
    let [a, b, c] = &operands.map(|limbs| Pair::<B>::new(B::pair(limbs)));
    let [x, y, z] = &operands.map(|limbs| value(&limbs.limbs, width));
    let (zero, xy, zz) = (&Complex::default(), &times(x, y), &times(z, z));

    let (product, square) = (&lazy::product(a, b), &lazy::square(c));
    assert_eq!([&wide(*product), &wide(*square)], [xy, zz]);
    let lanes = [&x[0] * &z[0], &x[1] * &z[1]];
    assert_eq!(wide(lazy::lanes(a, c)), lanes);
    assert_eq!(wide(lazy::lane_squares(c)), z.each_ref().map(|z| z * z));
    assert_eq!(wide(product.plus_lanes(a, c)), plus(xy, 1, &lanes));
    assert_eq!(wide(square.plus_product(a, b)), plus(zz, 1, xy));
    assert_eq!(wide(product.plus_square(c)), plus(xy, 1, zz));
    let difference = &plus(z, -1, x);
    assert_eq!(wide(product.minus_square(c - a)), plus(xy, -1, &times(difference, difference)));
    // The largest operand that a square takes. Its columns fit only once the other two squares cancel.
    let thrice = &a.times::<3>().eval();
    assert_eq!(wide(lazy::square(thrice).plus_product(-thrice, thrice)), *zero);
    let twice = &a.times::<2>().eval();
    assert_eq!(wide(square.plus_square(twice).minus_square(c - twice)), plus(zero, 4, &times(x, z)));
    // An operand at the edge of 32 bits, and columns that overflow on the way to a sum that fits.
    assert_eq!(wide(lazy::product(a.times::<7>(), b)), plus(zero, 7, xy));
    assert_eq!(wide(product.times::<14>().plus_product(-a.times::<7>(), b)), plus(zero, 7, xy));
    assert_eq!(wide(product.times::<14>().plus_product(a, -b.times::<7>())), plus(zero, 7, xy));

    let m = &big(&M::VALUE);
    let (full, sum) = (&product.times::<6>().eval(), plus(zero, 6, xy));
    let mut onto = [*c; 3];
    full.reduce_onto::<1>(&mut onto[0]);
    full.reduce_onto::<2>(&mut onto[1]);
    full.reduce_onto::<-2>(&mut onto[2]);
    let reduced = [full.reduce(), full.reduce_large(), full.reduce_plus(-c.times::<2>()), onto[0], onto[1], onto[2]];
    for (found, factor) in reduced.into_iter().zip([0, 0, -2, 1, 2, -2]) {
        assert!(has_small_limbs::<B, M, N>(found, limb_slack(width) as i32));
        for (found, expected) in value(&B::limbs(&found.0).limbs, width).iter().zip(plus(
            &sum,
            factor,
            &z.each_ref().map(|z| z << (N * width)),
        )) {
            assert!(found.magnitude() < (m * 2u8).magnitude());
            assert_eq!((found << (N * width)).mod_floor(m), expected.mod_floor(m));
        }
    }
}

fn has_small_limbs<B: Raw<N>, M: Tower, const N: usize>(pair: Pair<B>, slack: i32) -> bool {
    let most = (1 << (Radix::<M, N>::WIDTH - 1)) + slack;
    B::limbs(&pair.0).limbs[..N - 1].as_flattened().iter().all(|limb| limb.abs() <= most)
}

fn check_case<B: Raw<N>, M: Tower, const N: usize>(operands: [Limbs<N>; 3]) {
    let (width, m, times) = (Radix::<M, N>::WIDTH, &big(&M::VALUE), complex_product::<M>);
    let narrow = |pair: Pair<B>| value(&B::limbs(&pair.0).limbs, width);
    let wide = |wide: Wide<B>| value(&B::columns(&wide.0), width);
    let has_small_limbs = has_small_limbs::<B, M, N>;
    let [a, b, c] = &operands.map(|limbs| Pair::<B>::new(B::pair(limbs)));
    let [x, y, z] = &[*a, *b, *c].map(narrow);
    let zero = &Complex::default();

    assert_eq!(narrow((a + b - c + a).eval()), plus(&plus(y, -1, z), 2, x));
    assert_eq!(narrow((-a.times::<6>() + b).eval()), plus(y, -6, x));
    assert_eq!(narrow(a.conjugate().eval()), [x[0].clone(), -&x[1]]);
    let ([a0, a1], [_, b1]) = (&a.split(), &b.split());
    let singles = Pair::join(&(-a1.times::<6>() + b1).carry().eval(), &Single::select([b1, a0], &Mask::one_hot(1)));
    assert!(narrow(singles) == [&y[1] - 6 * &x[1], x[0].clone()] && has_small_limbs(singles, 4));
    let singles = Pair::join(&(a0 + a1 - b1 + a0).eval(), &a0.times::<7>().carry().eval());
    assert_eq!(narrow(singles), [2 * &x[0] + &x[1] - &y[1], 7 * &x[0]]);
    if M::XI <= 2 && M::NORM_OF_I == 1 {
        assert_eq!(narrow(a.xi_conjugate().eval()), times(x, &[M::XI.into(), (-1).into()]));
    }
    assert_eq!(narrow((a + b).xi().eval()), times(&plus(x, 1, y), &[M::XI.into(), 1.into()]));
    // What is left after i·a is k·a, carried.
    let limbs = operands[0].limbs.map(|[real, imaginary]| [-imaginary * M::NORM_OF_I as i32, real]);
    let rotated = Limbs::new(limbs);
    assert!(has_small_limbs((a.xi() - &Pair::new(B::pair(rotated))).eval(), M::XI as i32));
    let carried = a.times::<7>().carry().eval();
    assert!(narrow(carried) == plus(zero, 7, x) && has_small_limbs(carried, 4));
    (0..3).for_each(|i| assert_eq!(&narrow(Pair::select([a, b, c], &Mask::one_hot(i))), [x, y, z][i]));

    let (product, square) = (&lazy::product(a, b), &lazy::square(c));
    let (xy, zz) = (&times(x, y), &times(z, z));
    assert_eq!(wide((-product.times::<3>() + square - product + square).eval()), plus(&plus(zero, 2, zz), -4, xy));
    let xi = i64::from(M::XI);
    assert_eq!(wide((product.xi() + square).eval()), plus(&times(xy, &[xi.into(), 1.into()]), 1, zz));
    assert_eq!(wide(product.xi_less_one().eval()), times(xy, &[(xi - 1).into(), 1.into()]));
    if M::NORM_OF_I == 1 {
        assert_eq!(wide(product.xi_conjugate().eval()), times(xy, &[xi.into(), (-1).into()]));
    }

    let len = M::VALUE.bits().div_ceil(64);
    let [mut first, mut second] = [std::vec![0; len], std::vec![0; len]];
    B::export(&a.0, [&mut first, &mut second]);
    let again = narrow(Pair::new(B::import([&first, &second])));
    for ((words, original), again) in [first, second].iter().zip(x).zip(again) {
        let stored = integer(words);
        assert!(stored < *m);
        assert_eq!((stored << (N * width)).mod_floor(m), (original << (64 * len)).mod_floor(m));
        assert_eq!(again.mod_floor(m), original.mod_floor(m));
    }

    // The largest value that is packed, and limbs near the edge of 32 bits.
    let half = (0..MOST_PACKED.ilog2() - 2).fold(*a, |a, _| a.times::<2>().carry().eval());
    for large in [*a, (&half + &half).eval(), b.times::<7>().eval()] {
        let [mut first, mut second] = [std::vec![0; len], std::vec![0; len]];
        B::export_unscaled(&large.0, [&mut first, &mut second]);
        let residues = narrow(large).map(|value| value.mod_floor(m));
        assert_eq!([integer(&first), integer(&second)], residues);
        assert_eq!(narrow(Pair::new(B::import_unscaled([&first, &second]))), residues);
        let [factor, reduced] =
            [B::import_factor, B::import].map(|import| narrow(Pair::new(import([&first, &second]))));
        assert_eq!(factor.map(|value| value.mod_floor(m)), reduced.map(|value| value.mod_floor(m)));
    }
}

/// `with_each_choice` runs its argument with each version of the kernels.
pub fn check<B: Raw<N>, M: Tower, const N: usize>(with_each_choice: fn(&dyn Fn())) {
    let outcome = TestRunner::new(seeded(200)).run(&[(); 3].map(|()| reduced::<M, N>()), |operands| {
        check_case::<B, M, N>(operands);
        with_each_choice(&|| check_products_and_reductions::<B, M, N>(operands));
        Ok(())
    });
    outcome.unwrap();
}

mod on_integers {
    use super::{Integers, OnLimbs};
    use crate::math::limb_count::limb_count;
    use crate::math::{Modulus, Tower};
    use crate::*;

    macro_rules! check_moduli {
        ($($test:ident: $modulus:ty),* $(,)?) => {$(
            #[test]
            fn $test() {
                const BITS: usize = <$modulus>::VALUE.bits();
                const N: usize = limb_count(BITS, <$modulus>::NORM_OF_I).unwrap();
                super::check::<OnLimbs<$modulus, { BITS.div_ceil(64) }, N, Integers>, $modulus, N>(|test| test());
            }
        )*};
    }
    check_moduli!(alt_bn128: BaseModulus<AltBn128>);
    // The code is the same on every target, and for every modulus of one layout and tower.
    #[cfg(all(not(is_cross_build), feature = "alloc"))]
    check_moduli!(
        bls12_381: BaseModulus<Bls12_381>,
        bn462: BaseModulus<Bn462>,
        bn638: BaseModulus<Bn638>,
        root_of_minus_7: testing::Odd<200, 64, 7>,
    );
}
