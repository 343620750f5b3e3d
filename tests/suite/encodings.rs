//! The encodings, and what their decoders refuse.

use neon_pairing::prelude::*;
use neon_pairing::{Affine, Error, Fp2, Fp12, G1, G2, G2Affine, Gt, Projective};
use num_bigint::BigInt;
use rand::Rng;

use crate::harness::{TestCurve, rng};
use crate::reference::{Complex, Reference, TestGroup, big_endian, complex, fp2, polynomial, real, size};

on_every_curve!(layout, off_the_curve, outside_g2, flags, out_of_range, gt_layout, outside_gt);

macro_rules! in_both_groups {
    ($($test:ident = $check:ident),*) => {$(
        fn $test<C: TestCurve>() {
            $check::<G1<C>>();
            $check::<G2<C>>();
        }
    )*};
}
in_both_groups!(
    layout = check_layout,
    off_the_curve = check_off_the_curve,
    flags = check_flags,
    out_of_range = check_out_of_range
);

fn field_size<G: TestGroup>() -> usize {
    size::<<G::Curve as BnCurve>::Fp>()
}

fn encode<G: TestGroup>(coordinates: &[Complex], flags: u8) -> Vec<u8> {
    let integers = coordinates.iter().flat_map(|coordinate| coordinate[..G::WIDTH].iter().rev());
    let mut bytes: Vec<u8> = integers.flat_map(|integer| big_endian(integer, field_size::<G>())).collect();
    bytes[0] |= flags;
    bytes
}

fn repr<R: Default + AsMut<[u8]>>(bytes: &[u8]) -> R {
    let mut repr = R::default();
    repr.as_mut().copy_from_slice(bytes);
    repr
}

/// Decodes either form. The `CtOption` decoders must agree, and what decodes must encode to the same bytes.
fn decode<G: TestGroup>(bytes: &[u8]) -> Result<Affine<G>, Error> {
    let (decoded, checked, unchecked, again) = if bytes.len() == G::WIDTH * field_size::<G>() {
        let decoded = Affine::<G>::from_slice(bytes);
        assert_eq!(Projective::<G>::from_bytes(&repr(bytes)).into_option(), decoded.ok().map(Into::into));
        let again = decoded.map(|point| point.to_bytes().to_vec());
        (decoded, Affine::from_bytes(&repr(bytes)), Affine::<G>::from_bytes_unchecked(&repr(bytes)), again)
    } else {
        let decoded = Affine::<G>::from_uncompressed_slice(bytes);
        let again = decoded.map(|point| point.to_uncompressed().to_vec());
        (decoded, Affine::from_uncompressed(&repr(bytes)), Affine::from_uncompressed_unchecked(&repr(bytes)), again)
    };
    assert_eq!(checked.into_option(), decoded.ok());
    assert_eq!(again, decoded.map(|_| bytes.to_vec()));
    let in_subgroup = unchecked.into_option().map(|point| bool::from(point.is_torsion_free()));
    assert_eq!(in_subgroup, matches!(decoded, Ok(_) | Err(Error::NotInSubgroup)).then_some(decoded.is_ok()));
    decoded
}

fn generator<G: TestGroup>() -> [Complex; 2] {
    G::point(&Affine::generator()).unwrap()
}

fn check_layout<G: TestGroup>() {
    let (reference, point) = (Reference::of::<G::Curve>(), Projective::<G>::random(&mut rng()));
    for point in [point, -point] {
        let coordinates = G::point(&point.to_affine()).unwrap();
        let flags = if coordinates[1][G::WIDTH - 1] > &reference.p / 2 { 0xc0 } else { 0x80 };
        assert_eq!(decode::<G>(&encode::<G>(&coordinates, 0)), Ok(point.into()));
        assert_eq!(decode::<G>(&encode::<G>(&coordinates[..1], flags)), Ok(point.into()));
        assert_eq!(Projective::from_slice(&point.to_bytes()), Ok(point));
    }
    assert_eq!(decode::<G>(&encode::<G>(&[real(0)], 0x40)), Ok(Affine::identity()));
    assert_eq!(decode::<G>(&encode::<G>(&[real(0), real(0)], 0)), Ok(Affine::identity()));

    let expected = G::WIDTH * field_size::<G>();
    for found in [0, 1, expected - 1, expected + 1, 2 * expected + 1] {
        assert_eq!(Affine::<G>::from_slice(&vec![0; found]), Err(Error::Length { expected, found }));
        let refusal = Error::Length { expected: 2 * expected, found };
        assert_eq!(Affine::<G>::from_uncompressed_slice(&vec![0; found]), Err(refusal));
    }
}

/// (s²x, s³y) has order r, but on another curve.
fn check_off_the_curve<G: TestGroup>() {
    let (reference, [x, y]) = (Reference::of::<G::Curve>(), generator::<G>());
    for [x, y] in [[reference.mul(&x, &real(4)), reference.mul(&y, &real(8))], [x, real(0)], [real(0), real(1)]] {
        assert_eq!(Affine::<G>::from_coordinates(G::coordinate(&x), G::coordinate(&y)), Err(Error::NotOnCurve));
        let unchecked = Affine::<G>::from_coordinates_unchecked(G::coordinate(&x), G::coordinate(&y));
        assert!(!bool::from(unchecked.is_torsion_free()));
        assert!(y == real(0) || !bool::from(unchecked.to_curve().is_torsion_free()));
        assert_eq!(decode::<G>(&encode::<G>(&[x, y], 0)), Err(Error::NotOnCurve));
    }
    let (mut rng, mut bytes) = (rng(), encode::<G>(&[real(0)], 0x80));
    let refused = (0..40).any(|_| {
        rng.fill_bytes(&mut bytes[1..8]);
        decode::<G>(&bytes) == Err(Error::NotOnCurve)
    });
    assert!(refused, "half of all x have no y");
}

fn outside_g2<C: TestCurve>() {
    let (reference, mut rng) = (Reference::of::<C>(), rng());
    let twist_b = fp2::<C>(&reference.div(&reference.b, &reference.xi));
    let mut twist_points = std::iter::repeat_with(|| Fp2::random(&mut rng))
        .filter_map(|x| (x.cube() + twist_b).sqrt().into_option().map(|y| [complex(&x), complex(&y)]));
    let refuse = |point: &[Complex; 2]| {
        assert_eq!(G2Affine::<C>::from_coordinates(fp2(&point[0]), fp2(&point[1])), Err(Error::NotInSubgroup));
        assert_eq!(decode::<G2<C>>(&encode::<G2<C>>(point, 0)), Err(Error::NotInSubgroup));
        assert_eq!(decode::<G2<C>>(&encode::<G2<C>>(&point[..1], 0x80)), Err(Error::NotInSubgroup));
    };
    refuse(&twist_points.next().unwrap());

    // The group law holds on the whole twist, and is far quicker than the reference's.
    let order: BigInt = (2 * &reference.p - &reference.r) * &reference.r;
    for &prime in C::COFACTOR_PRIMES {
        let small = twist_points.by_ref().find_map(|point| {
            let point = G2Affine::<C>::from_uncompressed_unchecked(&repr(&encode::<G2<C>>(&point, 0))).unwrap();
            G2::point(&crate::scalars::double_and_add(point.to_curve(), &(&order / prime)).into())
        });
        assert_eq!(reference.multiple(&small, &prime.into()), None);
        refuse(small.as_ref().unwrap());
        refuse(&reference.add_points(&small, &Some(generator::<G2<C>>())).unwrap());
    }
}

fn check_flags<G: TestGroup>() {
    let point = generator::<G>();
    assert_eq!(decode::<G>(&encode::<G>(&point[..1], 0)), Err(Error::InvalidFlags));
    assert_eq!(decode::<G>(&encode::<G>(&[real(0)], 0)), Err(Error::InvalidFlags));
    for flags in [0x40, 0x80, 0xc0] {
        assert_eq!(decode::<G>(&encode::<G>(&point, flags)), Err(Error::InvalidFlags));
        assert_eq!(decode::<G>(&encode::<G>(&[real(0), real(0)], flags)), Err(Error::InvalidFlags));
    }
    let p = Reference::of::<G::Curve>().p;
    for x in [point[0].clone(), real(1), real(p)] {
        assert_eq!(decode::<G>(&encode::<G>(&[x], 0x40)), Err(Error::NonCanonicalIdentity));
    }
    assert_eq!(decode::<G>(&encode::<G>(&[real(0)], 0x60)), Err(Error::NonCanonicalIdentity));
}

/// Adds p to each integer in turn, in a point where the sum stays clear of the flags.
fn check_out_of_range<G: TestGroup>() {
    let p = Reference::of::<G::Curve>().p;
    for (axis, part) in (0..2).flat_map(|axis| (0..G::WIDTH).map(move |part| (axis, part))) {
        let mut multiples = std::iter::successors(Some(Projective::<G>::generator()), |point| Some(point.double()));
        let point = multiples.find_map(|point| {
            let mut point = G::point(&point.into()).unwrap();
            point[axis][part] += &p;
            (point[axis][part].bits() <= p.bits()).then_some(point)
        });
        let point = point.unwrap();
        assert_eq!(decode::<G>(&encode::<G>(&point, 0)), Err(Error::OutOfRange));
        if axis == 0 {
            assert_eq!(decode::<G>(&encode::<G>(&point[..1], 0x80)), Err(Error::OutOfRange));
        }
    }
    let zero_in_disguise = [p.clone(), p];
    assert_eq!(decode::<G>(&encode::<G>(&[zero_in_disguise.clone(), zero_in_disguise], 0)), Err(Error::OutOfRange));
}

fn encode_gt<C: TestCurve>(coefficients: &[Complex; 6]) -> Vec<u8> {
    encode::<G2<C>>(&[5, 3, 1, 4, 2, 0].map(|k| coefficients[k].clone()), 0)
}

fn gt_layout<C: TestCurve>() {
    for value in [Gt::<C>::identity(), Gt::random(&mut rng())] {
        let coefficients = polynomial(&value.into());
        let bytes = encode_gt::<C>(&coefficients);
        assert_eq!(value.to_bytes().to_vec(), bytes);
        assert_eq!([Gt::from_slice(&bytes), Gt::try_from(Fp12::from(value))], [Ok(value); 2]);
        assert_eq!(
            [Gt::from_bytes(&repr(&bytes)).unwrap(), Gt::from_bytes_unchecked(&repr(&bytes)).unwrap()],
            [value; 2]
        );
        assert_eq!(
            Gt::<C>::from_slice(&bytes[1..]),
            Err(Error::Length { expected: bytes.len(), found: bytes.len() - 1 })
        );
        for slot in 0..12 {
            let mut coefficients = coefficients.clone();
            coefficients[slot / 2][slot % 2] += Reference::of::<C>().p;
            assert_eq!(Gt::<C>::from_slice(&encode_gt::<C>(&coefficients)), Err(Error::OutOfRange));
        }
    }
}

fn outside_gt<C: TestCurve>() {
    let random = Fp12::<C>::random(&mut rng());
    let unitary = random.conjugate() * random.invert().unwrap();
    let cyclotomic = unitary.frobenius_map(2) * unitary;
    let member = Fp12::from(Gt::generator());
    for value in [Fp12::ZERO, -Fp12::ONE, Fp12::from(2), random, unitary, cyclotomic, cyclotomic * member, -member] {
        let bytes = encode_gt::<C>(&polynomial(&value));
        assert_eq!([Gt::try_from(value), Gt::from_slice(&bytes)], [Err(Error::NotInSubgroup); 2]);
        assert!(bool::from(Gt::<C>::from_bytes(&repr(&bytes)).is_none()));
    }
}
