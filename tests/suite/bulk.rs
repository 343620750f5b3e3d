//! Lists of points.

use neon_pairing::formats::bulk::{self, Format, ReadError};
use neon_pairing::formats::{arkworks, halo2curves, mcl};
use neon_pairing::prelude::*;
use neon_pairing::{Affine, AltBn128, Bls12_381, Bn462, Error, G1, G2, Projective, Sm9, alt_bn128, bn462};
use num_bigint::BigUint;

use crate::harness::on_tested_backend;
use crate::reference::TestGroup;

/// On BLS12-381's G1, it has the order 11.
fn outside<G: TestGroup>() -> Option<Affine<G>> {
    crate::strangers::outside::<G>().iter().take(5).next_back().map(G::unchecked)
}

fn fault<T: std::fmt::Debug>(outcome: Result<T, ReadError>) -> (usize, Error) {
    let ReadError { index, cause, .. } = outcome.unwrap_err();
    (index, cause)
}

type Writer<G> = fn(Format, &Affine<G>) -> Vec<u8>;

fn write_for_halo2curves_or_mcl<G: SourceGroup>(format: Format, point: &Affine<G>) -> Vec<u8> {
    match format {
        Format::Halo2curvesCompressed => halo2curves::write_compressed(point).to_vec(),
        Format::Halo2curvesUncompressed => halo2curves::write_uncompressed(point).to_vec(),
        _ => mcl::write_compressed(point).to_vec(),
    }
}

/// `outside` is on the curve but not in the group, if there is such a point. `others` is for a curve that they have.
fn check<G: SourceGroup>(words: fn(G::Base) -> Vec<u64>, outside: Option<Affine<G>>, others: Option<Writer<G>>) {
    let point = Projective::<G>::generator().double().to_affine();
    let (points, off_curve) =
        ([point, Affine::identity(), -point], Affine::from_coordinates_unchecked(point.x(), point.x()));
    let all_words =
        |points: &[Affine<G>]| points.iter().flat_map(|p| [p.x(), p.y()]).flat_map(words).collect::<Vec<_>>();
    let write = |format: Format, points: &[Affine<G>]| {
        let one = |point: &Affine<G>| match format {
            Format::Compressed => point.to_bytes().to_vec(),
            Format::Uncompressed => point.to_uncompressed().to_vec(),
            Format::ArkworksCompressed => arkworks::write_compressed(point).to_vec(),
            Format::ArkworksUncompressed => arkworks::write_uncompressed(point).to_vec(),
            Format::Montgomery => all_words(&[*point]).iter().flat_map(|word| word.to_le_bytes()).collect(),
            _ => others.unwrap()(format, point),
        };
        points.iter().flat_map(one).collect::<Vec<_>>()
    };
    let compressed =
        [Format::Compressed, Format::ArkworksCompressed, Format::Halo2curvesCompressed, Format::MclCompressed];
    let full =
        [Format::Uncompressed, Format::ArkworksUncompressed, Format::Halo2curvesUncompressed, Format::Montgomery];
    let strangers = [(Some(off_curve), Error::NotOnCurve), (outside, Error::NotInSubgroup)];
    let of_others = [Format::Halo2curvesCompressed, Format::Halo2curvesUncompressed, Format::MclCompressed];
    for format in compressed.into_iter().chain(full).filter(|format| others.is_some() || !of_others.contains(format)) {
        let mut bytes = write(format, &points);
        let (unit, found) = (bytes.len() / 3, bytes.len() - 1);
        for read in [bulk::read::<G>, bulk::read_unchecked] {
            assert_eq!([read(format, &bytes), read(format, &[])], [Ok(points.to_vec()), Ok(vec![])], "{format:?}");
            assert_eq!(fault(read(format, &bytes[1..])), (2, Error::NotAMultiple { unit, found }));
        }
        let piece = &mut [point; 3];
        assert_eq!((bulk::read_into_unchecked(format, &bytes, piece), *piece), (Ok(()), points));
        let too_few = Error::Length { expected: 3 * unit, found: 2 * unit };
        assert_eq!(fault(bulk::read_into_unchecked(format, &bytes[unit..], piece)), (2, too_few));
        bytes[2 * unit..].fill(0xff);
        assert_eq!(fault(bulk::read_into_unchecked(format, &bytes, piece)).0, 2);
        assert_eq!(fault(bulk::read_unchecked::<G>(format, &bytes)).0, 2);
        // A compressed point cannot leave the curve.
        for (stranger, cause) in strangers.into_iter().skip(compressed.contains(&format).into()) {
            let Some(list) = stranger.map(|stranger| vec![point, stranger]) else { continue };
            assert_eq!(fault(bulk::read::<G>(format, &write(format, &list))), (1, cause));
            assert_eq!(bulk::read_unchecked(format, &write(format, &list)), Ok(list));
        }
    }

    let coordinates = |points: &[Affine<G>]| points.iter().map(|point| (point.x(), point.y())).collect::<Vec<_>>();
    assert_eq!(bulk::from_coordinates(&coordinates(&points)), Ok(points.to_vec()));
    assert_eq!(bulk::from_montgomery_words(&all_words(&points)), Ok(points.to_vec()));
    for (list, cause) in strangers.into_iter().filter_map(|(stranger, cause)| Some((vec![point, stranger?], cause))) {
        assert_eq!(fault(bulk::from_coordinates::<G>(&coordinates(&list))), (1, cause));
        assert_eq!(fault(bulk::from_montgomery_words::<G>(&all_words(&list))), (1, cause));
        assert_eq!(bulk::from_coordinates_unchecked(&coordinates(&list)), list);
        assert_eq!(bulk::from_montgomery_words_unchecked(&all_words(&list)), Ok(list));
    }
}

#[test]
fn each_format_reads_and_refuses() {
    on_tested_backend(|| {
        let words = |z: alt_bn128::Fp2| [z.c0.to_montgomery_words(), z.c1.to_montgomery_words()].concat();
        check::<G2<AltBn128>>(words, outside::<G2<AltBn128>>(), Some(write_for_halo2curves_or_mcl));
        check::<G1<Bls12_381>>(
            |x| x.to_montgomery_words().to_vec(),
            outside::<G1<Bls12_381>>(),
            Some(write_for_halo2curves_or_mcl),
        );
        check::<G1<Sm9>>(|x| x.to_montgomery_words().to_vec(), None, None);
        check::<G1<Bn462>>(|x| x.to_montgomery_words().to_vec(), None, None);
    });
}

#[test]
fn the_first_of_many_faults_is_named() {
    on_tested_backend(|| {
        let mut bytes = alt_bn128::G1Affine::generator().to_uncompressed().repeat(1000);
        (703..1000).for_each(|index| bytes[64 * index + 63] = 9);
        assert_eq!(fault(bulk::read::<G1<AltBn128>>(Format::Uncompressed, &bytes)), (703, Error::NotOnCurve));
    });
}

#[test]
fn montgomery_words_are_the_integer_times_the_radix() {
    let modulus = BigUint::from_bytes_be(&(-bn462::Fp::ONE).to_be_bytes()) + 1u8;
    let words = |integer: &BigUint| std::array::from_fn(|i| integer.iter_u64_digits().nth(i).unwrap_or(0));
    let stored = words(&((BigUint::from(5u8) << 512) % &modulus));
    assert_eq!(bn462::Fp::from(5).to_montgomery_words(), stored);
    assert_eq!(bn462::Fp::from_montgomery_words(stored), Ok(bn462::Fp::from(5)));
    assert_eq!(bn462::Fp::from_montgomery_words(words(&modulus)), Err(Error::OutOfRange));
    assert!(bn462::Fp::from_montgomery_words(words(&(modulus - 1u8))).is_ok());
}
