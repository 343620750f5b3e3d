//! Multi-scalar multiplication, on points whose logarithms are known.

use neon_pairing::prelude::*;
use neon_pairing::{Affine, AltBn128, Bn446, Error, G1, G2, PreparedBases, Projective};

use crate::harness::{TestCurve, on_tested_backend, rng};

on_every_curve!(matches_the_logarithms);

type Scalar<G> = <<G as SourceGroup>::Curve as PairingCurve>::Scalar;
type Msm<G> = fn(&[Affine<G>], &[Scalar<G>]) -> Result<Projective<G>, Error>;

/// The multiples of the generator from −1 on, and so −P, O and P first.
fn multiples<G: SourceGroup>(count: usize) -> Vec<Affine<G>> {
    let generator = Projective::<G>::generator();
    let points: Vec<_> = std::iter::successors(Some(-generator), |point| Some(point + generator)).take(count).collect();
    let mut normalized = vec![Affine::identity(); count];
    Projective::batch_normalize(&points, &mut normalized);
    normalized
}

fn check<G: SourceGroup>(msm: Msm<G>, multiples: &[Affine<G>], terms: &mut dyn Iterator<Item = (usize, Scalar<G>)>) {
    let (indices, scalars): (Vec<_>, Vec<_>) = terms.unzip();
    let points: Vec<_> = indices.iter().map(|index| multiples[*index]).collect();
    let term = |(index, scalar): (&usize, &Scalar<G>)| (Scalar::<G>::from(*index as u64) - Scalar::<G>::ONE) * scalar;
    let expected = Projective::<G>::generator() * indices.iter().zip(&scalars).map(term).sum::<Scalar<G>>();
    assert_eq!(msm(&points, &scalars), Ok(expected), "{} terms", points.len());
}

/// Zeros, bits, and powers of three of either sign that pass through every length.
fn witness<F: PrimeField>(index: usize) -> F {
    let power = F::from(3).pow_vartime([(index * index % 401) as u64]);
    [F::ZERO, F::ONE, -F::ONE, F::from(index as u64), power, -power, F::TWO_INV][index % 7]
}

fn check_group<G: SourceGroup>(msm: Msm<G>, count: usize) {
    let (points, rng) = (&multiples::<G>(count), &mut rng());
    for count in [0, 1, 2, 3, count] {
        check(msm, points, &mut (0..count).map(|index| (index, Scalar::<G>::random(rng))));
    }
    // Full buckets: of different points, of one point, and of a point and its negative.
    let shared = Scalar::<G>::from(0xfff_ffff);
    check(msm, points, &mut (3..count).map(|index| (index, shared)));
    check(msm, points, &mut (0..count).map(|_| (4, shared)));
    check(msm, points, &mut (0..count).map(|index| (index % 3, shared)));
    check(msm, points, &mut (0..count).map(|index| (index % 11, witness(index))));
    check(msm, points, &mut (0..count).map(|index| (index, Scalar::<G>::ZERO)));
    assert_eq!(msm(points, &[shared]), Err(Error::CountMismatch { points: count, scalars: 1 }));
}

fn matches_the_logarithms<C: TestCurve>() {
    check_group::<G1<C>>(Projective::msm_vartime, 61);
    check_group::<G2<C>>(Projective::msm_vartime, 30);
}

/// What follows shares its arithmetic with the plain sum, so two curves cover the layouts.
macro_rules! on_three_groups {
    ($($test:ident),*) => {$(
        mod $test {
            use super::*;

            #[test]
            fn g1() {
                on_tested_backend($test::<G1<AltBn128>>);
            }

            #[test]
            fn g2() {
                on_tested_backend($test::<G2<AltBn128>>);
            }

            #[test]
            fn wide() {
                on_tested_backend($test::<G1<Bn446>>);
            }
        }
    )*};
}
on_three_groups!(constant_time, prepared, in_pieces, one_base);

fn constant_time<G: SourceGroup>() {
    check_group::<G>(Projective::msm, 35);
}

fn prepared<G: SourceGroup>() {
    check_group::<G>(|points, scalars| PreparedBases::new(points).clone().msm_vartime(scalars), 14);
    let limited: [Msm<G>; 2] = [
        |points, scalars| PreparedBases::with_memory_limit(points, 0).msm_vartime(scalars),
        |points, scalars| PreparedBases::with_memory_limit(points, 30_000).msm_vartime(scalars),
    ];
    limited
        .into_iter()
        .for_each(|msm| check(msm, &multiples::<G>(14), &mut (0..14).map(|index| (index, witness(index)))));
}

fn in_pieces<G: SourceGroup>() {
    fn sum<G: SourceGroup>(points: &[Affine<G>], scalars: &[Scalar<G>]) -> Option<Projective<G>> {
        let read = |start: usize, piece: &mut [Affine<G>]| {
            points.get(start..start + piece.len()).map(|points| piece.copy_from_slice(points))
        };
        Projective::msm_from_pieces_vartime(scalars.len(), read, |index| scalars[index])
    }
    let points = &multiples::<G>(70);
    for count in [0, 2, 70] {
        check(|points, k| Ok(sum(points, k).unwrap()), points, &mut (0..count).map(|i| (i, witness(i + 1))));
    }
    for count in [2, 70] {
        assert_eq!(sum(&points[..count - 1], &vec![Scalar::<G>::ONE; count]), None);
    }
}

fn one_base<G: SourceGroup>() {
    let (base, rng) = (Projective::<G>::generator().double(), &mut rng());
    for count in [0, 1, 9, 270] {
        let scalars: Vec<_> = (0..count).map(|index| witness::<Scalar<G>>(index + 4)).collect();
        let multiples = base.mul_batch_vartime(&scalars);
        let weights: Vec<_> = scalars.iter().map(|_| Scalar::<G>::from(rand::Rng::next_u64(rng))).collect();
        let expected = base * scalars.iter().zip(&weights).map(|(k, weight)| *k * weight).sum::<Scalar<G>>();
        assert_eq!(Projective::msm_vartime(&multiples, &weights), Ok(expected));
        assert!(multiples.iter().all(|point| point.is_on_curve().into()));
    }
    assert_eq!(Projective::<G>::identity().mul_batch_vartime(&[Scalar::<G>::ONE]), [Affine::identity()]);
}

/// The queue fills many times. The last list has one long scalar.
#[test]
fn long_lists() {
    on_tested_backend(|| {
        let (points, rng, msm) = (&multiples::<G1<AltBn128>>(2500), &mut rng(), Projective::msm_vartime);
        check(msm, points, &mut (0..600).map(|index| (index, Field::random(rng))));
        check(msm, points, &mut (0..600).map(|index| (index % 5, witness(index))));
        check(
            msm,
            points,
            &mut (0..2500).map(|index| (index, if index == 2499 { Field::random(rng) } else { Field::ONE })),
        );
    });
}
