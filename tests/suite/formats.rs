//! Other libraries' formats, against their real bytes. `tests/interop` runs the libraries themselves.

use neon_pairing::formats::{arkworks, halo2curves, mcl};
use neon_pairing::generic::PairingCurve;
use neon_pairing::prelude::*;
use neon_pairing::{Affine, AltBn128, Bn254Nogami, Error, G1, G2, Gt};

use crate::harness::{TestCurve, digest, rng};
use crate::reference::{Reference, TestGroup, big_endian, element};
use crate::vectors::{hex, read};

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
    let point = (Affine::<G>::generator() * <G::Curve as PairingCurve>::Scalar::random(&mut rng())).to_affine();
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

/// The digests are of what mcl-wasm 2.4.1 wrote for these multiples of each generator, and for their pairing.
#[test]
fn the_bytes_of_mcl() {
    fn multiples<G: TestGroup>() -> String {
        let write = |k: i32| {
            let scalar: <G::Curve as PairingCurve>::Scalar = element(&k.into());
            let point = (Affine::<G>::generator() * scalar).to_affine();
            assert_eq!(mcl::read_compressed(&mcl::write_compressed(&point)), Ok(point));
            mcl::write_compressed(&point).to_vec()
        };
        digest(&[0, 1, -1, 2, 3, 4, 5, 6, 7].map(write).concat())
    }
    fn check<C: TestCurve>(expected: [&str; 3]) {
        let value = mcl::write_gt(&Gt::<C>::generator());
        assert_eq!([multiples::<G1<C>>(), multiples::<G2<C>>(), digest(&value)], expected);
        assert_eq!(mcl::read_gt(&value), Ok(Gt::<C>::generator()));
    }
    check::<Bn254Nogami>([
        "e6f8851cbd8e9a4b8bb0fc84c188ba0c",
        "1cbcd51a61d2f43d1cd6a0639edca896",
        "20604f2c7135c1218363938f867af604",
    ]);
    check::<AltBn128>([
        "849857c9fa69837dd994678d74a647f2",
        "c8b303fa131d256b1061077d3a29483f",
        "e109983de6d3ff0d8d4e1236dd4d91d2",
    ]);
}

fn gnark<G: TestGroup>() -> Format<G> {
    Format { write: |point| point.to_bytes().as_ref().to_vec(), read: Affine::from_slice }
}

/// Two real verifying keys. The digests are of their points' coordinates, which other code decoded.
#[test]
#[ignore = "needs NEON_PAIRING_VECTORS"]
fn real_bytes() {
    fn coordinates<G: TestGroup>(Format { write, read }: &Format<G>, bytes: Vec<u8>) -> Vec<u8> {
        let point = read(&bytes).unwrap();
        assert_eq!(write(&point), bytes);
        point.to_uncompressed().to_vec()
    }

    let file = read("encodings.json");
    let ([g1, ..], [g2, ..]) = (formats::<G1<AltBn128>>(), formats::<G2<AltBn128>>());
    for (name, g1, g2, expected) in [
        ("arkworks_compressed", g1, g2, "ec157834c597e67d74bab8525c528e10"),
        ("gnark_compressed", gnark(), gnark(), "72d5e4787c334774071d49d5f9bf8ab2"),
    ] {
        let points = file[name]["points"].as_array().unwrap().iter().map(|entry| hex(&entry["bytes"]));
        let decode = |bytes: Vec<u8>| if bytes.len() == 32 { coordinates(&g1, bytes) } else { coordinates(&g2, bytes) };
        assert_eq!(digest(&points.flat_map(decode).collect::<Vec<_>>()), expected, "{name}");
    }
    // A verifying key's e(α, β).
    let key = &file["arkworks_compressed"];
    let [alpha, beta] = &[0, 1].map(|index| hex(&key["points"][index]["bytes"]));
    let value =
        AltBn128::pairing(&arkworks::read_compressed(alpha).unwrap(), &arkworks::read_compressed(beta).unwrap());
    assert_eq!(
        (arkworks::read_gt(&hex(&key["gt"])), arkworks::write_gt(&value).to_vec()),
        (Ok(value), hex(&key["gt"]))
    );
}
