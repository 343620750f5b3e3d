//! Many scalar multiplications, on arkworks' slices. None is constant-time.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use neon_pairing::Error;
use neon_pairing::prelude::BnField;

use super::ark::ec::short_weierstrass::{Affine, Projective};
use super::ark::ff::BigInt;
use super::curve::{Fr, neon};
use super::verify::are_on_curve;
use super::{Convert, GroupConfig};

/// Σ scalars\[i\]·bases\[i\], in G1 or G2. It copies neither slice.
///
/// # Errors
///
/// [`Error::CountMismatch`] unless there is one scalar for each base, or [`Error::NotOnCurve`].
pub fn msm<P: GroupConfig>(bases: &[Affine<P>], scalars: &[Fr]) -> Result<Projective<P>, Error> {
    checked_sum(bases, scalars.len(), &|index| scalars[index].to_neon())
}

/// [`msm`] for integers, which may be r or more.
///
/// # Errors
///
/// As [`msm`]. arkworks would drop the rest of the longer slice.
pub fn msm_bigint<P: GroupConfig>(bases: &[Affine<P>], scalars: &[BigInt<4>]) -> Result<Projective<P>, Error> {
    checked_sum(bases, scalars.len(), &|index| match scalars[index].0 {
        [0, 0, 0, 0] => neon::Fr::default(),
        [small, 0, 0, 0] => small.into(),
        words => neon::Fr::reduce_le_slice(words.map(u64::to_le_bytes).as_flattened()),
    })
}

pub type Scalars<'a> = &'a (dyn Fn(usize) -> neon::Fr + Sync);

fn checked_sum<P: GroupConfig>(bases: &[Affine<P>], count: usize, scalars: Scalars) -> Result<Projective<P>, Error> {
    if bases.len() != count {
        return Err(Error::CountMismatch { points: bases.len(), scalars: count });
    }
    // Only the bases that count are read, so only those are checked.
    let has_stranger = AtomicBool::new(false);
    let base = |index: usize| {
        let base = bases[index].to_neon();
        if !are_on_curve([&base]) {
            has_stranger.store(true, Relaxed);
        }
        base
    };
    let sum = neon_pairing::Projective::msm_from_fn_vartime(count, base, scalars);
    if has_stranger.into_inner() { Err(Error::NotOnCurve) } else { Ok(Convert::from_neon(&sum)) }
}

/// `base` times each scalar.
pub fn batch_mul<P: GroupConfig>(base: Projective<P>, scalars: &[Fr]) -> Vec<Affine<P>> {
    let scalars: Vec<_> = scalars.iter().map(Fr::to_neon).collect();
    base.to_neon().mul_batch_vartime(&scalars).into_iter().map(|point| Affine::from_neon(&point)).collect()
}
