//! Pippenger's method: one worker's buckets for every window of signed digits.

use alloc::vec::Vec;
use core::iter::once;
use core::ops::Range;

use super::additions::{Point, one};
use super::buckets::Buckets;
use super::digits::{Signed, bucket, bucket_count, digits};
use super::plan::Plan;
use super::{Scalar, Scalars};
use crate::arch::{Arithmetic, Scratch, secretly};
use crate::common::parallel;
use crate::curve::lattice::{Lattice, Split};
use crate::curve::{Affine, LazyGroup, LazyPoint, Projective, SourceGroup};
use crate::field::lazy::Expression;
use crate::params::BaseModulus;

/// So few additions are cheaper by the complete formulas than with an inversion.
const FEW: usize = 4;

/// The most terms that a worker takes at a time.
const PIECE: usize = 512;

/// One worker's place for the points that it is about to add.
pub struct Room<B: Arithmetic, G: SourceGroup> {
    pub images: [Point<B, G>; 4],
    /// The points from the index `start` on.
    pub piece: Vec<Affine<G>>,
    pub start: usize,
}

/// Where the terms' points come from.
pub trait Bases<B: Arithmetic, G: SourceGroup>: Sync {
    /// Comes before the images of each piece. If it fails the worker stops, and the sum means nothing.
    fn load(&self, _piece: &Range<usize>, _room: &mut Room<B, G>) -> bool {
        true
    }

    /// For each of the first `parts` powers of the endomorphism, the point's image and its shifted copies, or nothing
    /// for the identity.
    fn images<'a>(&'a self, index: usize, parts: usize, room: &'a mut Room<B, G>) -> &'a [Point<B, G>];
}

pub fn sum<B: Arithmetic, G: SourceGroup>(
    len: usize,
    bases: &dyn Bases<B, G>,
    scalars: Scalars<G>,
    plan: &Plan,
) -> Projective<G> {
    let work = |pieces: &mut dyn Iterator<Item = Range<usize>>| {
        let (mut windows, one) = (Windows::new(*plan, None), one::<B, G>());
        let room = &mut Room { images: [Point { x: one, y: one }; 4], piece: Vec::new(), start: 0 };
        for piece in pieces {
            if !bases.load(&piece, room) {
                break;
            }
            for index in piece {
                windows.add_term(&scalars(index), |parts| bases.images(index, parts, room));
            }
        }
        Scratch::new([windows.total()])
    };
    let pieces = parallel::pieces(len, (len / (16 * plan.workers)).clamp(1, PIECE));
    let totals =
        parallel::steal(plan.workers, pieces, |pieces| secretly!(G::DEPTH, BaseModulus<G::Curve>, work(pieces)));
    secretly!(G::DEPTH, BaseModulus<G::Curve>, {
        totals.iter().map(|total| total[0]).reduce(|a, b| a + b).unwrap_or_default()
    })
}

struct Windows<B: Arithmetic, G: SourceGroup> {
    buckets: Buckets<B, G>,
    plan: Plan,
    /// The sum of buckets that longer ones have replaced.
    earlier: Option<Projective<G>>,
}

impl<B: Arithmetic, G: SourceGroup> Windows<B, G> {
    fn new(plan: Plan, earlier: Option<Projective<G>>) -> Self {
        Self { buckets: Buckets::new(bucket_count(plan.longest.min(plan.span), plan.width), plan.batch), plan, earlier }
    }

    #[inline]
    fn add_term<'a>(&mut self, scalar: &Scalar<G>, images: impl FnOnce(usize) -> &'a [Point<B, G>]) {
        let Some(whole) = &Signed::new::<G::Curve>(scalar) else { return };
        if whole.bits <= self.plan.reach {
            return self.add_integer(&whole.words, whole.bits, images(1));
        }
        let images = images(G::Lattice::PARTS);
        if !images.is_empty() {
            for (part, copies) in
                Split::<G::Lattice>::parts(scalar).iter().zip(images.chunks(images.len() / G::Lattice::PARTS))
            {
                self.add_integer(part, Split::<G::Lattice>::BITS, copies);
            }
        }
    }

    #[inline(never)]
    fn add_integer(&mut self, words: &[u64], len: usize, copies: &[Point<B, G>]) {
        let Plan { width, span, .. } = self.plan;
        if len > self.plan.longest {
            self.make_room();
        }
        let mut digits = digits(words, len, width);
        for Point { x, y } in copies {
            let ys = [y, &(-y).eval()];
            let mut window = 0;
            while window * width < span {
                let Some(digit) = digits.next() else { return };
                if digit != 0 {
                    self.buckets.add(
                        bucket(window, digit.unsigned_abs() as usize, width),
                        x,
                        ys[usize::from(digit < 0)],
                    );
                }
                window += 1;
            }
        }
    }

    /// For a function whose scalars are not those that the plan saw.
    #[cold]
    fn make_room(&mut self) {
        *self = Self::new(Plan { longest: self.plan.reach, ..self.plan }, Some(self.total()));
    }

    /// Moves each bucket to those of its highest bit and of the rest, until only powers of two are left.
    fn fold(&mut self) {
        let (buckets, width) = (&mut self.buckets, self.plan.width);
        let size = 1 << (width - 1);
        for high in (1..width - 1).rev().map(|bit| 1 << bit) {
            while buckets.targets().iter().any(|target| !((target & (size - 1)) + 1).is_power_of_two()) {
                buckets.run();
            }
            for start in (0..buckets.len()).step_by(size) {
                for index in start + high..buckets.len().min(start + 2 * high - 1) {
                    if let Some(point) = &buckets.take(index) {
                        buckets.add_point(start + high - 1, point);
                        buckets.add_point(index - high, point);
                    }
                }
            }
        }
        while buckets.targets().len() > FEW {
            buckets.run();
        }
    }

    #[inline(never)]
    fn total(&mut self) -> Projective<G> {
        self.fold();
        let (buckets, width) = (&self.buckets, self.plan.width);
        let size = 1 << (width - 1);
        let position = |bucket: usize| bucket / size * width + (bucket % size + 1).ilog2() as usize;
        let powers = (0..).map(|position| bucket(position / width, 1 << (position % width), width));
        let held = powers
            .take_while(|bucket| *bucket < buckets.len())
            .filter_map(|bucket| Some((bucket, buckets.get(bucket)?)));
        let mut terms = Scratch::with_capacity(buckets.len().div_ceil(size) * width + 2 * FEW);
        held.chain(buckets.queued_points()).for_each(|term| terms.extend(once(term)));
        terms.sort_unstable_by_key(|(bucket, _)| *bucket);

        let (one, mut total) = (&one::<B, G>(), None::<LazyPoint<B, G>>);
        for (index, (bucket, point)) in terms.iter().enumerate().rev() {
            let point = point.to_projective(one);
            let sum = total.insert(total.map_or(point, |total| total.add(&point)));
            let next = terms[..index].last().map_or(0, |(next, _)| position(*next));
            (next..position(*bucket)).for_each(|_| sum.double_assign());
        }
        total.as_ref().map(Projective::export).into_iter().chain(self.earlier).reduce(|a, b| a + b).unwrap_or_default()
    }
}
