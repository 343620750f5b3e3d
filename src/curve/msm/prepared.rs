//! Bases with shifted copies, so that the windows share their buckets and can be wider.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::panic::{RefUnwindSafe, UnwindSafe};

use group::CurveAffine;
use subtle::ConditionallySelectable;

use super::additions::{Addition, Batch, Point};
use super::plan::{Plan, Shape};
use super::windows::{self, Bases, Room};
use super::{Points, Scalar, Scalars, check_counts};
use crate::arch::{Arithmetic, Timing, dispatch};
use crate::common::error::Error;
use crate::common::parallel;
use crate::curve::lattice::Lattice;
use crate::curve::{Affine, Projective, SourceGroup};
use crate::params::BaseModulus;

/// Points for many sums with different scalars, such as a commitment key. Needs the feature `alloc`.
///
/// It spends memory on multiples of the points, which `docs/provers.md` weighs against the time that they save. `G` is
/// any [`SourceGroup`](crate::SourceGroup).
///
/// ```
/// use neon_pairing::{PreparedBases, alt_bn128::*, prelude::*};
///
/// let scalars: Vec<Fr> = (1..=100).map(Fr::from).collect();
/// let key = PreparedBases::new(G1Projective::generator().mul_batch_vartime(&scalars));
/// assert_eq!(key.msm_vartime(&scalars), G1Projective::msm_vartime(key.points(), &scalars));
/// ```
pub struct PreparedBases<G: SourceGroup> {
    points: Vec<Affine<G>>,
    table: Option<Box<dyn AnyTable<G>>>,
}

impl<G: SourceGroup> PreparedBases<G> {
    /// [`with_memory_limit`](Self::with_memory_limit) of 64 MiB.
    pub fn new(points: impl Into<Vec<Affine<G>>>) -> Self {
        Self::with_memory_limit(points, 64 << 20)
    }

    /// Keeps the points, and a table of at most so many bytes. If none fits, it is as fast as the points alone.
    ///
    /// The table suits the back end and the number of threads at this call. It works with any.
    pub fn with_memory_limit(points: impl Into<Vec<Affine<G>>>, bytes: usize) -> Self {
        fn run<B: Arithmetic, G: SourceGroup>(points: &[Affine<G>], bytes: usize) -> Option<Box<dyn AnyTable<G>>> {
            let size = size_of::<Point<B, G>>();
            let copies = (bytes / size / G::Lattice::PARTS).checked_div(points.len()).filter(|copies| *copies > 1)?;
            Some(Box::new(Table::<B, G>::new(points, Shape::of::<G>(size).plan_with_copies(points.len(), copies))))
        }
        let points = points.into();
        Self { table: dispatch!(G::MSM_VARTIME, BaseModulus<G::Curve>, run::<_, G>(&points, bytes)), points }
    }

    /// The points that it was given.
    pub fn points(&self) -> &[Affine<G>] {
        &self.points
    }

    /// [`Projective::msm_vartime`] over these points. To leave some out, give zeros.
    ///
    /// # Errors
    ///
    /// [`Error::CountMismatch`] unless there is one scalar for each point.
    pub fn msm_vartime(&self, scalars: &[Scalar<G>]) -> Result<Projective<G>, Error> {
        check_counts(self.points.len(), scalars.len())?;
        Ok(self.msm_from_fn_vartime(|index| scalars[index]))
    }

    /// The same with a function for each point's scalar, as in [`Projective::msm_from_fn_vartime`].
    pub fn msm_from_fn_vartime(&self, scalar: impl Fn(usize) -> Scalar<G> + Sync) -> Projective<G> {
        match &self.table {
            Some(table) => table.sum(&scalar),
            None => super::sum(self.points.len(), Points::Each(&|index| self.points[index]), &scalar),
        }
    }
}

impl<G: SourceGroup> Clone for PreparedBases<G> {
    fn clone(&self) -> Self {
        Self { points: self.points.clone(), table: self.table.as_ref().map(|table| table.duplicate()) }
    }
}

impl<G: SourceGroup> fmt::Debug for PreparedBases<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PreparedBases").field("len", &self.points.len()).finish_non_exhaustive()
    }
}

// Nothing changes it once it is made, which the compiler cannot see through `dyn`.
impl<G: SourceGroup> UnwindSafe for PreparedBases<G> {}
impl<G: SourceGroup> RefUnwindSafe for PreparedBases<G> {}

/// A [`Table`] of any back end.
pub trait AnyTable<G: SourceGroup>: Send + Sync {
    fn sum(&self, scalars: Scalars<G>) -> Projective<G>;
    fn duplicate(&self) -> Box<dyn AnyTable<G>>;
}

#[derive(Clone)]
pub struct Table<B: Arithmetic, G: SourceGroup> {
    plan: Plan,
    copies: usize,
    is_identity: Vec<bool>,
    /// By point, then by part, then by copy.
    images: Vec<Point<B, G>>,
}

impl<B: Arithmetic, G: SourceGroup> Table<B, G> {
    /// Points that share their inversions.
    const PIECE: usize = 256;

    pub fn new(points: &[Affine<G>], plan: Plan) -> Self {
        let copies = plan.reach.div_ceil(plan.span);
        let (blank, row) = (Addition::<B, G>::blank(), G::Lattice::PARTS * copies);
        let mut images = vec![blank.first; points.len() * row];
        parallel::each(points.chunks(Self::PIECE).zip(images.chunks_mut(Self::PIECE * row)), |(points, images)| {
            let mut doublings = vec![blank; points.len().next_multiple_of(2)];
            for (doubling, point) in doublings.iter_mut().zip(points) {
                doubling.first =
                    Point::import(&Affine::conditional_select(point, &Affine::generator(), point.is_identity()));
            }
            for copy in 0..copies {
                for _ in 0..plan.span * copy.min(1) {
                    doublings.iter_mut().for_each(|doubling| *doubling = Addition::doubling(&doubling.first));
                    Batch::new(&mut doublings).finish(Timing::Variable);
                }
                for (images, doubling) in images.chunks_mut(row).zip(&doublings) {
                    images[copy] = doubling.first;
                    (copies + copy..row).step_by(copies).for_each(|i| images[i] = images[i - copies].endomorphism());
                }
            }
        });
        Self { plan, copies, is_identity: points.iter().map(|point| point.is_identity().into()).collect(), images }
    }
}

impl<B: Arithmetic, G: SourceGroup> Bases<B, G> for Table<B, G> {
    fn images<'a>(&'a self, index: usize, parts: usize, _: &'a mut Room<B, G>) -> &'a [Point<B, G>] {
        let len = if self.is_identity[index] { 0 } else { parts * self.copies };
        &self.images[index * G::Lattice::PARTS * self.copies..][..len]
    }
}

impl<B: Arithmetic, G: SourceGroup> AnyTable<G> for Table<B, G> {
    fn sum(&self, scalars: Scalars<G>) -> Projective<G> {
        let (len, shape) = (self.is_identity.len(), Shape::of::<G>(size_of::<Point<B, G>>()));
        let Plan { longest, workers, batch, .. } = shape.plan::<G>(len, scalars);
        windows::sum(len, self, scalars, &Plan { longest, workers, batch, ..self.plan })
    }

    fn duplicate(&self) -> Box<dyn AnyTable<G>> {
        Box::new(self.clone())
    }
}
