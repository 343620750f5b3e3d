//! Running one generic test on every curve and back end.

use std::sync::{Mutex, PoisonError};

use neon_pairing::{AltBn128, Backend, Bn254Nogami, Bn446, Bn462, Bn638, BnCurve};
use num_bigint::BigInt;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rand::SeedableRng;
use rand::rngs::StdRng;

/// A curve with the facts that the tests know independently of the crate.
pub trait TestCurve: BnCurve {
    /// u, as a sum of terms c·2ᵉ.
    const TERMS_OF_U: &[(i64, usize)];
    const CONSTANT_TERM: u64;
    const REAL_PART_OF_XI: u64;
    const HAS_EXACT_EXPONENT: bool;
    /// The small primes in the twist's cofactor.
    const COFACTOR_PRIMES: &[u64];
}

macro_rules! test_curve {
    ($curve:ty, $u:expr, $b:literal, $xi:literal, $exact:literal, $primes:expr) => {
        impl TestCurve for $curve {
            const TERMS_OF_U: &[(i64, usize)] = &$u;
            const CONSTANT_TERM: u64 = $b;
            const REAL_PART_OF_XI: u64 = $xi;
            const HAS_EXACT_EXPONENT: bool = $exact;
            const COFACTOR_PRIMES: &[u64] = &$primes;
        }
    };
}
test_curve!(Bn254Nogami, [(-1, 62), (-1, 55), (-1, 0)], 2, 1, false, [13, 96757]);
test_curve!(AltBn128, [(4965661367192848881, 0)], 3, 9, false, [10069]);
test_curve!(Bn446, [(1, 110), (1, 36), (1, 0)], 257, 16, false, [13]);
test_curve!(Bn462, [(1, 114), (1, 101), (-1, 14), (-1, 0)], 5, 2, true, [997, 1201, 67033]);
test_curve!(Bn638, [(1, 158), (-1, 128), (-1, 68), (1, 0)], 257, 16, false, [5449]);

/// Makes a module of five tests from each generic function.
macro_rules! on_every_curve {
    ($($(#[$attribute:meta])* $test:ident),* $(,)?) => {$(
        mod $test {
            on_every_curve!(@one $(#[$attribute])* $test, bn254_nogami, Bn254Nogami);
            on_every_curve!(@one $(#[$attribute])* $test, alt_bn128, AltBn128);
            on_every_curve!(@one $(#[$attribute])* $test, bn446, Bn446);
            on_every_curve!(@one $(#[$attribute])* $test, bn462, Bn462);
            on_every_curve!(@one $(#[$attribute])* $test, bn638, Bn638);
        }
    )*};
    (@one $(#[$attribute:meta])* $test:ident, $name:ident, $curve:ident) => {
        #[test]
        $(#[$attribute])*
        fn $name() {
            crate::harness::on_every_backend(super::$test::<neon_pairing::$curve>);
        }
    };
}

/// The choice of back end is global, so where there is a choice, one test runs at a time.
/// `NEON_PAIRING_TEST_BACKEND` narrows the run to one back end, by name.
pub fn on_every_backend(test: fn()) {
    static CHOICE: Mutex<()> = Mutex::new(());
    let _turn = (Backend::available().count() > 1).then(|| CHOICE.lock().unwrap_or_else(PoisonError::into_inner));
    let only = std::env::var("NEON_PAIRING_TEST_BACKEND").ok();
    let chosen = |backend: &Backend| only.as_ref().is_none_or(|name| *name == backend.to_string());
    assert!(Backend::available().any(|backend| chosen(&backend)), "{only:?} is not available");
    for backend in Backend::available().filter(chosen) {
        println!("on the {backend} back end");
        backend.activate().unwrap();
        test();
    }
}

const SEED: u64 = 0xb4_2006;

pub fn rng() -> StdRng {
    StdRng::seed_from_u64(SEED)
}

/// A seeded property test over lists of `count` residues modulo `modulus`.
pub fn for_all(cases: u32, count: usize, modulus: &BigInt, test: &dyn Fn(&[BigInt])) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(SEED),
        failure_persistence: None,
        max_shrink_iters: 64,
        ..Config::default()
    };
    let word = prop_oneof![6 => any::<u64>(), 1 => Just(0), 1 => Just(u64::MAX)];
    let residue = prop::collection::vec(word, modulus.bits().div_ceil(64) as usize)
        .prop_map(|words| words.iter().fold(BigInt::ZERO, |high, word| (high << 64) + word) % modulus);
    let outcome = TestRunner::new(config).run(&prop::collection::vec(residue, count), |values| {
        test(&values);
        Ok(())
    });
    outcome.unwrap();
}
