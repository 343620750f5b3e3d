//! Checks on arkworks' points. On BLS12-381 its decoders let an uncompressed point off the curve through.

use neon_pairing::{Affine, SourceGroup};

pub fn are_on_curve<'a, G: SourceGroup>(points: impl IntoIterator<Item = &'a Affine<G>>) -> bool {
    points.into_iter().all(|point| point.is_on_curve().into())
}
