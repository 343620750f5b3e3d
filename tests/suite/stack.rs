//! Each curve on threads with the stack sizes of `docs/performance.md`. An overflow ends the process.
//!
//! One test goes from the smallest size to the largest, because the C library would reuse an earlier, larger stack.

use neon_pairing::prelude::*;
use neon_pairing::*;

use crate::harness::on_tested_backend;

fn pairing_is_bilinear<C: BnCurve>() {
    let (p, q) = (&G1Affine::<C>::generator(), &G2Affine::generator());
    assert_eq!(pairing(p, q), -pairing(&-p, q));
}

/// The first use builds each generator's table, so CI also runs this test in a process of its own.
fn tables_are_built<C: BnCurve>() {
    let two = &C::Scalar::from(2);
    assert_eq!(C::G1::mul_by_generator(two), C::G1::generator().double());
    assert_eq!(C::G2::mul_by_generator(two), C::G2::generator().double());
    assert_eq!(Gt::<C>::mul_by_generator(two), Gt::generator().double());
}

#[test]
fn the_documented_stacks_suffice() {
    let cases: [(usize, fn()); 7] = [
        (32, pairing_is_bilinear::<Bn254Nogami>),
        (32, pairing_is_bilinear::<AltBn128>),
        (48, pairing_is_bilinear::<Bn446>),
        (48, pairing_is_bilinear::<Bn462>),
        (64, pairing_is_bilinear::<Bn638>),
        (64, tables_are_built::<AltBn128>),
        (128, tables_are_built::<Bn638>),
    ];
    for (kibibytes, test) in cases {
        let thread = std::thread::Builder::new().name(format!("{kibibytes} KiB")).stack_size(kibibytes << 10);
        thread.spawn(move || on_tested_backend(test)).unwrap().join().unwrap();
    }
}
