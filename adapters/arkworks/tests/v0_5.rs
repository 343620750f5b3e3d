//! Beside arkworks 0.5.

extern crate ark_ec_05 as ark_ec;
extern crate ark_ff_05 as ark_ff;
extern crate ark_groth16_05 as ark_groth16;
extern crate ark_poly_05 as ark_poly;
extern crate ark_serialize_05 as ark_serialize;
extern crate ark_snark_05 as ark_snark;
extern crate ark_std_05 as ark_std;

mod shared;

use ark_algebra_test_templates_05::test_pairing;
use ark_bn254_05::{self as curve, Bn254 as Theirs, Fr};
use ark_relations_05::r1cs::{self, ConstraintMatrices, ConstraintSystemRef, LinearCombination, Matrix};
use neon_pairing_ark::v0_5 as adapter;

const MISMATCH: r1cs::SynthesisError = r1cs::SynthesisError::MalformedVerifyingKey;

fn enforce(system: &ConstraintSystemRef<Fr>, [a, b, c]: [LinearCombination<Fr>; 3]) -> r1cs::Result<()> {
    system.enforce_constraint(a, b, c)
}

/// The prover reads the rows alone.
fn matrices([a, b, c]: [Matrix<Fr>; 3]) -> ConstraintMatrices<Fr> {
    let [num_instance_variables, num_witness_variables, num_constraints] = [0; 3];
    let [a_num_non_zero, b_num_non_zero, c_num_non_zero] = [0; 3];
    ConstraintMatrices {
        num_instance_variables,
        num_witness_variables,
        num_constraints,
        a_num_non_zero,
        b_num_non_zero,
        c_num_non_zero,
        a,
        b,
        c,
    }
}

test_pairing!(template; neon_pairing_ark::v0_5::Bn254);
