//! Helpers for the unit tests.

use num_bigint::BigInt;
use proptest::test_runner::{Config, RngSeed};

use crate::params::{Int, Modulus};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0xb4_2006), failure_persistence: None, ..Config::default() }
}

pub fn integer(words: &[u64]) -> BigInt {
    words.iter().rev().fold(BigInt::ZERO, |high, word| (high << 64) + word)
}

pub fn big(value: &Int) -> BigInt {
    let magnitude = integer(value.magnitude());
    if value.is_negative() { -magnitude } else { magnitude }
}

/// An odd number of `BITS` bits, for the limb counts and widths that no built-in curve has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Odd<const BITS: usize>;

impl<const BITS: usize> Modulus for Odd<BITS> {
    type Curve = crate::AltBn128;
    const VALUE: Int = Int::power_of_two(BITS).times(70).over(101).over(2).times(2).plus(1);
    const PRIMITIVE_ROOT: u32 = 0;
}

/// Makes a module of five tests from each generic function.
macro_rules! on_every_curve {
    ($($test:ident),*) => {$(
        mod $test {
            crate::testing::on_every_curve!(@each $test:
                bn254_nogami Bn254Nogami, alt_bn128 AltBn128, bn446 Bn446, bn462 Bn462, bn638 Bn638);
        }
    )*};
    (@each $test:ident: $($name:ident $curve:ident),*) => {$(
        #[test]
        fn $name() {
            super::$test::<crate::$curve>();
        }
    )*};
}
pub(crate) use on_every_curve;
