//! The group law against the reference.

use neon_pairing::prelude::*;
use neon_pairing::{Affine, G1, G2, Projective};

use crate::harness::{TestCurve, rng};
use crate::reference::{Reference, TestGroup};

on_every_curve!(addition, batch_normalization);

/// Every pair among O, P, −P, 2P and Q, with several forms of the same point.
fn check_addition<G: TestGroup>() {
    let (reference, mut rng) = (Reference::of::<G::Curve>(), rng());
    let (p, q) = (Projective::<G>::random(&mut rng), Projective::<G>::random(&mut rng));
    let other_p = p + q - q;
    let points = [Projective::identity(), p - other_p, p, other_p, p.to_affine().into(), -other_p, p.double(), q];
    let points = points.map(|point| (point, point.to_affine()));
    for (a, a_affine) in points {
        let left = G::point(&a_affine);
        assert_eq!(G::point(&a.double().to_affine()), reference.add_points(&left, &left));
        assert_eq!(G::point(&-a_affine), reference.negate(&left));
        assert_eq!(bool::from(a.is_identity()), left.is_none());
        assert!(bool::from(a_affine.is_on_curve() & a_affine.is_torsion_free()));
        for (b, b_affine) in points {
            let (right, sum) = (G::point(&b_affine), a + b);
            assert_eq!(G::point(&sum.to_affine()), reference.add_points(&left, &right));
            assert_eq!([a + b_affine, a_affine + b, a_affine + b_affine, [a, b].iter().sum()], [sum; 4]);
            assert_eq!([sum - b, sum - b_affine], [a; 2]);
            assert_eq!([a_affine - b, a_affine - b_affine], [a - b; 2]);
            assert_eq!([a == b, a_affine == b_affine], [left == right; 2]);
        }
    }
}

fn addition<C: TestCurve>() {
    check_addition::<G1<C>>();
    check_addition::<G2<C>>();
}

fn check_batch_normalization<G: TestGroup>() {
    let (p, o) = (Projective::<G>::random(&mut rng()), Projective::identity());
    let points = [o, p, p.double(), p + -p, o, -p, o];
    for range in [0..0, 0..1, 1..2, 1..6, 0..7] {
        let mut normalized = vec![Affine::generator(); range.len()];
        Projective::batch_normalize(&points[range.clone()], &mut normalized);
        assert_eq!(normalized, points[range].iter().map(Curve::to_affine).collect::<Vec<_>>());
    }
}

fn batch_normalization<C: TestCurve>() {
    check_batch_normalization::<G1<C>>();
    check_batch_normalization::<G2<C>>();
}
