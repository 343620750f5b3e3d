//! Keys and witnesses that are wrong.

use circom_tools::montgomery;
use neon_pairing_circom::neon_pairing::prelude::*;
use neon_pairing_circom::neon_pairing::{AltBn128, Bls12_381, bls12_381};
use neon_pairing_circom::{Error, ErrorKind, Output, Prover, Witness};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::Sample;
use crate::prover::verify_output;

/// Where the counts start in the header on BN254, and the points.
const COUNTS: usize = 72;
const POINTS: usize = COUNTS + 12;

fn prove(zkey: &[u8], wtns: &[u8]) -> Result<Output, Error> {
    let prover = Prover::from_bytes(zkey)?;
    let output = prover.prove_vartime(&Witness::from_bytes(wtns)?)?;
    assert_eq!(verify_output(&prover, &output), Ok(()));
    Ok(output)
}

#[track_caller]
fn assert_refused(zkey: &[u8], wtns: &[u8], kind: ErrorKind, message: &str) {
    let error = prove(zkey, wtns).unwrap_err();
    assert!(error.kind() == kind && error.to_string().starts_with(message), "{error:?}");
}

#[test]
fn files_of_another_kind() {
    let sample = Sample::new::<AltBn128>(5, 1);
    let (zkey, wtns) = (&sample.zkey()[..], &sample.wtns()[..]);
    let pointer = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 33\n";
    let mut huge = zkey.to_vec();
    huge[16..24].copy_from_slice(&(64u64 << 40).to_le_bytes());
    let with_header = |at: usize, number: u32| [&zkey[..at], &number.to_le_bytes(), &zkey[at + 4..]].concat();
    for (key, message) in [
        (wtns, "expected a proving key (.zkey), but this is a witness (.wtns). Are the two files exchanged?"),
        (pointer, "expected a proving key (.zkey), but this is a Git LFS pointer"),
        (b"", "expected a proving key (.zkey), but this is empty"),
        (b"\n<!DOCTYPE html>", "expected a proving key (.zkey), but this is a web page"),
        (&[0; 99], "expected a proving key (.zkey), but this starts with other bytes"),
        (&zkey[..1000], "the file is cut short: it has 1000 bytes, but needs"),
        (&huge, "the file is cut short"),
        (&with_header(4, 3), "version 3 of the format is past the latest, 2"),
        (&with_header(8, u32::MAX), "4294967295 sections are past the limit of 256"),
    ] {
        assert_refused(key, wtns, ErrorKind::BadFile, &format!("the key: {message}"));
    }
    for (witness, found) in [(zkey, "a proving key"), (pointer, "a Git LFS pointer"), (b"[\"1\"]", "JSON")] {
        let message = format!("the witness: expected a witness (.wtns), but this is {found}");
        assert_refused(zkey, witness, ErrorKind::BadFile, &message);
    }
}

#[test]
fn damaged_keys() {
    let sample = Sample::new::<AltBn128>(5, 1);
    type Damage = fn(&mut circom_tools::Sections);
    let damages: [(Damage, &str); 21] = [
        (|key| key[0].1[0] = 2, "this is a key for PLONK, and only Groth16 is supported"),
        (|key| key[0].1[0] = 10, "this is a key for FFLONK"),
        (|key| key[1].1[4] ^= 2, "the curve is neither bn128 nor bls12381"),
        (|key| key[1].1.truncate(POINTS + 70), "a header ends too early"),
        (|key| key[1].1[COUNTS..][..4].fill(255), "section 5 has 512 bytes, but the header's 4294967295 points take"),
        (|key| key[1].1[COUNTS + 4] = 8, "8 public signals do not fit 8 variables"),
        (|key| key[1].1[COUNTS + 11] = 64, "section 9 has 512 bytes, but the header's 1073741832 points take"),
        (|key| (key[1].1[COUNTS + 8], key[8].1) = (7, vec![0; 448]), "a domain's size must be a power of two, not 7"),
        (|key| key[1].1[POINTS] ^= 1, "alpha: the point is not on the curve"),
        (|key| key[1].1[POINTS + 448..].fill(0), "delta in G2 is the identity"),
        (|key| key[2].1[64] ^= 1, "point 1 of IC: the point is not on the curve"),
        (|key| key[3].1[0] += 1, "section 4 has 972 bytes, which are not 23 coefficients"),
        (|key| key[3].1[4] = 2, "coefficient 0: its matrix, row or variable does not exist"),
        (|key| key[3].1[48 + 4] = 8, "coefficient 1: its matrix, row or variable does not exist"),
        (|key| key[3].1[48 + 8] = 8, "coefficient 1: its matrix, row or variable does not exist"),
        (|key| key[3].1[47] = 255, "coefficient 0: it is not below r"),
        (|key| key[4].1[95] = 255, "point 1 of A: an integer is not below the field's modulus"),
        (|key| key[5].1[0] = 1, "point 0 of B in G1: the point is not on the curve"),
        (|key| key[6].1[300] ^= 1, "point 2 of B in G2: the point is not on the curve"),
        (|key| drop(key.remove(7)), "section 8 is missing"),
        (|key| key.push(key[8].clone()), "section 9 comes twice"),
    ];
    for (damage, message) in damages {
        let mut damaged = sample.clone();
        damage(&mut damaged.key);
        assert_refused(&damaged.zkey(), &sample.wtns(), ErrorKind::BadFile, &format!("the key: {message}"));
    }
}

#[test]
fn wrong_witnesses() {
    let sample = Sample::new::<AltBn128>(5, 1);
    let with = |section: usize, at: usize, byte: u8| {
        let mut changed = sample.clone();
        changed.witness[section].1[at] = byte;
        changed
    };
    for (other, kind, message) in [
        (Sample::new::<Bls12_381>(5, 1), ErrorKind::Mismatch, "it is for the curve bls12381, but the key for bn128"),
        (
            Sample::new::<AltBn128>(4, 1),
            ErrorKind::WitnessLength,
            "wrong length: it has 7 values, but the key's circuit has 8",
        ),
        (sample.clone().unsatisfied(), ErrorKind::Unsatisfied, "it does not satisfy the circuit"),
        (with(1, 0, 2), ErrorKind::Unsatisfied, "it does not satisfy the circuit"),
        (with(1, 95, 255), ErrorKind::BadFile, "value 2 is not below r"),
        (with(0, 5, 1), ErrorKind::BadFile, "the prime is that of neither bn128 nor bls12381"),
        (with(0, 39, 255), ErrorKind::BadFile, "section 2 has 256 bytes, but the header's 4278190088 values take"),
    ] {
        assert_refused(&sample.zkey(), &other.wtns(), kind, &format!("the witness: {message}"));
    }
}

#[test]
fn only_the_header_and_the_separate_call_check_subgroups() {
    // (0, 2) has the order 3.
    let stranger = &montgomery([0, 2].map(bls12_381::Fp::from));
    let planted = |section: usize, at: usize| {
        let mut sample = Sample::new::<Bls12_381>(5, 1);
        sample.key[section].1[at..][..96].copy_from_slice(stranger);
        Prover::from_bytes(sample.zkey())
    };
    let message = |place| format!("the key: {place}: the value is not in the subgroup of order r");
    assert_eq!(planted(1, POINTS + 16).unwrap_err().to_string(), message("alpha".into()));
    for (section, name) in [(2, "IC"), (4, "A"), (5, "B in G1"), (7, "C"), (8, "H")] {
        let error = planted(section, 96).unwrap().check_subgroups().unwrap_err();
        assert_eq!(error.to_string(), message(format!("point 1 of {name}")));
    }

    let mut sample = Sample::new::<AltBn128>(5, 1);
    let generator = <AltBn128 as Engine>::G2Affine::generator();
    let b = generator.y().square() - generator.x().cube();
    let point = |x| Option::from(Field::sqrt(&(Field::cube(&x) + b))).map(|y| [x, y]);
    let [x, y] = (1..).find_map(|k| point(generator.x() + Field::pow_vartime(&b, [k]))).unwrap();
    sample.key[6].1[128..256].copy_from_slice(&montgomery([x.c0, x.c1, y.c0, y.c1]));
    let prover = Prover::from_bytes(sample.zkey()).unwrap();
    assert_eq!(prover.check_subgroups().unwrap_err().to_string(), message("point 1 of B in G2".into()));
    assert_refused(&sample.zkey(), &sample.wtns(), ErrorKind::Unsatisfied, "the witness");
}

/// Whatever comes out has been verified, and nothing panics.
#[test]
fn any_cut_or_changed_byte() {
    let (sample, rng) = (Sample::new::<AltBn128>(2, 1), &mut StdRng::seed_from_u64(1));
    let (zkey, wtns) = (sample.zkey(), sample.wtns());
    assert!((0..zkey.len()).all(|len| Prover::from_bytes(&zkey[..len]).is_err()));
    assert!((0..wtns.len()).all(|len| Witness::from_bytes(&wtns[..len]).is_err()));
    let mut changed =
        |bytes: &[u8], at: usize| [&bytes[..at], &[bytes[at] ^ rng.random_range(1..=255)], &bytes[at + 1..]].concat();
    let accepted = (0..zkey.len()).filter(|at| prove(&changed(&zkey, *at), &wtns).is_ok()).count();
    // The last section is not read, and version 0 or 2 would pass.
    assert!((68..100).contains(&accepted), "{accepted}");
    assert!((0..wtns.len()).filter(|at| prove(&zkey, &changed(&wtns, *at)).is_ok()).count() <= 1);
}
