//! Sums of affine points, in any order and with shared inversions. Not constant-time.
//!
//! A bucket holds one point or none. A point that meets another takes it out, and the two join a queue of additions.
//! When the queue is full it is run, and each sum goes to its bucket like any other point. So no addition waits for
//! another, even if all points go to one bucket.

use core::mem::replace;

use super::additions::{Addition, Batch, Point, Value};
use crate::arch::{Arithmetic, Scratch, Timing};
use crate::curve::SourceGroup;
use crate::curve::formulas::Kind;
use crate::field::lazy::{Expression, TwoAtOnce};

/// The target of a sum that nobody wants.
const NOWHERE: usize = usize::MAX;

/// Which points met shows the scalars, so the memory is wiped.
pub struct Buckets<B: Arithmetic, G: SourceGroup> {
    points: Scratch<Point<B, G>>,
    /// Apart from the points, so that a branch need not wait for a miss in the cache.
    is_filled: Scratch<bool>,
    queue: Scratch<Addition<B, G>>,
    /// The bucket of each queued addition.
    targets: Scratch<usize>,
    queued: usize,
    /// Whether the last batch had two points with the same x, so that the next one likely does too.
    expects_equal_x: bool,
}

impl<B: Arithmetic, G: SourceGroup> Buckets<B, G> {
    /// `len` empty buckets, and a queue of about `batch` additions.
    pub fn new(len: usize, batch: usize) -> Self {
        let (blank, batch) = (Addition::blank(), batch.next_multiple_of(2).max(2));
        Self {
            points: Scratch::filled(blank.first, len),
            is_filled: Scratch::filled(false, len),
            queue: Scratch::filled(blank, batch),
            targets: Scratch::filled(NOWHERE, batch),
            queued: 0,
            expects_equal_x: false,
        }
    }

    pub fn len(&self) -> usize {
        self.points.len()
    }

    #[inline(always)]
    pub fn add(&mut self, bucket: usize, x: &Value<B, G>, y: &Value<B, G>) {
        let held = &mut self.points[bucket];
        self.is_filled[bucket] ^= true;
        if self.is_filled[bucket] {
            return (held.x, held.y) = (*x, *y);
        }
        let addition = &mut self.queue[self.queued];
        (addition.first, addition.second.x, addition.second.y, addition.is_doubling) = (*held, *x, *y, false);
        self.targets[self.queued] = bucket;
        self.queued += 1;
        while self.queued == self.queue.len() {
            self.run();
        }
    }

    #[inline(never)]
    pub fn add_point(&mut self, bucket: usize, point: &Point<B, G>) {
        self.add(bucket, &point.x, &point.y);
    }

    /// What the bucket holds, without what is queued for it.
    #[inline]
    pub fn get(&self, bucket: usize) -> Option<&Point<B, G>> {
        self.is_filled[bucket].then(|| &self.points[bucket])
    }

    #[inline]
    pub fn take(&mut self, bucket: usize) -> Option<Point<B, G>> {
        replace(&mut self.is_filled[bucket], false).then(|| self.points[bucket])
    }

    /// The points in the queue, with their buckets.
    pub fn queued_points(&self) -> impl Iterator<Item = (usize, &Point<B, G>)> {
        let additions = self.targets().iter().zip(&*self.queue);
        additions.flat_map(|(target, addition)| [(*target, &addition.first), (*target, &addition.second)])
    }

    /// The buckets for which additions are queued.
    pub fn targets(&self) -> &[usize] {
        &self.targets[..self.queued]
    }

    pub fn drain(&mut self) {
        while self.queued > 0 {
            self.run();
        }
    }

    /// Runs the queue once. Sums that meet a point in their bucket make up the new one.
    #[inline(never)]
    pub fn run(&mut self) {
        let len = self.queued.next_multiple_of(2);
        if self.queued < len {
            (self.queue[len - 1], self.targets[len - 1]) = (self.queue[0], NOWHERE);
        }
        // Equal x is rare in most input, and a batch shows it at no cost.
        let hopeful = (!self.expects_equal_x).then(|| Batch::new(&mut self.queue[..len]));
        match hopeful.filter(|batch| !batch.has_zero_run()) {
            Some(batch) => batch.finish(Timing::Variable),
            None => {
                self.mark_equal_x(len);
                Batch::new(&mut self.queue[..len]).finish(Timing::Variable);
            }
        }

        self.queued = 0;
        for index in 0..len {
            let bucket = self.targets[index];
            let Some((held, is_filled)) = self.points.get_mut(bucket).zip(self.is_filled.get_mut(bucket)) else {
                continue;
            };
            *is_filled ^= true;
            if *is_filled {
                *held = self.queue[index].first;
            } else {
                self.queue[self.queued].first = self.queue[index].first;
                (self.queue[self.queued].second, self.queue[self.queued].is_doubling) = (*held, false);
                self.targets[self.queued] = bucket;
                self.queued += 1;
            }
        }
    }

    /// Equal points are doubled. So are opposite ones, but that result is dropped.
    fn mark_equal_x(&mut self, len: usize) {
        let equal = |a: &Value<B, G>, b: &Value<B, G>| bool::from(Kind::<G>::is_zero(&(a - b).eval()));
        self.expects_equal_x = false;
        for (addition, target) in self.queue[..len].iter_mut().zip(&mut *self.targets) {
            addition.is_doubling = equal(&addition.first.x, &addition.second.x);
            self.expects_equal_x |= addition.is_doubling;
            if addition.is_doubling && !equal(&addition.first.y, &addition.second.y) {
                *target = NOWHERE;
            }
        }
    }
}
