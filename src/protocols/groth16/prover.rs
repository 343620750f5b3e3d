//! From an assignment and its quotient to the three points.

use alloc::vec::Vec;

use ff::Field;
use group::{Curve, Group};
use rand_core::TryCryptoRng;

use super::{Proof, Query, VerifyingKey};
use crate::arch::{Depth, secretly};
use crate::params::BaseModulus;
use crate::{Error, G1, G1Affine, G2, G2Affine, PairingCurve};

/// The points that a setup makes for one circuit. Each list is a [`Query`], such as a `Vec` or
/// [`PreparedBases`](crate::PreparedBases).
///
/// **Whoever made the key can learn from whether a proof succeeds.** Take it from a ceremony that you have checked.
#[derive(Clone, Debug)]
pub struct ProvingKey<C: PairingCurve, InG1 = Vec<G1Affine<C>>, InG2 = Vec<G2Affine<C>>> {
    /// Each proof is checked against it.
    pub verifying_key: VerifyingKey<C>,
    /// β in G1.
    pub beta: G1Affine<C>,
    /// δ in G1.
    pub delta: G1Affine<C>,
    /// A's point for each variable.
    pub a: InG1,
    /// B's, in G1.
    pub b_in_g1: InG1,
    /// B's, in G2.
    pub b_in_g2: InG2,
    /// C's point for each private variable, and then for each scalar of the quotient. One sum is faster than two.
    pub c: InG1,
}

impl<C: PairingCurve, InG1: Query<G1<C>>, InG2: Query<G2<C>, Error = InG1::Error>> ProvingKey<C, InG1, InG2> {
    /// A proof with fresh randomness, which has been verified. **The time depends on the assignment.**
    ///
    /// The assignment is the constant 1, the public inputs and the private variables. The quotient comes from the
    /// [`Reduction`](super::Reduction) that the key was made for.
    ///
    /// # Errors
    ///
    /// - [`Error::CountMismatch`] or [`Error::InputCount`] if the lengths do not fit the key.
    /// - [`Error::InvalidProof`] if the assignment does not satisfy the circuit, or the key is damaged.
    /// - [`Error::NoRandomness`], or a list's own.
    pub fn prove_vartime<R: TryCryptoRng + ?Sized>(
        &self,
        assignment: &[C::Scalar],
        quotient: &[C::Scalar],
        rng: &mut R,
    ) -> Result<Proof<C>, InG1::Error> {
        secretly!(Depth::Batch, BaseModulus<C>, {
            let mut random = || C::Scalar::try_random(rng).or(Err(Error::NoRandomness));
            let (s, t) = (random()?, random()?);
            let inverse = t.invert().into_option().ok_or(Error::NoRandomness)?;
            // With r = 0 the sum of B in G1 drops out. s makes B uniform, and moving a factor t from B to A does the same
            // for A, unless that is the identity. The equation then leaves one C, so the proof shows nothing.
            let r = |a_is_identity| if a_is_identity { random() } else { Ok(C::Scalar::ZERO) };
            let Proof { a, b, c } = self.points(assignment, quotient, r, &s)?;
            Ok(self.checked(Proof { a: (a * t).to_affine(), b: (b * inverse).to_affine(), c }, assignment)?)
        })
    }

    /// The proof that other libraries make from the paper's r and s. They hide the assignment only if they are uniform,
    /// secret and used once. It takes one sum more than [`prove_vartime`](Self::prove_vartime).
    ///
    /// # Errors
    ///
    /// As [`prove_vartime`](Self::prove_vartime).
    pub fn prove_with_randomness_vartime(
        &self,
        assignment: &[C::Scalar],
        quotient: &[C::Scalar],
        r: &C::Scalar,
        s: &C::Scalar,
    ) -> Result<Proof<C>, InG1::Error> {
        secretly!(Depth::Batch, BaseModulus<C>, {
            Ok(self.checked(self.points(assignment, quotient, |_| Ok(*r), s)?, assignment)?)
        })
    }

    fn points(
        &self,
        assignment: &[C::Scalar],
        quotient: &[C::Scalar],
        r: impl FnOnce(bool) -> Result<C::Scalar, Error>,
        s: &C::Scalar,
    ) -> Result<Proof<C>, InG1::Error> {
        let key = &self.verifying_key;
        let private = self.private_part(assignment, quotient.len())?;
        let variable = &|index: usize| assignment[index];

        let a = self.a.sum_vartime(variable)? + key.alpha;
        let r = r(a.is_identity().into())?;
        let a = (a + self.delta * r).to_affine();
        let b = (self.b_in_g2.sum_vartime(variable)? + key.beta + key.delta * s).to_affine();
        let mut c = a * s;
        if !r.is_zero_vartime() {
            // The sδ of B cancels against −rsδ.
            c += (self.b_in_g1.sum_vartime(variable)? + self.beta) * r;
        }
        c += self.c.sum_vartime(&|index| *private.get(index).unwrap_or_else(|| &quotient[index - private.len()]))?;
        Ok(Proof { a, b, c: c.to_affine() })
    }

    /// Checks every length.
    fn private_part<'a>(&self, assignment: &'a [C::Scalar], quotient_len: usize) -> Result<&'a [C::Scalar], Error> {
        let fits =
            |points, scalars| if points == scalars { Ok(()) } else { Err(Error::CountMismatch { points, scalars }) };
        for points in [self.a.count(), self.b_in_g1.count(), self.b_in_g2.count()] {
            fits(points, assignment.len())?;
        }
        let expected = self.verifying_key.inputs.len();
        let too_few = Error::InputCount { expected, found: assignment.len().saturating_sub(1) };
        let private = assignment.get(1 + expected..).ok_or(too_few)?;
        fits(self.c.count(), private.len() + quotient_len).map(|()| private)
    }

    /// A key's points may be unchecked. A part of small order would pass the pairings, and show something of the witness.
    fn checked(&self, proof: Proof<C>, assignment: &[C::Scalar]) -> Result<Proof<C>, Error> {
        if !bool::from(proof.a.is_torsion_free() & proof.b.is_torsion_free() & proof.c.is_torsion_free()) {
            return Err(Error::InvalidProof);
        }
        self.verifying_key.verify(&proof, &assignment[1..][..self.verifying_key.inputs.len()]).map(|()| proof)
    }
}
