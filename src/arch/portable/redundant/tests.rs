//! Each kernel against `num-bigint`, at extreme words, for every word count and each kind of row.

use std::vec::Vec;

use num_bigint::BigInt;
use num_integer::Integer;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::*;
use crate::arch::portable::rows::Plain;
use crate::arch::product::{LANE_SQUARES, LANES};
use crate::arch::steps::{Add, Negate, Start, Subtract, Then, Times, Xi, XiConjugate, XiLessOne};
use crate::testing::{Odd, big, integer, seeded, with_built_in_moduli};

fn to_words<const L: usize>(value: &BigInt) -> [u64; L] {
    core::array::from_fn(|i| u64::try_from(value >> (64 * i) & BigInt::from(u64::MAX)).unwrap())
}

fn to_sum<const L: usize>(value: &BigInt) -> Sum<L> {
    let [top] = to_words(&(value >> (128 * L)));
    Sum { low: to_words(value), high: to_words(&(value >> (64 * L))), top }
}

fn signed<const L: usize>(sum: &Sum<L>) -> BigInt {
    (BigInt::from(sum.top as i64) << (128 * L)) + (integer(&sum.high) << (64 * L)) + integer(&sum.low)
}

/// Below `limit`: random, with each word at an extreme, or as near to the limit.
fn below(limit: BigInt) -> impl Strategy<Value = BigInt> {
    let len = limit.bits().div_ceil(64) as usize;
    let extreme = prop::sample::select([0, 1, 1 << 63, u64::MAX - 1, u64::MAX, u64::MAX].to_vec());
    let words = prop_oneof![
        2 => prop::collection::vec(any::<u64>(), len),
        3 => prop::collection::vec(extreme, len),
        1 => Just(std::vec![u64::MAX; len]),
        2 => Just(std::vec![0; len]),
    ];
    (words, any::<bool>()).prop_map(move |(words, from_the_top)| {
        let value = integer(&words) % (BigInt::from(1) << (&limit - 1u8).bits()) % &limit;
        if from_the_top { &limit - 1 - value } else { value }
    })
}

/// It gets four residues, two integers below R, and two sums that a reduction takes.
type Test<'a> = &'a dyn Fn(&[BigInt; 4], &[BigInt; 2], &[BigInt; 2]);

/// What a residue stays below.
fn limit_of(modulus: &BigInt) -> BigInt {
    if matches!(modulus.bits() % 64, 0 | 63) { modulus.clone() } else { modulus * 2 }
}

fn for_all(modulus: &BigInt, len: usize, test: Test) {
    let limit = (modulus * MOST_EXCESS) << (64 * len);
    let sum = || {
        let signed = |(value, negated): (BigInt, bool)| if negated { -value } else { value };
        (prop_oneof![below(limit.clone()), below(modulus * modulus)], any::<bool>()).prop_map(signed)
    };
    let inputs = (
        [(); 4].map(|()| below(limit_of(modulus))),
        [(); 2].map(|()| below(BigInt::from(1) << (64 * len))),
        [sum(), sum()],
    );
    let outcome = TestRunner::new(seeded(300)).run(&inputs, |(residues, integers, sums)| {
        test(&residues, &integers, &sums);
        Ok(())
    });
    outcome.unwrap();
}

fn assert_reduces(modulus: &BigInt, found: &[u64], value: BigInt) {
    assert!(integer(found) < limit_of(modulus), "the result is no residue");
    assert_eq!((integer(found) << (64 * found.len())) % modulus, value.mod_floor(modulus));
}

fn check_product<M: Tower, const L: usize, const KIND: u8>(
    rows: impl Rows,
    [a, b]: [&Pair<M, L>; 2],
    sum: &Wide<M, L>,
    expected: [BigInt; 2],
) {
    let m = &big(&M::VALUE);
    let (alone, added) = (accumulate::<M, L, KIND>(rows, None, a, b), accumulate::<M, L, KIND>(rows, Some(sum), a, b));
    for (lane, expected) in expected.iter().enumerate() {
        let found = signed(&alone.0[lane]);
        assert!(found.magnitude() <= (m * m * 16u8 * M::NORM_OF_I).magnitude(), "kind {KIND} is too large");
        assert_eq!(found.mod_floor(m), expected.mod_floor(m), "kind {KIND}");
        assert_eq!(signed(&added.0[lane]), signed(&sum.0[lane]) + found, "kind {KIND}");
    }
}

fn check_kernels<M: Tower, const L: usize, R: Rows>(rows: R) {
    let (m, q) = (&big(&M::VALUE), M::NORM_OF_I);
    for_all(m, L, &|[a, b, c, d], [x, y], sums| {
        let ([word], mut total) = (to_words(y), to_words::<L>(y));
        let (row, top) = rows.start(&to_words::<L>(x), word);
        assert_eq!(integer(&[&row[..], &[top]].concat()), x * word);
        let top = rows.add(&mut total, &to_words(x), word);
        assert_eq!(integer(&[&total[..], &[top]].concat()), x * word + y);
        assert_eq!(integer(product::<L>(rows, &to_words(x), &to_words(y)).as_flattened()), x * y);

        assert_reduces(m, &Reduction::<M, L>::of_product(rows, &to_words(a), &to_words(b)), a * b);
        assert_reduces(m, &Reduction::<M, L>::of_product(rows, &to_words(&(a % m)), &to_words(x)), a * x);
        assert_reduces(m, &lone_product::<M, L, R, false>(&to_words(a), &to_words(b)), a * b);
        let canonical = lone_product::<M, L, R, true>(&to_words(a), &to_words(b));
        assert_reduces(m, &canonical, a * b);
        assert!(integer(&canonical) < *m);
        let low = integer(&Reduction::<M, L>::of_words(rows, to_words(x)));
        assert!(low <= *m && (low << (64 * L)) % m == x % m);
        let [mut alone, mut added] = [[[0; L]; 2]; 2];
        Reduction::<M, L>::of_sums(rows, &mut alone, &sums.each_ref().map(to_sum), None);
        Reduction::<M, L>::of_sums(rows, &mut added, &sums.each_ref().map(to_sum), Some(&[a, b].map(to_words)));
        for (lane, addend) in [a, b].into_iter().enumerate() {
            assert_reduces(m, &alone[lane], sums[lane].clone());
            assert_reduces(m, &added[lane], &sums[lane] + (addend << (64 * L)));
        }

        let [first, second] = &[[a, b], [c, d]].map(|pair| Lanes::new(pair.map(to_words)));
        let Lanes([real, imaginary], _) = Redundant::<M, L, R>::combine::<Then<Start, Xi>>([first; 4]);
        assert_reduces(m, &real, (a * M::XI - b * q) << (64 * L));
        assert_reduces(m, &imaginary, (b * M::XI + a) << (64 * L));
        let sum = &Wide::new(sums.each_ref().map(to_sum));
        check_product::<M, L, COMPLEX>(rows, [first, second], sum, [a * c - b * d * q, a * d + b * c]);
        check_product::<M, L, LANES>(rows, [first, second], sum, [a * c, b * d]);
        check_product::<M, L, LANE_SQUARES>(rows, [first; 2], sum, [a * a, b * b]);
        check_product::<M, L, SQUARE>(rows, [first; 2], sum, [a * a - b * b * q, a * b * 2]);
        let (e, f) = (&(a - c), &(b - d));
        check_product::<M, L, LESS_SQUARED_DIFFERENCE>(rows, [first, second], sum, [f * f * q - e * e, e * f * -2]);
    });
}

fn check_steps<M: Tower, const L: usize>() {
    fn run<M: Tower, const L: usize, S: Steps>([x, y]: &[BigInt; 2]) -> Vec<BigInt> {
        let [first, second] = &[[x, y], [y, x]].map(|lanes| Wide::new(lanes.map(to_sum)));
        Redundant::<M, L, Plain>::combine_wide::<S>([first, second, second, second]).0.iter().map(signed).collect()
    }
    let (xi, q) = (M::XI as i32, M::NORM_OF_I);
    for_all(&big(&M::VALUE), L, &|_, _, sums @ [x, y]| {
        assert_eq!(run::<M, L, Then<Then<Start, Times<3>>, Subtract>>(sums), [x * 3 - y, y * 3 - x]);
        assert_eq!(run::<M, L, Then<Then<Start, Negate>, Times<15>>>(sums), [x * -15, y * -15]);
        assert_eq!(run::<M, L, Then<Then<Start, Xi>, Add>>(sums), [x * xi + y - y * q, y * xi + x * 2]);
        assert_eq!(run::<M, L, Then<Start, XiLessOne>>(sums), [x * (xi - 1) - y * q, y * (xi - 1) + x]);
        assert_eq!(run::<M, L, Then<Start, XiConjugate>>(sums), [x * xi + y * q, y * xi - x]);
    });
}

/// The smallest odd number of `BITS` bits, or the largest that leaves room for 2^`GAP`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Edge<const BITS: usize, const IS_LARGEST: bool, const GAP: usize = 1>;

impl<const BITS: usize, const IS_LARGEST: bool, const GAP: usize> Modulus for Edge<BITS, IS_LARGEST, GAP> {
    const VALUE: Int = if IS_LARGEST {
        Int::power_of_two(BITS).sub(&Int::power_of_two(GAP)).plus(-1)
    } else {
        Int::power_of_two(BITS - 1).plus(1)
    };
    type Sizes = ();
}

impl<const BITS: usize, const IS_LARGEST: bool, const GAP: usize> Tower for Edge<BITS, IS_LARGEST, GAP> {
    const XI: u32 = 2;
}

macro_rules! check_moduli {
    ($($test:ident: $modulus:ty),* $(,)?) => {$(
        #[test]
        fn $test() {
            const L: usize = <$modulus>::VALUE.bits().div_ceil(64);
            check_steps::<$modulus, L>();
            check_kernels::<$modulus, L, _>(Plain);
            #[cfg(has_adx)]
            if std::is_x86_feature_detected!("adx") && std::is_x86_feature_detected!("bmi2") {
                check_kernels::<$modulus, L, _>(crate::arch::x86_64::Adx);
            }
        }
    )*};
}
with_built_in_moduli!(check_moduli);
check_moduli!(
    largest_in_3_words: Edge<190, true>,
    largest_that_folds: Edge<254, true, 192>,
    smallest_in_5_words: Edge<257, false>,
    words_6: Odd<382>,
    words_9: Odd<574>,
    largest_with_one_spare_bit: Edge<255, true>,
    smallest_that_is_full: Edge<192, false>,
    largest_that_is_full: Edge<256, true, 193>,
    root_of_minus_7: Odd<318, 64, 7>,
);
