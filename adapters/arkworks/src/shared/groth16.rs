//! What stands in for `ark_groth16::Groth16`.

use std::marker::PhantomData;

use neon_pairing::prelude::Curve;

use super::ark::ff::{UniformRand, Zero};
use super::ark::groth16::r1cs_to_qap::{LibsnarkReduction, R1CSToQAP};
use super::ark::groth16::{self, PreparedVerifyingKey, Proof, ProvingKey, VerifyingKey};
use super::ark::r1cs::{ConstraintSynthesizer, Result};
use super::ark::rand::{CryptoRng, Rng, RngCore};
use super::ark::snark::{CircuitSpecificSetupSNARK, SNARK};
use super::ark::{MISMATCH, Matrices, r1cs};
use super::curve::{Fr, neon};
use super::key::Key;
use super::verify::are_on_curve;
use super::witness::Witness;
use super::{AnyEngine, Convert};

/// `ark_groth16::Groth16` with the same functions, keys and proofs. It reads a key where it lies.
///
/// Each function gives arkworks' errors, and one more for arguments that do not fit each other. A proof that would not
/// verify is `Unsatisfiable`. [`Prover`](super::Prover) says more about either.
pub struct Groth16<E: AnyEngine, QAP: R1CSToQAP = LibsnarkReduction>(PhantomData<(E, QAP)>);

impl<E: AnyEngine, QAP: R1CSToQAP> Groth16<E, QAP> {
    /// arkworks' own setup.
    pub fn generate_random_parameters_with_reduction<C: ConstraintSynthesizer<Fr>>(
        circuit: C,
        rng: &mut impl Rng,
    ) -> Result<ProvingKey<E>> {
        groth16::Groth16::<E, QAP>::generate_random_parameters_with_reduction(circuit, rng)
    }

    /// arkworks' own setup, from given secrets.
    #[allow(clippy::too_many_arguments, reason = "arkworks' signature")]
    pub fn generate_parameters_with_qap<C: ConstraintSynthesizer<Fr>>(
        circuit: C,
        alpha: Fr,
        beta: Fr,
        gamma: Fr,
        delta: Fr,
        g1: E::G1,
        g2: E::G2,
        rng: &mut impl Rng,
    ) -> Result<ProvingKey<E>> {
        groth16::Groth16::<E, QAP>::generate_parameters_with_qap(circuit, alpha, beta, gamma, delta, g1, g2, rng)
    }

    /// A proof with fresh randomness.
    pub fn create_random_proof_with_reduction<C: ConstraintSynthesizer<Fr>>(
        circuit: C,
        key: &ProvingKey<E>,
        rng: &mut impl Rng,
    ) -> Result<Proof<E>> {
        Self::create_proof_with_reduction(circuit, key, Fr::rand(rng), Fr::rand(rng))
    }

    /// A proof that does not hide the witness.
    pub fn create_proof_with_reduction_no_zk<C: ConstraintSynthesizer<Fr>>(
        circuit: C,
        key: &ProvingKey<E>,
    ) -> Result<Proof<E>> {
        Self::create_proof_with_reduction(circuit, key, Fr::zero(), Fr::zero())
    }

    /// A proof with the randomness r and s.
    pub fn create_proof_with_reduction<C: ConstraintSynthesizer<Fr>>(
        circuit: C,
        key: &ProvingKey<E>,
        r: Fr,
        s: Fr,
    ) -> Result<Proof<E>> {
        let key = &Key::borrow(key);
        Ok(key.prove(Witness::of_circuit::<QAP>(&|sizes| key.check_lengths(sizes), circuit)?, r, s)?)
    }

    /// The same from matrices, such as a `.zkey`'s.
    pub fn create_proof_with_reduction_and_matrices(
        key: &ProvingKey<E>,
        r: Fr,
        s: Fr,
        matrices: &Matrices<Fr>,
        num_inputs: usize,
        num_constraints: usize,
        assignment: &[Fr],
    ) -> Result<Proof<E>> {
        let (key, counts) = (&Key::borrow(key), [num_inputs, num_constraints]);
        let witness = Witness::of_matrices::<QAP>(&|sizes| key.check_lengths(sizes), matrices, counts, assignment)?;
        Ok(key.prove(witness, r, s)?)
    }

    /// arkworks' own: another proof of the same statement.
    pub fn rerandomize_proof(key: &VerifyingKey<E>, proof: &Proof<E>, rng: &mut impl Rng) -> Proof<E> {
        groth16::Groth16::<E, QAP>::rerandomize_proof(key, proof, rng)
    }

    /// The public inputs' point.
    pub fn prepare_inputs(key: &PreparedVerifyingKey<E>, inputs: &[Fr]) -> Result<E::G1> {
        Ok(Convert::from_neon(&inputs_point(&key.vk, inputs)?))
    }

    /// [`verify_proof`](Self::verify_proof), given what [`prepare_inputs`](Self::prepare_inputs) made.
    pub fn verify_proof_with_prepared_inputs(
        key: &PreparedVerifyingKey<E>,
        proof: &Proof<E>,
        inputs: &E::G1,
    ) -> Result<bool> {
        Ok(holds(key, proof, &inputs.to_neon()))
    }

    /// Whether the proof is valid for these public inputs.
    pub fn verify_proof(key: &PreparedVerifyingKey<E>, proof: &Proof<E>, inputs: &[Fr]) -> Result<bool> {
        Ok(holds(key, proof, &inputs_point(&key.vk, inputs)?))
    }
}

fn inputs_point<E: AnyEngine>(key: &VerifyingKey<E>, inputs: &[Fr]) -> Result<neon::G1Projective> {
    match key.gamma_abc_g1.split_first() {
        Some((constant, bases)) if bases.len() == inputs.len() => {
            let (base, input) = (|index: usize| bases[index].to_neon(), |index: usize| inputs[index].to_neon());
            Ok(neon::G1Projective::msm_from_fn_vartime(bases.len(), base, input) + constant.to_neon())
        }
        _ => Err(MISMATCH),
    }
}

/// arkworks' prepared lines are of no use here.
fn holds<E: AnyEngine>(key: &PreparedVerifyingKey<E>, proof: &Proof<E>, inputs: &neon::G1Projective) -> bool {
    let proof = neon_pairing::groth16::Proof { a: proof.a.to_neon(), b: proof.b.to_neon(), c: proof.c.to_neon() };
    let (inputs, [gamma, delta]) = (&inputs.to_affine(), &[key.vk.gamma_g2, key.vk.delta_g2].map(|q| q.to_neon()));
    are_on_curve([&proof.a, &proof.c, inputs])
        && are_on_curve([&proof.b, gamma, delta])
        && neon::Fp12::from(proof.balance(inputs, gamma, delta)) == key.alpha_g1_beta_g2.to_neon()
}

impl<E: AnyEngine, QAP: R1CSToQAP> SNARK<Fr> for Groth16<E, QAP> {
    type ProvingKey = ProvingKey<E>;
    type VerifyingKey = VerifyingKey<E>;
    type Proof = Proof<E>;
    type ProcessedVerifyingKey = PreparedVerifyingKey<E>;
    type Error = r1cs::SynthesisError;

    fn circuit_specific_setup<C: ConstraintSynthesizer<Fr>, R: RngCore + CryptoRng>(
        circuit: C,
        rng: &mut R,
    ) -> Result<(ProvingKey<E>, VerifyingKey<E>)> {
        groth16::Groth16::<E, QAP>::circuit_specific_setup(circuit, rng)
    }

    fn prove<C: ConstraintSynthesizer<Fr>, R: RngCore>(
        key: &ProvingKey<E>,
        circuit: C,
        rng: &mut R,
    ) -> Result<Proof<E>> {
        Self::create_random_proof_with_reduction(circuit, key, rng)
    }

    fn process_vk(key: &VerifyingKey<E>) -> Result<PreparedVerifyingKey<E>> {
        let (alpha, beta) = (&key.alpha_g1.to_neon(), &key.beta_g2.to_neon());
        if !are_on_curve([alpha]) || !are_on_curve([beta]) {
            return Err(MISMATCH);
        }
        Ok(PreparedVerifyingKey {
            vk: key.clone(),
            alpha_g1_beta_g2: Convert::from_neon(&neon_pairing::pairing(alpha, beta).into()),
            gamma_g2_neg_pc: (-key.gamma_g2).into(),
            delta_g2_neg_pc: (-key.delta_g2).into(),
        })
    }

    fn verify_with_processed_vk(key: &PreparedVerifyingKey<E>, inputs: &[Fr], proof: &Proof<E>) -> Result<bool> {
        Self::verify_proof(key, proof, inputs)
    }
}

impl<E: AnyEngine, QAP: R1CSToQAP> CircuitSpecificSetupSNARK<Fr> for Groth16<E, QAP> {}
