//! Other libraries' formats, against their real bytes. `tests/interop` runs the libraries themselves.

use neon_pairing::formats::{arkworks, halo2curves, mcl};
use neon_pairing::prelude::*;
use neon_pairing::{Affine, AltBn128, Bn254Nogami, Error, G1, G2, Gt};
use serde_json::Value;

use crate::harness::{TestCurve, rng};
use crate::reference::{Reference, TestGroup, big_endian};
use crate::vectors::{hex, point, read};

struct Format<G: TestGroup> {
    write: fn(&Affine<G>) -> Vec<u8>,
    read: fn(&[u8]) -> Result<Affine<G>, Error>,
}

fn formats<G: TestGroup>() -> [Format<G>; 5] {
    [
        Format { write: |p| arkworks::write_compressed(p).to_vec(), read: arkworks::read_compressed },
        Format { write: |p| mcl::write_compressed(p).to_vec(), read: mcl::read_compressed },
        Format { write: |p| halo2curves::write_compressed(p).to_vec(), read: halo2curves::read_compressed },
        Format { write: |p| arkworks::write_uncompressed(p).to_vec(), read: arkworks::read_uncompressed },
        Format { write: |p| halo2curves::write_uncompressed(p).to_vec(), read: halo2curves::read_uncompressed },
    ]
}

fn check_refusals<G: TestGroup>() {
    let point = (Affine::<G>::generator() * <G::Curve as BnCurve>::Scalar::random(&mut rng())).to_affine();
    let modulus: Vec<_> = big_endian(&Reference::of::<G::Curve>().p, 32).into_iter().rev().collect();
    for Format { write, read } in formats::<G>() {
        for point in [point, -point, Affine::identity()] {
            let bytes = write(&point);
            assert_eq!(read(&bytes), Ok(point));
            assert_eq!(read(&bytes[1..]), Err(Error::Length { expected: bytes.len(), found: bytes.len() - 1 }));
            // Whatever decodes must encode to the same bytes.
            for (index, change) in [(bytes.len() - 1, 0x40), (bytes.len() - 1, 0x80), (bytes.len() - 1, 0xc0), (0, 1)] {
                let mut changed = bytes.clone();
                changed[index] ^= change;
                assert!(read(&changed).ok().is_none_or(|other| write(&other) == changed), "{changed:x?}");
            }
        }
        for start in (0..write(&point).len()).step_by(32) {
            let mut bytes = write(&point);
            bytes[start..start + 32].copy_from_slice(&modulus);
            assert_eq!(read(&bytes), Err(Error::OutOfRange));
        }
    }
    // Small values of x are off the curve, or on the twist but outside G2.
    for Format { read, .. } in &formats::<G>()[..3] {
        let outcomes: Vec<_> = (1..20).map(|x| read(&[vec![x], vec![0; 32 * G::WIDTH - 1]].concat()).err()).collect();
        assert!(outcomes.contains(&Some(Error::NotOnCurve)));
        assert!(outcomes.contains(&(G::WIDTH == 2).then_some(Error::NotInSubgroup)));
        assert_eq!(outcomes.contains(&None), G::WIDTH == 1);
    }
}

#[test]
fn each_value_has_one_encoding() {
    check_refusals::<G1<AltBn128>>();
    check_refusals::<G2<AltBn128>>();
    check_refusals::<G1<Bn254Nogami>>();
    check_refusals::<G2<Bn254Nogami>>();
    assert_eq!(mcl::read_gt::<AltBn128>(&[0; 384]), Err(Error::NotInSubgroup));
}

fn check<G: TestGroup>(Format { write, read }: &Format<G>, bytes: &Value, coordinates: &Value) {
    let expected = if coordinates.is_null() { Affine::identity() } else { point(coordinates) };
    assert_eq!((read(&hex(bytes)), write(&expected)), (Ok(expected), hex(bytes)));
}

fn gnark<G: TestGroup>() -> Format<G> {
    Format { write: |point| point.to_bytes().as_ref().to_vec(), read: Affine::from_slice }
}

#[test]
#[ignore = "needs NEON_PAIRING_VECTORS"]
fn real_bytes() {
    fn points(entry: &Value) -> &[Value] {
        Some(entry["points"].as_array().unwrap()).filter(|points| !points.is_empty()).unwrap()
    }
    fn check_mcl<C: TestCurve>(entry: &Value) {
        for point in points(entry) {
            check(&formats::<G1<C>>()[1], &point["g1_bytes"], &point["g1"]);
            check(&formats::<G2<C>>()[1], &point["g2_bytes"], &point["g2"]);
        }
        assert_eq!(mcl::read_gt(&hex(&entry["gt"])), Ok(Gt::<C>::generator()));
        assert_eq!(mcl::write_gt(&Gt::<C>::generator())[..], hex(&entry["gt"]));
    }

    let file = read("encodings.json");
    check_mcl::<Bn254Nogami>(&file["mcl_nogami"]);
    check_mcl::<AltBn128>(&file["mcl_alt_bn128"]);
    let ([g1, ..], [g2, ..]) = (formats::<G1<AltBn128>>(), formats::<G2<AltBn128>>());
    for (name, g1, g2) in [("arkworks_compressed", g1, g2), ("gnark_compressed", gnark(), gnark())] {
        for entry in points(&file[name]) {
            let (bytes, coordinates) = (&entry["bytes"], &entry["point"]);
            if hex(bytes).len() == 32 { check(&g1, bytes, coordinates) } else { check(&g2, bytes, coordinates) }
        }
    }
    // A verifying key's e(α, β).
    let key = &file["arkworks_compressed"];
    let value = AltBn128::pairing(&point(&key["points"][0]["point"]), &point(&key["points"][1]["point"]));
    assert_eq!(
        (arkworks::read_gt(&hex(&key["gt"])), arkworks::write_gt(&value).to_vec()),
        (Ok(value), hex(&key["gt"]))
    );
}
