//! Multi-scalar multiplication, on points whose logarithms are known.

use neon_pairing::prelude::*;
use neon_pairing::{Affine, AltBn128, CurveGroup, Error, G1, G2, Projective};

use crate::harness::{TestCurve, on_tested_backend, rng};

on_every_curve!(matches_the_logarithms);

type Scalar<G> = <<G as CurveGroup>::Curve as BnCurve>::Scalar;

/// The multiples of the generator from −1 on, and so P, O and −P first.
fn multiples<G: CurveGroup>(count: usize) -> Vec<Affine<G>> {
    let generator = Projective::<G>::generator();
    let points: Vec<_> = std::iter::successors(Some(-generator), |point| Some(point + generator)).take(count).collect();
    let mut normalized = vec![Affine::identity(); count];
    Projective::batch_normalize(&points, &mut normalized);
    normalized
}

fn check<G: CurveGroup>(multiples: &[Affine<G>], terms: impl Iterator<Item = (usize, Scalar<G>)>) {
    let (indices, scalars): (Vec<_>, Vec<_>) = terms.unzip();
    let points: Vec<_> = indices.iter().map(|index| multiples[*index]).collect();
    let term = |(index, scalar): (&usize, &Scalar<G>)| (Scalar::<G>::from(*index as u64) - Scalar::<G>::ONE) * scalar;
    let expected = Projective::<G>::generator() * indices.iter().zip(&scalars).map(term).sum::<Scalar<G>>();
    assert_eq!(Projective::msm_vartime(&points, &scalars), Ok(expected), "{} terms", points.len());
}

fn check_group<G: CurveGroup>(count: usize) {
    let (points, rng) = (&multiples::<G>(count), &mut rng());
    for count in [0, 1, 5, 6, count] {
        check(points, (0..count).map(|index| (index, Scalar::<G>::random(rng))));
    }
    // Full buckets: of different points, of one point, and of a point and its negative.
    let shared = Scalar::<G>::from(0xfff_ffff);
    check(points, (3..count).map(|index| (index, shared)));
    check(points, (0..count).map(|_| (4, shared)));
    check(points, (0..count).map(|index| (index % 3, shared)));
    check(points, (0..count).map(|index| (index, Scalar::<G>::from(index as u64 % 2))));
    let mismatch = Projective::msm_vartime(points, &[shared]);
    assert_eq!(mismatch, Err(Error::CountMismatch { points: count, scalars: 1 }));
}

fn matches_the_logarithms<C: TestCurve>() {
    check_group::<G1<C>>(61);
    check_group::<G2<C>>(30);
}

/// Past the points that are added up at a time, with buckets that straddle the cut.
#[test]
fn long_lists() {
    on_tested_backend(|| {
        let (points, rng) = (&multiples::<G1<AltBn128>>(2500), &mut rng());
        check(points, (0..1100).map(|index| (index, Field::random(rng))));
        check(points, (0..2500).map(|index| (index, (1 + index as u64 % 3).into())));
    });
}
