//! A circuit, and arkworks' side of what a prover does. It is here to be compiled with the peers' flags.

use ark_bn254::{Bn254, Fr, G1Affine, G1Projective, G2Affine, G2Projective};
use ark_ec::{ScalarMul, VariableBaseMSM};
use ark_ff::{Field, One};
use ark_groth16::{Groth16, PreparedVerifyingKey, Proof, ProvingKey};
use ark_poly::{EvaluationDomain, Radix2EvaluationDomain};
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, Matrix, Result};
use ark_serialize::{CanonicalDeserialize, Compress, Validate};
use ark_std::rand::SeedableRng;
use ark_std::rand::rngs::StdRng;

/// Repeated squaring, with the last value public. It fills a domain of 2^`bits` points with full-width values.
#[derive(Clone, Copy)]
pub struct Squarings {
    pub bits: usize,
}

impl Squarings {
    pub const INPUTS: usize = 2;

    pub fn constraints(self) -> usize {
        (1 << self.bits) - Self::INPUTS
    }

    /// The constant, the result, and the other values.
    pub fn assignment(self) -> Vec<Fr> {
        let squares = std::iter::successors(Fr::from(3).inverse(), |value| Some(value.square()));
        let mut values: Vec<_> = squares.take(self.constraints() + 1).chain([Fr::one()]).collect();
        values.rotate_right(2);
        values.swap(0, 1);
        values
    }

    pub fn matrices(self) -> [Matrix<Fr>; 3] {
        let variable = |step: usize| vec![(Fr::one(), if step == self.constraints() { 1 } else { 2 + step })];
        [0, 0, 1].map(|ahead| (0..self.constraints()).map(|step| variable(step + ahead)).collect())
    }

    pub fn key(self) -> ProvingKey<Bn254> {
        Groth16::<Bn254>::generate_random_parameters_with_reduction(self, &mut StdRng::seed_from_u64(1)).unwrap()
    }

    /// Its r and s.
    pub fn randomness() -> [Fr; 2] {
        [5, 7].map(|seed| Fr::from(seed).inverse().unwrap())
    }
}

impl ConstraintSynthesizer<Fr> for Squarings {
    fn generate_constraints(self, system: ConstraintSystemRef<Fr>) -> Result<()> {
        let values = self.assignment();
        let witness = values[Self::INPUTS..].iter().map(|value| system.new_witness_variable(|| Ok(*value)));
        let mut variables = witness.collect::<Result<Vec<_>>>()?;
        variables.push(system.new_input_variable(|| Ok(values[1]))?);
        variables
            .windows(2)
            .try_for_each(|two| system.enforce_r1cs_constraint(|| two[0].into(), || two[0].into(), || two[1].into()))
    }
}

pub fn prove(circuit: Squarings, key: &ProvingKey<Bn254>) -> Proof<Bn254> {
    let [r, s] = Squarings::randomness();
    Groth16::<Bn254>::create_proof_with_reduction(circuit, key, r, s).unwrap()
}

pub fn prove_with_matrices(key: &ProvingKey<Bn254>, matrices: &[Matrix<Fr>], assignment: &[Fr]) -> Proof<Bn254> {
    let ([r, s], inputs, constraints) = (Squarings::randomness(), Squarings::INPUTS, matrices[0].len());
    Groth16::<Bn254>::create_proof_with_reduction_and_matrices(key, r, s, matrices, inputs, constraints, assignment)
        .unwrap()
}

pub fn verify(key: &PreparedVerifyingKey<Bn254>, proof: &Proof<Bn254>, inputs: &[Fr]) -> bool {
    Groth16::<Bn254>::verify_proof(key, proof, inputs).unwrap()
}

pub fn g1_msm(points: &[G1Affine], scalars: &[Fr]) -> G1Projective {
    VariableBaseMSM::msm(points, scalars).unwrap()
}

pub fn g2_msm(points: &[G2Affine], scalars: &[Fr]) -> G2Projective {
    VariableBaseMSM::msm(points, scalars).unwrap()
}

pub fn batch_mul(base: G1Projective, scalars: &[Fr]) -> Vec<G1Affine> {
    base.batch_mul(scalars)
}

pub fn fft(values: &[Fr]) -> Vec<Fr> {
    Radix2EvaluationDomain::<Fr>::new(values.len()).unwrap().fft(values)
}

pub fn read_g2(bytes: &[u8], validate: Validate) -> Vec<G2Affine> {
    Vec::deserialize_with_mode(bytes, Compress::No, validate).unwrap()
}
