//! The long lists of a proving key, wherever they lie.

use alloc::vec::Vec;

use crate::{Affine, Error, PairingCurve, PreparedBases, Projective, SourceGroup};

type Scalar<G> = <<G as SourceGroup>::Curve as PairingCurve>::Scalar;

/// A list of points of which a proof needs one weighted sum. For a list in a file, implement it with
/// [`msm_from_pieces_vartime`](Projective::msm_from_pieces_vartime).
pub trait Query<G: SourceGroup> {
    /// Why a sum, and so a proof, can fail.
    type Error: From<Error>;

    /// How many points it has.
    fn count(&self) -> usize;

    /// Σ `scalar`(i)·pointᵢ.
    ///
    /// # Errors
    ///
    /// Any of its own, which ends the proof.
    fn sum_vartime(&self, scalar: &(dyn Fn(usize) -> Scalar<G> + Sync)) -> Result<Projective<G>, Self::Error>;
}

impl<G: SourceGroup> Query<G> for Vec<Affine<G>> {
    type Error = Error;

    fn count(&self) -> usize {
        self.len()
    }

    fn sum_vartime(&self, scalar: &(dyn Fn(usize) -> Scalar<G> + Sync)) -> Result<Projective<G>, Error> {
        Ok(Projective::msm_from_fn_vartime(self.len(), |index| self[index], scalar))
    }
}

impl<G: SourceGroup> Query<G> for PreparedBases<G> {
    type Error = Error;

    fn count(&self) -> usize {
        self.points().len()
    }

    fn sum_vartime(&self, scalar: &(dyn Fn(usize) -> Scalar<G> + Sync)) -> Result<Projective<G>, Error> {
        Ok(self.msm_from_fn_vartime(scalar))
    }
}
