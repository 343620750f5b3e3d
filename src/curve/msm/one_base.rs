//! Many multiples of one point, from a table of every digit in every window.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::successors;

use ff::PrimeField;
use group::{Curve, CurveAffine, Group};

use super::Scalar;
use super::additions::Point;
use super::buckets::Buckets;
use super::digits::{Signed, bucket, bucket_count, digits};
use super::plan::batch_for;
use crate::arch::{Arithmetic, dispatch};
use crate::common::parallel;
use crate::curve::{Affine, Projective, SourceGroup};
use crate::field::lazy::Expression;
use crate::params::BaseModulus;

/// The most bytes in the table.
const MOST_BYTES: usize = 16 << 20;
/// Multiples that a worker takes at a time.
const PIECE: usize = 256;

impl<G: SourceGroup> Projective<G> {
    /// `self` times each scalar, as a trusted setup needs. **The time and the memory accesses depend on the scalars.**
    /// Where others can watch those, use [`FixedBase`](crate::FixedBase).
    ///
    /// Beside the result it takes at most 17 MiB. Needs the feature `alloc`. With `rayon` it uses every core.
    ///
    /// ```
    /// use neon_pairing::{alt_bn128::*, prelude::*};
    ///
    /// let multiples = G1Projective::generator().mul_batch_vartime(&[Fr::ZERO, -Fr::ONE]);
    /// assert_eq!(multiples, [G1Affine::identity(), -G1Affine::generator()]);
    /// ```
    pub fn mul_batch_vartime(&self, scalars: &[Scalar<G>]) -> Vec<Affine<G>> {
        let mut multiples = vec![Affine::identity(); scalars.len()];
        if !bool::from(self.is_identity()) && !scalars.is_empty() {
            dispatch!(G::MSM_VARTIME, BaseModulus<G::Curve>, multiply::<_, G>(self, scalars, &mut multiples));
        }
        multiples
    }
}

#[inline(never)]
fn multiply<B: Arithmetic, G: SourceGroup>(base: &Projective<G>, scalars: &[Scalar<G>], multiples: &mut [Affine<G>]) {
    let (len, workers) = (Scalar::<G>::NUM_BITS as usize, parallel::workers(scalars.len(), PIECE));
    let fits = |width: &usize| bucket_count(len, *width) * size_of::<Point<B, G>>() <= MOST_BYTES;
    let cost = |width: &usize| {
        len.div_ceil(*width) as u64 * (scalars.len() / workers) as u64 + bucket_count(len, *width) as u64
    };
    let width = (2..=16).filter(fits).min_by_key(cost).unwrap_or(2);
    let table = &table::<B, G>(base, len, width);

    parallel::steal(workers, scalars.chunks(PIECE).zip(multiples.chunks_mut(PIECE)), |pieces| {
        let count = PIECE.min(scalars.len());
        let mut sums = Buckets::<B, G>::new(count, 2 * batch_for(count * len / width));
        for (scalars, multiples) in pieces {
            for (index, scalar) in scalars.iter().enumerate() {
                let Some(Signed { words, bits }) = &Signed::new::<G::Curve>(scalar) else { continue };
                for (window, digit) in digits(words, *bits, width).enumerate().filter(|(_, digit)| *digit != 0) {
                    if let Some(Point { x, y }) = table.get(bucket(window, digit.unsigned_abs() as usize, width)) {
                        sums.add(index, x, [y, &(-y).eval()][usize::from(digit < 0)]);
                    }
                }
            }
            sums.drain();
            for (index, multiple) in multiples.iter_mut().enumerate() {
                *multiple = sums.take(index).map_or_else(Affine::identity, |sum| sum.export());
            }
        }
    });
}

/// Each bucket holds the multiple that its digit stands for: that of the digit's highest bit, plus that of the rest.
fn table<B: Arithmetic, G: SourceGroup>(base: &Projective<G>, len: usize, width: usize) -> Buckets<B, G> {
    let doubles: Vec<_> = successors(Some(*base), |point| Some(point.double())).take(len).collect();
    let mut powers = vec![Affine::identity(); len];
    Projective::batch_normalize(&doubles, &mut powers);

    let count = bucket_count(len, width);
    let mut table = Buckets::new(count, batch_for(count));
    for bit in 0..width {
        for (window, power) in powers.iter().skip(bit).step_by(width).enumerate() {
            let (power, first) = (&Point::import(power), bucket(window, 1 << bit, width));
            table.add_point(first, power);
            for index in first + 1..table.len().min(bucket(window + 1, 1, width)).min(first + (1 << bit)) {
                if let Some(rest) = table.get(index - (1 << bit)).copied() {
                    table.add_point(index, &rest);
                }
                table.add_point(index, power);
            }
        }
        table.drain();
    }
    table
}
