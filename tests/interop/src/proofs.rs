//! `bellman` and `groth16`, unmodified, on `AltBn128`.

use bellman::{Circuit, ConstraintSystem, SynthesisError};
use groth16::{Proof, create_random_proof, generate_random_parameters, prepare_verifying_key, verify_proof};
use neon_pairing::alt_bn128::{AltBn128, Fr};
use neon_pairing::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

/// Knowledge of an x whose twentieth step of x ↦ x² + 5 is the public input.
struct Chain(Option<Fr>);

const STEPS: usize = 20;

fn step(x: Fr) -> Fr {
    x.square() + Fr::from(5)
}

impl Circuit<Fr> for Chain {
    fn synthesize<S: ConstraintSystem<Fr>>(self, system: &mut S) -> Result<(), SynthesisError> {
        let mut value = self.0;
        let mut x = system.alloc(|| "start", || value.ok_or(SynthesisError::AssignmentMissing))?;
        for index in 1..=STEPS {
            value = value.map(step);
            let known = || value.ok_or(SynthesisError::AssignmentMissing);
            let next =
                if index == STEPS { system.alloc_input(|| "end", known) } else { system.alloc(|| "next", known) }?;
            system.enforce(|| "step", |a| a + x, |b| b + x, |c| c + next - (Fr::from(5), S::one()));
            x = next;
        }
        Ok(())
    }
}

#[test]
fn proves_and_verifies() {
    let rng = &mut StdRng::seed_from_u64(1);
    let parameters = generate_random_parameters::<AltBn128, _, _>(Chain(None), rng).unwrap();
    let secret = Fr::random(rng);
    let mut bytes = Vec::new();
    create_random_proof(Chain(Some(secret)), &parameters, rng).unwrap().write(&mut bytes).unwrap();

    let (key, proof) = (prepare_verifying_key(&parameters.vk), Proof::read(&bytes[..]).unwrap());
    let end = (0..STEPS).fold(secret, |x, _| step(x));
    assert!(verify_proof(&key, &proof, &[end]).is_ok());
    assert!(verify_proof(&key, &proof, &[end + Fr::ONE]).is_err());
}
