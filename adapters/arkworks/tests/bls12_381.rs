//! BLS12-381, beside arkworks 0.6.

mod shared;

use ark_algebra_test_templates::test_pairing;
use ark_bls12_381::{self as curve, Bls12_381 as Theirs, Fr};
use ark_relations::gr1cs::{self as r1cs, ConstraintSystemRef, LinearCombination, Matrix};
use neon_pairing_ark::bls12_381 as adapter;

const MISMATCH: r1cs::SynthesisError = r1cs::SynthesisError::ArityMismatch;

fn enforce(system: &ConstraintSystemRef<Fr>, [a, b, c]: [LinearCombination<Fr>; 3]) -> r1cs::Result<()> {
    system.enforce_r1cs_constraint(|| a, || b, || c)
}

fn matrices([a, b, c]: [Matrix<Fr>; 3]) -> Vec<Matrix<Fr>> {
    vec![a, b, c]
}

test_pairing!(template; neon_pairing_ark::bls12_381::Bls12_381);
