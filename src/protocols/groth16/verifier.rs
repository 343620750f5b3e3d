//! e(A, B) = e(α, β)·e(I, γ)·e(C, δ), where I is the point of the public inputs.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use ff::Field;
use group::{Curve, CurveAffine, Group};
use pairing::MillerLoopResult;
use rand_core::CryptoRng;

use super::Proof;
use crate::common::parallel;
use crate::protocols::batches::{normalized, weights};
use crate::{Error, G1Affine, G1Projective, G2Affine, G2Prepared, Gt, MillerLoopOutput, PairingCurve};

/// What it takes to check one circuit's proofs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VerifyingKey<C: PairingCurve> {
    /// α.
    pub alpha: G1Affine<C>,
    /// β.
    pub beta: G2Affine<C>,
    /// γ.
    pub gamma: G2Affine<C>,
    /// δ.
    pub delta: G2Affine<C>,
    /// The point of the constant 1, which is the first of snarkjs's `IC`.
    pub constant: G1Affine<C>,
    /// The point of each public input.
    pub inputs: Vec<G1Affine<C>>,
}

fn require<C: PairingCurve>(product: MillerLoopOutput<C>, expected: &Gt<C>) -> Result<(), Error> {
    if product.final_exponentiation_vartime() == *expected { Ok(()) } else { Err(Error::InvalidProof) }
}

impl<C: PairingCurve> Proof<C> {
    /// e(A, B)/(e(`inputs`, γ)·e(C, δ)), which for a valid proof is e(α, β). It is for a verifier that keeps that value,
    /// and has the public inputs' point.
    pub fn balance(&self, inputs: &G1Affine<C>, gamma: &G2Affine<C>, delta: &G2Affine<C>) -> Gt<C> {
        MillerLoopOutput::of([(&self.a, &self.b), (&-inputs, gamma), (&-self.c, delta)]).final_exponentiation_vartime()
    }
}

impl<C: PairingCurve> VerifyingKey<C> {
    /// Whether the proof is valid for these public inputs, which leave out the constant 1.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidProof`] or [`Error::InputCount`].
    pub fn verify(&self, proof: &Proof<C>, inputs: &[C::Scalar]) -> Result<(), Error> {
        self.check([-proof.a].iter().zip([&proof.b]), &[self.alpha, self.point_of(inputs)?, proof.c])
    }

    /// Whether every proof is valid for its inputs, at about one Miller loop apiece.
    ///
    /// Each proof gets a random weight, so that errors cannot cancel. A bad batch passes with a chance of 2⁻¹²⁸.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidProof`], which does not say which one, [`Error::InputCount`] or [`Error::EmptyList`].
    pub fn verify_batch<R: CryptoRng + ?Sized>(
        &self,
        batch: &[(&Proof<C>, &[C::Scalar])],
        rng: &mut R,
    ) -> Result<(), Error> {
        if batch.is_empty() {
            return Err(Error::EmptyList);
        }
        let weights = &weights::<C::Scalar, R>(batch.len(), rng);
        let mut sums = vec![C::Scalar::ZERO; self.inputs.len()];
        for ((_, inputs), weight) in batch.iter().zip(weights) {
            self.check_count(inputs)?;
            sums.iter_mut().zip(*inputs).for_each(|(sum, input)| *sum += *input * weight);
        }
        let total: C::Scalar = weights.iter().sum();
        let inputs = G1Projective::<C>::msm_vartime(&self.inputs, &sums)? + self.constant * total;
        let c = G1Projective::<C>::msm_from_fn_vartime(batch.len(), |index| batch[index].0.c, |index| weights[index]);
        let a = parallel::map(batch.len(), |index| -batch[index].0.a.to_curve().mul_vartime(&weights[index]));
        let of_key = [self.alpha * total, inputs, c].map(|point| point.to_affine());
        self.check(normalized(&a).iter().zip(batch.iter().map(|(proof, _)| &proof.b)), &of_key)
    }

    /// Does the key's share of the work once, for many single proofs.
    pub fn prepare(self) -> PreparedVerifyingKey<C> {
        let alpha_beta = MillerLoopOutput::of([(&self.alpha, &self.beta)]).final_exponentiation_vartime();
        let [gamma, delta] = [-self.gamma, -self.delta].map(|point| G2Prepared::boxed(&point));
        PreparedVerifyingKey { key: self, alpha_beta, gamma, delta }
    }

    fn check_count(&self, inputs: &[C::Scalar]) -> Result<(), Error> {
        let (expected, found) = (self.inputs.len(), inputs.len());
        if expected == found { Ok(()) } else { Err(Error::InputCount { expected, found }) }
    }

    fn point_of(&self, inputs: &[C::Scalar]) -> Result<G1Affine<C>, Error> {
        self.check_count(inputs)?;
        Ok((G1Projective::<C>::msm_vartime(&self.inputs, inputs)? + self.constant).to_affine())
    }

    /// Whether the terms cancel the pairings of `of_key` with β, γ and δ.
    fn check<'a>(
        &'a self,
        terms: impl Iterator<Item = (&'a G1Affine<C>, &'a G2Affine<C>)>,
        of_key: &'a [G1Affine<C>; 3],
    ) -> Result<(), Error> {
        let of_key = of_key.iter().zip([&self.beta, &self.gamma, &self.delta]);
        require(MillerLoopOutput::of(of_key.chain(terms)), &Gt::identity())
    }
}

/// A [`VerifyingKey`] with e(α, β) and the lines of γ and δ.
#[derive(Clone, Debug)]
pub struct PreparedVerifyingKey<C: PairingCurve> {
    key: VerifyingKey<C>,
    alpha_beta: Gt<C>,
    /// Both negated.
    gamma: Box<G2Prepared<C>>,
    delta: Box<G2Prepared<C>>,
}

impl<C: PairingCurve> PreparedVerifyingKey<C> {
    /// The key that it was made from.
    pub fn key(&self) -> &VerifyingKey<C> {
        &self.key
    }

    /// [`VerifyingKey::verify`].
    ///
    /// # Errors
    ///
    /// The same.
    pub fn verify(&self, proof: &Proof<C>, inputs: &[C::Scalar]) -> Result<(), Error> {
        let (inputs, b) = (&self.key.point_of(inputs)?, &*G2Prepared::boxed(&proof.b));
        let terms = [(&proof.a, b), (inputs, &*self.gamma), (&proof.c, &*self.delta)];
        require(MillerLoopOutput::of_prepared(terms), &self.alpha_beta)
    }
}
