//! Helpers for the unit tests.

use num_bigint::BigInt;
use proptest::test_runner::{Config, RngSeed};

use crate::params::Int;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0xb4_2006), failure_persistence: None, ..Config::default() }
}

pub fn big(value: &Int) -> BigInt {
    let magnitude = value.magnitude().iter().rev().fold(BigInt::ZERO, |high, word| (high << 64) + word);
    if value.is_negative() { -magnitude } else { magnitude }
}
