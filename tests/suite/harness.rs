//! Running one generic test on every curve.

use std::sync::{LazyLock, PoisonError, RwLock};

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
            crate::harness::on_tested_backend(super::$test::<neon_pairing::$curve>);
        }
    };
}

/// The choice of back end is global. A test that changes it writes to this lock, and the others read.
static CHOICE: RwLock<()> = RwLock::new(());

/// A run tests one back end: the default, or the one that `NEON_PAIRING_TEST_BACKEND` names.
fn tested_backend() -> Backend {
    static TESTED: LazyLock<Backend> = LazyLock::new(|| match std::env::var("NEON_PAIRING_TEST_BACKEND") {
        Ok(name) => Backend::available().find(|backend| backend.to_string() == name).expect("no such back end here"),
        Err(_) => Backend::active(),
    });
    *TESTED
}

pub fn on_tested_backend(test: fn()) {
    let _turn = CHOICE.read().unwrap_or_else(PoisonError::into_inner);
    tested_backend().activate().unwrap();
    test();
}

/// For a test that activates other back ends.
pub fn alone(test: fn()) {
    let _turn = CHOICE.write().unwrap_or_else(PoisonError::into_inner);
    tested_backend().activate().unwrap();
    test();
}

const SEED: u64 = 0xb4_2006;

pub fn rng() -> StdRng {
    StdRng::seed_from_u64(SEED)
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(SEED),
        failure_persistence: None,
        max_shrink_iters: 64,
        ..Config::default()
    }
}

/// A seeded property test over lists of `count` residues modulo `modulus`.
pub fn for_all(cases: u32, count: usize, modulus: &BigInt, test: &dyn Fn(&[BigInt])) {
    let word = prop_oneof![6 => any::<u64>(), 1 => Just(0), 1 => Just(u64::MAX)];
    let residue = prop::collection::vec(word, modulus.bits().div_ceil(64) as usize)
        .prop_map(|words| words.iter().fold(BigInt::ZERO, |high, word| (high << 64) + word) % modulus);
    let outcome = TestRunner::new(seeded(cases)).run(&prop::collection::vec(residue, count), |values| {
        test(&values);
        Ok(())
    });
    outcome.unwrap();
}
