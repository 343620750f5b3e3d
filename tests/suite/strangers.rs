//! Points on a group's curve but outside the group, and the doors that must stay shut to them on BLS12-381's G1.

use neon_pairing::formats::{arkworks, halo2curves, mcl};
use neon_pairing::prelude::*;
use neon_pairing::{Affine, Bls12_381, DynCurve, Error, G1, GroupName, Projective};
use num_bigint::BigInt;

use crate::harness::{Facts, on_tested_backend, rng};
use crate::reference::{Complex, Reference, TestGroup};
use crate::scalars::double_and_add;

/// A random point, and for each small prime of the cofactor a point of that order, alone and plus the generator.
pub fn outside<G: TestGroup>() -> Vec<[Complex; 2]> {
    let (reference, mut rng) = (Reference::of::<G::Curve>(), rng());
    let primes = match (G::WIDTH, G::Curve::IS_BN) {
        (1, true) => return vec![],
        (1, false) => &[3, 11, 10177],
        _ => G::Curve::COFACTOR_PRIMES,
    };
    let b = G::coordinate(&reference.constant_of::<G>());
    let mut points = std::iter::repeat_with(|| G::Base::random(&mut rng))
        .filter_map(|x| Some(Affine::<G>::from_coordinates_unchecked(x, (x.cube() + b).sqrt().into_option()?)));
    let mut found = vec![G::point(&points.next().unwrap())];
    for &prime in primes {
        let mut others = reference.order_of::<G>();
        while &others % prime == BigInt::ZERO {
            others /= prime;
        }
        // The group law holds on the whole curve, and is far quicker than the reference's.
        let small = points.find_map(|point| G::point(&double_and_add(point.to_curve(), &others).into()));
        assert_eq!(reference.multiple(&small, &prime.into()), None);
        found.extend([reference.add_points(&small, &G::point(&Affine::generator())), small]);
    }
    found.into_iter().flatten().collect()
}

type Group1 = G1<Bls12_381>;

fn refused_everywhere(point: &Affine<Group1>) {
    let refusal = Some(Error::NotInSubgroup);
    let (bytes, curve) = (&point.to_bytes(), DynCurve::of::<Bls12_381>());
    assert!(bool::from(point.is_on_curve() & !point.is_torsion_free() & !point.to_curve().is_torsion_free()));
    assert_eq!(Projective::<Group1>::from_slice(bytes).err(), refusal);
    assert_eq!(arkworks::read_compressed::<Group1>(bytes).err(), refusal);
    assert_eq!(halo2curves::read_uncompressed::<Group1>(&halo2curves::write_uncompressed(point)).err(), refusal);
    assert!(
        mcl::read_compressed::<Group1>(&mcl::write_compressed(point)).ok().is_none_or(|read| read.is_identity().into())
    );

    let (p, q) = (&curve.generator(GroupName::G1), &curve.generator(GroupName::G2));
    let outcomes = [
        curve.add(GroupName::G1, p, bytes),
        curve.neg(GroupName::G1, bytes),
        curve.mul(GroupName::G1, bytes, &[1; 32]),
    ];
    assert_eq!(outcomes.map(Result::err), [refusal; 3]);
    assert_eq!([curve.pairing(bytes, q).err(), curve.pairing_product(&[(p, q), (bytes, q)]).err()], [refusal; 2]);

    #[cfg(feature = "serde")]
    {
        let error = serde_json::from_value::<Affine<Group1>>(serde_json::to_value(point).unwrap()).unwrap_err();
        assert_eq!(error.to_string(), Error::NotInSubgroup.to_string());
    }
    #[cfg(feature = "bls")]
    {
        use neon_pairing::bls::{KeysInG1, PossessionProof, PublicKey, Signature};

        assert_eq!(
            [Signature::from_point(*point).err(), Signature::<Bls12_381>::from_slice(bytes).err()],
            [refusal; 2]
        );
        assert_eq!(PossessionProof::<Bls12_381>::from_slice(bytes).err(), refusal);
        assert_eq!(
            [PublicKey::try_from(*point).err(), PublicKey::<KeysInG1<Bls12_381>>::from_slice(bytes).err()],
            [refusal; 2]
        );
    }
}

#[test]
fn no_door_lets_them_into_g1() {
    on_tested_backend(|| {
        outside::<Group1>().iter().map(Group1::unchecked).for_each(|point| refused_everywhere(&point))
    });
}

/// The group law holds on the whole curve. Multiples and pairings mean nothing there, but cause no panic either.
#[test]
fn unchecked_points_add_and_cause_no_panic() {
    on_tested_backend(|| {
        let (reference, outside) = (Reference::of::<Bls12_381>(), outside::<Group1>());
        for (a, b) in outside.iter().flat_map(|a| outside.iter().map(move |b| (a, b))) {
            let sum = (Group1::unchecked(a) + Group1::unchecked(b)).to_affine();
            assert_eq!(Group1::point(&sum), reference.add_points(&Some(a.clone()), &Some(b.clone())));
        }
        let points: Vec<_> = outside.iter().cycle().take(70).map(Group1::unchecked).collect();
        let scalars: Vec<_> = (0..70).map(|k| neon_pairing::bls12_381::Fr::from(3).pow_vartime([k * k])).collect();
        for (point, k) in points.iter().zip(&scalars[63..]) {
            let multiple =
                point * k + point.to_curve().mul_vartime(k) + neon_pairing::FixedBase::new(&point.to_curve()).mul(k);
            _ = [*point, multiple.into()].map(|point| point.pairing_with(&Affine::generator()));
        }
        #[cfg(feature = "alloc")]
        assert!([Projective::msm, Projective::msm_vartime].iter().all(|msm| msm(&points, &scalars).is_ok()));
    });
}

/// Three zeros as coordinates would equal every point.
#[test]
fn multiples_of_points_outside_g2_stay_points() {
    on_tested_backend(|| {
        type Group2 = neon_pairing::G2<Bls12_381>;
        for point in outside::<Group2>().iter().map(Group2::unchecked) {
            for exponent in 1000..1004 {
                assert_ne!(
                    point * neon_pairing::bls12_381::Fr::from(3).pow_vartime([exponent]),
                    Projective::generator()
                );
            }
        }
    });
}
