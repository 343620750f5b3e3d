//! What the checks of many signatures or proofs at once share.

use alloc::vec;
use alloc::vec::Vec;

use group::{Curve, CurveAffine};
use rand_core::CryptoRng;

use crate::{Affine, BnField, Projective, SourceGroup};

/// Factors of 128 random bits, so that the errors of a batch cannot cancel.
pub fn weights<F: BnField, R: CryptoRng + ?Sized>(count: usize, rng: &mut R) -> Vec<F> {
    let weight = |_| {
        // The leading byte keeps it from being zero.
        let mut bytes = [1; 17];
        rng.fill_bytes(&mut bytes[1..]);
        F::reduce_be_slice(&bytes)
    };
    (0..count).map(weight).collect()
}

pub fn normalized<G: SourceGroup>(points: &[Projective<G>]) -> Vec<Affine<G>> {
    let mut normalized = vec![Affine::identity(); points.len()];
    Projective::batch_normalize(points, &mut normalized);
    normalized
}
