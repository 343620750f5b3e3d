//! Choosing the windows from the lengths of the scalars. Any plan gives the right sum.

use core::ops::Range;

use ff::PrimeField;

use super::digits::{Signed, bucket_count};
use super::{Scalar, Scalars};
use crate::arch::{Depth, Scratch, secretly};
use crate::common::parallel;
use crate::curve::lattice::{Lattice, Split};
use crate::curve::{Affine, SourceGroup};
use crate::params::BaseModulus;

pub const WIDEST_WINDOW: usize = 16;
/// The most bytes in one worker's buckets.
const MOST_BYTES: usize = 16 << 20;
/// Fewer additions than this are not worth a thread, with its own buckets.
const LEAST_SHARE: usize = 1024;
/// Scalars that a thread surveys at a time.
const PIECE: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub width: usize,
    /// A scalar of up to so many bits is taken whole. A longer one is split into parts that have no more.
    pub reach: usize,
    /// The bits after which windows use the same buckets again, with a shifted copy of the point.
    pub span: usize,
    /// The bits of the longest whole scalar or part.
    pub longest: usize,
    pub workers: usize,
    /// Additions for each inversion.
    pub batch: usize,
}

/// An inversion costs a few additions, and a long queue leaves the cache and takes long to drain.
pub fn batch_for(additions: usize) -> usize {
    (3 * additions.isqrt() / 2).min(1024)
}

/// Scalars of similar lengths.
#[derive(Clone, Copy, Default)]
pub struct Class {
    pub count: u64,
    pub total_bits: u64,
    pub longest: usize,
}

impl Class {
    fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.total_bits += other.total_bits;
        self.longest = self.longest.max(other.longest);
    }

    fn digits(&self, width: usize) -> u64 {
        let typical = (self.total_bits + self.count * (width as u64 - 1)) / width as u64;
        typical.min(self.count * self.longest.div_ceil(width) as u64)
    }
}

/// What a group and an arithmetic bring to a plan. Costs count additions.
#[derive(Clone, Copy)]
pub struct Shape {
    parts: usize,
    part_bits: usize,
    /// Up to here a whole scalar, such as a challenge or an address, may have fewer digits than its parts.
    medium_bits: usize,
    bucket_bytes: usize,
    point_bytes: usize,
}

impl Shape {
    pub fn of<G: SourceGroup>(bucket_bytes: usize) -> Self {
        Self {
            parts: G::Lattice::PARTS,
            part_bits: Split::<G::Lattice>::BITS,
            medium_bits: Scalar::<G>::NUM_BITS as usize * 13 / 16,
            bucket_bytes,
            point_bytes: size_of::<Affine<G>>(),
        }
    }

    /// For `count` full scalars. About half of all parts are a bit shorter than their bound.
    fn digits_of_parts(&self, count: u64, width: usize) -> u64 {
        count * (self.parts * (self.part_bits.div_ceil(width) + (self.part_bits - 1).div_ceil(width))) as u64 / 2
    }

    /// Summing a bucket takes two additions, but its first point took none. The rest is for its place in the cache.
    fn cost(digits: u64, buckets: usize) -> u64 {
        digits + buckets as u64 * 4 / 3
    }

    fn widths(&self, reach: usize) -> impl Iterator<Item = usize> {
        let most = MOST_BYTES / self.bucket_bytes;
        (2..=WIDEST_WINDOW).filter(move |width| bucket_count(reach, *width) <= most)
    }

    /// The short, the medium and the long scalars. Zeros are in no class. It reads them all, since a circuit's pattern
    /// can fall in step with any sample.
    fn survey<G: SourceGroup>(&self, len: usize, scalars: Scalars<G>) -> [Class; 3] {
        let work = |pieces: &mut dyn Iterator<Item = Range<usize>>| {
            let mut classes = [Class::default(); 3];
            for piece in pieces {
                for index in piece {
                    if let Some(Signed { bits, .. }) = Signed::new::<G::Curve>(&scalars(index)) {
                        let class = usize::from(bits > self.part_bits) + usize::from(bits > self.medium_bits);
                        classes[class].merge(Class { count: 1, total_bits: bits as u64, longest: bits });
                    }
                }
            }
            Scratch::new(classes)
        };
        let shares = parallel::steal(parallel::workers(len, PIECE), parallel::pieces(len, PIECE), |pieces| {
            secretly!(Depth::Brief, BaseModulus<G::Curve>, work(pieces))
        });
        let mut classes = [Class::default(); 3];
        shares.iter().for_each(|share| classes.iter_mut().zip(&**share).for_each(|(sum, class)| sum.merge(*class)));
        classes
    }

    pub fn plan<G: SourceGroup>(&self, len: usize, scalars: Scalars<G>) -> Plan {
        self.plan_for(len, self.survey::<G>(len, scalars))
    }

    pub fn plan_for(&self, len: usize, [short, medium, long]: [Class; 3]) -> Plan {
        let digits = |reach: usize, width: usize| {
            let medium =
                if reach > self.part_bits { medium.digits(width) } else { self.digits_of_parts(medium.count, width) };
            short.digits(width) + medium + self.digits_of_parts(long.count, width)
        };
        let work = usize::try_from(digits(self.part_bits, 8)).unwrap_or(usize::MAX);
        let workers = parallel::workers(work.max(len / 32), LEAST_SHARE);
        // A worker's memory follows its terms, so that a short list takes little.
        let bytes =
            (short.count + 4 * (medium.count + long.count)) * (self.point_bytes as u64 + 64) / 2 / workers as u64;
        let rate = |(reach, width): (usize, usize)| {
            let longest = if medium.count + long.count == 0 { short.longest } else { reach };
            let buckets = bucket_count(longest, width);
            let is_large = width > 2 && (buckets * self.bucket_bytes) as u64 > bytes;
            (is_large, Self::cost(digits(reach, width) / workers as u64, buckets))
        };
        let choices = |reach: usize| self.widths(reach).map(move |width| (reach, width));
        let choices = choices(self.part_bits).chain(choices(medium.longest.max(self.part_bits)));
        let (reach, width) = choices.min_by_key(|choice| rate(*choice)).unwrap_or((self.part_bits, 2));
        let batch = batch_for(usize::try_from(digits(reach, width)).unwrap_or(usize::MAX) / workers);
        let affordable = (bytes / (4 * self.bucket_bytes as u64)).clamp(16, 1 << 16) as usize;
        let longest = reach.min(short.longest.max(medium.longest).max(long.longest));
        Plan { width, reach, span: reach, longest, workers, batch: batch.min(affordable) }
    }

    /// For `len` full scalars, whose points may have up to `copies` shifted copies each.
    pub fn plan_with_copies(&self, len: usize, copies: usize) -> Plan {
        let reach = self.part_bits;
        let workers = parallel::workers(len.saturating_mul(reach * self.parts / 8), LEAST_SHARE);
        let span = |width: usize| reach.min(reach.div_ceil(width).div_ceil(copies) * width);
        let digits = |width: usize| self.digits_of_parts((len / workers) as u64, width);
        let fits = |width: &usize| bucket_count(span(*width), *width) * self.bucket_bytes <= MOST_BYTES;
        let cost = |width: &usize| Self::cost(digits(*width), bucket_count(span(*width), *width));
        let width = (2..=WIDEST_WINDOW).filter(fits).min_by_key(cost).unwrap_or(2);
        Plan { width, reach, span: span(width), longest: reach, workers, batch: batch_for(digits(width) as usize) }
    }
}
