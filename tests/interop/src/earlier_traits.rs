//! The feature `ff-013`, under `bellman` 0.14 and `group` 0.13's own tests.

use bellman_014::gadgets::num::AllocatedNum;
use bellman_014::groth16::{
    Parameters, create_random_proof, generate_random_parameters, prepare_verifying_key, verify_proof,
};
use bellman_014::{Circuit, ConstraintSystem, SynthesisError};
use group_013::ff::{Field, FromUniformBytes};
use group_013::tests::{curve_tests, random_uncompressed_encoding_tests};
use neon_pairing::alt_bn128::{AltBn128, Fr, G1Projective};
use rand_08::SeedableRng;
use rand_08::rngs::StdRng;

/// Knowledge of the public input's square root, with its bits.
struct Root(Option<Fr>);

impl Circuit<Fr> for Root {
    fn synthesize<S: ConstraintSystem<Fr>>(self, system: &mut S) -> Result<(), SynthesisError> {
        let root = AllocatedNum::alloc(&mut *system, || self.0.ok_or(SynthesisError::AssignmentMissing))?;
        root.to_bits_le(&mut *system)?;
        root.square(&mut *system)?.inputize(system)
    }
}

#[test]
fn proves_and_verifies() {
    let (rng, mut bytes) = (&mut StdRng::seed_from_u64(1), Vec::new());
    generate_random_parameters::<AltBn128, _, _>(Root(None), rng).unwrap().write(&mut bytes).unwrap();
    let parameters = Parameters::<AltBn128>::read(&bytes[..], true).unwrap();
    let secret = Fr::random(&mut *rng) + Fr::from_uniform_bytes(&[7; 64]);
    let proof = create_random_proof(Root(Some(secret)), &parameters, rng).unwrap();

    let key = prepare_verifying_key(&parameters.vk);
    assert!(verify_proof(&key, &proof, &[secret.square()]).is_ok());
    assert!(verify_proof(&key, &proof, &[secret]).is_err());
}

#[test]
fn passes_the_tests_of_group() {
    curve_tests::<G1Projective>();
    random_uncompressed_encoding_tests::<G1Projective>();
}
