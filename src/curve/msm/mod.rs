//! Many scalar multiplications at once. All of them add in affine coordinates, with shared inversions.
//!
//! `docs/provers.md` describes the methods and their memory.

mod additions;
mod buckets;
mod digits;
mod one_base;
mod plan;
mod points;
mod prepared;
pub mod secret;
mod windows;

use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::Relaxed;

use additions::Point;
#[cfg(test)]
pub use additions::check_bounds;
use ff::Field;
use group::CurveAffine;
use plan::Shape;
use points::Points;
pub use prepared::PreparedBases;

use super::multiply::multiply_vartime;
use super::projective::Scalar;
use super::{Affine, Projective, SourceGroup};
use crate::arch::{Arithmetic, Depth, dispatch, secretly};
use crate::common::error::Error;
use crate::params::BaseModulus;

/// Below this many terms, separate multiplications are faster.
const LEAST_TERMS: usize = 3;

type Scalars<'a, G> = &'a (dyn Fn(usize) -> Scalar<G> + Sync);

fn check_counts(points: usize, scalars: usize) -> Result<(), Error> {
    if points == scalars { Ok(()) } else { Err(Error::CountMismatch { points, scalars }) }
}

impl<G: SourceGroup> Projective<G> {
    /// Σ scalars\[i\]·points\[i\]. **The time depends on the points and the scalars.** For secrets there is
    /// [`msm`](Self::msm).
    ///
    /// Zeros cost next to nothing, and small scalars of either sign little. Whatever the length, each thread takes at
    /// most 18 MiB, and wipes them. Needs the feature `alloc`. With `rayon` it uses every core.
    ///
    /// ```
    /// use neon_pairing::{alt_bn128::*, prelude::*};
    ///
    /// let scalars: Vec<Fr> = (1..=100).map(Fr::from).collect();
    /// let sum = G1Projective::msm_vartime(&[G1Affine::generator(); 100], &scalars)?;
    /// assert_eq!(sum, G1Projective::generator() * Fr::from(5050));
    /// # Ok::<(), neon_pairing::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::CountMismatch`] unless there is one scalar for each point.
    pub fn msm_vartime(points: &[Affine<G>], scalars: &[Scalar<G>]) -> Result<Self, Error> {
        check_counts(points.len(), scalars.len())?;
        Ok(sum(points.len(), Points::Each(&|index| points[index]), &|index| scalars[index]))
    }

    /// [`msm_vartime`](Self::msm_vartime) over the indices below `len`, for terms that lie in several lists or in another
    /// library's types. Nothing is copied. The functions may be asked for an index twice, or not at all.
    ///
    /// ```
    /// use neon_pairing::{alt_bn128::*, prelude::*};
    ///
    /// let bits = [true, false, true];
    /// let sum = G1Projective::msm_from_fn_vartime(3, |_| G1Affine::generator(), |i| u64::from(bits[i]).into());
    /// assert_eq!(sum, G1Projective::generator().double());
    /// ```
    pub fn msm_from_fn_vartime(
        len: usize,
        point: impl Fn(usize) -> Affine<G> + Sync,
        scalar: impl Fn(usize) -> Scalar<G> + Sync,
    ) -> Self {
        sum(len, Points::Each(&point), &scalar)
    }

    /// The same for points that are not in memory, such as a file's. `read` fills a slice of up to 512 with the points from
    /// an index on. Any thread may ask it for a piece, once at most and in no fixed order. If it answers `None`, the work
    /// stops and gives `None`.
    ///
    /// ```
    /// use neon_pairing::formats::bulk::{self, Format};
    /// use neon_pairing::{alt_bn128::*, prelude::*};
    ///
    /// let file = G1Affine::generator().to_uncompressed().repeat(1000);
    /// let read = |start: usize, points: &mut [G1Affine]| {
    ///     bulk::read_into_unchecked(Format::Uncompressed, &file[64 * start..][..64 * points.len()], points).ok()
    /// };
    /// let sum = G1Projective::msm_from_pieces_vartime(1000, read, |_| Fr::ONE);
    /// assert_eq!(sum, Some(G1Projective::generator() * Fr::from(1000)));
    /// ```
    pub fn msm_from_pieces_vartime(
        len: usize,
        read: impl Fn(usize, &mut [Affine<G>]) -> Option<()> + Sync,
        scalar: impl Fn(usize) -> Scalar<G> + Sync,
    ) -> Option<Self> {
        let has_stopped = AtomicBool::new(false);
        let read = |start: usize, piece: &mut [Affine<G>]| {
            let goes_on = !has_stopped.load(Relaxed) && read(start, piece).is_some();
            if !goes_on {
                has_stopped.store(true, Relaxed);
            }
            goes_on
        };
        let sum = sum(len, Points::Pieces(&read), &scalar);
        (!has_stopped.into_inner()).then_some(sum)
    }
}

#[inline(never)]
fn sum<G: SourceGroup>(len: usize, points: Points<G>, scalars: Scalars<G>) -> Projective<G> {
    #[inline(never)]
    fn run<B: Arithmetic<Tower = BaseModulus<G::Curve>>, G: SourceGroup>(
        len: usize,
        points: Points<G>,
        scalars: Scalars<G>,
    ) -> Projective<G> {
        if len < LEAST_TERMS {
            return secretly!(Depth::Batch, B::Tower, {
                let terms = (0..len).map(|index| (index, scalars(index))).filter(|(_, k)| !k.is_zero_vartime());
                terms.map(|(index, scalar)| multiply_vartime::<B, _>(&points.one(index).to_curve(), &scalar)).sum()
            });
        }
        let plan = Shape::of::<G>(size_of::<Point<B, G>>()).plan::<G>(len, scalars);
        windows::sum::<B, G>(len, &points, scalars, &plan)
    }
    dispatch!(G::MSM_VARTIME, BaseModulus<G::Curve>, run::<_, G>(len, points, scalars))
}

#[cfg(test)]
mod tests;
